import { single, spot, type Format } from '../format.js';
import { failure, leafOf, named } from './frames.js';

/** A runner that prints a title, a message and a stack, and needs nothing else said. */
interface Runner {
  /** Its groups are `test`, and the test's own `path` and `line` if the title has them. */
  title: RegExp;
  end: RegExp;
}

const RUNNERS: Runner[] = [
  // Karma
  { title: /^[A-Z][A-Za-z ]{1,40} [\d.]+ \([^()]+\) (?<test>.+) FAILED$/, end: /^\S/ },
  // JUnit's console launcher
  { title: /^ {2}JUnit \w+:(?:.*:)?(?<test>[^:]+?)(?:\(\))?$/, end: /^ {0,2}\S/ },
  // dotnet test
  {
    title: /^ {2}Failed (?:[\w+]+\.){0,20}(?<test>.+) \[[^[\]]*s\]$/,
    end: /^ {2}(?:Failed|Passed|Skipped|Standard Output) |^(?:Failed!|Test Run|Total tests)/,
  },
  // Microsoft.Testing.Platform
  { title: /^failed (?:[\w+]+\.){0,20}(?<test>.+) \((?:\d+m?s ?)+\)$/, end: /^\S/ },
  // deno test
  {
    title: /^(?:[^=]{1,200} \.\.\. )?(?<test>\S[^=]{0,200}) => (?<path>\S[^:]*):(?<line>\d+):\d+$/,
    end: / => \S[^:]*:\d+:\d+$|^ FAILURES|^FAILED \|/,
  },
  // GoogleTest
  { title: /^(?<path>\S[^:]*):(?<line>\d+): Failure$/, end: /^\[[ =-]|: Failure$/ },
];
const GOOGLE_VERDICT = /^\[ {2}FAILED {2}\] (\S+\.[^\s,]+)/;

export const runners: Format = {
  cues: ['  JUnit '],
  heeds: /FAILED|JUnit |[fF]ailed | => |: Failure/,
  open(title) {
    const verdict = GOOGLE_VERDICT.exec(title.text)?.[1];
    if (verdict !== undefined) return single(named(leafOf(verdict, '.')));

    const runner = RUNNERS.find((each) => each.title.test(title.text));
    const found = runner?.title.exec(title.text)?.groups;
    if (!runner || !found) return undefined;
    const declared = found.path ? [spot(title, found.path, found.line)] : [];
    return {
      takes: ({ text }) => !runner.end.test(text),
      read([, ...lines]) {
        const body = lines.filter(({ text }) => !text.includes('MethodSource ['));
        // Deno lists the titles once more at the end.
        if (body.every(({ text }) => text === '')) return [named(found.test)];
        return [failure({ title, test: found.test, body, fallbacks: declared })];
      },
    };
  },
};
