const OPENER_OF: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** Gives the offset just past the bracket that closes the one at an offset. */
export function bracketMatcher(bare: string): (open: number) => number {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (let offset = 0; offset < bare.length; offset++) {
    const character = bare.charAt(offset);
    if (character === '(' || character === '[' || character === '{') open.push(offset);
    else if (character === ')' || character === ']' || character === '}') {
      const last = open.at(-1) ?? -1;
      if (bare[last] !== OPENER_OF[character]) continue;
      ends.set(last, offset + 1);
      open.pop();
    }
  }
  return (offset) => ends.get(offset) ?? lineEnd(bare, offset);
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

/** The end of the lines after `from` that are indented deeper than `indent`. */
export function indentedEnd(bare: string, from: number, indent: number): number {
  const nextLine = /\n([ \t]*)[^\s)\]}]/g;
  nextLine.lastIndex = from;
  for (let match = nextLine.exec(bare); match; match = nextLine.exec(bare)) {
    if ((match[1] ?? '').length <= indent) return match.index;
  }
  return bare.length;
}

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}
