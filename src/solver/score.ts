import { kernelFor } from '../kernel/ranking-kernel.js';
import { idOf } from '../lexicon/lexicon.js';
import { chancesOf, type Position } from './position.js';
import type { GuessScore } from './ranking.js';

/** Measures one word, which need not be in the lexicon or legal in hard mode. */
export function scoreWord(position: Position, word: string): GuessScore {
  const { candidates, rules } = position;
  const chances = chancesOf(position);
  const groups = new Map<number, { size: number; chance: number }>();
  kernelFor(rules.lexicon)
    .patterns(word, candidates)
    .forEach((code, at) => {
      const { size, chance } = groups.get(code) ?? { size: 0, chance: 0 };
      groups.set(code, { size: size + 1, chance: chance + chances[at] });
    });
  const score = {
    word,
    bits: 0,
    remaining: 0,
    worst: 0,
    probability: chances[candidates.indexOf(idOf(rules.lexicon, word) ?? -1)] ?? 0,
  };
  for (const { size, chance } of groups.values()) {
    if (groups.size > 1) score.bits -= chance * Math.log2(chance);
    score.remaining += chance * size;
    score.worst = Math.max(score.worst, size);
  }
  return score;
}
