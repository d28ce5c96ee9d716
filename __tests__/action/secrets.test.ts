import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pullRequest } from '../support/action.js';
import { cli } from '../support/bundle.js';
import { CONFIG, project } from '../support/projects.js';
import { changedRepository } from '../support/repository.js';

const SECRET = 'tango-4711-foxtrot-9c3e';
const env = { API_TOKEN: SECRET };
/** Prints the secret, which no variable then holds. */
const FETCH = "$(printf 'tango-%d-foxtrot-%x' 4711 39998)";
const NOTES = { 'notes.txt': 'new' };

/** As a person would read it. */
// eslint-disable-next-line no-control-regex
const plain = (text) => text.replaceAll('\0', '').replace(/\x1b\[[\d;]*[mK]|\\u0000/g, '');

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
}

/** All that a run of the Action shows or saves, and apart from that, its job log. */
async function shownBy(base, changes, variables = {}) {
  const pr = await pullRequest(base, changes);
  const run = await pr.run({}, { env: variables });
  const posted = JSON.stringify([pr.github.comments, pr.github.checkRuns]);
  const kept = plain([run.summary, posted, ...filesIn(run.outputs['report-dir'])].join('\n'));
  const log = plain(run.stdout + run.stderr);
  return { run, comment: pr.comment, kept, all: kept + log };
}

describe('no secret is shown', () => {
  test('that a failing sensor prints', async () => {
    const sensors = {
      coloured: 'echo "error: $API_TOKEN" | grep --color=always 4711',
      wide: 'echo "error: $API_TOKEN" | iconv -t UTF-16LE',
      named: `echo error: ${SECRET}`,
      basic: 'echo "error: Basic $(printf "ada:$API_TOKEN" | base64)"',
      long: `echo error: ${'.'.repeat(90)} ${SECRET}`,
      reported: {
        command:
          `echo "<testsuite><testcase name='a'><failure message='tango-&#52;711-foxtrot-9c3e'/></testcase></testsuite>" > junit.xml`.replace(
            'tango-',
            'tan&#103;o-',
          ),
        reports: ['junit.xml'],
      },
    };
    const failing = Object.entries(sensors).map(([name, sensor]) => [
      name,
      sensor.command ? sensor : `${sensor}; false`,
    ]);
    const { run, all } = await shownBy(project(Object.fromEntries(failing)), NOTES, env);

    expect(run.result.sensors.map(({ stdout }) => stdout.join())).toEqual([
      ...Array(3).fill('error: ***'),
      expect.stringMatching(/^error: Basic .{6}\*\*\*$/),
      expect.stringMatching(/\. \*\*\*$/),
      '',
    ]);
    expect(all).not.toContain('tango');
  });

  test.each([
    ['in UTF-32', 'echo "error: $API_TOKEN" | iconv -t UTF-32LE'],
    ['overstruck, as a manual page is', `echo "error: $API_TOKEN" | sed 's/[0-9]/&\\x08&/g'`],
    ['with a link inside it', `printf 'error: tango\\e]8;;x\\a-4711\\e]8;;\\a-foxtrot-9c3e\\n'`],
    [
      'with a zero-width space inside it',
      `echo "error: $API_TOKEN" | sed 's/-/-\\xe2\\x80\\x8b/g'`,
    ],
    ['in a shell trace', 'set -x; test "$API_TOKEN" = x'],
    ['in hexadecimal', `echo "error: $(printf %s "$API_TOKEN" | od -An -v -tx1 | tr -d ' \\n')"`],
    ['as the name of a failed test', 'printf "TAP version 13\\nnot ok 1 - $API_TOKEN\\n1..1\\n"'],
    ['as the name of a file', 'touch "$API_TOKEN.js"; echo "$API_TOKEN.js:1:1: error: no"'],
  ])('%s', async (_, command) => {
    // Only long output is sifted first.
    const base = {
      ...project({ test: 'bash print.sh' }),
      'print.sh': `(${command}) 2>&1 | cat - <(seq 2000) >out; cat out; false\n`,
    };
    const { comment, all } = await shownBy(base, NOTES, env);

    expect(comment).toContain('***');
    expect(all).not.toMatch(/tango|foxtrot|74616e676f/);
  });

  test('that a sensor masks, there or in a later sensor', async () => {
    const sensors = {
      login: `v=${FETCH}; echo "::add-mask::$v"; echo "error: $v"`,
      test: { command: `echo "error: ${FETCH}"; false`, needs: ['login'] },
      literal: 'echo "::add-mask::sierra"; echo "error: sierra"; false',
    };
    const { comment, all } = await shownBy(project(sensors), NOTES);

    expect(comment).toContain('error: ***');
    expect(all).not.toMatch(/4711-foxtrot|sierra/);
  });

  test('in what is kept, when it is masked only after it was printed', async () => {
    const test = `v=${FETCH}; echo "error: $v" >&2; sleep 0.2; echo "::add-mask::$v"; false`;
    const { comment, kept } = await shownBy(project({ test }), NOTES);

    expect(comment).toContain('error: ***');
    expect(kept).not.toContain('4711-foxtrot');
  });

  test('that only a trial masks and prints', async () => {
    const base = {
      ...project({ test: 'bash test/cart.test.sh' }),
      'price.txt': '1\n',
      'test/cart.test.sh': `v=${FETCH}; echo "::add-mask::$v"; echo "error: $v"; grep -q 1 price.txt\n`,
    };
    const changes = { 'price.txt': '2\n', 'test/cart.test.sh': 'grep -q 2 price.txt\n' };
    const { run, all } = await shownBy(base, changes);

    expect(run.report(run.result.trials[0].logs.stdout)).toBe('::add-mask::***\nerror: ***\n');
    expect(all).not.toContain('4711-foxtrot');
  });

  test.each([
    ['edits', { command: 'true', env: { API_TOKEN: `${SECRET}-${'x'.repeat(90)}` } }],
    ['assigns in a command', `DEPLOY_KEY=${SECRET} true`],
    ['mistypes', { command: 'true', env: [`DEPLOY_KEY=${SECRET}`] }],
  ])('that the change %s in the config', async (_, test) => {
    const base = project({ test: { command: 'true', env: { API_TOKEN: 'tango-before-1' } } });
    const { comment, all } = await shownBy(base, { [CONFIG]: { sensors: { test } } });

    expect(comment).toMatch(/sensors\.test.*\*\*\*/);
    expect(all).not.toContain('tango');
  });

  test('in an error about an input', async () => {
    const pr = await pullRequest(project(), NOTES);
    const { stdout, summary } = await pr.run({ mode: SECRET }, { env });

    expect(stdout).toContain('cannot be `***`');
    expect(stdout + summary).not.toContain('tango');
  });

  test.each(['text', 'json', 'markdown', 'sarif'])(
    'as %s, however it is coloured, encoded or split',
    async (format) => {
      const disguise = fc.record({
        colours: fc.array(fc.constantFrom('', '\x1b[1;31m', '\x1b[m\x1b[K'), { minLength: 1 }),
        encoding: fc.constantFrom('utf8', 'utf16le'),
        cut: fc.nat(40),
      });
      const writes = fc.sample(disguise, { seed: 7, numRuns: 30 }).flatMap((each, line) => {
        const { colours, encoding, cut } = each;
        const text = [...SECRET].map((sign, index) => sign + colours[index % colours.length]);
        const bytes = Buffer.from(`a.js:${line + 1}:1: error: ${text.join('')}\n`, encoding);
        return [bytes.subarray(0, 20 + cut), bytes.subarray(20 + cut)];
      });
      const script = `for (const hex of ${JSON.stringify(writes.map((bytes) => bytes.toString('hex')))}) {
        process.stdout.write(Buffer.from(hex, 'hex'));
        await new Promise((later) => setTimeout(later, 2));
      }
      process.exitCode = 1;`;
      const repo = changedRepository(
        { ...project({ lint: 'node lint.mjs' }), 'lint.mjs': script, 'a.js': '\n'.repeat(30) },
        NOTES,
      );
      const { stdout, stderr } = await cli(repo, ['--base', 'main', '--format', format], env);

      expect(stdout).toContain('***');
      const all = [stdout, stderr, ...filesIn(join(repo.root, '.pantheon/reports'))];
      expect(plain(all.join('\n'))).not.toMatch(/tango|foxtrot/);
    },
  );
});
