import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const ALLOWING_FLAGS = [
  'pass-?with-?no-?tests(?![= ]false)', // Jest, Vitest, Playwright
  'no-tests[= ](?:pass|warn|ignore)', // cargo-nextest, CTest
  'suppress-no-test-exit-code', // pytest
  'allow-empty-test-suite', // Bats
  'permit-no-files', // Deno
  'do-not-fail-on-empty-test-suite', // PHPUnit
  'no-fail-zero', // Mocha
];
const ALLOWS_NO_TESTS = new RegExp(
  `--(?:${ALLOWING_FLAGS.join('|')})|failIfNo(?:Specified)?Tests=false`,
  'i',
);
const SCRIPT_RUNNER = /\b(npm|pnpm|yarn|bun|npm-run-all|run-[sp]|node --run)\b/;
const FOLDER_OPTION = /(?:\bcd|--prefix|--cwd|--dir|--workspace|-[Cw])[= ]["']?([^\s"';&|]+)/g;

/** Whether the command, or a package script that it runs, says that finding no test is fine. */
export function allowsNoTests(command: string, cwd: string): boolean {
  const named = [...command.matchAll(FOLDER_OPTION)].map(([, folder = '']) => resolve(cwd, folder));
  return [cwd, ...named].some((folder) =>
    withScripts(command, scriptsIn(folder)).some((text) => ALLOWS_NO_TESTS.test(text)),
  );
}

/** The command and every script that it reaches. */
function withScripts(command: string, scripts: Map<string, unknown>): string[] {
  const reached = new Set([command]);
  for (const text of reached) {
    if (!SCRIPT_RUNNER.test(text)) continue;
    for (const word of text.split(/[\s"';&|()]+/)) {
      const script = scripts.get(word === 't' ? 'test' : word);
      if (typeof script === 'string') reached.add(script);
    }
  }
  return [...reached];
}

function scriptsIn(folder: string): Map<string, unknown> {
  try {
    const manifest = readFileSync(join(folder, 'package.json'), 'utf8').trim();
    return new Map(Object.entries((JSON.parse(manifest) as { scripts?: object }).scripts ?? {}));
  } catch {
    return new Map();
  }
}
