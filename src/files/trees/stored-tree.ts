import type { Pattern } from '../../rules/pattern.js';

/** Of the JSON that `tree` writes. */
export const TREE_VERSION = 1;

export const TREE_FORMS = `Give \`tree\` nested JSON such as {"guess": "salet", "next": {"bbbbb": ...}}, lines such as "salet,courd,nymph", or paths such as "salet BBBBB courd".`;
export const ADD_THE_GAME =
  'Add the game, or give the list that the tree was made for with `list` or `answers`.';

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
