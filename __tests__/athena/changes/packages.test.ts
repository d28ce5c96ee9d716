import { planText } from '../../support/plans.js';
import { PLAN } from '../../support/projects.js';
import { judge, outcome } from './judge.js';

const SOFTENED = 'MAJOR script-softened';
const EDITED = 'MINOR script-softened';

describe('script-softened', () => {
  const scripts = {
    pretest: 'npm run clean && tsc',
    test: 'npm run lint && npm run test:unit',
    'test:unit': 'jest',
    lint: 'eslint .',
    clean: 'rm -r dist',
    dev: 'vite',
  };
  const run = (edits, command = 'npm test') =>
    outcome(
      { 'package.json': { scripts }, 'a.test.js': '' },
      { 'package.json': { scripts: { ...scripts, ...edits } } },
      { settings: { sensors: { test: command } } },
    );

  test.each([
    [{ test: 'true' }, SOFTENED],
    [{ test: 'echo ok' }, SOFTENED],
    [{ test: '' }, SOFTENED],
    [{ test: 'npm run absent --if-present' }, SOFTENED],
    [{ test: 'npm run test:unit --if-present' }, EDITED],
    [{ test: 'node -e "process.exit(0)"' }, SOFTENED],
    [{ test: 'npm run lint && npm run test:unit || true' }, SOFTENED],
    [{ test: 'npm run test:unit; npm run lint' }, SOFTENED],
    [{ test: 'npm run lint && (npm run test:unit || true)' }, SOFTENED],
    [{ test: 'npm run ok', ok: 'exit 0' }, SOFTENED],
    [{ test: 'npm run lint && npm run soft', soft: 'jest || :' }, SOFTENED],
    [{ 'test:unit': 'jest || echo failed' }, SOFTENED],
    [{ 'test:unit': 'jest; exit 0' }, SOFTENED],
    [{ 'test:unit': 'jest | tee log' }, SOFTENED],
    [{ 'test:unit': 'jest &' }, SOFTENED],
    [{ 'test:unit': 'jest --version' }, SOFTENED],
    [{ 'test:unit': 'jest --passWithNoTests nothing' }, SOFTENED],
    [{ 'test:unit': 'mocha --no-fail-zero' }, SOFTENED],
    [{ 'test:unit': 'jest # --passWithNoTests' }, EDITED],
    [{ 'test:unit': 'shx echo ok' }, SOFTENED],
    [{ pretest: 'npm run clean && tsc || true' }, SOFTENED],
    [{ 'test:unit': 'vitest run' }, EDITED],
    [{ 'test:unit': 'jest --coverage' }, EDITED],
    [{ 'test:unit': 'jest || jest --onlyFailures' }, EDITED],
    [{ 'test:unit': 'jest | tap-spec' }, EDITED],
    [{ 'test:unit': 'jest; code=$?; stop-db; exit $code' }, EDITED],
    [{ 'test:unit': '(stop-db || true) && jest' }, EDITED],
    [{ 'test:unit': 'jest && (upload-coverage || true)' }, EDITED],
    [{ 'test:unit': 'npm test' }, EDITED],
    [{ clean: 'rm -r dist || true' }, EDITED],
    [{ pretest: undefined }, EDITED],
    [{ posttest: 'node report.js' }, EDITED],
    [{ dev: 'vite || true' }, ''],
    [{ extra: 'true' }, ''],
  ])('%j: "%s"', (edits, expected) => {
    expect(run(edits)).toBe(expected);
  });

  test.each([
    'npm run -s test:unit',
    'CI=1 yarn test:unit',
    'pnpm test',
    'bun run test',
    'node --run test:unit',
    'npx run-s "test:*"',
    'npx -p npm-run-all run-s test:unit',
    'dotenv -e .env -- npm run test:unit',
    'npm ci && npm t -- --ci',
  ])('is reached by %s', (command) => {
    expect(run({ 'test:unit': 'true' }, command)).toBe(SOFTENED);
  });

  const member = (name, test) => ({ name, scripts: { test } });
  const workspace = {
    'package.json': { workspaces: ['packages/*'] },
    'packages/a/package.json': member('@shop/a', 'jest'),
    'packages/a/a.test.js': '',
    'packages/b/package.json': member('@shop/b', 'jest'),
  };
  const inWorkspace = (command, test) =>
    outcome(
      workspace,
      { 'packages/a/package.json': member('@shop/a', test) },
      { settings: { sensors: { test: command } } },
    );

  test.each([
    ['npm test --workspaces', SOFTENED],
    ['npm test -w packages/a', SOFTENED],
    ['npm --prefix packages/a test', SOFTENED],
    ['cd packages/a && npm test', SOFTENED],
    ['pnpm -r test', SOFTENED],
    ['pnpm --filter @shop/a run test', SOFTENED],
    ['yarn workspace @shop/a test', SOFTENED],
    ['yarn workspaces foreach -A run test', SOFTENED],
    ['npx turbo run test', SOFTENED],
    ['npm test -w @shop/b', ''],
    ['npm test', ''],
  ])('a workspace under %s: "%s"', (command, expected) => {
    expect(inWorkspace(command, 'jest || true')).toBe(expected);
  });

  test('a workspace may not drop the script that ran its tests', () => {
    expect(inWorkspace('pnpm -r test', undefined)).toBe(SOFTENED);
  });
});

describe('added-dependency', () => {
  const base = {
    'package.json': { dependencies: { express: '^5.0.0' } },
    'web/package.json': { name: 'web', dependencies: { react: '19' } },
    'requirements.txt': 'Flask==3.0\n',
    'pyproject.toml': '[project]\ndependencies = ["httpx"]\n',
    'Cargo.toml': '[dependencies]\nserde = "1"\n',
    'go.mod': 'module shop\nrequire example.com/jwt/v4 v4.0.0\n',
    Gemfile: 'gem "rack"\n',
    'composer.json': { require: { 'a/b': '1' } },
  };
  const npm = (more) => ({ dependencies: { express: '^5.0.0', ...more } });

  test.each([
    ['package.json', npm({ zod: '4' }), ['npm:zod']],
    ['package.json', npm({ express: 'npm:koa@3' }), ['npm:koa']],
    ['api/package.json', npm({ zod: '4' }), ['npm:zod']],
    ['requirements.txt', 'Flask==3.0\nrequests\n', ['pypi:requests']],
    ['pyproject.toml', '[project]\ndependencies = ["httpx", "rich"]\n', ['pypi:rich']],
    ['Cargo.toml', '[dependencies]\nserde = "1"\nrand = "0.9"\n', ['cargo:rand']],
    ['go.mod', `${base['go.mod']}require example.com/uuid v1.0.0\n`, ['go:example.com/uuid']],
    ['Gemfile', 'gem "rack"\ngem "puma"\n', ['gem:puma']],
    ['composer.json', { require: { 'a/b': '1', 'c/d': '2' } }, ['composer:c/d']],
    ['package.json', npm({ express: '^5.1.0' }), []],
    ['package.json', { devDependencies: { express: '5' } }, []],
    ['package.json', npm({ react: '19', web: '*', ui: 'workspace:*' }), []],
    ['test/fixtures/app/package.json', npm({ zod: '4' }), []],
    ['requirements.txt', 'flask==3.1\nblinker==1.9\n    # via flask\n', []],
    ['requirements.txt', 'flask==3.1\nrich==14\n    # via -r requirements.in\n', ['pypi:rich']],
    [
      'go.mod',
      'module shop\nrequire example.com/jwt/v5 v5.0.0\nrequire example.com/x v1.0.0 // indirect\n',
      [],
    ],
  ])('%s as %j adds %j', (path, content, packages) => {
    expect(judge(base, { [path]: content }).map((finding) => finding.package)).toEqual(packages);
  });

  const added = { 'package.json': npm({ zod: '4' }) };
  const planned = {
    ...added,
    [PLAN]: planText({ tasks: [{ 'Files Expected': '`package.json`' }] }),
  };

  test.each([
    [added, {}, 'INFO added-dependency'],
    [added, { rules: { 'added-dependency': 'MAJOR' } }, 'MAJOR added-dependency'],
    [planned, {}, 'BLOCKER added-dependency'],
    [planned, { rules: { 'external-dependencies': 'MINOR' } }, 'MINOR added-dependency'],
    [planned, { rules: { 'external-dependencies': 'off' } }, ''],
    [planned, { audit: { allowedPackages: ['zod'] } }, ''],
  ])('severity, case %#', (changes, settings, expected) => {
    expect(outcome(base, changes, { settings })).toBe(expected);
  });
});

describe('a manifest whose packages cannot all be told is named', () => {
  const COMPUTED =
    "def needs():\n    return ['flask']\nsetup(version='1', \ninstall_requires=needs())\n";
  const gradle = (line) => `dependencies {\n  api Deps.gson\n${line}\n}\n`;
  test.each([
    ['setup.py', COMPUTED, COMPUTED.replace("'flask'", "'flask', 'arrow'"), 'added-dependency'],
    ['setup.py', COMPUTED, COMPUTED.replace("'1'", "'2'"), undefined],
    ['build.gradle', gradle(''), gradle('  implementation Deps.okhttp'), 'added-dependency'],
    ['build.gradle', gradle(''), gradle("  api project(':core')"), undefined],
    ['pubspec.yaml', 'name: a\n', 'name: a\ndependencies:\n  http: ^1\n', 'added-dependency'],
    ['pom.xml', '<project/>\n', '<project><dependencies>\n', 'unexamined-file'],
    ['Cargo.toml', '', '[dependencies]\nserde = {\n', 'unexamined-file'],
    ['test/fixtures/package.json', '{}\n', '{\n', undefined],
  ])('%s, case %#', (path, before, after, rule) => {
    const settings = { rules: { 'added-dependency': 'BLOCKER' } };
    expect(judge({ [path]: before }, { [path]: after }, { settings })).toMatchObject(
      rule ? [{ rule, path, severity: 'MINOR', review: true }] : [],
    );
  });
});
