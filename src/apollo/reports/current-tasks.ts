import { stripVTControlCharacters } from 'node:util';
import { firstMatch } from '../log/format.js';

const LONGEST_LINE = 500;
const MOST_TASKS = 10_000;
const CUE = /UP-TO-DATE|\(cached\)|match the cache|already on disk/;
const TASKS = [
  /^(?:> Task )?(?<task>:\S+) UP-TO-DATE/, // Gradle
  /^\/\/(?<task>\S+) +\(cached\) PASSED/, // Bazel
  /nx run (?:@\S+\/)?(?<task>[^\s:]+):\S*test\S* +\[existing outputs match the cache/, // Nx
  /^(?:@\S+\/)?(?<task>[^\s:]+):\S*test\S*: cache hit \(outputs already on disk\)/, // Turborepo
];

/** Listens for a build tool's word that a task's results are current, and were left as they are. */
export class CurrentTasks {
  private readonly tasks: string[][] = [];
  private readonly unfinished = new Map<string, string>();

  write(stream: string, chunk: Buffer): void {
    const text = (this.unfinished.get(stream) ?? '') + chunk.toString();
    const end = text.lastIndexOf('\n') + 1;
    this.unfinished.set(stream, text.slice(end, end + LONGEST_LINE));
    if (!CUE.test(text)) return;
    for (const line of text.slice(0, end).split('\n')) {
      const task = firstMatch(TASKS, stripVTControlCharacters(line.slice(0, LONGEST_LINE)))?.task;
      if (task && this.tasks.length < MOST_TASKS) {
        this.tasks.push(task.split(/[:/]/).filter(Boolean));
      }
    }
  }

  /** `:app:test` answers for `app/build/test-results/test/…`, and `:app:compileJava` does not. */
  vouchesFor(report: string): boolean {
    const folders = report.split('/');
    return this.tasks.some((names) => names.every((name) => folders.includes(name)));
  }
}
