import { marks, single, type Format } from '../format.js';
import { failure, leafOf } from './frames.js';

const VERDICT = /^ {2}✘ \[fail\]: (.+)$/;
const VERDICTS_KEPT = 1000;
const RULE = '  ─';
const UNCAUGHT = /^ {2}(?:Uncaught exception|Unhandled rejection) in /;

/** AVA lists its verdicts, and then repeats each failed test's title above its report. */
export function ava(): Format {
  const verdicts: string[] = [];
  let inReports = false;
  const isTitle = (text: string): boolean =>
    inReports &&
    /^ {2}\S/.test(text) &&
    verdicts.some((verdict) => `${verdict} `.startsWith(`${text.slice(2)} `));

  return {
    cues: [...marks('✘'), '─\n', '─\r', '─\x1b'],
    heeds: /^ {2}\S/,
    open(title) {
      const verdict = VERDICT.exec(title.text)?.[1];
      if (verdict !== undefined) {
        if (verdicts.length < VERDICTS_KEPT) verdicts.push(verdict);
        return single();
      }
      if (title.text === RULE && verdicts.length > 0) {
        inReports = !inReports;
        if (!inReports) verdicts.length = 0;
        return { takes: ({ text }) => text === '', read: () => [] };
      }
      if (!isTitle(title.text) && !UNCAUGHT.test(title.text)) return undefined;
      return {
        takes: ({ text }) => text !== RULE && !isTitle(text) && !/^\S|^ {2}[✔✘] /.test(text),
        read([, ...lines]) {
          const body = lines.filter(({ text }) => !/^ {2}\S+:\d+$|^ +\d+:/.test(text));
          const test = UNCAUGHT.test(title.text) ? undefined : leafOf(title.text, ' › ');
          return [failure({ title, test, body })];
        },
      };
    },
  };
}
