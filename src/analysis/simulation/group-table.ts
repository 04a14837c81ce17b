import { kernelFor } from '../../kernel/ranking-kernel.js';
import type { Lexicon, WordIds } from '../../lexicon/lexicon.js';

/** A full table takes four bytes a pair: 64 MB at this size. */
export const MAX_TABLE_WORDS = 4096;

/** How one guess splits the candidates, which are named by their places in the table. */
export interface Split {
  /** The number of each candidate's group. */
  groupOf: Uint16Array;
  /** The candidates, group after group, each group in its first order. */
  members: Uint16Array;
  /** Where each group starts in `members`, and then where the last one ends. */
  starts: Uint16Array;
}

/** How each candidate, as a guess, splits the others. Worked out on first use, then only looked up. */
export class GroupTable {
  private readonly splits: (Split | undefined)[];

  constructor(
    private readonly lexicon: Lexicon,
    readonly candidates: WordIds,
  ) {
    this.splits = new Array(candidates.length).fill(undefined);
  }

  splitBy(guess: number): Split {
    const split = this.splits[guess] ?? this.computeSplit(guess);
    this.splits[guess] = split;
    return split;
  }

  private computeSplit(guess: number): Split {
    const { lexicon, candidates } = this;
    const codes = kernelFor(lexicon).patterns(lexicon.words[candidates[guess]], candidates);
    return splitByCode(codes);
  }
}

// Scratch space. The system lends only the pages that are touched.
/** One more than the group's number, for each pattern of up to 12 tiles. All zero between calls. */
const groupOfCode = new Uint16Array(3 ** 12);
const cursors = new Uint16Array(MAX_TABLE_WORDS);

/** A counting sort. */
function splitByCode(codes: Uint32Array): Split {
  const count = codes.length;
  const groupOf = new Uint16Array(count);
  const members = new Uint16Array(count);
  let groups = 0;
  for (let at = 0; at < count; at++) {
    const code = codes[at];
    if (groupOfCode[code] === 0) {
      cursors[groups] = 0;
      groupOfCode[code] = ++groups;
    }
    groupOf[at] = groupOfCode[code] - 1;
    cursors[groupOf[at]]++;
  }
  const starts = new Uint16Array(groups + 1);
  for (let group = 0; group < groups; group++) {
    starts[group + 1] = starts[group] + cursors[group];
    cursors[group] = starts[group];
  }
  for (let at = 0; at < count; at++) members[cursors[groupOf[at]]++] = at;
  for (let group = 0; group < groups; group++) groupOfCode[codes[members[starts[group]]]] = 0;
  return { groupOf, members, starts };
}
