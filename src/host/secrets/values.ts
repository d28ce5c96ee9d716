/** Anything shorter turns up in ordinary text. */
export const SHORTEST_SECRET = 8;
/** A value that a command asks to have hidden is a secret for certain, and may be shorter. */
export const SHORTEST_MASK = 4;
export const MASK_CUE = 'add-mask';

const SECRET_WORD = /(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|APIKEY)S?(_|$)/;
const SHORT_SECRET_WORD = /(^|_)(KEY|PASS|PWD|PAT|AUTH|AUTHORIZATION|COOKIE|DSN|WEBHOOK)(_|$)/;
const HARMLESS_KEY = /(PUBLIC|CACHE|PROJECT|CONFIG|PRIMARY|PARTITION|SORT)_KEY/;
const ABOUT_A_SECRET =
  /_(FILE|PATH|DIR|SOCK|NAME|USER|USERNAME|TYPE|MODE|METHOD|PROVIDER|HOST|(?<!WEBHOOK_)UR[LI])$/;

const PLAIN_WORD = /^([A-Za-z][a-z]{0,9}|[A-Z]{1,10}|development)$/;
const PATH_START = /^(~?\/|\.{1,2}[\\/]|[A-Za-z]:[\\/])/;
const BASE64 = /^[A-Za-z0-9+/]{24,}={0,2}$/;
const URL_PASSWORD = /:\/\/[^\s:/@]{0,256}:(?!\$)([^\s/@]{1,256})@/g;

/** As the runner reads it: at the start of a line, or in the old syntax anywhere. */
const MASK_COMMAND = /(?:^[ \t]*::add-mask::|##\[add-mask\])(.*)/gm;
/** In a script, a shell's trace or behind a task runner's prefix, only a literal word is sure. */
const MASK_WORD = /::add-mask::([^\s'"`\\$%;&|(){}]+)(?=$|[\s'";&|)]|\\["n])/g;
const ASSIGNMENT = /\b([A-Z][A-Z\d_]{0,80})=\\?["']?([^\s'"`\\$;&|()]+)(?=$|[\s'";&|)]|\\")/g;

/** The values in `env` that look secret, one per line of a value that has several. */
export function secretValues(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env)
    .flatMap(([name, value = '']) => [
      ...(isSecretName(name) ? linesOf(value) : []),
      ...[...value.matchAll(URL_PASSWORD)].map(([, password = '']) => password),
    ])
    .filter((value) => !isOrdinary(value));
}

/** The values that a text hands to the workflow command `add-mask`. */
export function maskedValues(text: string): string[] {
  if (!text.includes(MASK_CUE)) return [];
  const [commands, words] = [
    text.matchAll(MASK_COMMAND),
    text.replace(MASK_COMMAND, '').matchAll(MASK_WORD),
  ];
  return [...commands, ...words]
    .flatMap(([, value = '']) => linesOf(value.replace(/%0[AD]/g, '\n')))
    .flatMap((line) => [line, line.replaceAll('%25', '%')]);
}

/** The secrets that a script spells out: those that it masks, and those that it assigns. */
export function scriptedValues(script: string): string[] {
  const assigned = [...script.matchAll(ASSIGNMENT)].map(([, name = '', value]) => ({
    [name]: value,
  }));
  return [
    ...[...script.matchAll(MASK_WORD)].map(([, value = '']) => value),
    ...[{ script }, ...assigned].flatMap(secretValues),
  ];
}

export function linesOf(value: string): string[] {
  return value.split(/[\r\n]+/).map((line) => line.trim());
}

function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/\W/g, '_')
    .toUpperCase()
    .replace(HARMLESS_KEY, '');
  return (SECRET_WORD.test(words) || SHORT_SECRET_WORD.test(words)) && !ABOUT_A_SECRET.test(words);
}

/** Hiding such a value, as with `POSTGRES_PASSWORD=postgres`, would shred paths and messages. */
function isOrdinary(value: string): boolean {
  return (
    value.length < SHORTEST_SECRET ||
    value.startsWith('-----') ||
    PLAIN_WORD.test(value) ||
    (PATH_START.test(value) && !looksRandom(value))
  );
}

function looksRandom(value: string): boolean {
  return BASE64.test(value) && [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value));
}
