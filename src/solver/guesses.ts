import type { Board } from '../game/board.js';
import { requirementsOf } from '../game/hard-mode.js';
import { type Lexicon, letterCode, type WordIds } from '../lexicon/lexicon.js';
import { byLikelihood, type Position } from './position.js';

/** The words among `ids` that hard mode allows after `board`. */
export function hardModeLegal(lexicon: Lexicon, board: Board, ids: WordIds): WordIds {
  const { letters, length } = lexicon;
  const { greens, copies } = requirementsOf(board);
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

const usualOrders = new WeakMap<Lexicon, WordIds>();

/** The playable words: those of the answer list, then the rest, each in alphabetical order. */
export function usualOrder(lexicon: Lexicon): WordIds {
  const { answers, isAnswer, answersOnly } = lexicon;
  let order = answersOnly ? answers : usualOrders.get(lexicon);
  if (!order) {
    order = new Uint32Array(isAnswer.length);
    order.set(answers);
    for (let id = 0, next = answers.length; id < isAnswer.length; id++) if (!isAnswer[id]) order[next++] = id;
    usualOrders.set(lexicon, order);
  }
  return order;
}

/** `favourites`, then the other playable words in their usual order. */
export function favouritesFirst(lexicon: Lexicon, favourites: WordIds): WordIds {
  const usual = usualOrder(lexicon);
  const isFavourite = new Uint8Array(lexicon.words.length);
  for (const id of favourites) isFavourite[id] = 1;
  const order = new Uint32Array(favourites.length + usual.length);
  order.set(favourites);
  let next = favourites.length;
  for (let at = 0; at < usual.length; at++) if (!isFavourite[usual[at]]) order[next++] = usual[at];
  return order.subarray(0, next);
}

/**
 * The words that may be played, in the order that breaks ties: candidates by likelihood,
 * then the answer list, then the rest.
 */
export function guessesOf(position: Position): WordIds {
  const { lexicon, hard } = position.rules;
  const all = favouritesFirst(lexicon, byLikelihood(position));
  return hard ? hardModeLegal(lexicon, position.board, all) : all;
}
