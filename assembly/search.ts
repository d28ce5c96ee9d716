// The loops that touch every byte of a log, in AssemblyScript. `npm run bundle` compiles them for
// src/host/word-search.ts, which documents the interface. Positions count from the start of `text`.

export { uncolour } from './uncolour';

const SLOT_BITS = 16;
const SLOTS = 1 << SLOT_BITS;
/** The loops may read this far past the end of the text. */
const SLACK = 256;

/** A word, filed under three of its bytes. */
@unmanaged
class Entry {
  word: usize;
  length: i32;
  /** Its first four bytes, which settle most comparisons. */
  head: u32;
  /** Where the three bytes lie in the word. */
  offset: i32;
  next: Entry | null;
}

// Each is indexed by the hash of three bytes.
const isTaken = memory.data(SLOTS);
const entries = memory.data(SLOTS * 4);
const sightings = memory.data(SLOTS * 4);

let text: usize = 0;
/** Room for two positions for each line that can hold a word. */
let bounds: usize = 0;
let capacity = -1;

/** Makes room for a text, and returns the address to copy it to. */
export function reserve(length: i32): usize {
  if (length > capacity) {
    capacity = max(length, 2 * capacity);
    text = heap.alloc(capacity + SLACK);
    bounds = heap.alloc(2 * capacity + SLACK);
  }
  return text;
}

/** Learns from the text which bytes are common, so that `add` can avoid them. */
export function study(length: i32): void {
  for (let at = 0; at + 3 <= length; at++) {
    store<i32>(sightings + 4 * slotOf(text + at), sightingsOf(text + at) + 1);
  }
}

/** Files the text as a word, once for each way that it can lie between samples `stride` apart. */
export function add(length: i32, stride: i32): void {
  const word = heap.alloc(length + 1);
  memory.copy(word, text, length);
  const head = load<u32>(word);
  for (let phase = 0; phase < stride; phase++) {
    let rarest = phase;
    for (let offset = phase; offset + 3 <= length; offset += stride) {
      if (sightingsOf(word + offset) <= sightingsOf(word + rarest)) rarest = offset;
    }
    const slot = slotOf(word + rarest);
    const entry: Entry = { word, length, head, offset: rarest, next: firstEntry(slot) };
    store<Entry>(entries + 4 * slot, entry);
    store<u8>(isTaken + slot, 1);
  }
}

export function find(from: i32, end: i32, stride: i32): i32 {
  const last = text + end;
  for (let group = text + from; group < last; group += 8 * stride) {
    if (!(mayStartFour(group, stride) | mayStartFour(group + 4 * stride, stride))) continue;
    for (let at = group; at < group + 8 * stride; at += stride) {
      if (mayStart(at) && wordLiesOn(at, text + from, last)) return i32(at - text);
    }
  }
  return -1;
}

/** Returns the address of a count, which that many positions follow. */
export function findLines(from: i32, end: i32, stride: i32): usize {
  let count = 0;
  for (let next = from, found: i32; (found = find(next, end, stride)) >= 0;) {
    let start = found;
    while (start > next && load<u8>(text + start - 1) != 0x0a) start--;
    while (newlineBits(text + found) == 0) found += 16;
    found += ctz(newlineBits(text + found));
    store<i32>(bounds + 4 * ++count, start);
    store<i32>(bounds + 4 * ++count, found);
    next = found + 1;
  }
  store<i32>(bounds, count);
  return bounds;
}

/** Keeps one bit for each of 64 bytes, and searches only where 20 bits in a row are set. */
export function findInLongName(end: i32, stride: i32): i32 {
  let carried: u64 = 0;
  for (let at = 0; at < end; at += 64) {
    const block = text + at;
    const bits =
      nameBits(block) |
      (nameBits(block + 16) << 16) |
      (nameBits(block + 32) << 32) |
      (nameBits(block + 48) << 48);
    let runs = bits & (bits >> 1);
    runs &= runs >> 2;
    runs &= runs >> 4;
    runs &= runs >> 8;
    runs &= runs >> 4;
    if (runs != 0 || carried + ctz(~bits) >= 20) {
      const found = find(max(at - 19, 0), min(at + 64, end), stride);
      if (found >= 0) return found;
    }
    carried = clz(~bits);
  }
  return -1;
}

export function countNewlines(from: i32, end: i32): i32 {
  let count = 0;
  let at = text + from;
  const last = text + end;
  for (; at + 32 <= last; at += 32) count += popcnt(newlineBits(at) | (newlineBits(at + 16) << 16));
  for (; at < last; at++) count += i32(load<u8>(at) == 0x0a);
  return count;
}

/** The multiplier ends in a zero byte, which drops the fourth byte that was loaded. */
function slotOf(at: usize): usize {
  return (load<u32>(at) * 0x9e377b00) >>> (32 - SLOT_BITS);
}

function sightingsOf(at: usize): i32 {
  return load<i32>(sightings + 4 * slotOf(at));
}

function firstEntry(slot: usize): Entry | null {
  return load<Entry | null>(entries + 4 * slot);
}

function mayStart(at: usize): u32 {
  return load<u8>(slotOf(at), isTaken);
}

function mayStartFour(at: usize, stride: i32): u32 {
  return (
    mayStart(at) | mayStart(at + stride) | mayStart(at + 2 * stride) | mayStart(at + 3 * stride)
  );
}

function wordLiesOn(at: usize, first: usize, last: usize): bool {
  for (let next = firstEntry(slotOf(at)); next != null;) {
    const entry = next as Entry;
    next = entry.next;
    const start = at - entry.offset;
    if (load<u32>(start) != entry.head || start < first || start + entry.length > last) continue;
    let same = 4;
    while (same < entry.length && load<u8>(start + same) == load<u8>(entry.word + same)) same++;
    if (same == entry.length) return true;
  }
  return false;
}

function newlineBits(at: usize): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(0x0a)));
}

/** Digits, the hyphen, and all from `A` to `z`, among which is the underscore. */
function nameBits(at: usize): u64 {
  const bytes = v128.load(at);
  const hyphens = i8x16.eq(bytes, i8x16.splat(0x2d));
  return i8x16.bitmask(
    v128.or(hyphens, v128.or(within(bytes, 0x30, 0x39), within(bytes, 0x41, 0x7a))),
  );
}

/** Moves the range to the top of the signed bytes, where one comparison tests it. */
function within(bytes: v128, low: i8, high: i8): v128 {
  return i8x16.gt_s(i8x16.add(bytes, i8x16.splat(127 - high)), i8x16.splat(126 - high + low));
}
