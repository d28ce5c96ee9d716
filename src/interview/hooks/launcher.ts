// How a committed hook finds the gate on any teammate's machine, or says what to install.
import { runsHook, type Agent, type Hook } from '../../model/hook.js';
import { shellWord } from '../../model/words.js';
import { PLACEHOLDER_ACTION, USUAL_CONFIGS } from '../gate/workflow-text.js';
import { fromProject, type Survey } from '../survey.js';

export const LAUNCHER = '.pantheon/hook.sh';
/** The git setting in which `init` notes its own script, for a gate that is on no PATH. */
export const SCRIPT_SETTING = 'pantheon-gate.script';

export const FIND_GATE = `pantheon_gate() {
  if [ -x node_modules/.bin/pantheon-gate ]; then
    node_modules/.bin/pantheon-gate "$@"
  elif command -v pantheon-gate >/dev/null; then
    pantheon-gate "$@"
  elif [ -f "$(git config ${SCRIPT_SETTING})" ]; then
    node "$(git config ${SCRIPT_SETTING})" "$@"
  else
    return 127
  fi
}`;

export function howToInstall({ action = PLACEHOLDER_ACTION }: Survey): string {
  const [, home = '', ref = ''] =
    /^([\w-]+\/[\w.-]+).*@(.+)$/.exec(action.startsWith('.') ? PLACEHOLDER_ACTION : action) ?? [];
  return `Pantheon Gate could not start, so nothing was judged. Install Node 20 or later, then run: npm install --global github:${home}#${ref}`;
}

export function launcherText(survey: Survey): string {
  return `# Starts Pantheon Gate for a coding agent's hook, from the repository's root.
${FIND_GATE}

pantheon_gate -C . "$@" && exit 0

# Whatever went wrong, the agent may stop. Cursor shows only the errors of a hook that fails.
message='${howToInstall(survey)}'
echo "$message" >&2
[ "$2" != cursor ] || exit 1
echo "{\\"systemMessage\\": \\"$message\\"}"
`;
}

/** Git runs an alias from the repository's root, in its own shell, on Windows too. */
export function agentCommand(agent: Agent, survey: Survey): string {
  return `git -c "alias.pantheon-gate=!bash ${LAUNCHER}" pantheon-gate ${argumentsFor(agent, survey)}`;
}

export function argumentsFor(hook: Hook, survey: Survey): string {
  const config = fromProject(survey, survey.configPath);
  const words = [
    ...(survey.directory === '.' ? [] : ['-C', survey.directory]),
    ...(USUAL_CONFIGS.includes(config) ? [] : ['--config', config]),
  ];
  return ['hook', hook, ...words.map(shellWord)].join(' ');
}

/** Whether one of these lines runs the hook for this project, and not for another of the repository. */
export function isInstalledIn(text: string, hook: Hook, { directory }: Survey): boolean {
  const isOwn = (line: string): boolean =>
    directory === '.'
      ? !/ -C (?!\.(\s|$))/.test(line)
      : line
          .split(` -C ${shellWord(directory)}`)
          .some((rest, at) => at > 0 && !/^[\w./-]/.test(rest));
  return text.split('\n').some((line) => runsHook(line, hook) && isOwn(line));
}
