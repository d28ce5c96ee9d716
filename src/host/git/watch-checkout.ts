import { join } from 'node:path';
import { isFile } from '../files.js';
import { splitNames, tryGit } from './git.js';

/** How a checkout has changed. */
export interface Drift {
  movedHead: boolean;
  paths: string[];
}

interface State {
  head?: string;
  /** The content's id of each watched file that is not as HEAD has it. */
  contents: Map<string, string>;
}

const STATUS = ['status', '--porcelain=v2', '--branch', '--no-ahead-behind', '--no-renames', '-z'];
const HEAD = '# branch.oid ';
/** Of an edited, an unmerged and an untracked file. */
const ENTRY = /^(?:1(?: \S+){7}|u(?: \S+){9}|\?) (.+)$/s;

/** Watches some files of a checkout by their content, so that one saved unchanged does not count. */
export class CheckoutWatch {
  private state: State;

  constructor(
    private readonly root: string,
    private readonly isWatched: (path: string) => boolean,
    private readonly untracked: 'all' | 'no',
  ) {
    this.state = this.look();
  }

  /** The watched files that are not as HEAD has them. */
  get uncommitted(): string[] {
    return [...this.state.contents.keys()];
  }

  /** What has changed since the last call. */
  drift(): Drift {
    const [before, now] = [this.state, (this.state = this.look())];
    const paths = new Set([...before.contents.keys(), ...now.contents.keys()]);
    return {
      movedHead: now.head !== before.head,
      paths: [...paths].filter((path) => now.contents.get(path) !== before.contents.get(path)),
    };
  }

  private look(): State {
    const { root } = this;
    const options = [`--untracked-files=${this.untracked}`, '--ignore-submodules=dirty'];
    const entries = splitNames(tryGit(root, [...STATUS, ...options]).output);
    const paths = entries.flatMap((entry) => ENTRY.exec(entry)?.[1] ?? []).filter(this.isWatched);
    const files = paths.filter((path) => isFile(join(root, path)) && !path.includes('\n'));
    const ids =
      files.length > 0
        ? tryGit(root, ['hash-object', '--stdin-paths'], { input: files.join('\n') })
            .output.toString()
            .split('\n')
        : [];
    return {
      head: entries.find((entry) => entry.startsWith(HEAD)),
      contents: new Map([
        ...paths.map((path) => [path, 'gone'] as const),
        ...files.map((path, index) => [path, ids[index] ?? ''] as const),
      ]),
    };
  }
}
