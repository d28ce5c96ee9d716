import { wordSet } from '../model/words.js';
import { looksLikePowerShell } from './powershell.js';

/** Programs whose arguments are ordinary words often enough that only an article gives prose away. */
const PROGRAMS = wordSet(`
  alembic bash bun bundle cargo cat cd composer cp curl deno docker dotnet find flask gem gh git go
  gradle helm kubectl ls make mix mkdir mv mvn node npm npx php pip pip3 pnpm poetry powershell
  pwsh pytest python python3 rails rake rm rmdir ruby sed sh sudo terraform test touch uv yarn`);
const TOOLS = wordSet(`
  ! [ [[ awk biome black bunx cmake ctest dart diff echo eslint flutter golangci-lint grep head jest jq
  just mocha mypy openspec phpunit pixi playwright prettier printf pyright rg rspec ruff shellcheck
  swift tail task timeout tox tsc tsx vitest wc xcodebuild zig`);
const OUTCOMES = wordSet(`
  passes succeeds fails returns shows should must exits reports outputs prints completes confirms
  compiles works runs contains exists produces displays matches finds builds starts has`);
const FREE_TEXT = wordSet('echo printf grep rg if for while until case :');

/** English and Portuguese words that begin instructions and refusals, and name no program. */
const OPENERS = wordSet(`
  ask check confirm contact delete discard drop ensure inspect manual manually n/a na no no-op none noop
  not nothing open please re-run recreate redeploy reinstall remove rerun reset restore revert review
  roll rollback run same see simply skip pass tbd todo undo uninstall use verify visually we
  apagar conferir deletar desfazer excluir executar manualmente nada nenhum nenhuma não nao remover
  restaurar reverter rodar verificar voltar`);
const ARTICLES = wordSet('the this that these those your its their uma este esta esse essa');
const GIT_IN_WORDS = wordSet('if or to last previous anterior último');
const CONNECTIVES = wordSet(`
  an and are be by if in is it of on or should then to was will with
  as com da das de dos em os ou para que se`);

/** Whether a text is a sentence, or a stand-in such as "N/A", rather than a command. */
export function isProse(text: string): boolean {
  if (looksLikePowerShell(text)) return false;
  const line = text.split('\n').find((each) => /^\s*[^\s#]/.test(each)) ?? '';
  const bare = line.replace(/"[^"]*"|(?<!\p{L})'[^']*'/gu, '""').split(/ #|[;|&]/)[0] ?? '';
  const [first = '', ...rest] = bare.trim().split(/\s+/);
  const word = first.replace(/^[(*_`]+(?=\p{L})/u, '').replace(/(?<=\p{L})[.,:!)*_`]{1,4}$/u, '');
  const lower = word.toLowerCase();
  if (FREE_TEXT.has(word)) return false;
  if (OPENERS.has(lower)) return !rest.some((arg) => /^--?[a-z]/.test(arg)) || word !== lower;
  if (rest.some((arg) => ARTICLES.has(arg))) return true;
  if (word === 'git' && rest.some((arg) => GIT_IN_WORDS.has(arg))) return true;
  if (PROGRAMS.has(word)) return rest.some((arg) => /^(sure|manually|manualmente)\.?$/.test(arg));
  if (!/^[\p{L}'’-]+$/u.test(word) || rest.some((arg) => /^--?[a-z]/i.test(arg))) return false;
  const isCapitalised = /^\p{Lu}[\p{Ll}'’-]*$/u.test(word) && !/\.\w+$/.test(rest[0] ?? '');
  const isForeign = /[^\p{ASCII}]/u.test(word);
  return isCapitalised || isForeign || word === '-' || rest.some((arg) => CONNECTIVES.has(arg));
}

/** Whether a text opens with a well-known program and its arguments, or with a script's path. */
export function opensWithProgram(text: string): boolean {
  const [first = '', second] = text.replace(/^(?:[A-Z_]+=\S* ){1,9}/, '').split(/\s+/, 2);
  if (/^\.{0,2}[\w./-]*\/(?:gradlew|mvnw|[\w-]+\.sh)$|^\.\/[\w/-]+$|bin\/\w+$/.test(first)) {
    return second !== undefined || first.startsWith('./');
  }
  if (second === undefined) return /^(?:pytest|make|tox|tsc|jest|rspec|true)$/.test(first);
  return PROGRAMS.has(first) || TOOLS.has(first);
}

/** In "npm test passes", the last word is no argument. */
export function runsIntoWords(text: string): boolean {
  const [line = ''] = text.split('\n', 1);
  const [bare = ''] = line.replace(/"[^"]*"|'[^']*'/g, '""').split(/ #|\becho /, 1);
  const isOutcome = (word: string): boolean => OUTCOMES.has(word.replace(/[.,:]$/, ''));
  if (/["']/.test(bare.replaceAll('""', ''))) return false;
  return (
    /[^\p{ASCII}]| \([a-z]+ | -{1,2} (?:all|no|zero) /u.test(bare) ||
    bare.split(' ').some(isOutcome)
  );
}
