import type { Lexicon } from '../lexicon/lexicon.js';
import { isSolved } from '../rules/board.js';
import { splitLetters } from '../rules/word.js';
import { counted } from '../support/text.js';
import { hasOutsiders } from './certainty.js';
import { type Position, rowsLeft } from './position.js';

/** `_ight` for `light` and place 0. A letter need not be one character. */
export function trapShape(word: string, at: number, lexicon: Lexicon): string {
  if (word.length === lexicon.length) return `${word.slice(0, at)}_${word.slice(at + 1)}`;
  return splitLetters(word, lexicon).with(at, '_').join('');
}

/** The one place where the candidates differ, or undefined as soon as a second shows. */
function soleDifference({ game, candidates }: Position): number | undefined {
  const { letters, length } = game.lexicon;
  let sole: number | undefined;
  for (const id of candidates) {
    for (let at = 0; at < length; at++) {
      if (at === sole || letters[id * length + at] === letters[candidates[0] * length + at]) continue;
      if (sole !== undefined) return undefined;
      sole = at;
    }
  }
  return sole;
}

function advice(position: Position): string {
  if (rowsLeft(position) === 1) return 'The last guess is a gamble.';
  const { mode, lexicon } = position.game;
  if (mode !== 'easy') return `In ${mode} mode, trying them in turn may lose the game.`;
  // A likely word may be worth a try first.
  if (lexicon.weights) return 'Trying them all in turn may lose the game.';
  return 'Trying them in turn may lose the game, so play a word that tests several of their letters.';
}

/** Warns when the candidates differ in one letter only, and there are more of them than rows left. */
export function trapWarning(position: Position): string | undefined {
  const { candidates, board, game } = position;
  const rows = rowsLeft(position);
  if (rows < 1 || candidates.length <= rows || isSolved(board)) return undefined;
  const at = soleDifference(position);
  if (at === undefined) return undefined;
  const shape = trapShape(game.lexicon.words[candidates[0]], at, game.lexicon);
  return `This is a trap: ${hasOutsiders(position) ? 'at least ' : ''}${counted(candidates.length, 'word')} fit ${shape}, with ${counted(rows, 'row')} left. ${advice(position)}`;
}
