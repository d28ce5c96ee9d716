import { posix } from 'node:path';
import { isGlob } from '../../../model/path-pattern.js';
import { declaredPaths, type DeclaredPath } from '../../../model/plan.js';
import { code, plural } from '../../../model/words.js';
import type { Condition, Problem } from './condition.js';

const COMMAND_FILE = /(?:^|\/)commands\//;
const SKILL_FILE = /(?:^|\/)skills\/(?:[^/]+\/)?[^/]+$/;
const MARKDOWN = /\.md$/i;
const README = /^(?:readme|changelog|license|contributing)\b/i;

export const naming: Condition = {
  number: 3,
  name: 'naming',
  title: 'Naming Convention Violation',
  severity: 'MAJOR',
  summary: 'Command files are lower-case, and skill files are upper-case.',
  reason:
    'Agents find their commands and skills by file name. Markdown under a `commands/` folder is ' +
    'lower-case, and Markdown directly in `skills/` or `skills/<name>/` has an upper-case stem. ' +
    'Source code and READMEs are exempt, and so is the old name of a file that the plan renames.',
  example: {
    language: 'markdown',
    failing:
      '- **Files Expected:** `commands/Greet.md`\n- **Rollback Command:** `git restore commands`',
    mended:
      '- **Files Expected:** `commands/greet.md`\n- **Rollback Command:** `git restore commands`',
  },
  check(plan, { project }) {
    const agentFiles = declaredPaths(plan).filter(({ value }) => properName(value) !== undefined);
    const [first] = agentFiles;
    if (!first) return { notApplicable: 'The plan declares no command or skill file.' };
    const declared = new Set(agentFiles.map(({ value }) => value));
    const existing = new Set(project.files);
    const isRenamed = (path: string): boolean =>
      existing.has(path) && declared.has(properName(path) ?? '');
    return {
      problems: agentFiles
        .filter(({ value }) => value !== properName(value) && !isRenamed(value))
        .map(misnamed),
      evidence: `Checked the names of ${plural(declared.size, 'command or skill file')}, from line ${first.line}.`,
    };
  },
};

/** The path as the convention wants it; undefined where the convention does not apply. */
function properName(path: string): string | undefined {
  const name = posix.basename(path);
  if (!MARKDOWN.test(name) || README.test(name) || isGlob(name)) return undefined;
  const folder = path.slice(0, -name.length);
  if (SKILL_FILE.test(path) && !/(?:^|\/)commands\/skills\//.test(path)) {
    return `${folder}${name.replace(MARKDOWN, '').toUpperCase()}.md`;
  }
  const commands = COMMAND_FILE.exec(path);
  if (!commands) return undefined;
  return path.slice(0, commands.index) + path.slice(commands.index).toLowerCase();
}

function misnamed({ value, line }: DeclaredPath): Problem {
  const proper = properName(value) ?? value;
  const convention = /[A-Z]/.test(posix.basename(proper))
    ? 'a skill file, whose name must be upper-case'
    : 'a command file, whose name must be lower-case';
  return { line, message: `${code(value)} is ${convention}.`, action: `Name it ${code(proper)}.` };
}
