import { anyOf, pattern, type Line } from './format.js';
import { STEP_ERROR, STEP_START } from './job-steps.js';
import { isLibraryPath } from './paths.js';

/** What a line is, going by its wording alone. */
export type Sign =
  /** It declares a failure, as `FAILED` and `error:` do. */
  | 'alarm'
  /** It speaks of trouble in passing, or of a place in a file. */
  | 'complaint'
  /** It only passes on that something else failed, or gives stock advice. */
  | 'wrapper'
  | 'warning'
  /** A test that passed or was skipped, or a step's settings. */
  | 'routine'
  | 'frame'
  | 'libraryFrame'
  | 'plain';

const STEP_WARNING = '##[warning]';

/** A tool's own count of what failed. */
export const TALLY = anyOf(
  /\b[1-9]\d* (?:tests? )?(?:failed|failing|failures?|errors?|problems?|offenses?|violations?)\b|\d TESTS? FAILED/,
  /^# fail \d|\b(?:[fF]ailures|Failed|[eE]rrors)(?:: |=)[1-9]/,
);

/** In the middle of a long log, only an alarm with one of these is seen. */
export const ALARM_CUES = [
  ...['rror', 'ERROR', 'ERR!', 'FAIL', 'failed', 'Failed', 'atal', 'FATAL', '[-] ', '✗ ', '✘ '],
  ...['Segmentation', 'imed out', 'diff --git', STEP_START],
];

const LEVEL_TAG = /^(?:\[(?:info|warn(?:ing)?|error|debug)\]|npm (?:ERR!|error))(?: |$)/i;
const FRAME = anyOf(
  /^\s*(?:at|from) \S.*(?:[:(]\d+|\)$|>$)/,
  /^\s*File ".*", line \d|^\s*#\d+ +\S|^\s*\d+: +(?:0x|\S+::)/,
  /^[\s#]*\S+:\d+(?::in [`'].*|: in \S+| \+0x\w+)$/,
);
const FOREIGN =
  /\bnode:[a-z]|<anonymous>\)$|<frozen |^\s*at (?:java|jdk|sun|org\.(?:junit|apache\.maven|gradle|testng))\b/;
const ROUTINE = anyOf(
  /^\s*(?:[✓✔√○↓]|\[\+\]|\[ +(?:OK|RUN) +\]|ok\b|PASS|SKIP|XFAIL|--- (?:PASS|SKIP))/,
  /^=== (?:RUN|PAUSE|CONT)|^\s*# Subtest|^Skipped:$|\.\.\. ?(?:ok|skipped|ignored)\b/,
  / (?:PASSED|SKIPPED|XFAIL|SUCCESS)(?:$| +[[(])/,
  /^\W{0,8}[\u2580-\u25ff]{3}/, // a progress bar that counts failures
);
const WARNING =
  /^.{0,200}?(?:\b(?:warn(?:ing)?|WARN(?:ING)?|DEPRECAT\w+)|Warning)(?:[:\]]| [A-Za-z]+\d*\b)/;
/** A tool may warn of an error, go on, and fail of it later. */
const GRAVE_WARNING = /\w(?:Error|Exception):|^Error /;
export const WRAPPER = anyOf(
  /\b(?:[eE]xit(?:ed)?(?: with)?|failed with|non-zero)(?: exit)? (?:code|status)\b|\b[cC]ommand failed/,
  /^g?make(?:\[\d+\])?: \*{3} .*(?:Error \d|Waiting)|^ninja: build stopped|\bELIFECYCLE\b|^rake aborted/,
  /\b(?:BUILD|[bB]uild) (?:FAIL|failed)|^error: (?:could not compile|aborting due|test failed)/i,
  /^npm (?:ERR!|error)(?:$| (?:code|errno|path|command|workspace|location|Lifecycle|Failed at|This is|A complete| ))/,
  /\b(?:[rR]e-?run|[rR]un with|[fF]or more information|resume the build|Total time)\b/,
  /^(?:\[ERROR\] )?(?:-> )?\[Help 1\]| FAILURE \[[\d :.]+(?:s|min)\]$/,
  /\b(?:[sS]ee (?:above|the report)|[oO]ne or more \w+ failed|There (?:are|were) (?:test failures|failing tests))/,
  /^npm ERR! \S+@\S+ \S+: `/,
);
const NOTHING_WRONG =
  /\b(?:0|no|without) (?:tests? )?(?:errors?|fail\w*|issues|problems|violations)|\b(?:errors?|fail\w*)\s?[:=]\s*0\b/gi;
const ALARM = anyOf(
  /(?<![\w/.=-])(?:FAIL(?:ED|URE)?|ERROR|FATAL|ERR!|CRITICAL)(?![\w/=-]|\.\w)/,
  /(?<![\w/.-])(?:[eE]rror|[fF]atal|[fF]ailure|Failed|panic)(?: ?\[?[A-Z]+\d+\]?)?[:\]!]/,
  /\w(?:Error|Exception)(?::|$)|^\W*(?:[eE]rror|Failed|Exception|Traceback|Uncaught) /,
  /^\s*(?:not ok |[✗✘✕✖×❌⨯●] |\[-\] |!! |\*\* \(|E {3}|E: |diff --git |\d+\) \S)/,
  /\bpanicked at\b|Segmentation fault|core dumped|\b[aA]ssertion\b.* failed|^\* What went wrong/,
);
const COMPLAINT = new RegExp(
  pattern(
    /(?<![\w/.=-])/,
    anyOf(
      /errors?|fail(?:s|ed|ures?|ing)?|exception|crash(?:ed)?|abort(?:ed|ing)?|killed|timed out/,
      /can(?:no|')t|could(?: no|n')t|unable to|not (?:found|defined|match)|no such|no \S+ found|does(?: no|n')t/,
      /undefined|unresolved|unknown|invalid|illegal|missing|denied|refused|conflicts?|violations?/,
      /(?:un)?expected|mismatch|differs?/,
    ),
    /(?![\w/=-]|\.\w)/,
  ),
  'i',
);
const POSITIONED = /^\s*\S+\.[A-Za-z]\w*[:(]\d/;
/** A sign stands near the start of a line, or at its end. */
const EDGE = 250;

export function signOf({ text, shown }: Line): Sign {
  const line = text.length > 2 * EDGE ? `${text.slice(0, EDGE)} ${text.slice(-EDGE)}` : text;
  const body = withoutLevel(line);
  if (FRAME.test(body)) return isForeignFrame(body) ? 'libraryFrame' : 'frame';
  if (ROUTINE.test(body)) return 'routine';
  const said = line.replace(NOTHING_WRONG, '');
  const alarm = said.search(ALARM);
  const lead = alarm < 0 ? said : said.slice(0, alarm);
  if (WARNING.test(lead) || shown.includes(STEP_WARNING)) {
    return GRAVE_WARNING.test(body) ? 'complaint' : 'warning';
  }
  if (WRAPPER.test(line) || (body === '' && alarm >= 0)) return 'wrapper';
  if (alarm >= 0 || shown.includes(STEP_ERROR)) return 'alarm';
  return COMPLAINT.test(said) || POSITIONED.test(body) ? 'complaint' : 'plain';
}

export function isForeignFrame(text: string): boolean {
  return FOREIGN.test(text) || isLibraryPath(/\/\S*/.exec(text)?.[0] ?? '');
}

/** Maven, sbt and npm tag every line, which would hide how it is indented. */
export function withoutLevel(text: string): string {
  return text.replace(LEVEL_TAG, '');
}

const VARIABLE = /[\d/\\_]|\w\.\w|\W{6}/;

/** A line's first words, with numbers, paths, names and bars masked: lines of one kind share it. */
export function shapeOf(text: string, words: number): string {
  return text
    .slice(0, EDGE)
    .trimStart()
    .split(/\s+/, words)
    .map((word) => (VARIABLE.test(word) ? '#' : word))
    .join(' ');
}
