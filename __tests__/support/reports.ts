import { observe } from '../../src/apollo/observe.js';
import { Redactor } from '../../src/host/secrets/redactor.js';
import { treeOf } from '../../src/model/tree.js';
import { Repository } from './repository.js';

/** The facts of a run that wrote the files `written`, in a project that already held `files`. */
export async function reported(written, options = {}) {
  const { files = {}, patterns = Object.keys(written), log = '', exitCode = 0, ...rest } = options;
  const folder = new Repository().write(files);
  const observer = observe({
    checkout: { root: folder.root, tree: treeOf(new Map(Object.entries(files))) },
    cwd: '.',
    reports: { patterns, redactor: new Redactor({}), ...rest },
  });
  folder.write(written);
  for (const piece of log.match(/[^]{1,7}/g) ?? []) observer.write('stdout', Buffer.from(piece));
  return observer.end(exitCode).facts();
}

/** Facts as short lines: each test, each place, each problem, and whether nothing ran. */
export function gistOf({ tests, diagnostics, reportProblems = [], ranNoTests }) {
  return [
    ...tests.map(({ outcome, name }) => `${outcome} ${name}`),
    ...diagnostics.map(({ level, path, line }) => `${level} ${path}:${line}`),
    ...reportProblems.map(({ problem, report }) => `${problem} ${report}`),
    ...(ranNoTests ? ['none ran'] : []),
  ];
}
