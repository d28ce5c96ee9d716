import { run, withEnvironment } from '../../support/sensors.js';

const statuses = ({ results }) => results.map(({ name, status }) => `${name} ${status}`);
const noting = (name, rest = {}) => ({ command: `echo ${name} >> order`, ...rest });

describe('order', () => {
  test('needs run first, while results keep the given order', async () => {
    const ran = await run({
      a: noting('a', { needs: ['c'] }),
      b: noting('b'),
      c: noting('c', { needs: ['absent'] }),
    });
    expect(ran.folder.read('order')).toBe('b\nc\na\n');
    expect(statuses(ran)).toEqual(['a PASS', 'b PASS', 'c PASS']);
  });

  test('sensors run side by side up to the limit, each with its own output', async () => {
    const meet = (own, other) => ({
      command: `touch ${own}; until test -e ${other}; do sleep 0.02; done; echo ${own}`,
      timeoutSeconds: 30,
    });
    let [running, most] = [0, 0];
    const listener = {
      started: () => (most = Math.max(most, ++running)),
      finished: () => running--,
    };
    const entries = { a: meet('a', 'b'), b: meet('b', 'a'), c: meet('c', 'a') };
    const { results } = await run(entries, { concurrency: 2, listener });
    expect(results.map(({ stdout }) => stdout)).toEqual([['a'], ['b'], ['c']]);
    expect(most).toBe(2);
  });

  test('a failure skips what needs it, and nothing else', async () => {
    const events = [];
    const listener = {
      started: ({ name }) => events.push(`${name} started`),
      finished: ({ name, status }) => events.push(`${name} ${status}`),
    };
    const entries = {
      a: 'false',
      b: noting('b', { needs: ['a'] }),
      c: noting('c', { needs: ['b'] }),
      d: 'true',
    };
    const { results } = await run(entries, { listener });
    expect(events).toEqual([
      'a started',
      'a RESULT-FAIL',
      'b SKIP',
      'c SKIP',
      'd started',
      'd PASS',
    ]);
    expect(results[1]).toMatchObject({
      exitCode: null,
      reason: 'it needs `a`, which did not pass',
    });
  });

  test('a cycle fails instead of hanging', async () => {
    const ran = await run({ a: noting('a', { needs: ['b'] }), b: noting('b', { needs: ['a'] }) });
    expect(statuses(ran)).toEqual(['a SENS-FAIL', 'b SENS-FAIL']);
  });
});

describe('skipping', () => {
  test.each([
    [undefined, 'PASS'],
    [['src/a.ts'], 'PASS'],
    [['README.md'], 'SKIP'],
    [[], 'SKIP'],
  ])('`paths` with the change %j', async (changedPaths, status) => {
    const { result } = await run({ a: noting('a', { paths: ['src/**'] }) }, { changedPaths });
    expect(result.status).toBe(status);
    if (status === 'SKIP') {
      expect(result.reason).toBe('the change touches none of its paths (`src/**`)');
    }
  });

  test('an unaffected sensor runs when an affected one needs it', async () => {
    const entries = {
      install: noting('install', { paths: ['package.json'] }),
      build: noting('build', { paths: ['src'], needs: ['install'] }),
      test: noting('test', { paths: ['test'], needs: ['build'] }),
      docs: noting('docs', { paths: ['docs'], needs: ['install'] }),
    };
    const ran = await run(entries, { changedPaths: ['test/a.js'] });
    expect(statuses(ran)).toEqual(['install PASS', 'build PASS', 'test PASS', 'docs SKIP']);
  });

  test('a disabled sensor does not switch off what needs it', async () => {
    const entries = {
      test: noting('test', { needs: ['build'] }),
      build: { command: null, enabled: false, needs: ['install'] },
      install: noting('install'),
    };
    const { results, folder } = await run(entries);
    expect(folder.read('order')).toBe('install\ntest\n');
    expect(results[1]).toMatchObject({ status: 'SKIP', reason: 'it is disabled' });
  });
});

test('logs get safe names of their own', async () => {
  const names = ['../up', 'a:b', 'a/b', 'A-B', 'ü'.repeat(300)];
  const { results, log } = await run(
    Object.fromEntries(names.map((name, n) => [name, `echo ${n}`])),
  );
  for (const [n, result] of results.entries()) {
    expect(result.logs.stdout).toMatch(/^logs\/[\w-]{1,70}\.stdout\.log$/);
    expect(`${log(result)}`).toBe(`${n}\n`);
  }
});

describe('secrets', () => {
  const TOKEN = 'our-own-token-123';
  const RUNNER = {
    'INPUT_GITHUB-TOKEN': TOKEN,
    INPUT_MODE: 'gate',
    GH_TOKEN: TOKEN,
    REMOTE: `https://x:${TOKEN}@example.com`,
    ACTIONS_RUNTIME_TOKEN: 'runtime-token-123',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'https://example.com',
    GITHUB_OUTPUT: 'outputs',
    GITHUB_TOKEN: 'their-own-token-456',
    RUNNER_TRACKING_ID: 'tracked',
  };
  const DUMP = `node -e "fs.writeFileSync('env', JSON.stringify(process.env))"`;

  test('no variable that holds our token reaches a sensor', async () => {
    const { result, folder } = await withEnvironment(RUNNER, () =>
      run({ a: `${DUMP}; echo verdict=PASS >> "$GITHUB_OUTPUT"` }),
    );
    const env = JSON.parse(folder.read('env'));
    expect(result.status).toBe('PASS');
    expect(Object.keys(RUNNER).filter((name) => env[name] === RUNNER[name])).toEqual([
      'GITHUB_TOKEN',
      'RUNNER_TRACKING_ID',
    ]);
    expect(() => folder.read('outputs')).toThrow('ENOENT');
  });

  test('unless its own `env` sets it', async () => {
    const { folder } = await withEnvironment(RUNNER, () =>
      run({ a: { command: DUMP, env: { GH_TOKEN: TOKEN } } }),
    );
    expect(JSON.parse(folder.read('env')).GH_TOKEN).toBe(TOKEN);
  });

  test('they are redacted from the result, the logs and the listener', async () => {
    let heard = '';
    const listener = {
      started() {},
      finished() {},
      output: (_, __, chunk) => void (heard += chunk),
    };
    const entries = {
      a: 'printf "a.js:1:2: error: hunter2"; sleep 0.05; printf -- -horse; false # hunter2-horse',
      b: { command: 'true', env: { API_KEY: 'hunter2-horse' } },
    };
    const { result, log } = await run(entries, { listener, files: { 'a.js': '' } });
    expect(JSON.stringify(result)).not.toContain('hunter2-horse');
    expect(result.diagnostics).toMatchObject([{ path: 'a.js', line: 1 }]);
    expect([heard, `${log(result)}`]).toEqual(['a.js:1:2: error: ***', 'a.js:1:2: error: ***']);
  });
});
