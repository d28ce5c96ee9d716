import { builtinModules } from 'node:module';
import { wordSet } from '../../../model/words.js';
import type { Ecosystem } from '../../../project/manifests/ecosystem.js';

const NODE = new Set([...builtinModules, 'bun']);

const PYTHON = wordSet(`
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop
  base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs
  codeop collections colorsys compileall compression concurrent configparser contextlib
  contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis
  distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
  fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip
  hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress
  itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math
  mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath
  nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes
  pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile
  pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter
  runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr
  socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string
  stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib
  tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace
  traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid
  venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile
  zipimport zlib zoneinfo`);

const RUST = wordSet('std core alloc proc_macro test crate self super');

const RUBY = wordSet(`
  English abbrev base64 benchmark bigdecimal bundler cgi coverage csv date delegate digest drb erb etc
  fcntl fiber fiddle fileutils find forwardable getoptlong io ipaddr irb json logger matrix minitest
  mkmf monitor mutex_m net nkf objspace observer open-uri open3 openssl optparse ostruct pathname pp
  prettyprint prime prism pstore psych pty racc rake random rbconfig rdoc readline reline resolv rexml
  ripper rss rubygems securerandom set shellwords singleton socket stringio strscan syslog tempfile
  test thread time timeout tmpdir tsort un uri weakref yaml zlib`);

/** Whether an imported module comes with the language. */
export function isStandardModule(ecosystem: Ecosystem, module: string): boolean {
  const [root = ''] = module.split(ecosystem === 'pypi' ? '.' : '/');
  if (ecosystem === 'npm') return NODE.has(root);
  if (ecosystem === 'pypi') return PYTHON.has(root) || root.startsWith('_');
  if (ecosystem === 'cargo') return RUST.has(root);
  return ecosystem === 'gem' && RUBY.has(root);
}
