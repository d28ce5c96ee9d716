import type { Result } from '../model/result.js';
import { quote } from '../model/words.js';
import { placeOf, type Place } from './labels.js';
import { inline } from './markdown.js';

/** Writes a place as Markdown, linked to its line at the result's commit where that is possible. */
export type Linker = (place: Place) => string;

export function linker(
  { commits, deletedFiles }: Result,
  repositoryUrl: string | undefined,
): Linker {
  return ({ path = '', line }) => {
    const label = inline(quote(placeOf({ path, line }), 200));
    const commit = deletedFiles.includes(path) ? commits.base : commits.head;
    if (!repositoryUrl || !commit || path.split('/').includes('..') || path.length > 1000) {
      return label;
    }
    // GitHub renders Markdown unless asked not to, and then has no lines to jump to.
    const anchor = line ? `${/\.(md|markdown|mdx)$/i.test(path) ? '?plain=1' : ''}#L${line}` : '';
    return `[${label}](${repositoryUrl}/blob/${commit}/${encodePath(path)}${anchor})`;
  };
}

export function encodePath(path: string): string {
  const wellFormed = Buffer.from(path).toString();
  return encodeURIComponent(wellFormed)
    .replaceAll('%2F', '/')
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
}
