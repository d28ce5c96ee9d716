/** What marks a position in one of these files: `.ts:1`, `.ts(1`, the word `line`, or a coloured colon. */
export function locationCues(files: readonly string[]): string[] {
  const endings = [...new Set(files.map((file) => file.slice(-3)))];
  const digits = [...'123456789'];
  const plain = endings.flatMap((ending) =>
    digits.flatMap((digit) => [`${ending}:${digit}`, `${ending}(${digit}`]),
  );
  const coloured = digits.flatMap((digit) => [`0m:${digit}`, `9m:${digit}`, `[m:${digit}`]);
  return [...plain, ...coloured, ' line ', ' lines ', 'm:\x1b['].filter((cue) => cue.length >= 4);
}
