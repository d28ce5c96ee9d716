import type { Node } from 'web-tree-sitter';

export type { Node };

export type Grammar =
  'javascript' | 'typescript' | 'tsx' | 'python' | 'go' | 'rust' | 'java' | 'kotlin' | 'ruby';

/**
 * Lends `read` the syntax tree of `text`. The tree is freed afterwards, so no node may be kept.
 * Gives nothing for a text that is too large or too broken to parse.
 */
export type Parse = <T>(grammar: Grammar, text: string, read: (root: Node) => T) => T | undefined;
