// First words that a player always plays, whatever the tiles.

import { type Game, whyNotLegal } from '../game/game.js';
import type { Board } from '../rules/board.js';
import { InputError } from '../support/errors.js';
import { counted, quoted } from '../support/text.js';

/** The words of `parse,clint` or `parse clint`. Text with none is left for the check of a word to refuse. */
export const splitWords = (text: string): string[] => text.match(/[^\s,;]+/g) ?? [text];

/**
 * The fixed word to play on a board that is not solved, if there is one. The first belongs to row `from`, counting from 0.
 * They end at the first later word that hard mode forbids.
 */
export function fixedWord(words: readonly string[], game: Game, board: Board, from = 0): string | undefined {
  const turn = board.length - from;
  const word = words.at(turn);
  if (word === undefined || turn === 0 || game.mode === 'easy') return word;
  const isUnbroken = board.slice(from).every(({ guess }, at) => guess === words[at]);
  return isUnbroken && !whyNotLegal(game, board, word) ? word : undefined;
}

/** Refuses words that cannot all be played in so many rows, and returns the notes to go with the others. */
export function checkFixedWords(words: readonly string[], { mode }: Game, rows: number): string[] {
  if (words.length < 2) return [];
  const again = words.find((word, at) => words.indexOf(word) < at);
  if (again) throw new InputError(`The first words have ${quoted(again)} twice. Give each once.`);
  if (words.length > rows) {
    throw new InputError(
      `${words.length} first words do not fit in ${counted(Math.max(rows, 0), 'row')}. Give fewer, or raise \`maxGuesses\`.`,
    );
  }
  return mode === 'easy'
    ? []
    : [`In ${mode} mode a game leaves the fixed words at the first one that its tiles forbid.`];
}
