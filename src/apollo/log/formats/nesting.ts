import { indentOf, type Line } from '../format.js';

const DEEPEST = 50;

/** Follows the headings of a runner that indents each group of tests under its name. */
export class Nesting {
  private headings: { indent: number; name: string }[] = [];

  enter(line: Line, name: string): void {
    this.headings = [...this.above(line), { indent: indentOf(line), name }].slice(-DEEPEST);
  }

  groupsOf(line: Line): string[] {
    return this.above(line).map(({ name }) => name);
  }

  private above(line: Line): Nesting['headings'] {
    return this.headings.filter(({ indent }) => indent < indentOf(line));
  }
}
