export interface Line {
  text: string;
  number: number;
  /** Part of a fenced log, whose text must never be taken for the report's own. */
  fenced: boolean;
}

export interface Parts {
  /** Apollo's, with any fence that a cut left open closed again. */
  facts: string;
  judgment: string;
  /** What someone added after the judgment. */
  rest: string;
}

const JUDGMENT = /^(#{1,3}) +Athena Judge?ment\s*$/i;
const LAST_WORD = /^\*\*(?:PASS|FAIL|SKIPPED)\*\* [—–-] \d+ BLOCKER/;
const DEVELOPER_ACTION = /^\s*> Developer action/;

/** Divides a VERIFY-REPORT.md by who wrote it. */
export function partsOf(report: string): Parts {
  const { lines, openFence = '' } = scan(report);
  const start = lines.findIndex(({ text, fenced }) => !fenced && JUDGMENT.test(text));
  if (start < 0) {
    return { facts: `${report.trimEnd()}\n${openFence}`.trimEnd(), judgment: '', rest: '' };
  }

  const end = endOfJudgment(lines, start);
  const textOf = (from: number, to?: number): string =>
    lines
      .slice(from, to)
      .map(({ text }) => text)
      .join('\n')
      .replace(/^\n+/, '')
      .trimEnd();
  return { facts: textOf(0, start), judgment: textOf(start, end), rest: textOf(end) };
}

/** A judgment ends with its count of findings and its advice, or else at the next section. */
function endOfJudgment(lines: readonly Line[], start: number): number {
  const level = JUDGMENT.exec(lines[start]?.text ?? '')?.[1]?.length;
  const section = new RegExp(`^#{1,${level}} `);
  const last = lines.findIndex(
    ({ text, fenced }, at) => at > start && !fenced && (section.test(text) || LAST_WORD.test(text)),
  );
  if (last < 0) return lines.length;
  if (section.test(lines[last]?.text ?? '')) return last;
  const next = lines.findIndex(({ text }, at) => at > last && text.trim() !== '');
  return DEVELOPER_ACTION.test(lines[next]?.text ?? '') ? next + 1 : last + 1;
}

export function scan(text: string): { lines: Line[]; openFence?: string } {
  let openFence: string | undefined;
  const lines = text.split('\n').map((line, index) => {
    const [, ticks = '', rest = ''] = /^ {0,3}(`{3,}|~{3,})(.*)$/.exec(line) ?? [];
    const wasOpen = openFence !== undefined;
    if (openFence === undefined) openFence = ticks && !rest.includes('`') ? ticks : undefined;
    else if (ticks.startsWith(openFence) && rest.trim() === '') openFence = undefined;
    return { text: line, number: index + 1, fenced: wasOpen || openFence !== undefined };
  });
  return { lines, openFence };
}
