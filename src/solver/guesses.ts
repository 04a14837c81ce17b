import type { Board } from '../game/board.js';
import { requirementsOf } from '../game/mode.js';
import { kernelFor } from '../kernel/ranking-kernel.js';
import { type Lexicon, letterCode, type WordIds } from '../lexicon/lexicon.js';
import { byLikelihood, type Position } from './position.js';

/** The words among `ids` that hard mode allows after `board`. */
export function hardModeLegal(lexicon: Lexicon, board: Board, ids: WordIds): WordIds {
  const { letters, length } = lexicon;
  const { greens, copies } = requirementsOf(board, lexicon);
  let legal = ids;
  for (const { at, letter } of greens) {
    const code = letterCode(lexicon, letter);
    legal = legal.filter((id) => letters[id * length + at] === code);
  }
  for (const [letter, needed] of copies) {
    const code = letterCode(lexicon, letter);
    legal = legal.filter((id) => {
      let found = 0;
      for (let at = id * length; at < (id + 1) * length; at++) if (letters[at] === code) found++;
      return found >= needed;
    });
  }
  return legal;
}

/**
 * The words that may be played, in the order that breaks ties: candidates by likelihood,
 * then the answer list, then the rest.
 */
export function legalGuesses(position: Position, candidates = byLikelihood(position)): WordIds {
  const { lexicon, hard } = position.game;
  const all = kernelFor(lexicon).favouritesFirst(candidates);
  return hard ? hardModeLegal(lexicon, position.board, all) : all;
}
