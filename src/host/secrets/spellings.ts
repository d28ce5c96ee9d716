import { IN_OUTPUT } from './disguises.js';
import { SHORTEST_MASK, SHORTEST_SECRET } from './values.js';

/** A regular expression cannot hold a very long literal. */
const PIECES = new RegExp(`[^]{${SHORTEST_MASK},4096}`, 'g');
/** As `base64` wraps its output. */
const BASE64_LINES = /.{1,76}/g;
const XML = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' } as Record<string, string>;

/** The ways in which tools write a value. Those in bytes are read as Latin-1. */
export function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const json = JSON.stringify(secret).slice(1, -1);
  const url = encodeURIComponent(bytes.toString());
  const texts = [
    secret,
    json,
    json.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    url,
    url.replaceAll('%20', '+'),
    secret.replace(/[&<>"]/g, (sign) => XML[sign] ?? sign),
    secret.replaceAll("'", "'\\''"),
    bytes.toString('hex'),
    ...inBase64(bytes).filter(({ length }) => length >= SHORTEST_SECRET),
  ];
  const wide = [Buffer.from(secret, 'utf16le'), Buffer.from(secret, 'utf16le').swap16()];
  return [
    ...texts,
    ...texts.map((text) => Buffer.from(text).toString('latin1')),
    ...wide.map((units) => units.toString('latin1').replace(IN_OUTPUT, '')),
  ].flatMap((spelling) => spelling.match(PIECES) ?? []);
}

/** Alone, and at each alignment inside other text, less the digits that its neighbours share. */
function inBase64(bytes: Buffer): string[] {
  const alone = bytes.toString('base64').replace(/=+$/, '');
  const inside = [0, 1, 2].map((shift) =>
    Buffer.concat([Buffer.alloc(shift), bytes])
      .toString('base64')
      .slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3)),
  );
  return [alone, ...inside, ...(inside[0]?.match(BASE64_LINES) ?? [])];
}
