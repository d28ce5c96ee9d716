// Functions that start a line and close at its indentation. C has no grammar here, and its tests are plain functions.
import { lineFinder } from '../../model/lines.js';
import { languageOf } from '../source/language.js';
import { definitionsIn } from '../source/names.js';

export interface Routine {
  name: string;
  line: number;
  header: string;
  body: string;
}

const HEADER = /^(?:\w[\w *]*[ *](\w+)\([^;()]*\)|([ \t]*)fn (\w+)\(\))\s*\{/gm;

export function isC(path: string): boolean {
  return /\.(?:c|cc|cpp|h|hpp)$/.test(path);
}

/** Whether the file is in a language that the gate reads, with a grammar or without. */
export function isReadableCode(path: string): boolean {
  return !!languageOf(path) || isC(path);
}

/** Those of C, and those of Rust that take nothing. */
export function routinesIn(text: string): Routine[] {
  const lineAt = lineFinder(text);
  return Array.from(text.matchAll(HEADER), (match) => {
    const [header, inC, indent = '', inRust = ''] = match;
    const start = match.index + header.length;
    const lineEnd = text.indexOf('\n', start);
    const isOneLine = text.slice(start, lineEnd).trimEnd().endsWith('}');
    const end = isOneLine ? lineEnd : text.indexOf(`\n${indent}}`, start);
    const body = text.slice(start, Math.max(start, end));
    return { name: inC ?? inRust, line: lineAt(match.index), header, body };
  });
}

/** Whether a function of C takes nothing and gives nothing, as a test does. */
export function isProcedure(header: string): boolean {
  return /\bvoid \w+\((?:void)?\)/.test(header);
}

/** The name of the last function that starts on or above a line. */
export function functionAt(line: number, path: string, lines: readonly string[]): string {
  const above = lines.slice(0, line).join('\n');
  const names = isC(path)
    ? routinesIn(above).map(({ name }) => name)
    : definitionsIn({ bare: above });
  return names.at(-1) ?? '';
}
