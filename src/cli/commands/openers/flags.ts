import { InvalidArgumentError } from 'commander';
import { type Lexicon, parseOpener } from '../../../lexicon/lexicon.js';
import type { Measure } from '../../../solver/ranking.js';
import type { Shard } from '../../../studies/openers/exact.js';
import type { SecondWordOrder } from '../../../studies/openers/second-words.js';
import { listed } from '../../../support/text.js';
import type { SearchFlags, WordleFlags } from '../../wordle-options.js';

export function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give a part and the number of parts, counting from 1, as in 2/8.');
}

export interface OpenersFlags extends WordleFlags, SearchFlags {
  shard?: Shard;
  shortlist?: number;
  rankBy: Measure;
  top: number;
  repeats: boolean;
  compare?: string[];
  pairs?: boolean;
  second?: string[];
  secondBy?: SecondWordOrder;
}

/** The accepted words that a flag names, each once. */
export const wordsNamed = (lexicon: Lexicon, texts: readonly string[], flag: string): string[] => [
  ...new Set(texts.map((text) => parseOpener(lexicon, text, flag))),
];

/** The rows that `--compare` or else `--top` asks for, and the notes to go with them. */
export function chooseRows<Row extends { word: string }>(
  lexicon: Lexicon,
  rows: readonly Row[],
  flags: OpenersFlags,
) {
  if (!flags.compare) return { rows: rows.slice(0, flags.top), notes: lexicon.notes };
  const wanted = wordsNamed(lexicon, flags.compare, '--compare');
  const found = rows.filter(({ word }) => wanted.includes(word));
  const missing = wanted.filter((word) => !found.some((row) => row.word === word));
  const note = `Not ranked, because of --answers-only or --no-repeats: ${listed(missing)}.`;
  return { rows: found, notes: missing.length > 0 ? [...lexicon.notes, note] : lexicon.notes };
}
