import { blocks, type Finding } from '../model/finding.js';
import type { Replay, ReplayedChange } from '../model/replay.js';
import { plural, shorten } from '../model/words.js';
import { outcomeOf, placeOf } from './labels.js';
import { blocksOf, cell, inline, table } from './markdown.js';
import { safe, type TerminalView } from './terminal.js';

const CHANGE_COLUMNS = ['Commit', 'Date', 'Verdict', 'Rules', 'Subject'];
const RULE_COLUMNS = ['Rule', 'Blocks', 'Needs review', 'Remarks'];

export function replayText(replay: Replay, view: TerminalView): string {
  const changes = aligned([CHANGE_COLUMNS, ...replay.changes.map(changeRow)]).map((line) =>
    line.replace(/FAIL|PASS(?:, needs review)?/, (outcome) => view.word(outcome)),
  );
  const rules = ruleRows(replay);
  return `${blocksOf(
    changes.join('\n'),
    blockLines(replay)
      .map((line) => view.prose(line))
      .join('\n'),
    rules.length > 0 && aligned([RULE_COLUMNS, ...rules]).join('\n'),
    ...[...replay.notes, tally(replay)].map((line) => view.prose(line)),
  )}\n`;
}

export function replayMarkdown(replay: Replay): string {
  const rules = ruleRows(replay);
  return `${blocksOf(
    ...[tally(replay), ...replay.notes].map(inline),
    table(
      CHANGE_COLUMNS,
      replay.changes.map((change) => changeRow(change).map(cell)),
    ),
    blockLines(replay)
      .map((line) => `- ${inline(line)}`)
      .join('\n'),
    rules.length > 0 && table(RULE_COLUMNS, rules),
  )}\n`;
}

function changeRow(change: ReplayedChange): string[] {
  const { commit, date, subject, findings } = change;
  const matters = (finding: Finding): unknown =>
    change.verdict === 'FAIL' ? blocks(finding) : finding.review;
  const rules = new Set(findings.filter(matters).map(({ rule }) => rule));
  return [commit.slice(0, 7), date, outcomeOf(change), [...rules].join(', '), shorten(subject, 60)];
}

/** The first reason for each block. */
function blockLines({ changes }: Replay): string[] {
  return changes.flatMap(({ commit, findings }) => {
    const first = findings.find(blocks);
    const place = first?.path ? ` ${placeOf(first)}` : '';
    return first ? `${commit.slice(0, 7)}${place}: ${first.message}` : [];
  });
}

function ruleRows({ totals }: Replay): string[][] {
  return totals.rules.map((each) =>
    [each.rule, each.blocks, each.reviews, each.remarks].map(String),
  );
}

function tally({ totals: { changes, failed, needsReview } }: Replay): string {
  return `Of ${plural(changes, 'change')}, ${failed} would have failed and ${needsReview} would have needed review. No check was run.`;
}

function aligned(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) =>
    safe(
      row
        .map((text, column) => text.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    ),
  );
}
