import { code } from './words.js';

interface Context {
  /** What to do about it, as a sentence. */
  fix: string;
  path?: string;
  line?: number;
}

/** Input that cannot be used. It reaches the user as one message, with exit code 2. */
export class InputError extends Error {
  readonly fix: string;
  readonly path?: string;
  readonly line?: number;

  constructor(message: string, { fix, path, line }: Context) {
    super(message);
    this.name = 'InputError';
    this.fix = fix;
    this.path = path;
    this.line = line;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Returns, rather than throws, the InputError of `work`. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** `value` as one of `choices`, in any case; `name` says where it came from. */
export function oneOf<T extends string>(value: string, choices: readonly T[], name: string): T {
  const choice = choices.find((known) => known === value.toLowerCase());
  if (choice) return choice;
  throw new InputError(`${name} cannot be ${code(value)}.`, {
    fix: `It must be one of ${choices.map(code).join(', ')}.`,
  });
}

export function positiveInteger(value: string | undefined, name: string): number | undefined {
  if (value === undefined) return undefined;
  if (/^[1-9]\d{0,5}$/.test(value)) return Number(value);
  throw new InputError(`${name} cannot be ${code(value)}.`, {
    fix: 'It must be a whole number from 1.',
  });
}
