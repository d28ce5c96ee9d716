import { InputError, messageOf } from '../model/input-error.js';

/** Parses a project's own file; a missing one is undefined. */
export function parsed(
  path: string,
  text: string | undefined,
  parse: (text: string) => unknown,
): unknown {
  try {
    return text === undefined ? undefined : parse(text);
  } catch (error) {
    throw new InputError(`The file cannot be parsed: ${messageOf(error).split('\n')[0]}`, {
      path,
      fix: 'Mend its syntax, so that the checks in it can be found.',
    });
  }
}

export function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (outer, key) => (isObject(outer) && Object.hasOwn(outer, key) ? outer[key] : undefined),
    value,
  );
}

export function entriesOf(value: unknown): [string, unknown][] {
  return isObject(value) ? Object.entries(value) : [];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function textsOf(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
