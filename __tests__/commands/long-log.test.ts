import { cli, cliJson } from '../support/bundle.js';
import { repository } from '../support/repository.js';

const KEY = `ghp_${'aB3'.repeat(12)}`;
const LINES = 60_000;

const log = Array.from({ length: LINES }, (_, n) => {
  if (n % 1000 === 999) return `a.c:${n}:1: error: "},{"path": is unknown\n`;
  return n % 7001 === 7000 ? `step ${n} uses ${KEY} and open-sesame\n` : `step ${n} is done\n`;
}).join('');

test.each([
  ['with', {}],
  ['without', { NODE_OPTIONS: '--jitless' }],
])('a long log is located, redacted and saved whole %s WebAssembly', async (_, env) => {
  const repo = repository({
    'a.c': '',
    'build.log': log,
    '.pantheon/config.json': JSON.stringify({ sensors: { build: 'cat build.log; exit 1' } }),
  });
  const { result } = await cliJson(repo, ['verify'], { ...env, DEPLOY_TOKEN: 'open-sesame' });

  const [{ diagnostics, logs }] = result.sensors;
  expect(diagnostics).toEqual(
    Array.from({ length: LINES / 1000 }, (_, n) => ({
      path: 'a.c',
      line: n * 1000 + 999,
      column: 1,
      level: 'error',
      message: '"},{"path": is unknown',
    })),
  );
  expect(repo.read(`.pantheon/reports/${logs.stdout}`)).toBe(
    log.replaceAll(KEY, '***').replaceAll('open-sesame', '***'),
  );
});

test('the summary leads with a cause that lies far from the end', async () => {
  const steps = Array.from({ length: 200 }, (_, n) => `step ${n} is done\n`).join('');
  const repo = repository({
    'build.log': `${steps}FATAL: schema mismatch\n${steps}make: *** [all] Error 2\n`,
    '.pantheon/config.json': JSON.stringify({ sensors: { build: 'cat build.log; exit 2' } }),
  });
  const { stdout } = await cli(repo, ['verify', '--format', 'markdown']);
  expect(stdout).toMatch(/failed with exit code 2\.\n +- `FATAL: schema mismatch`\n/);
});
