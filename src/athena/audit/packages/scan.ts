import { lineFinder } from '../../../model/lines.js';
import type { CodeSample, Located, Plan } from '../../../model/plan.js';
import { SHELL_LANGUAGE } from '../../../plan/values/commands.js';
import { readScript } from '../../../shell/read-script.js';
import { commandLinesOf, withoutPlaceholders } from '../../../shell/sample.js';
import { inlineProgram } from '../../../shell/wrappers.js';
import { declaredPackages } from '../../../project/manifests/declared.js';
import { importsIn } from './imports.js';
import { INSTALLER_NAME } from './installers.js';
import { packagesFetchedBy } from './installs.js';
import { CODE_MARK, stanceOn } from './prohibition.js';
import { asksForPackage, commandsInSentences, type Mention } from './sentences.js';
import { specifiedName } from './specifier.js';
import type { PackageUse, PlacedUse } from './use.js';
import { codeSpans, maskCode, type CodeSpan } from '../../../plan/markdown/inline.js';

const MAY_USE = new RegExp(
  String.raw`${INSTALLER_NAME}|\b(import|require|crate|package|library)\b|depend|::`,
  'i',
);
const SENTENCE_IMPORT =
  /\bimport [\w{}*, ]{1,200} from ["'][^"'\s]+["']|\brequire\(["'][^"'\s]+["']\)/g;

const SENTENCE_PYTHON_IMPORT = /\bfrom [a-z][\w.]{1,60} import [A-Z][a-z]\w*/g;

const MAY_HOLD_COMMANDS = /^(dockerfile|ya?ml|make(file)?|te?xt)$/;
/** What precedes a command in a transcript, a Dockerfile or a workflow. */
const LEAD_IN = /^\s*(?:[$>%] |PS[^>]{0,80}> |RUN |(?:- )?run: |- )?/;
/** "npm install failed with code 1" is a line of output. */
const CONNECTIVE = /^(with|in|to|the|for|on|of|is|was|has)$/;
const OLD_CODE =
  /^(?:\/\/|#) ?(?:before|old|antes)\b[^]{0,2000}?^(?:\/\/|#) ?(?:after|new|depois)\b/gim;

/** Each mention is parsed, so their number bounds the time of a scan. */
export const MOST_MENTIONS = 50_000;
const MENTION = new RegExp(String.raw`${MAY_USE.source}|\buse \w+(?:;| as )`, 'gi');

export function hasTooManyMentions({ prose, samples }: Plan): boolean {
  const texts = [...prose.map(({ value }) => value), ...samples.map(({ code }) => code)];
  return (texts.join('\n').match(MENTION)?.length ?? 0) > MOST_MENTIONS;
}

/** Every package that a plan installs, runs or imports, in line order. */
export function packageUsesIn(plan: Plan): PlacedUse[] {
  const blocks = [...plan.prose, ...plan.samples].sort((a, b) => a.line - b.line);
  const uses: PlacedUse[][] = [];
  // "Do not run:" governs the samples and the bare commands that are listed after it.
  let listIsForbidden = false;
  for (const block of blocks) {
    if ('code' in block) {
      if (!listIsForbidden) uses.push(usesInSample(block));
    } else if (!listIsForbidden || !block.value.startsWith('`')) {
      uses.push(usesInProse(block));
      listIsForbidden = introducesForbiddenList(block.value);
    }
  }
  const commands = plan.tasks.flatMap(({ verification, rollback }) => [
    ...(verification?.items ?? []),
    ...(rollback ? [rollback] : []),
  ]);
  return [...uses.flat(), ...commands.flatMap(({ value, line }) => usesInScript(value, line))].sort(
    (a, b) => a.line - b.line,
  );
}

function introducesForbiddenList(text: string): boolean {
  return (
    /:[*_]{0,3}$/.test(text) &&
    stanceOn(maskCode(text, CODE_MARK), text.length, text.length) === 'forbids'
  );
}

function usesInProse({ value: text, line }: Located): PlacedUse[] {
  if (!MAY_USE.test(text)) return [];
  const masked = maskCode(text, CODE_MARK);
  const lineAt = lineFinder(text);
  return [
    ...codeSpans(text).map((span) => ({ ...span, uses: usesInSpan(span, masked) })),
    ...importsInSentences(masked, SENTENCE_IMPORT, 'js'),
    ...importsInSentences(masked, SENTENCE_PYTHON_IMPORT, 'python'),
    ...commandsInSentences(masked),
  ].flatMap(({ start, end, uses }) => {
    const stance = uses.length > 0 ? stanceOn(masked, start, end) : 'asks';
    if (stance === 'forbids') return [];
    return uses.map((use) => ({
      ...use,
      certain: use.certain && stance === 'asks',
      line: line + lineAt(start) - 1,
    }));
  });
}

function importsInSentences(text: string, pattern: RegExp, language: string): Mention[] {
  return Array.from(text.matchAll(pattern), ({ 0: code, index }) => ({
    start: index,
    end: index + code.length,
    uses: importsIn(code, language),
  }));
}

function usesInSpan(span: CodeSpan, masked: string): PackageUse[] {
  const code = span.code.replace(/\s+/g, ' ');
  const name = asksForPackage(masked, span.start, span.end) && specifiedName('npm', code);
  // A sentence gives no ecosystem, so npm stands in until the inventory names the project's.
  if (name) return [{ ecosystem: 'npm', name, how: 'asks for', certain: false }];
  return [...usesInCommand(code), ...importsIn(code)];
}

function usesInSample({ code, language: written, line }: CodeSample): PlacedUse[] {
  const language = written?.toLowerCase();
  if (language === 'json' || language === 'jsonc') return usesInPackageJson(code, line);
  const source =
    language === 'diff'
      ? code.replace(/^-.*|^\+/gm, '')
      : code.replace(OLD_CODE, (old) => `${old.replace(/.+/g, '')}//`);
  const imports = importsIn(source, language === 'diff' ? undefined : language).map((use) => ({
    ...use,
    line: line + use.line,
  }));
  return language === undefined || SHELL_LANGUAGE.test(language) || MAY_HOLD_COMMANDS.test(language)
    ? [...imports, ...usesInScript(code, line)]
    : imports;
}

function usesInPackageJson(code: string, firstLine: number): PlacedUse[] {
  if (!/ependencies"/.test(code)) return [];
  const text = code.trimStart().startsWith('{') ? code : `{${code}}`;
  return (
    declaredPackages({ path: 'package.json', text })
      .filter(({ local }) => !local)
      // The sample may be a fixture, or any other file with a `dependencies` key.
      .map(({ ecosystem, name, line }) => ({
        ecosystem,
        name,
        how: 'installs',
        certain: false,
        line: firstLine + line - 1,
      }))
  );
}

function usesInScript(script: string, firstLine: number): PlacedUse[] {
  if (!MAY_USE.test(script)) return [];
  return commandLinesOf(script).flatMap(({ text, index }) =>
    usesInCommand(text).map((use) => ({ ...use, line: firstLine + index })),
  );
}

function usesInCommand(text: string): PackageUse[] {
  if (!MAY_USE.test(text)) return [];
  const command = withoutPlaceholders(text.replace(LEAD_IN, ''));
  return readScript(command).commands.flatMap((each) => {
    const inline = inlineProgram(each);
    if (inline) return importsIn(inline.source.replaceAll(';', '\n'), inline.language);
    const uses = packagesFetchedBy(each);
    const isSentence = uses.length > 1 && uses.some(({ name }) => CONNECTIVE.test(name));
    return isSentence ? uses.slice(0, 1).map((use) => ({ ...use, certain: false })) : uses;
  });
}
