/** The files of a rule's `diff` example as they are before ("-") or after ("+"). */
export function filesOf(diff, side, wrap = (lines) => lines) {
  const entries = diff
    .split(/^--- /m)
    .slice(1)
    .map((section) => {
      const [path, ...lines] = section.trimEnd().split('\n');
      const kept = lines.filter((line) => line[0] === side || line[0] === ' ');
      return [path, wrap(kept.map((line) => `${line.slice(1)}\n`).join(''), path)];
    });
  return Object.fromEntries(entries.filter(([, text]) => text !== ''));
}
