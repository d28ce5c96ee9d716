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
