// Rust's documentation tests and Python's doctests: tests that live in the source's comments.
import type { Hunk } from '../../model/change.js';

const RUST_DOC = /^\s*\/\/[/!]/;

/** The lines of a file's examples, by number. */
export function examplesIn(path: string, text: string): Map<number, string> {
  const examples = new Map<number, string>();
  let isOpen = false;
  for (const [index, line] of text.split('\n').entries()) {
    const isFence = path.endsWith('.rs') && RUST_DOC.test(line) && line.includes('```');
    if (path.endsWith('.rs')) isOpen = RUST_DOC.test(line) && isOpen !== isFence;
    else isOpen = /^\s*>>> /.test(line) || (isOpen && !/^\s*(?:"""|'''|$)/.test(line));
    if (isOpen || isFence) examples.set(index + 1, line);
  }
  return examples;
}

/** Tests for a hunk that rewrites or removes some of an example, and touches no code. */
export function exampleEditTest(
  path: string,
  before: string,
  after: string,
): (hunk: Hunk) => boolean {
  const [old, current] = [examplesIn(path, before), examplesIn(path, after)];
  const isProse = (text: string): boolean => RUST_DOC.test(text) || text.trim() === '';
  return ({ removed, added }) =>
    removed.some(({ line }) => old.has(line)) &&
    removed.every(({ line, text }) => old.has(line) || isProse(text)) &&
    added.every(({ line, text }) => current.has(line) || isProse(text));
}
