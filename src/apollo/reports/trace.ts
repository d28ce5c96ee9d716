import { firstMatch } from '../log/format.js';
import { position, type Spot } from './entry.js';

const LONGEST_LINE = 500;

/** Parentheses belong to a path only in pairs, as in `app/(shop)/page.js`. */
const PIECE = String.raw`(?:[^:()"'<>]|\([^:()]{1,80}\))`;
const PATH = String.raw`(?<path>(?:file:)?(?:\/{0,3}[A-Za-z]:)?${PIECE}{1,300}\.\w{1,10})`;
const POSITION = String.raw`:(?<line>\d+)(?::(?<column>\d+))?`;

const FRAMES = [
  /File "(?<path>[^"]+)", line (?<line>\d+)/, // Python
  /\bfile (?<path>[^,]{1,300}), line (?<line>\d+)/, // Bats
  new RegExp(String.raw` in ${PATH}:line (?<line>\d+)`), // .NET
  new RegExp(String.raw`(?:^|[^/\\])[([]${PATH}${POSITION}[)\]]`), // JavaScript, minitest
  new RegExp(String.raw`(?:^|\s)(?:at(?: async)?|❯(?: \S+)?) ${PATH}${POSITION}`), // Vitest, Rust
  new RegExp(String.raw`^[\s#]*${PATH}${POSITION}`), // pytest, Go, RSpec, PHPUnit
  new RegExp(String.raw`^\s*${PATH}\((?<line>\d+)\):`), // doctest, MSVC
  /^(?<path>\S+\.dart) (?<line>\d+):(?<column>\d+) /, // Dart
];
const JVM_FRAME =
  /^\s*at (?:\S*\/)?(?<package>(?:\w+\.)*)[\w$]+\.[^.(]+\((?<path>\w+\.\w+):(?<line>\d+)\)/;

/** The places that a failure's text names, the innermost frame first. */
export function spotsIn(trace: string): Spot[] {
  const spots = trace.split('\n').flatMap((line) => spotsOn(line.slice(0, LONGEST_LINE)));
  // Python alone prints the innermost frame last.
  return spots.at(-1)?.path.endsWith('.py') ? spots.reverse() : spots;
}

function spotsOn(line: string): Spot[] {
  if (!/(?:[:(]|line )\d/.test(line)) return [];
  const found = firstMatch([JVM_FRAME, ...FRAMES], line);
  if (found?.path === undefined) return [];
  const folder = found.package?.replaceAll('.', '/') ?? '';
  // Kotlin's folders need not spell out the package.
  const isLoose = folder !== '' && /(?:Tests?|Spec)\.kt$/.test(found.path);
  const place = { line: position(found.line), column: position(found.column) };
  return [folder + found.path, ...(isLoose ? [found.path] : [])].map((path) => ({
    path,
    ...place,
  }));
}
