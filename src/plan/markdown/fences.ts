// Follows fences line by line, as people write them rather than as Markdown reads them.

const FENCE = /^([ \t>]{0,40}(?:[-*] )?)(`{3,}|~{3,})([^`]*)$/;
const HOLDS_MARKDOWN = /^(?:markdown|mdx?)$/i;

interface Open {
  marker: string;
  holdsMarkdown: boolean;
  /** The fences of a Markdown sample that are open inside it. */
  inner: number;
}

/** What hides a line from the reader of the prose: a fence, or an HTML comment. */
export type Cover = Open | 'comment' | undefined;

/** What covers the line after `text`. */
export function coverAfter(cover: Cover, text: string): Cover {
  if (cover === 'comment') return text.includes('-->') ? undefined : cover;
  const [, , marker, rest = ''] = FENCE.exec(text) ?? [];
  const language = rest.trim();
  if (!cover) {
    if (marker) return { marker, holdsMarkdown: HOLDS_MARKDOWN.test(language), inner: 0 };
    return text.trimStart().startsWith('<!--') && !text.includes('-->') ? 'comment' : undefined;
  }
  if (!marker?.startsWith(cover.marker)) return cover;
  if (language) return cover.holdsMarkdown ? { ...cover, inner: cover.inner + 1 } : cover;
  return cover.inner > 0 ? { ...cover, inner: cover.inner - 1 } : undefined;
}

/** Tests whether a fence is one that its writer chose for a sample of Markdown, and did close. */
export function closedSampleTest(lines: readonly string[]): (cover: Cover) => boolean {
  const unpaired = new Set<string | undefined>();
  for (const marker of lines.map((text) => FENCE.exec(text)?.[2])) {
    if (!unpaired.delete(marker)) unpaired.add(marker);
  }
  return (cover) =>
    typeof cover === 'object' &&
    (cover.holdsMarkdown || cover.marker !== '```') &&
    !unpaired.has(cover.marker);
}

/** The lines, of which those in fences and comments are blank. */
export function outsideFences(lines: readonly string[]): string[] {
  let cover: Cover;
  return lines.map((text) => {
    const before = cover;
    cover = coverAfter(cover, text);
    return before || cover ? '' : text;
  });
}

/** Lengthens the fence of each Markdown sample, so that the fences inside it do not close it. */
export function withNestedFences(source: readonly string[]): string[] {
  const lines = [...source];
  let cover: Cover;
  let opening = 0;
  for (const [index, text] of source.entries()) {
    const before = cover;
    cover = coverAfter(cover, text);
    if (!before) opening = index;
    if (cover || typeof before !== 'object' || !before.holdsMarkdown) continue;
    for (const at of [opening, index]) {
      lines[at] = (source[at] ?? '').replace(before.marker, before.marker.repeat(2));
    }
  }
  return lines;
}
