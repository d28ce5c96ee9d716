import { code } from '../model/words.js';
import { isProse } from '../shell/prose.js';
import { readScript } from '../shell/read-script.js';
import type { Detection } from './detect/detect.js';
import { whyNotACheck } from './detect/not-a-check.js';
import { commandOption, fourOf, NOT_KNOWN, type Option, type Poll } from './poll.js';
import { folderOf, type Survey } from './survey.js';

const TEST_SCRIPT = /^((scripts?|bin|ci|\.ci)\/)?(run[-_]?)?(tests?|check|ci)\.sh$/;
const BY_FILE: [RegExp, string][] = [
  [/^gradlew$/, './gradlew check'],
  [/^pom\.xml$/, 'mvn --batch-mode verify'],
  [/\.(slnx?|csproj)$/, 'dotnet test'],
  [/^Rakefile$/, 'bundle exec rake'],
  [/^composer\.json$/, 'composer test'],
  [/^mix\.exs$/, 'mix test'],
  [/^deno\.jsonc?$/, 'deno test'],
  [/^Package\.swift$/, 'swift test'],
  [/\.test\.[cm]?js$/, 'node --test'],
];

/** Commands that may test a project whose checks were not found. A guess is never recommended. */
export function likelyCommands(
  survey: Survey,
  { workflows }: Detection,
  first: Option[] = [],
): Poll['options'] {
  const { files } = folderOf(survey, survey.directory);
  const seen = [
    ...first,
    ...workflows.commands
      .filter((line) => /\b(tests?|check|verify)\b/.test(line) && !/\$|^#|\\$|install/.test(line))
      .filter((line) => objectionToCommand(line) === undefined)
      .map((line) => commandOption(line, 'a workflow runs it')),
    ...files
      .filter((path) => TEST_SCRIPT.test(path))
      .map((path) => commandOption(`bash ${path}`, 'the script is there')),
    ...BY_FILE.flatMap(([pattern, command]) => {
      const file = files.find((path) => pattern.test(path));
      return file === undefined ? [] : [commandOption(command, `for ${code(file)}`)];
    }),
  ];
  const unseen = 'no sign of it here';
  return fourOf(seen, [
    NOT_KNOWN,
    commandOption('make test', unseen),
    commandOption('npm test', unseen),
    commandOption('python3 -m pytest', unseen),
  ]);
}

export function objectionToSyntax(command: string): string | undefined {
  if (isProse(command)) return `${code(command)} is not a command.`;
  const [error] = readScript(command).errors;
  return error && `${code(command)} is not valid shell: ${error}.`;
}

/** Why a typed command cannot serve as a check. */
export function objectionToCommand(command: string): string | undefined {
  const why = whyNotACheck([command]);
  return objectionToSyntax(command) ?? (why && `${code(command)} is no check: it ${why}.`);
}
