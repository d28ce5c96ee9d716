import { readConfig } from '../../src/facts/config-file.js';
import { decodeText } from '../../src/host/encoding.js';

const parse = (text, directory = '.') => readConfig({ path: 'config.json', text }, directory);

test("the Pantheon framework's own config works unchanged", () => {
  const { config, warnings } = parse(`{
    "project": "shop", "runtime": "Node.js", "commit_template": "[{task_id}] {description}",
    "sensors": { "lint": { "command": "npm run lint", "enabled": true }, "build": { "command": null, "enabled": false } }
  }`);
  expect(warnings).toEqual([]);
  expect(config).toMatchObject({
    sensors: [
      { name: 'lint', command: 'npm run lint', kind: 'lint', timeoutSeconds: 1800, cwd: '.' },
      { name: 'build', enabled: false },
    ],
    concurrency: 1,
    plans: { runVerification: ['pantheon'] },
    apollo: { preflightQuestions: 7, builder: null },
  });
});

test.each([
  ['unit-tests', 'test'],
  ['typeCheck', 'typecheck'],
  ['web:eslint', 'lint'],
  ['build_docs', 'build'],
  ['install', 'install'],
  ['licences', undefined],
])('the kind of %s is %s', (name, kind) => {
  expect(parse(JSON.stringify({ sensors: { [name]: 'x' } })).config.sensors[0].kind).toBe(kind);
});

test('paths start from the working directory', () => {
  const { config } = parse(
    '{ "sensors": { "a": { "command": "x", "cwd": "web\\\\ui", "paths": ["../lib/**"] } } }',
    'apps',
  );
  expect(config.sensors[0]).toMatchObject({ cwd: 'apps/web/ui', paths: ['lib/**'] });
});

test('unknown keys warn on their line, with the nearest known one', () => {
  const { warnings } = parse(
    '{ // a comment\n"concurency": 2,\n"sensors": { "a": { "command": "x",\n"retires": 1, } },\n"rules": { "nameing": "off" } }',
  );
  expect(warnings.map(({ line, action }) => [line, /`(\w+)`/.exec(action)[1]]).sort()).toEqual([
    [2, 'concurrency'],
    [4, 'retries'],
    [5, 'naming'],
  ]);
});

test.each([
  ['', 1, /no JSON object/],
  ['[]', 1, /must be an object/],
  ['{\n"sensors": {}\n"a": 1 }', 3, /comma expected/],
  ['{ "sensors": { "a": "x",\n"a": "y" } }', 2, /`a` appears twice/],
  ['{ "sensors": {\n"a": 7 } }', 2, /`sensors.a` cannot be `7`. It must be text or an object/],
  [
    '{ "sensors": { "a": { "command": "x",\n"shell": "zsh" } } }',
    2,
    /one of `bash`, `sh`, `pwsh`, `cmd`/,
  ],
  ['{ "sensors": { "a": { "command": "x",\n"timeoutSeconds": "60" } } }', 2, /must be a number/],
  ['{ "sensors": {\n"a": { "command": null } } }', 2, /enabled but has no command/],
  ['{ "sensors": {\n"a": " " } }', 2, /not empty/],
  [
    '{ "sensors": { "build": "x", "a": { "command": "x",\n"needs": ["biuld"] } } }',
    2,
    /nearest name is `build`/,
  ],
  [
    '{ "sensors": { "a": { "command": "x", "needs": ["b"] }, "b": { "command": "x", "needs": ["a"] } } }',
    1,
    /`a` → `b` → `a`/,
  ],
  ['{ "apollo": {\n\n"preflightQuestions": 21 } }', 3, /at most 20/],
  ['{ "rules": { "naming": "loud" } }', 1, /one of `off`, `BLOCKER`/],
])('%j is refused on line %i', (text, line, message) => {
  let error;
  try {
    parse(text);
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toMatchObject({ name: 'InputError', path: 'config.json', line });
  expect(`${error.message} ${error.fix}`).toMatch(message);
});

test('every ordinary encoding gives the same config', () => {
  const text = '{\n  "sensors": { "test": "echo café" }\n}\n';
  const crlf = text.replaceAll('\n', '\r\n');
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  const saved = [
    Buffer.from(`\ufeff${crlf}`),
    utf16(`\ufeff${crlf}`),
    utf16(`\ufeff${text}`).swap16(),
    utf16(text),
    Buffer.from(text, 'latin1'),
  ];
  for (const bytes of saved) expect(parse(decodeText(bytes))).toEqual(parse(text));
});
