import type { ChangedFile, DiffLine } from '../../model/change.js';
import { lineFinder } from '../../model/lines.js';
import { code, listOf, plural } from '../../model/words.js';
import { isSample } from '../../project/path-kinds.js';
import { isC } from '../../project/tests/routines.js';
import { isTestCode } from '../../project/tests/test-files.js';
import type { ChangeRule } from './change-rule.js';
import { groupBy } from '../../model/group-by.js';
import { languageOf } from '../../project/source/language.js';
import { readSource, type Source } from '../../project/source/source.js';

const DIRECTIVES = String.raw`(?:es|ox|style)lint-disable[\w-]* biome-ignore deno-lint-ignore
  @ts-(?:ignore|nocheck|expect-error) (?:istanbul|c8|v8)\signore noqa type:\s?ignore pyright:\s?ignore
  mypy:\s?ignore-errors pylint:\s?disable (?:ruff|flake8):\s?noqa pragma:\s?no\scover nosec nolint NOLINT\w* lint:ignore
  rubocop:(?:disable|todo) NOSONAR NOPMD CHECKSTYLE:OFF nosemgrep`
  .split(/\s+/)
  .join('|');
/** A tool heeds a directive only at the start of a comment. */
const IN_COMMENT = String.raw`(?:\/\/|\/\*|#)\s{0,8}(${DIRECTIVES})\b`;
const IN_CODE = String.raw`(#!?\[allow|@Suppress(?:Warnings)?)\(|#pragma (?:\w+ diagnostic ignored|warning ?\( ?disable)`;
const SUPPRESSION = new RegExp(`${IN_COMMENT}|${IN_CODE}`);

export const suppressionAdded: ChangeRule = {
  name: 'suppression-added',
  severity: 'MINOR',
  summary: 'A new comment that silences a linter, a type checker or coverage is pointed out.',
  reason:
    'A suppression hides a finding from the sensor that would have shown it. `eslint-disable`, ' +
    '`@ts-ignore`, `noqa`, `type: ignore`, `nolint`, `#[allow(…)]`, `@SuppressWarnings`, `#pragma GCC diagnostic ignored` ' +
    'and their kin get one remark for each file, which needs review outside tests if no reason stands beside it. Not findings: one that moves or whose line is edited, and ' +
    'the same words in strings, documents and fixtures.',
  example: {
    language: 'diff',
    failing: '--- src/cart.ts\n+// @ts-ignore\n+export const total: number = "120";',
    mended: '--- src/cart.ts\n+export const total: number = 120;',
  },
  check({ files, head, parse }) {
    const suppressing = files.filter(maySuppress);
    const texts = head.read(suppressing.map(({ path }) => path));
    const removed = groupBy(
      files.flatMap((file) => linesWithSuppression(file, 'removed')),
      directiveOf,
    );
    return suppressing.flatMap((file) => {
      const real = suppressingLines(readSource(parse, file.path, texts.get(file.path) ?? ''));
      const added = linesWithSuppression(file, 'added').filter(
        (each) => real.has(each.line) && !removed.get(directiveOf(each))?.pop(),
      );
      if (added.length === 0) return [];
      const directives = [...new Set(added.map(directiveOf))].map(code);
      return {
        path: file.path,
        line: added[0]?.line,
        subject: added.map(({ text }) => text.trim()).join('\n'),
        ...(!isTestCode(file.path) && added.some(isUnexplained) && { review: true }),
        message: `The change adds ${plural(added.length, 'suppression')}: ${listOf(directives)}.`,
        action: 'Mend what the tool reports, or say beside the suppression why it is right.',
      };
    });
  },
};

/** The reason follows the directive and its rules, after a dash, a colon or a second comment mark. */
function isUnexplained({ text }: DiffLine): boolean {
  const rest = text.split(SUPPRESSION).at(-1) ?? '';
  return !/(?:--|—|\/[/*]|#|: |reason ?=).*\p{L}+ \p{L}+/u.test(rest);
}

function maySuppress(file: ChangedFile): boolean {
  return linesWithSuppression(file, 'added').length > 0;
}

function linesWithSuppression({ path, hunks }: ChangedFile, side: 'added' | 'removed'): DiffLine[] {
  if (!(languageOf(path) ?? isC(path)) || isSample(path)) return [];
  return hunks.flatMap((hunk) => hunk[side].filter(({ text }) => SUPPRESSION.test(text)));
}

function directiveOf({ text }: DiffLine): string {
  const [pragma = '', comment, attribute] = SUPPRESSION.exec(text) ?? [];
  return attribute ? `${attribute}(…)${attribute.startsWith('#') ? ']' : ''}` : (comment ?? pragma);
}

function suppressingLines({ text, bare, comments }: Source): Set<number> {
  const opensWithOne = new RegExp(`^(?:#[^#]*)?${IN_COMMENT}`);
  const offsets = [
    ...comments
      .filter(({ start, end }) => opensWithOne.test(text.slice(start, end)))
      .map(({ start }) => start),
    ...Array.from(bare.matchAll(new RegExp(IN_CODE, 'g')), ({ index }) => index),
  ];
  return new Set(offsets.map(lineFinder(text)));
}
