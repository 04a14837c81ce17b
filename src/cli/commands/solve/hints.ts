import type { Advice } from '../../../advice/advice.js';
import { tileLetters } from '../../../game/word.js';
import { otherWords } from '../../../solver/findings.js';
import { counted } from '../../../support/text.js';

/** The hint that names the word. */
export const LAST_HINT = 3;

function countHint({ boards }: Advice): string {
  const counts = boards.map(({ position, solved, candidates }) => {
    const others = otherWords(position).words.length;
    return solved
      ? 'solved'
      : `${counted(candidates.length, 'possible word')}${others > 0 ? `, and ${others} less likely` : ''}`;
  });
  return boards.length === 1
    ? `${counts[0]}.`
    : `${counts.map((count, at) => `board ${at + 1}, ${count}`).join('; ')}.`;
}

/** A letter that has not been played if there is one, or else one that is not yet green. */
function letterHint({ boards, game }: Advice, word: string): string {
  const rows = boards.flatMap(({ position }) => position.board);
  const letters = tileLetters(word, game.lexicon);
  const unplayed = letters.findIndex(
    (letter) => !rows.some(({ guess }) => tileLetters(guess, game.lexicon).includes(letter)),
  );
  const unplaced = letters.findIndex((_, at) => !rows.some(({ pattern }) => pattern[at] === 'g'));
  const at = unplayed >= 0 ? unplayed : Math.max(unplaced, 0);
  return `the word to play has "${letters[at]}" as letter ${at + 1}.`;
}

/** Hint 1 gives the count, 2 a letter of the suggested word, and 3 the word. */
export function hintOn(advice: Advice, word: string, level: number): string {
  const hint = level === 1 ? countHint(advice) : level === 2 ? letterHint(advice, word) : `play ${word}.`;
  return `Hint ${level} of ${LAST_HINT}: ${hint}`;
}
