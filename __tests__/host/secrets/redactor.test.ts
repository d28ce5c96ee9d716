import fc from 'fast-check';
import iconv from 'iconv-lite';
import { generateKeyPairSync } from 'node:crypto';
import { Redactor } from '../../../src/host/secrets/redactor.js';

const noise = (length) => 'aB3xY9'.repeat(length).slice(0, length);
const FILLER = 'all is well\n'.repeat(500);

const KEYS = [
  `ghp_${noise(36)}`,
  `ghs_${noise(36)}`,
  `github_pat_${noise(22)}_${noise(59)}`,
  Buffer.from(`x-access-token:${noise(40)}`).toString('base64'),
  `glpat-${noise(20)}`,
  `npm_${noise(36)}`,
  `pypi-AgE${noise(80)}`,
  `AKIA${noise(16).toUpperCase()}`,
  `AIza${noise(35)}`,
  `xoxb-1234-5678-${noise(24)}`,
  `sk_live_${noise(24)}`,
  `sk-ant-api03-${noise(90)}`,
  `sk-proj-${noise(48)}`,
  `eyJhbGciOiJIUzI1NiJ9.${noise(30)}.${noise(43)}`,
];

const pem = (type, options, encoding = {}) =>
  generateKeyPairSync(type, options)
    .privateKey.export({ type: 'pkcs8', format: 'pem', ...encoding })
    .trim();
const RSA = pem('rsa', { modulusLength: 1024 });

function streamed(redactor, bytes, cuts = []) {
  const stream = redactor.stream();
  const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  const pieces = ends.map((end, index) => stream.write(bytes.subarray(ends[index - 1] ?? 0, end)));
  return Buffer.concat([...pieces, stream.end()]);
}

/** Redacts as text, as a short stream and as one long enough to be sifted, which must agree. */
function redact(text, env = {}, tokens = []) {
  const redactor = new Redactor(env, tokens);
  expect(`${streamed(redactor, Buffer.from(text))}`).toBe(redactor.text(text));
  expect(`${streamed(redactor, Buffer.from(FILLER + text))}`).toBe(FILLER + redactor.text(text));
  return redactor.text(text);
}

test.each(KEYS)('the key %s', (key) => {
  expect(redact(`é \x1b[1m${key}\x1b[0m and ${key}`)).toBe('é \x1b[1m***\x1b[0m and ***');
});

test.each([
  ['NPM_TOKEN', 'hunter2-horse'],
  ['INPUT_GITHUB-TOKEN', 'plainword'],
  ['PGPASSWORD', 'p(a)ss.*w[o]rd'],
  ['apiKey', 'sécret-ключ-1'],
  ['DB_PASS', '1234567890'],
  ['AWS_SECRET_ACCESS_KEY', `/${noise(39)}`],
  ['SLACK_WEBHOOK_URL', 'https://hooks.example.com/T0/B0'],
  ['SIGNING_KEY', 'x1'.repeat(3000)],
])('the value of %s', (name, value) => {
  expect(redact(`a ${value} b`, { [name]: value })).toMatch(/^a \*+ b$/);
});

test.each([
  ['USE_TOKEN', 'true'],
  ['POSTGRES_PASSWORD', 'postgres'],
  ['GOOGLE_APPLICATION_CREDENTIALS', '/home/runner/key.json'],
  ['SSH_KEY', 'C:\\Users\\runner\\id'],
  ['TOKEN_FILE', 'config/token.txt'],
  ['SONAR_PROJECT_KEY', 'pantheon-gate'],
  ['GIT_CONFIG_KEY_0', 'safe.directory'],
  ['GIT_AUTHOR_EMAIL', 'test@example.com'],
  ['TOKENIZER', 'byte-pair-v2'],
])('%s=%s is no secret', (name, value) => {
  expect(redact(value, { [name]: value })).toBe(value);
});

test('the password in a URL', () => {
  const env = { DATABASE_URL: 'postgres://app:s3cr3t-pass@db/app' };
  expect(redact(env.DATABASE_URL, env)).toBe('postgres://app:***@db/app');
});

test('a secret in JSON, in a URL and in Base64', () => {
  const secret = 'a"b c/d+e&f12';
  const text = `${JSON.stringify(secret)} ${encodeURIComponent(secret)} ${btoa(secret)}`;
  expect(redact(text, {}, [secret])).toBe('"***" *** ***==');
});

test('each line of a secret, and the longer of two that overlap', () => {
  const env = { A_SECRET: 'first-line\r\nsecond-line', B_SECRET: 'first-line-longer' };
  expect(redact('> second-line\n> first-line-longer', env)).toBe('> ***\n> ***');
});

describe('other spellings', () => {
  const secret = "p@ss <wörd>'s-9f8e7d6c";
  const base64 = (text) => Buffer.from(text).toString('base64');

  test.each([
    ['after a user name, in Base64', base64(`ada:${secret}`), /^.{0,6}\*+.{0,4}$/],
    ['with a line end, in Base64', base64(`${secret}\n`), /^\*+.{0,4}$/],
    ['in XML', "p@ss &lt;wörd&gt;'s-9f8e7d6c", /^\*+$/],
    ["in Python's JSON", "p@ss <w\\u00f6rd>'s-9f8e7d6c", /^\*+$/],
    ["in a shell's trace", "p@ss <wörd>'\\''s-9f8e7d6c", /^\*+$/],
  ])('%s', (_, text, shown) => {
    expect(redact(text, {}, [secret])).toMatch(shown);
  });

  test('in Base64 that is wrapped', () => {
    const wrapped = base64(noise(90)).replace(/.{76}/, '$&\n');
    expect(redact(wrapped, {}, [noise(90)])).toBe('***\n***');
  });

  test.each([
    ['cut short', `\`${secret.slice(0, 12)}…\``, '`***…`'],
    ['with invisible characters', secret.replace('@', '\u200b@\x07'), '***'],
    ['partly a link', secret.replace('ss', '\x1b]8;;file:a\x1b\\ss\x1b]8;;\x1b\\'), '***'],
  ])('in a text, %s', (_, text, shown) => {
    expect(new Redactor({}, [secret]).text(text)).toBe(shown);
  });
});

describe('what a command masks', () => {
  test.each([
    ['::add-mask::4711\n4711', '::add-mask::***\n***'],
    ['  ::add-mask::two words\r\ntwo words', '  ::add-mask::***\r\n***'],
    ['web: ##[add-mask]déjà\ndéjà', 'web: ##[add-mask]***\n***'],
    ['::add-mask::first%0A100%25\n100% first', '::add-mask::***%0A***\n*** ***'],
    ["+ echo '::add-mask::tango'\ntango", "+ echo '::add-mask::***'\n***"],
    ['> echo ::add-mask::$PIN && a\n$PIN', '> echo ::add-mask::$PIN && a\n$PIN'],
    ['::add-mask::{\n{', '::add-mask::{\n{'],
  ])('%j', (output, shown) => {
    for (const filler of ['', FILLER]) {
      for (const cuts of [[], [filler.length + 15]]) {
        const bytes = Buffer.from(filler + output);
        expect(`${streamed(new Redactor({}), bytes, cuts)}`).toBe(filler + shown);
      }
    }
  });

  test("leaves the gate's own words in a result", () => {
    const redactor = new Redactor({});
    streamed(redactor, Buffer.from('::add-mask::FAIL'));
    expect(redactor.value({ verdict: 'FAIL', notes: ['FAIL'] })).toEqual({
      verdict: 'FAIL',
      notes: ['***'],
    });
  });
});

test.each([
  ['API_TOKEN=abc-123-xyz npm test', 'API_TOKEN=*** npm test'],
  ['export DB_PASSWORD="abc-123-xyz"; make', 'export DB_PASSWORD="***"; make'],
  ['psql postgres://app:abc-123-xyz@db/app', 'psql postgres://app:***@db/app'],
  ['echo "::add-mask::tango"; echo tango', 'echo "::add-mask::***"; echo ***'],
  ['API_TOKEN=$OTHER_TOKEN NODE_ENV=integration-1 make', undefined],
  ['git clone https://app:${DEPLOY_TOKEN}@host/app', undefined],
])('the command %s', (command, shown) => {
  const redactor = new Redactor({});
  redactor.learn([{ command }]);
  expect(redactor.text(command)).toBe(shown ?? command);
});

describe('private keys', () => {
  const encrypted = { type: 'pkcs1', cipher: 'aes-128-cbc', passphrase: 'test' };

  test.each([
    ['RSA', RSA],
    ['Ed25519', pem('ed25519')],
    ['encrypted', pem('rsa', { modulusLength: 1024 }, encrypted)],
    ['in JSON', JSON.stringify(RSA).slice(1, -1)],
    ['behind a prefix', RSA.replaceAll('\n', '\r\n[12:00:01 web] ')],
  ])('%s', (_, key) => {
    expect(redact(`before\n${key}\nafter\n`)).toBe('before\n***\nafter\n');
  });

  test('one that is cut short does not swallow the log', () => {
    const start = RSA.split('\n').slice(0, 4).join('\n');
    expect(redact(`${start}\na.ts:1: error\n`)).toBe('***\na.ts:1: error\n');
  });

  test('a mention is kept', () => {
    const text = `expected ${RSA.split('\n')[0]}\na.ts:1: error\n`;
    expect(redact(text)).toBe(text);
  });
});

describe('a stream', () => {
  const secrets = ['hunter2!', 'correct-horse-battery-staple'];

  test.each([[secrets], [secrets.slice(1)], [[]]])(
    'is redacted alike wherever it is split (%j)',
    (tokens) => {
      const redactor = new Redactor({}, tokens);
      const piece = fc.oneof(
        fc.constantFrom(...KEYS, ...secrets, RSA, RSA.slice(0, 200)),
        fc.constantFrom('\n', '\r\n', ' ', 'é', 'ghp_', 'hunter', '. '.repeat(17_000)),
        fc.string(),
      );
      const property = fc.property(fc.array(piece), fc.array(fc.nat()), (pieces, cuts) => {
        const text = pieces.join('');
        return `${streamed(redactor, Buffer.from(text), cuts)}` === redactor.text(text);
      });
      fc.assert(property, { seed: 7, numRuns: 500 });
    },
  );

  test('never shows a secret, however it is coloured, encoded or split', () => {
    const colour = fc.constantFrom(
      '',
      '',
      '\x1b[m',
      '\x1b[01;31m\x1b[K',
      '\x1b[38:5:208m',
      '\x1b(B',
    );
    const own = fc.string({ unit: fc.constantFrom(...'abmK019[;_/+"éж'), minLength: 8 });
    const secret = fc.oneof(
      own.map((value) => ({ value, tokens: [value], preamble: '' })),
      own
        .map((value) => ({ value, tokens: [], preamble: `::add-mask::${value}\n` }))
        .filter(({ value }) => !/[éж]/.test(value)),
      fc.constantFrom(...KEYS, RSA).map((value) => ({ value, tokens: [], preamble: '' })),
    );
    const property = fc.property(
      secret,
      fc.array(colour, { minLength: 1 }),
      fc.constantFrom('utf8', 'utf16-le', 'utf16-be'),
      fc.constantFrom('', FILLER),
      fc.array(fc.nat()),
      ({ value, tokens, preamble }, colours, encoding, filler, cuts) => {
        const coloured = [...value].map((each, index) => each + colours[index % colours.length]);
        const output = iconv.encode(
          `${preamble}${filler}< ${coloured.join('')} >\n${filler}`,
          encoding,
        );
        const shown = streamed(new Redactor({}, tokens), output, cuts).toString('latin1');
        // eslint-disable-next-line no-control-regex
        const plain = shown.replaceAll('\0', '').replace(/\x1b[[(][\d;:]*[mKB]/g, '');
        expect(plain.replaceAll(filler, '')).toBe(`${preamble && '::add-mask::***\n'}< *** >\n`);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 400 });
  });

  test('is redacted when it comes a byte at a time', () => {
    const bytes = Buffer.from(`a ${secrets[0]}\n${RSA}\n${KEYS[0]}`);
    expect(`${streamed(new Redactor({}, secrets), bytes, [...bytes.keys()])}`).toBe(
      'a ***\n***\n***',
    );
  });

  test('keeps bytes that are not UTF-8', () => {
    const bytes = Buffer.from(`\xff\0${secrets[0]}\xfe`, 'latin1');
    expect(streamed(new Redactor({}, secrets), bytes).toString('latin1')).toBe('\xff\0***\xfe');
  });

  test('releases whole lines at once, and most of an endless one', () => {
    const stream = new Redactor({}).stream();
    expect(`${stream.write(Buffer.from('one\ntw'))}`).toBe('one\n');
    expect(stream.write(Buffer.alloc(1_000_000, 'o')).length).toBeGreaterThan(960_000);
  });
});
