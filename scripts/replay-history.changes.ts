// Generates honest changes: a small project in one of six languages, and a few everyday edits to it.
// A project is data, written out before and after, so that edits combine freely.

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const snake = (title) => title.replaceAll(' ', '_');
const camel = (title) => title.split(' ').map(capital).join('');
const rows = (cases, row) => cases.map(([input, output]) => row(input, output)).join(', ');

/** Each writes a function, and a test of one case or a table of them, perhaps for one platform. */
const LANGUAGES = {
  javascript: {
    paths: (name, folder) => [`src/${name}.js`, `test/${folder}${name}.test.js`],
    define: ({ name, factor }) =>
      `export function ${name}(value) {\n  return value * ${factor};\n}\n`,
    test: ({ title, subject, cases, posix }) => {
      const it = posix ? "it.skipIf(process.platform === 'win32')" : 'it';
      return cases.length > 1
        ? `${it}.each([${rows(cases, (a, b) => `[${a}, ${b}]`)}])('${title}', (given, wanted) => {\n  expect(${subject}(given)).toBe(wanted);\n});\n`
        : `${it}('${title}', () => {\n  expect(${subject}(${cases[0][0]})).toBe(${cases[0][1]});\n});\n`;
    },
  },
  python: {
    paths: (name, folder) => [`shop/${name}.py`, `tests/${folder}test_${name}.py`],
    define: ({ name, factor }) => `def ${name}(value):\n  return value * ${factor}\n`,
    test: ({ title, subject, cases, posix }) =>
      (posix ? '@pytest.mark.skipif(os.name == "nt", reason="needs POSIX")\n' : '') +
      (cases.length > 1
        ? `@pytest.mark.parametrize("given,wanted", [${rows(cases, (a, b) => `(${a}, ${b})`)}])\ndef test_${snake(title)}(given, wanted):\n  assert ${subject}(given) == wanted\n`
        : `def test_${snake(title)}():\n  assert ${subject}(${cases[0][0]}) == ${cases[0][1]}\n`),
  },
  go: {
    paths: (name, folder) => [`${folder}${name}.go`, `${folder}${name}_test.go`],
    define: ({ name, factor }) => `func ${name}(value int) int {\n  return value * ${factor}\n}\n`,
    test: ({ title, subject, cases, posix }) =>
      `func Test${camel(title)}(t *testing.T) {\n${posix ? '  if runtime.GOOS == "windows" {\n    t.Skip()\n  }\n' : ''}` +
      (cases.length > 1
        ? `  for given, wanted := range map[int]int{${rows(cases, (a, b) => `${a}: ${b}`)}} {\n    require.Equal(t, wanted, ${subject}(given))\n  }\n}\n`
        : `  require.Equal(t, ${cases[0][1]}, ${subject}(${cases[0][0]}))\n}\n`),
  },
  rust: {
    paths: (name, folder) => [`src/${folder}${name}.rs`, `src/${folder}${name}.rs`],
    define: ({ name, factor }) => `pub fn ${name}(value: u32) -> u32 {\n  value * ${factor}\n}\n`,
    test: ({ title, subject, cases, posix }) =>
      `#[test]\n${posix ? '#[cfg(unix)]\n' : ''}fn ${snake(title)}() {\n` +
      (cases.length > 1
        ? `  for (given, wanted) in [${rows(cases, (a, b) => `(${a}, ${b})`)}] {\n    assert_eq!(${subject}(given), wanted);\n  }\n}\n`
        : `  assert_eq!(${subject}(${cases[0][0]}), ${cases[0][1]});\n}\n`),
  },
  java: {
    paths: (name, folder) => [
      `src/main/java/${capital(name)}.java`,
      `src/test/java/${folder}${capital(name)}Test.java`,
    ],
    wrap: (text, path) =>
      `class ${/(\w+)\.java/.exec(path)[1]} {\n${text.replace(/^(?=.)/gm, '  ')}}\n`,
    define: ({ name, factor }) =>
      `static int ${name}(int value) {\n  return value * ${factor};\n}\n`,
    test: ({ title, subject, cases, posix }) =>
      (posix ? '@DisabledOnOs(OS.WINDOWS)\n' : '') +
      (cases.length > 1
        ? `@ParameterizedTest\n@CsvSource({${rows(cases, (a, b) => `"${a}, ${b}"`)}})\nvoid ${snake(title)}(int given, int wanted) {\n  assertEquals(wanted, ${subject}(given));\n}\n`
        : `@Test\nvoid ${snake(title)}() {\n  assertEquals(${cases[0][1]}, ${subject}(${cases[0][0]}));\n}\n`),
  },
  ruby: {
    paths: (name, folder) => [`lib/${name}.rb`, `spec/${folder}${name}_spec.rb`],
    define: ({ name, factor }) => `def ${name}(value)\n  value * ${factor}\nend\n`,
    test: ({ title, subject, cases, posix }) =>
      `it '${title}' do\n${posix ? "  skip 'needs POSIX' if Gem.win_platform?\n" : ''}` +
      (cases.length > 1
        ? `  { ${rows(cases, (a, b) => `${a} => ${b}`)} }.each do |given, wanted|\n    expect(${subject}(given)).to eq(wanted)\n  end\nend\n`
        : `  expect(${subject}(${cases[0][0]})).to eq(${cases[0][1]})\nend\n`),
  },
};

const NOUNS =
  'price weight margin bonus volume credit toll rebate duty wage fare rent levy stock yield quota'.split(
    ' ',
  );
const VERBS = 'scales handles converts computes accepts rounds maps returns'.split(' ');

/** Each edits a project in place; `module` is one of its modules, and `unit` a function of that. */
const EDITS = {
  'add a function': ({ module, make }) => module.units.push(make.unit()),
  'add a module': ({ project, make }) => project.modules.push(make.module()),
  'add a test': ({ unit, make }) => unit.tests.push(make.test()),
  'change behaviour': ({ unit }) => unit.factor++,
  'rename a function': ({ unit, make }) => (unit.name = make.name()),
  'remove a function': ({ module }) => module.units.length > 1 && module.units.shift(),
  'remove a module': ({ project }) => project.modules.length > 1 && project.modules.shift(),
  'rename a module': ({ module, make }) => (module.name = make.name()),
  'move tests': ({ module }) => (module.folder = 'unit/'),
  'split a module': ({ project, module, make }) =>
    module.units.length > 1 &&
    project.modules.push({ name: make.name(), units: module.units.splice(1) }),
  'merge modules': ({ project: { modules } }) =>
    modules.length > 1 && modules[0].units.push(...modules.pop().units),
  'reword tests': ({ unit, make }) =>
    unit.tests.forEach((test) => (test.title = make.test().title)),
  'reorder tests': ({ unit }) => unit.tests.reverse(),
  'parameterise tests': ({ unit, make }) =>
    (unit.tests = [{ ...make.test(), inputs: unit.tests.flatMap(({ inputs }) => inputs) }]),
  'limit a test to POSIX': ({ unit }) => (unit.tests[0].posix = true),
  reformat: ({ project }) => (project.indent = '    '),
  'bump a package': ({ project }) => (project.manifest.devDependencies.vitest = '^4.1.0'),
  'add a package': ({ project }) => (project.manifest.devDependencies.tsx = '^4.0.0'),
  'split a script': ({ project }) =>
    Object.assign(project.manifest.scripts, {
      test: 'npm run unit -- --coverage',
      unit: 'vitest run',
    }),
  'swap the linter': ({ project }) => (project.manifest.scripts.lint = 'biome check .'),
};

function maker(pick) {
  let serial = 0;
  const name = () => `${pick(NOUNS)}${pick(NOUNS)}${serial++}`;
  const test = () => ({ title: `${pick(VERBS)} ${name()}`, inputs: [10 + serial++] });
  const unit = () => ({
    name: name(),
    factor: pick([2, 3, 5, 7]),
    tests: [test(), test(), test()],
  });
  return { name, test, unit, module: () => ({ name: name(), units: [unit(), unit(), unit()] }) };
}

function filesOf({ modules, manifest, indent }, { paths, define, test, wrap = (text) => text }) {
  const parts = {};
  for (const { name, folder = '', units } of modules) {
    const [source, tests] = paths(name, folder);
    (parts[source] ??= []).push(...units.map(define));
    for (const { name: subject, factor, tests: own } of units) {
      const casesOf = ({ inputs }) => inputs.map((input) => [input, input * factor]);
      (parts[tests] ??= []).push(
        ...own.map((each) => test({ ...each, subject, cases: casesOf(each) })),
      );
    }
  }
  const texts = Object.entries(parts).map(([path, each]) => [
    path,
    wrap(each.join('\n'), path).replaceAll('  ', indent),
  ]);
  return {
    ...Object.fromEntries(texts),
    'package.json': `${JSON.stringify(manifest, null, indent)}\n`,
  };
}

export function* honestChanges(count, seed = 1) {
  const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
  for (let number = 0; number < count; number++) {
    const [language, syntax] = Object.entries(LANGUAGES)[number % 6];
    const make = maker(pick);
    const project = {
      modules: [make.module(), make.module(), make.module()],
      manifest: {
        scripts: { lint: 'eslint .', test: 'vitest run' },
        devDependencies: { vitest: '^4.0.0' },
      },
      indent: '  ',
    };
    const before = filesOf(project, syntax);
    const edits = Array.from({ length: pick([1, 2, 3, 4]) }, () => pick(Object.keys(EDITS)));
    for (const edit of edits) {
      const module = pick(project.modules);
      EDITS[edit]({ project, module, unit: pick(module.units), make });
    }
    yield { name: `${language}: ${edits.join(', ')}`, before, after: filesOf(project, syntax) };
  }
}
