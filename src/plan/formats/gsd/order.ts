// GSD's dependencies are between plans, which are known by their phase and number.
import { posix } from 'node:path';
import { attempt, InputError } from '../../../model/input-error.js';
import type { Located, Plan, PlanNode, PlanReference } from '../../../model/plan.js';
import type { Tree } from '../../../model/tree.js';
import type { Source } from '../../markdown/document.js';
import { valuesOf } from './header.js';

const PART = String.raw`\d{1,6}(?:\.\d{1,3}){0,3}[a-z]?`;
const FULL_ID = new RegExp(String.raw`^(?:plan[ -])?(${PART})-(${PART})(?![\w.])`, 'i');
const NUMBER = new RegExp(String.raw`^(?:plan[ -])?(${PART})(?![\w.])`, 'i');
const PLAN_FILE = /^[\d.]+[a-z]?-\d+[a-z]?-(?:.*-)?PLAN(?:-[a-z].*)?\.md$/;

export function orderOf(source: Source, tree: Tree): NonNullable<Plan['order']> {
  const own = nodeOf(source);
  const { path } = source;
  if (!PLAN_FILE.test(posix.basename(path))) return { own };
  const folder = posix.dirname(path);
  const plans = [...tree.files].filter(
    (other) => other !== path && other.includes('PLAN') && PLAN_FILE.test(posix.basename(other)),
  );
  const siblings = plans.filter((other) => posix.dirname(other) === folder);
  if (siblings.length === 0 || own.dependsOn.length === 0) return { own };
  const texts = tree.read(siblings);
  // Earlier phases are done, so it is enough to know that their plans exist.
  const others = plans.map((other) => {
    const read = attempt(() => source.open(other, texts.get(other) ?? ''));
    return nodeOf(read instanceof InputError ? source.open(other, '') : read);
  });
  return { own, others };
}

function nodeOf(source: Source): PlanNode {
  const first = (key: string): string => valuesOf(source, key)[0]?.value ?? '';
  const [
    ,
    phase = NUMBER.exec(first('phase'))?.[1] ?? '',
    number = NUMBER.exec(first('plan'))?.[1] ?? '',
  ] = FULL_ID.exec(posix.basename(source.path)) ?? FULL_ID.exec(first('plan')) ?? [];
  const id = idOf(phase, number);
  return {
    id,
    wave: /^\d+$/.test(first('wave')) ? Number(first('wave')) : undefined,
    dependsOn: valuesOf(source, 'depends_on').map((written) => referenceOf(written, phase, id)),
  };
}

function referenceOf(written: Located, ownPhase: string, ownId: string): PlanReference {
  const text = posix.basename(written.value);
  const [, phase, number] = FULL_ID.exec(text) ?? [];
  if (phase !== undefined && number !== undefined) {
    return { ...written, id: idOf(phase, number), sibling: idOf(phase, '') === idOf(ownPhase, '') };
  }
  // A bare number may also mean a phase, as it must when it is the plan's own.
  const isBare = new RegExp(`^(?:plan[ -])?${PART}$`, 'i').test(written.value);
  const id = isBare ? idOf(ownPhase, NUMBER.exec(text)?.[1] ?? '') : undefined;
  return { ...written, id: id === ownId ? undefined : id, sibling: false };
}

/** Makes 4-2 and 04-02 the same. */
function idOf(phase: string, number: string): string {
  const padded = (part: string): string =>
    part.toLowerCase().replace(/^\d+/, (digits) => String(Number(digits)).padStart(2, '0'));
  return `${padded(phase)}-${padded(number)}`;
}
