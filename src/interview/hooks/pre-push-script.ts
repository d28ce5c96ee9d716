import type { Survey } from '../survey.js';
import { argumentsFor, FIND_GATE, howToInstall } from './launcher.js';

const SHELL_LINE = /^#!.*\b(sh|bash|dash|ksh|zsh)\b/;
/** The first line, and the one with which husky 8 runs the whole script anew. */
const PREAMBLE = /^(?:[^]*?\/husky\.sh["']?[ \t]*(?:\n|$)|#!.*\n?)/;

export const KEPT_SUFFIX = '.kept';

/** Git gives a script that names no interpreter to the shell. */
export function isShellScript(text: string): boolean {
  return text.startsWith('#!') ? SHELL_LINE.test(text) : !text.includes('\0');
}

/** A script with the gate ahead of its own lines, which may use up the input or end early. */
export function prePushScript(survey: Survey, old = '#!/bin/sh\n'): string {
  const [preamble = ''] = PREAMBLE.exec(old) ?? [];
  const block = `# Pantheon Gate judges the commits that are being pushed.
${FIND_GATE}
pantheon_refs=$(cat)
printf '%s\\n' "$pantheon_refs" | pantheon_gate ${argumentsFor('pre-push', survey)} || {
  [ $? = 127 ] || exit 1
  echo '${howToInstall(survey)}' >&2
}
# What follows reads the same input.
[ -z "$pantheon_refs" ] || exec <<END
$pantheon_refs
END
`;
  return `${preamble.replace(/(?<=[^\n])$/, '\n')}${block}${old.slice(preamble.length)}`;
}

/** For a hook that is no shell script, and so moves aside. */
export const HAND_OVER = `#!/bin/sh
[ ! -x "$0${KEPT_SUFFIX}" ] || exec "$0${KEPT_SUFFIX}" "$@"
`;
