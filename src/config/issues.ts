import type * as z from 'zod/mini';
import { code, quote } from '../model/words.js';
import { sensorSchema, type ConfigSchema } from './schema.js';

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: '`true` or `false`',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

/** Replaces each failed union with the issues of the alternative that the value was meant as. */
export function specificIssues(issues: readonly Issue[]): Issue[] {
  return issues.flatMap((issue) => {
    if (issue.code !== 'invalid_union') return [issue];
    const meant = issue.errors.find(
      (errors) => !errors.some((error) => error.code === 'invalid_type' && error.path.length === 0),
    );
    if (!meant) return [issue];
    return specificIssues(
      meant.map((error) => ({ ...error, path: [...issue.path, ...error.path] })),
    );
  });
}

export function describeIssue(issue: Issue, value: unknown): { message: string; fix: string } {
  const subject = issue.path.length > 0 ? code(issue.path.join('.')) : 'The config';
  return {
    message: `${subject} cannot be ${quote(JSON.stringify(value) ?? 'missing')}.`,
    fix: `It must be ${expectation(issue)}.`,
  };
}

function expectation(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_NAMES[issue.expected] ?? issue.expected;
    case 'invalid_value':
      return `one of ${issue.values.map((value) => code(String(value))).join(', ')}`;
    case 'invalid_union':
      return issue.errors.flat().map(expectation).join(' or ');
    case 'too_small':
      if (issue.origin === 'string') return 'text that is not empty';
      return `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      return `at most ${issue.maximum}`;
    default:
      return 'as schema/config.schema.json describes it';
  }
}

export function knownKeysAt([section]: readonly PropertyKey[], { shape }: ConfigSchema): string[] {
  if (section === undefined) return Object.keys(shape);
  if (section === 'sensors') return Object.keys(sensorSchema.shape);
  const { def } = shape[String(section)] as z.ZodMiniPrefault<z.ZodMiniObject>;
  return Object.keys(def.innerType.shape);
}
