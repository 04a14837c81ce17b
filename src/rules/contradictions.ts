import type { Board, Row } from './board.js';
import { type Language, splitLetters, tileWord } from './word.js';

function impossibleRow({ guess, pattern }: Row): string | undefined {
  const letters = splitLetters(guess);
  const open = letters
    .map((letter, at) => ({ letter, tile: pattern[at] }))
    .filter(({ tile }) => tile !== 'g');
  for (const [at, { letter, tile }] of open.entries()) {
    if (tile !== 'y') continue;
    if (open.slice(0, at).some((earlier) => earlier.letter === letter && earlier.tile === 'b')) {
      return `a grey "${letter}" comes before a yellow one, and the game colours the earlier copy first`;
    }
    const yellows = open.filter((other) => other.letter === letter && other.tile === 'y').length;
    if (yellows > open.filter((other) => other.letter !== letter).length) {
      return `the yellow "${letter}" has no other place to go`;
    }
  }
  return undefined;
}

function copiesShown({ guess, pattern }: Row, letter: string): { least: number; most: number } {
  const tiles = splitLetters(guess).flatMap((other, at) => (other === letter ? [pattern[at]] : []));
  const least = tiles.filter((tile) => tile !== 'b').length;
  return { least, most: tiles.includes('b') ? least : pattern.length };
}

/** What `row` shows that `other` denies. */
function conflict(row: Row, other: Row): string | undefined {
  const otherLetters = splitLetters(other.guess);
  for (const [at, letter] of splitLetters(row.guess).entries()) {
    if (row.pattern[at] === 'g' && (other.pattern[at] === 'g') !== (otherLetters[at] === letter)) {
      return `whether letter ${at + 1} is "${letter}"`;
    }
    const { most } = copiesShown(other, letter);
    if (copiesShown(row, letter).least > most) {
      return most === 0 ? `whether the answer has the letter "${letter}"` : `how often "${letter}" appears`;
    }
  }
  return undefined;
}

/** A sentence on why no string of letters can give this board, where one row or two show it. */
export function contradictionIn(rows: Board, language: Language): string | undefined {
  const board = rows.map(({ guess, pattern }) => ({ guess: tileWord(guess, language), pattern }));
  for (const [index, row] of board.entries()) {
    const reason = impossibleRow(row);
    if (reason) return `No secret can give row ${index + 1}: ${reason}.`;
    for (const [earlierIndex, earlier] of board.slice(0, index).entries()) {
      const subject = conflict(earlier, row) ?? conflict(row, earlier);
      if (subject) return `Rows ${earlierIndex + 1} and ${index + 1} disagree on ${subject}.`;
    }
  }
  return undefined;
}
