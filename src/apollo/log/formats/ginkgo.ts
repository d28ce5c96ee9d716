import { textOf, type Format } from '../format.js';
import { gist, until } from './frames.js';
import { mentionsOn } from './mentions.js';

const TITLE = /^•(?: Failure|! Panic| \[(?:FAILED|PANICKED|TIMEDOUT)\]).* seconds\]$/;
const NAME = /\[It\] (.+)$|^\s*(\S.*) \[It\]$/;

/** A report lists where the spec and its containers stand, then the failure, and perhaps a stack. */
export const ginkgo: Format = {
  cues: ['Panic [', '[PANICKED]', '[TIMEDOUT]'],
  heeds: TITLE,
  open(title) {
    return {
      takes: ({ text }) => !/^-{30}$/.test(text),
      read([, ...lines]) {
        const heading = until(lines, ({ text }) => text === '');
        const report = until(lines.slice(heading.length), ({ text }) =>
          /Full Stack Trace$/.test(text),
        );
        const stack = lines.slice(heading.length + report.length);
        const [, after, before] = heading.map(({ text }) => NAME.exec(text)).find(Boolean) ?? [];
        const said = gist(report.filter((line) => !/\.go:\d+/.test(line.text)));
        const spots = [...report.toReversed(), ...stack, ...heading.toReversed()].flatMap(
          mentionsOn,
        );
        const message = textOf(said) || title.text;
        return [{ level: 'error', message, spots, lines: [title, ...said], test: after ?? before }];
      },
    };
  },
};
