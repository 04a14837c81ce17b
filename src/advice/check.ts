import { whyNotLegal } from '../game/game.js';
import { wordId } from '../lexicon/lexicon.js';
import { requireFit } from '../solver/findings.js';
import { disagreementWith, isOpen, type Position, rowsLeft } from '../solver/position.js';
import { partOf, type Run } from '../support/run.js';
import { Judge } from './judge.js';

/** What the solver makes of a player's own idea. It names no other word. */
export interface WordCheck {
  word: string;
  /** Whether the game takes the word. */
  accepted: boolean;
  /** Whether it fits all the tiles, and so could be the answer. */
  fits: boolean;
  /** Whether the mode allows it. */
  legal: boolean;
  /** As a review would give it. Null once the game is over. */
  skill: number | null;
}

/** @throws {NoFitError} if no word fits the board. */
export async function checkWord(position: Position, word: string, run: Run): Promise<WordCheck> {
  const { game, board } = requireFit(position);
  const isPlayable = isOpen(position) && rowsLeft(position) > 0;
  // Progress would name the best word so far.
  const judge = new Judge(game, partOf(run));
  return {
    word,
    accepted: wordId(game.lexicon, word) !== undefined,
    fits: disagreementWith(word, board, game.lexicon) === undefined,
    legal: whyNotLegal(game, board, word) === undefined,
    skill: isPlayable ? (await judge.quality(position, word)).skill : null,
  };
}
