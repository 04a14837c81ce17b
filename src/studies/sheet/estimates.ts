import { legalAmong } from '../../game/game.js';
import { kernelFor } from '../../kernel/ranking-kernel.js';
import type { WordIds } from '../../lexicon/lexicon.js';
import { answerChances, type Position } from '../../solver/position.js';

/** A group of b bits takes about this times b² guesses more than if one guess told all its words apart. */
const GUESSES_PER_SQUARED_BIT = 0.017;

/**
 * Roughly the guesses to go with each word next, which is cheap enough to work out for all. Infinite for a word that
 * hard mode refuses. `positions` have no candidate in common, and the result has a row for each.
 */
export function estimatedGuesses(positions: readonly Position[], words: WordIds): Float32Array[] {
  const { game } = positions[0];
  const { lexicon } = game;
  const candidates = Uint32Array.from(positions.flatMap((position) => [...position.candidates]));
  const chances = Float64Array.from(positions.flatMap((position) => [...answerChances(position)]));
  const surprises = chances.map((chance) => -chance * Math.log2(chance));
  const win = 3 ** lexicon.length - 1;
  const [sizes, sums, likeliest, surprise] = Array.from({ length: 4 }, () => new Float64Array(win + 1));

  function guessesWith(codes: Uint32Array, from: number, to: number): number {
    for (let at = from; at < to; at++) {
      const code = codes[at];
      sizes[code]++;
      sums[code] += chances[at];
      surprise[code] += surprises[at];
      if (chances[at] > likeliest[code]) likeliest[code] = chances[at];
    }
    let guesses = 1;
    for (let at = from; at < to; at++) {
      const code = codes[at];
      if (sizes[code] === 0) continue;
      const sum = sums[code];
      if (code !== win) guesses += 2 * sum - likeliest[code];
      if (sizes[code] > 2)
        guesses += sum * GUESSES_PER_SQUARED_BIT * (surprise[code] / sum + Math.log2(sum)) ** 2;
      sizes[code] = sums[code] = likeliest[code] = surprise[code] = 0;
    }
    return guesses;
  }

  const legal = positions.map(({ board }) =>
    game.mode === 'easy' ? undefined : new Set(legalAmong(game, board, words)),
  );
  const rows = positions.map(() => new Float32Array(words.length));
  words.forEach((id, place) => {
    const codes = kernelFor(lexicon).patterns(lexicon.words[id], candidates);
    for (let at = 0, from = 0; at < positions.length; at++) {
      const to = from + positions[at].candidates.length;
      rows[at][place] =
        legal[at]?.has(id) === false ? Number.POSITIVE_INFINITY : guessesWith(codes, from, to);
      from = to;
    }
  });
  return rows;
}
