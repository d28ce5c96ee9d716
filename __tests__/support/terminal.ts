import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { shellWord } from '../../src/model/words.js';
import { CLI, requireCurrentBundle } from './bundle.js';
import { cleanEnvironment } from './repository.js';

export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  ctrlC: '\x03',
  ctrlD: '\x04',
  up: '\x1b[A',
  down: '\x1b[B',
};

const hasScript =
  process.platform !== 'win32' && spawnSync('sh', ['-c', 'command -v script']).status === 0;

/** For tests that need a pseudo-terminal, which `script` provides. */
export const describeInTerminal = hasScript ? describe : describe.skip;

const running = new Set();

afterEach(() => {
  for (const child of running) child.kill();
  running.clear();
});

function startScript(command, options) {
  if (process.platform === 'linux') {
    return spawn('script', ['-qefc', command, '/dev/null'], options);
  }
  // BSD's `script` refuses the sockets that Node gives a child.
  return spawn(
    'bash',
    ['-c', 'exec script -q /dev/null sh -c "$0" < <(cat 2>&-)', command],
    options,
  );
}

/** The bundled `pantheon-gate interview`, or another command, in a real pseudo-terminal of 80 columns. */
export class Interview {
  raw = '';
  read = 0;
  ended = false;

  constructor(repo, args = [], env = {}, command = 'interview') {
    requireCurrentBundle();
    const words = [process.execPath, CLI, command, ...args].map(shellWord).join(' ');
    this.child = startScript(`stty cols 80 rows 40 && exec ${words}`, {
      cwd: repo.root,
      env: { ...cleanEnvironment(), SHELL: '/bin/sh', TERM: 'xterm', NO_COLOR: '1', ...env },
    });
    running.add(this.child);
    this.child.stdout.setEncoding('utf8').on('data', (text) => {
      this.raw += text;
      this.wake?.();
    });
    this.closed = once(this.child, 'close').then(([code]) => {
      this.ended = true;
      this.wake?.();
      return code;
    });
  }

  get screen() {
    return stripVTControlCharacters(this.raw).replaceAll('\r', '');
  }

  /** Waits until the screen shows `pattern`, and returns what was new up to its end. */
  async until(pattern) {
    for (;;) {
      const unread = this.screen.slice(this.read);
      const match = pattern.exec(unread);
      if (match) {
        this.read += match.index + match[0].length;
        return unread.slice(0, match.index + match[0].length);
      }
      if (this.ended) throw new Error(`It ended without showing ${pattern}:\n${this.screen}`);
      await new Promise((resolve) => (this.wake = resolve));
    }
  }

  /** Waits for the next prompt, whichever it is; `before` is what came since the last one. */
  async prompt() {
    const open = /◆ {2}.*\n(│.*\n)*└ *\n/;
    const shown = await this.until(open);
    const { index } = open.exec(shown);
    return { before: flowed(shown.slice(0, index)), text: flowed(shown.slice(index)) };
  }

  /** Presses `keys` at the next prompt, which must ask `question`. */
  async answer(question, keys) {
    const prompt = await this.prompt();
    expect(prompt.text).toContain(question);
    this.press(keys);
    // The prompt is drawn once more, closed.
    await this.until(/[◇■] {2}/);
    return prompt;
  }

  async write(question, text) {
    const prompt = await this.answer(question, 'e');
    await this.answer('', text + KEYS.enter);
    return prompt;
  }

  /** Takes the first option of every poll, and stops at the review's question without answering. */
  async toReview() {
    const questions = [];
    for (;;) {
      const { before, text } = await this.prompt();
      if (text.includes('Begin the build?')) return { questions, card: before, choices: text };
      questions.push(text);
      if (questions.length > 20) throw new Error(`No review came:\n${this.screen}`);
      this.press(KEYS.enter);
      await this.until(/◇ {2}/);
    }
  }

  async acceptDefaults() {
    const review = await this.toReview();
    this.press(KEYS.enter);
    return { ...review, ...(await this.end()) };
  }

  press(keys) {
    this.child.stdin.write(keys);
  }

  /** The exit code, and what was shown since the last prompt. */
  async end() {
    return { code: await this.closed, text: flowed(this.screen.slice(this.read)) };
  }
}

/** Text without its frames and line breaks. */
function flowed(text) {
  return text.replace(/[│\s]+/g, ' ').trim();
}
