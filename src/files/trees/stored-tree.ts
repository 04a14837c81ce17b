import type { Pattern } from '../../game/pattern.js';

/** Of the JSON that `tree` writes. */
export const TREE_VERSION = 1;

export interface Branch {
  guess: string;
  next: Map<Pattern, Branch>;
  /** Of the file, if that has lines. */
  line?: number;
}

export interface StoredTree {
  kind: 'tree';
  /** The file. */
  source: string;
  root: Branch;
  /** What to do about a missing branch. */
  remedy: string;
}
