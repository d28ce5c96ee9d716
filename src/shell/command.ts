export type Dialect = 'bash' | 'powershell';

/** One simple command. Words have lost their quotes; an unknown `$variable` stays as written. */
export interface Command {
  /** The program as written, such as `./scripts/Undo.sh`. */
  program: string;
  /** The program's lower-case base name, without `.exe` or `.cmd`. */
  name: string;
  args: string[];
  dialect: Dialect;
  /** The source text, for messages. */
  text: string;
  /** The files that its output is redirected to. */
  writes: string[];
  /** The text of its here-document or here-string. */
  input?: string;
  /** The line that ends its here-document. */
  delimiter?: string;
  /** The command before it in a pipeline. */
  pipedFrom?: Command;
  /** The commands whose output becomes one of its words, as in `$(…)` and `<(…)`. */
  substitutions: Command[];
  /** Further arguments come from `pipedFrom`, as under `xargs`. */
  takesPipedArgs?: boolean;
  /** It runs under `sudo` or `doas`. */
  isElevated?: boolean;
  /** The shell does not wait for it, as with `a &`. */
  isInBackground?: boolean;
  /** `!` inverts its exit status. */
  isNegated?: boolean;
  /** It is the first to run after `||`. */
  isFallback?: boolean;
}

export type Invocation = Pick<Command, 'name' | 'args'>;

/** The simple commands of a script, in the order in which they are written. */
export interface Script {
  commands: Command[];
  /** Every word outside comments, with the values of assignments and the files of redirections. */
  words: string[];
  /** Why the script is not valid, as lower-case clauses. */
  errors: string[];
}

/** The `program`, `name` and `args` of the command that `words` spell. */
export function invocation(words: readonly string[]): Pick<Command, 'program' | 'name' | 'args'> {
  const [program = '', ...args] = words;
  const base = program.slice(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
  return { program, name: base.toLowerCase().replace(/\.(exe|cmd)$/, ''), args };
}
