import { anyOf, spotsBy, type Block, type Context, type Format, type Line } from '../format.js';
import { failure, leafOf, named } from './frames.js';

const SUREFIRE =
  /^(?:\[ERROR\] )?(?!\[|Tests run:)(\S.*?)(?: --)? {1,2}Time elapsed: [^<]{1,30}<<< /;
const SUREFIRE_END = /^\[(?:INFO|ERROR|WARNING)\]|Time elapsed: |^Results ?:|^Running /;
const SUMMARY =
  /^(?:\[ERROR\] )?(?:Failed tests|Tests in error|(?<=\] )(?:Failures|Errors)):(?:$| {3})/;
const SUMMARY_END = /^(?:\[\w+\] )?(?:Tests run:|Flake)/;
/** `Class.name:12`, `Class.name » Exception` or `name(Class)`, but not the rest of a message. */
const SUMMARY_ENTRY = anyOf(
  /^(?:\[ERROR\] )? {2}(?:Run \d+: )?(?:[\w$]+[.>])*[A-Z][\w$]*\.([^:»]+?)(?::\d| »|$)/,
  /^(?:\[ERROR\] )?(?:[\w ]+: )? {2}(\w[^(:]*\([\w.$]+\))(?::|$)/,
);
const CLASS = /^(?:[a-z_]\w*\.)*(?:[A-Z][\w$]*\.)+(?=\S)|^(?:[a-z_]\w*\.)+(?=[\w$]+$)/;
const SIGNATURE = /(?:\([\w$.,[\] ]*\)|\{[\w$.,[\] ]*\})+(?:\[.*\]| on .*)?$/;

const GRADLE = /^(?!> |\w[\w ]* [\d.]+ \()\S.* > .+(?= FAILED$)/;
const GRADLE_PLACE = /^ {4}[\w.$: ]+ at ([\w$-]+\.\w+):(\d+)$/;

const ANT = anyOf(
  /^Testcase: (.+):\s(?:FAILED|Caused an ERROR)$/,
  /^Test: (.+) took \d.* (?:FAILED|Caused an ERROR)\b/, // junitlauncher
  /^FAILED: ([\w.$]+)(?:\(.*\))?$(?<!\.o|\.obj|\.so|\.a)/, // TestNG, but not Ninja
);
const ANT_VERDICT = /^\s+(?:FAILED|Caused an ERROR)$/;
const ANT_CASE = /^Testcase: (.+) took [\d.,]+ sec$/;
const ANT_END =
  /^(?:Test(?:case|suite)?:? |Tests run:|Running |BUILD |(?:PASSED|FAILED|SKIPPED): |={9})/;

/** JUnit and TestNG, as Maven, Gradle and Ant report them. */
export function jvm(): Format {
  let sawReports = false;
  return {
    cues: ['Tests in error'],
    heeds: /Time elapsed|FAILED|ERROR|^Failed tests:|^Tests in error:/,
    open(line, context) {
      if (SUMMARY.test(line.text)) return sawReports ? undefined : summary();
      const report = surefire(line);
      sawReports ||= report !== undefined;
      return report ?? gradle(line) ?? ant(line, context);
    },
  };
}

/** A method's name without its class and its parameters' types. Kotlin's may hold spaces. */
function nameIn(id: string): string {
  return id.replace(CLASS, '').replace(SIGNATURE, '') || id;
}

function surefire(title: Line): Block | undefined {
  const id = /<<< (?:FAILURE|ERROR)!/.test(title.text) && SUREFIRE.exec(title.text)?.[1];
  return id ? report(title, nameIn(id), SUREFIRE_END) : undefined;
}

/** With the reports sent to files, the summary is all there is. */
function summary(): Block {
  return {
    takes: ({ text }) => text !== '' && !SUMMARY_END.test(text) && !/^\[INFO\]/.test(text),
    yields: () => true,
    read: (lines) =>
      lines.flatMap((line) => {
        const id = SUMMARY_ENTRY.exec(line.text)?.slice(1).find(Boolean);
        const message = line.text.replace(/^(?:\[ERROR\])? +/, '');
        return id ? [{ ...named(nameIn(id)), message, lines: [line] }] : [];
      }),
  };
}

function gradle(title: Line): Block | undefined {
  const path = title.text.endsWith(' FAILED') && GRADLE.exec(title.text)?.[0];
  if (!path) return undefined;
  // Below a parameterised test stands the number of its case.
  const name = leafOf(path.replace(/ > \[\d+\] .*/, ''), ' > ');
  return report(title, name.replace(/^(?:[a-z_]\w*\.)+[A-Z]\w*\.|(?<=\S)\([\w, ]*\)$/g, ''), /^\S/);
}

function ant(line: Line, { before: [above] }: Context): Block | undefined {
  const isBelow = above !== undefined && ANT_VERDICT.test(line.text);
  const title = isBelow ? above : line;
  const id = (isBelow ? ANT_CASE : ANT).exec(title.text)?.slice(1).find(Boolean);
  return id ? report(title, nameIn(id), ANT_END) : undefined;
}

function report(title: Line, test: string, end: RegExp): Block {
  return {
    takes: ({ text }) => !end.test(text),
    read([, ...body]) {
      const fallbacks = body.flatMap((line) => spotsBy(GRADLE_PLACE, line));
      return [failure({ title, test, body, fallbacks })];
    },
  };
}
