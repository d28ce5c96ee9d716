const ESCAPE: u8 = 0x1b;

/**
 * Copies bytes without their NULs and colours, and returns the length of the copy. It reads and
 * writes up to 15 bytes past the ends. src/host/secrets/disguises.ts says the same as a pattern.
 */
export function uncolour(from: usize, length: i32, to: usize): i32 {
  const start = to;
  const end = from + length;
  while (from < end) {
    const block = v128.load(from);
    const marks = v128.or(i8x16.eq(block, i8x16.splat(ESCAPE)), i8x16.eq(block, i8x16.splat(0)));
    const plain = min(ctz(i8x16.bitmask(marks) | 0x10000), i32(end - from));
    v128.store(to, block);
    to += plain;
    from += plain;
    if (plain < 16 && from < end) from = load<u8>(from) == 0 ? from + 1 : afterEscape(from, end);
  }
  return i32(to - start);
}

/** An escape that starts no whole sequence ends at once. */
function afterEscape(escape: usize, end: usize): usize {
  let at = escape + 1;
  while (at < end && load<u8>(at) == 0) at++;
  if (at == end || (load<u8>(at) != 0x5b && load<u8>(at) != 0x28)) return escape + 1;
  for (at++; at < end; at++) {
    const byte = load<u8>(at);
    if (byte >= 0x40 && byte <= 0x7e) return at + 1;
    if (byte != 0 && (byte < 0x30 || byte > 0x3f)) break;
  }
  return escape + 1;
}
