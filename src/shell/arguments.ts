const NONE: ReadonlySet<string> = new Set();

export function isOption(word: string): boolean {
  return word.length > 1 && word.startsWith('-');
}

/** The arguments that are neither options nor the values of the options in `valued`. */
export function operandsOf(args: readonly string[], valued = NONE): string[] {
  const operands: string[] = [];
  let isValue = false;
  for (const [index, arg] of args.entries()) {
    if (isValue) isValue = false;
    else if (arg === '--') return operands.concat(args.slice(index + 1));
    else if (isOption(arg)) isValue = valued.has(arg);
    else operands.push(arg);
  }
  return operands;
}

/** The arguments from the first operand on: a subcommand or a wrapped command, with its own. */
export function fromFirstOperand(args: readonly string[], valued = NONE): string[] {
  let index = 0;
  while (isOption(args[index] ?? '')) index += valued.has(args[index] ?? '') ? 2 : 1;
  return args.slice(index);
}

/** Whether any of `options` is given; `-f` is also found in `-rf`, and `--x` in `--x=1`. */
export function hasOption(args: readonly string[], ...options: string[]): boolean {
  return args.some((arg) =>
    options.some((option) =>
      option.length === 2
        ? /^-[a-zA-Z]+$/.test(arg) && arg.includes(option.charAt(1))
        : arg === option || arg.startsWith(`${option}=`),
    ),
  );
}

/** The values given to any of `options`, as `--x value` or `--x=value`. */
export function valuesOf(args: readonly string[], ...options: string[]): string[] {
  return args.flatMap((arg, index) => {
    if (options.includes(arg)) return args.slice(index + 1, index + 2);
    const joined = options.find((option) => arg.startsWith(`${option}=`));
    return joined === undefined ? [] : [arg.slice(joined.length + 1)];
  });
}

/** The arguments that follow a subcommand of any number of words, of which `*` is any one. */
export function argumentsAfter(
  subcommand: string,
  args: readonly string[],
  valued = NONE,
): string[] | undefined {
  let rest = [...args];
  for (const word of subcommand.split(' ').filter(Boolean)) {
    const [given, ...others] = fromFirstOperand(rest, valued);
    if (given === undefined || (word !== '*' && word !== given)) return undefined;
    rest = others;
  }
  return rest;
}
