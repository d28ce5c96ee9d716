import { isDeepStrictEqual } from 'node:util';
import { isMap, isScalar, parseDocument } from 'yaml';
import { parseWorkflow } from '../../project/workflow.js';
import { yamlText } from './workflow-text.js';

/** The workflow with one more job after its others, and no line changed; undefined if that cannot be. */
export function withJob(text: string, id: string, job: object): string | undefined {
  const jobs = parseDocument(text).get('jobs', true);
  if (!isMap(jobs) || jobs.flow || !jobs.range) return undefined;
  const [first] = jobs.items;
  if (!isScalar(first?.key) || !isMap(first.value)) return undefined;
  const columnOf = (offset = 0): number => offset - text.lastIndexOf('\n', offset - 1) - 1;
  const margin = columnOf(first.key.range?.[0]);
  const layout = {
    indent: first.value.flow ? margin : columnOf(first.value.range?.[0]) - margin,
    indentSeq: !/^( +)steps:\n+\1- /m.test(text),
  };

  // What is indented belongs to the last job, even a comment; what is not, to the next key.
  const start = jobs.range[0] - margin;
  const [block = ''] = /^[ \t].*(?:\n(?:#.*\n|\n)*[ \t].*)*\n?/.exec(text.slice(start)) ?? [];
  const end = start + block.length;
  const before = text.slice(0, end).replace(/(?<=[^\n])$/, '\n');
  const added = yamlText({ [id]: job }, layout).replace(/^(?=.)/gm, ' '.repeat(margin));
  const amended = `${before}\n${added}${text.slice(end)}`;
  return isOnlyAdded(text, amended, id) ? amended : undefined;
}

function isOnlyAdded(text: string, amended: string, id: string): boolean {
  // A script that ends the file may gain the blank line after it.
  const [old, now] = [text, amended].map(
    (each) =>
      JSON.parse(JSON.stringify(parseWorkflow(each) ?? {}), (_, value: unknown) =>
        typeof value === 'string' ? value.trimEnd() : value,
      ) as { jobs?: Record<string, unknown> },
  );
  const { [id]: job, ...jobs } = now?.jobs ?? {};
  return job !== undefined && isDeepStrictEqual(old, { ...now, jobs });
}
