/* eslint-disable no-control-regex -- control characters are this file's subject */
import { once } from '../../model/once.js';

const LINK = /\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/;
const COLOUR = /\x1b(?:\0*[[(][\x000-?]*[@-~])?|\0/;
const OVERSTRUCK = /([!-~])\x08(?=\1)|_\x08/;
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Cf}\u2028\u2029]/u;

/** Its bytes in UTF-8, read as Latin-1. */
const ZERO_WIDTH_SPACE = /\xe2\x80\x8b/;

/** What can stand inside a secret in raw output: what a terminal does not show, and the NULs of UTF-16. */
export const IN_OUTPUT = anyOf([LINK, COLOUR, OVERSTRUCK, ZERO_WIDTH_SPACE], 'g');

/** What a report might drop from a text, so joining the parts of a secret. */
export const IN_TEXT = anyOf([IN_OUTPUT, INVISIBLE], 'gu');

function anyOf(patterns: readonly RegExp[], flags: string): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

/** A text as it reads without its disguise. */
export interface Reading {
  text: string;
  /** Where a character stood in the original. */
  origin: (index: number) => number;
}

/** The text as it is, and as it reads without the disguise, if it has any. */
export function readingsOf(original: string, disguise: RegExp): Reading[] {
  const same = { text: original, origin: (index: number) => index };
  const text = original.replace(disguise, '');
  if (text.length === original.length) return [same];
  const origins = once(() => originsOf(original, disguise));
  return [same, { text, origin: (index) => origins()[index] ?? original.length }];
}

function originsOf(original: string, disguise: RegExp): number[] {
  const origins: number[] = [];
  let position = 0;
  for (const { index, 0: dropped } of original.matchAll(disguise)) {
    while (position < index) origins.push(position++);
    position += dropped.length;
  }
  while (position < original.length) origins.push(position++);
  return origins;
}
