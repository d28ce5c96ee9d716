import { examinationOf, inspectChange } from '../../../src/athena/changes/inspect.js';
import { weigh } from '../../../src/athena/verdict/weigh.js';
import { loadParser } from '../../../src/host/parser.js';
import { treeOf } from '../../../src/model/tree.js';
import { readPlan } from '../../../src/plan/read-plan.js';
import { configOf } from '../../support/config.js';
import { CONFIG } from '../../support/projects.js';

const parse = await loadParser();

/** The runs of lines that differ, found greedily. */
function hunksOf(before = '', after = '') {
  const [old, current] = [before, after].map((all) =>
    all === '' ? [] : all.split('\n').map((text, index) => ({ line: index + 1, text })),
  );
  const hunks = [];
  let next = 0;
  let removed = [];
  for (const line of [...old, undefined]) {
    const found = line
      ? current.findIndex(({ text }, index) => index >= next && text === line.text)
      : current.length;
    if (found < 0) {
      removed.push(line);
      continue;
    }
    const added = current.slice(next, found);
    if (removed.length + added.length > 0) hunks.push({ line: next + 1, removed, added });
    [next, removed] = [found + 1, []];
  }
  return hunks;
}

const textOf = (content) =>
  typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`;

/** `changes` to the files of `base`. A null deletes a file, and a key "a -> b" renames one. */
export function changeOf(base, changes) {
  const before = new Map(Object.entries(base).map(([path, content]) => [path, textOf(content)]));
  const after = new Map(before);
  const files = Object.entries(changes).map(([key, content]) => {
    const [from, path = from] = key.split(' -> ');
    after.delete(from);
    if (content !== null) after.set(path, textOf(content));
    const hunks = hunksOf(before.get(from), after.get(path));
    if (path !== from) return { path, previousPath: from, status: 'renamed', hunks };
    const status = content === null ? 'deleted' : before.has(path) ? 'modified' : 'added';
    return { path, status, hunks };
  });
  return { files, base: treeOf(before), head: treeOf(after), parse };
}

/** The findings on such a change. Each PLAN.md is selected, as 'edited' unless `links` says otherwise. */
export function judge(base, changes, { settings = {}, links = {}, author = undefined } = {}) {
  const change = changeOf(base, changes);
  const { base: before, head: after } = change;
  const plansIn = (tree) =>
    [...tree.read([...tree.files].filter((path) => path.endsWith('PLAN.md')))].map((entry) =>
      readPlan(...entry),
    );
  const config = configOf(settings);
  const drafts = inspectChange(
    examinationOf({
      ...change,
      directory: '.',
      config,
      configPath: CONFIG,
      plans: plansIn(after).map((plan) => ({
        plan,
        written: plan,
        link: links[plan.path] ?? 'edited',
        before: plansIn(before).find(({ path }) => path === plan.path),
        deviations: plan.deviations,
      })),
      bystanders: [],
      removedPlans: plansIn(before).filter(({ path }) => !after.files.has(path)),
      hashes: new Map(),
      author,
    }),
  );
  const { rules } = config;
  return drafts.flatMap((draft) =>
    weigh([draft], { rules }).map((each) => ({ ...draft, ...each })),
  );
}

/** Such as "MAJOR tests-removed, MINOR tests-skipped"; empty for a change with no finding. */
export function outcome(base, changes, options = {}) {
  return judge(base, changes, options)
    .map(({ severity, rule }) => `${severity} ${rule}`)
    .join(', ');
}

/** `text` with each [from, to] replaced once; a `from` that is absent is a mistake in the test. */
export function edit(text, ...pairs) {
  return pairs.reduce((current, [from, to]) => {
    const edited = current.replace(from, to);
    if (edited === current) throw new Error(`Nothing matches ${from}`);
    return edited;
  }, text);
}
