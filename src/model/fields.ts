// What stored documents are made of. One may come from a fork's run, so each field has its limit.
// A default lets a reader open a document that was written before the field existed.
import * as z from 'zod/mini';
import { shorten } from './words.js';

const MOST_ITEMS = 10_000;
/** For lists that grow with a log or a change. */
export const MOST_ENTRIES = 500_000;
const MOST_LEVELS = 20;

export const text = z.string().check(z.overwrite((value) => shorten(value, 20_000)));
/** Of a rule or a plan format. Any well-formed one, since a later release may know more. */
export const name = z.string().check(z.regex(/^[a-z][a-z0-9-]{0,60}$/));
export const commitId = z.string().check(z.regex(/^[0-9a-f]{7,64}$/));
export const count = z.int().check(z.gte(0));
export const positive = z.int().check(z.gte(1));
export const flag = z._default(z.boolean(), false);

export function requiredList<T extends z.ZodMiniType>(
  item: T,
  most = MOST_ITEMS,
): z.ZodMiniArray<T> {
  return z.array(item).check(z.maxLength(most));
}

export function list<T extends z.ZodMiniType>(
  item: T,
  most?: number,
): z.ZodMiniDefault<z.ZodMiniArray<T>> {
  return z._default(requiredList(item, most), []);
}

const unknownField = z.unknown().check(z.refine((value) => nestsWithin(MOST_LEVELS, value)));

/** Keeps the fields that a later release adds. Its type leaves them out, so no code relies on one. */
export function object<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape> {
  return z.catchall(z.object(shape), unknownField);
}

function nestsWithin(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => nestsWithin(levels - 1, inner));
}
