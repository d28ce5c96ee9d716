import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliJson } from '../support/bundle.js';
import { project } from '../support/projects.js';
import { changedRepository, scratchFolder } from '../support/repository.js';

/** Source, tests and data for `count` modules, each edited from one version to the next. */
function modules(count, version) {
  const files = Array.from({ length: count }, (_, number) => [
    [`src/m${number}.js`, `exports.m = (kind) => (kind === 'kind ${version}' ? ${version} : 0);\n`],
    [`src/m${number}.py`, `def m(count):\n    return count + ${version}\n`],
    [`test/m${number}.test.js`, `test('m', () => assert.equal(m('other'), ${version}));\n`],
    [`samples/m${number}.json`, `[${version}]\n`],
  ]);
  return Object.fromEntries(files.flat());
}

async function gitProcessesFor(count) {
  const base = { ...project({ test: 'node --version' }), ...modules(count, 1) };
  const trace = join(scratchFolder(), 'trace');
  await cliJson(changedRepository(base, modules(count, 2)), ['--base', 'main'], {
    GIT_TRACE: trace,
  });
  return readFileSync(trace, 'utf8').match(/built-in: git/g).length;
}

test('a larger change starts no more git processes', async () => {
  expect(await gitProcessesFor(30)).toBe(await gitProcessesFor(3));
});
