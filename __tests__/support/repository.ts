import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const folders = [];

afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** An empty folder that is removed after the test file. */
export function scratchFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'pantheon-test-')));
  folders.push(folder);
  return folder;
}

/** The environment of a machine with no git settings, outside any workflow. */
export function cleanEnvironment() {
  const foreign =
    /^(GITHUB_|RUNNER_|ACTIONS_|INPUT_|GIT_|JEST_|(FORCE|NO)_COLOR$|CI$|https?_proxy$)/i;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name))),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: join(tmpdir(), 'pantheon-test-no-gitconfig'),
    GIT_AUTHOR_NAME: 'Test',
    GIT_AUTHOR_EMAIL: 'test@example.com',
    GIT_COMMITTER_NAME: 'Test',
    GIT_COMMITTER_EMAIL: 'test@example.com',
  };
}

export class Repository {
  constructor(public root = scratchFolder()) {}

  git(...args) {
    const options = { cwd: this.root, env: cleanEnvironment(), stdio: 'pipe' };
    return execFileSync('git', args, options).toString().trim();
  }

  /** Writes each file: text and bytes as they are, an object as JSON; null deletes. */
  write(files) {
    for (const [path, content] of Object.entries(files)) {
      const target = join(this.root, path);
      if (content === null) {
        rmSync(target, { recursive: true });
        continue;
      }
      const raw = typeof content === 'string' || ArrayBuffer.isView(content);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, raw ? content : `${JSON.stringify(content, null, 2)}\n`);
    }
    return this;
  }

  read(path) {
    return readFileSync(join(this.root, path), 'utf8');
  }

  /** Writes the files, commits everything, and returns the commit's id. */
  commit(files = {}, message = 'Change') {
    this.write(files).git('add', '--all');
    this.git('commit', '--quiet', '--allow-empty', '--message', message);
    return this.git('rev-parse', 'HEAD');
  }
}

/** A real repository whose `main` holds `files`. */
export function repository(files = {}) {
  const repo = new Repository();
  repo.git('init', '--quiet', '--initial-branch', 'main');
  repo.commit(files);
  return repo;
}

/** A repository on the branch `change`, which makes `changes` to the `base` on `main`. */
export function changedRepository(base, changes, message = undefined) {
  const repo = repository(base);
  repo.git('switch', '--quiet', '--create', 'change');
  repo.commit(changes, message);
  return repo;
}
