const NAME_WORDS = 30;

/**
 * A log and a report qualify a test's name differently, so two names match when one ends with the
 * words of the other. Each logged name answers for one reported test.
 */
export function testMatcher(loggedNames: string[]): (name: string) => boolean {
  const whole = new Set(loggedNames.map((name) => endingsOf(name)[0]));
  const unclaimed = new Map<string, number>();
  for (const ending of loggedNames.flatMap(endingsOf)) {
    unclaimed.set(ending, (unclaimed.get(ending) ?? 0) + 1);
  }
  return (name) => {
    const match = endingsOf(name).find(
      (ending, index) => (index === 0 || whole.has(ending)) && unclaimed.get(ending),
    );
    if (match !== undefined) unclaimed.set(match, (unclaimed.get(match) ?? 0) - 1);
    return match !== undefined;
  };
}

/** "a b c", "b c" and "c". */
function endingsOf(name: string): string[] {
  const words = (name.match(/[\p{L}\p{N}_]+/gu) ?? [name]).slice(-NAME_WORDS);
  return words.map((_, index) => words.slice(index).join(' '));
}
