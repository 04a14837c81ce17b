import { quoted } from '../support/text.js';
import { english, isKnownWord, noteOnUnknown } from './english/model.js';

export interface Question {
  board: readonly string[];
  clue: string;
  number?: number;
}

export interface Guesses {
  /** Every word of the board, likeliest first. The score is null where the guesser has no opinion. */
  ranking: { word: string; score: number | null }[];
  unknown: string[];
  source: 'vectors' | 'llm';
  notes: string[];
}

export type Guesser = (question: Question) => Promise<Guesses>;

/** The clue as the offline guesser understands it. */
export const readingOf = (clue: string): string =>
  isKnownWord(clue) ? clue : (english().likelyReading(clue) ?? clue);

export const vectorGuesser: Guesser = async ({ board, clue }) => {
  const reading = readingOf(clue);
  const ranking = board
    .map((word) => ({ word, score: english().judgeFit(reading, word)?.fit ?? null }))
    .sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
  const unknown = [...new Set([clue, ...board])].filter((word) => !isKnownWord(word));
  const notes = noteOnUnknown(unknown, (names) => `The offline guesser does not know ${names}.`);
  if (reading !== clue) notes.push(`It read the clue as ${quoted(reading)}.`);
  return { ranking, unknown, source: 'vectors', notes };
};

/** The best words of a ranking, but none that the guesser sees nothing in. */
export const wordsToGuess = (ranking: Guesses['ranking'], number: number): string[] =>
  ranking
    .filter(({ score }) => score !== null && score !== 0)
    .slice(0, number)
    .map(({ word }) => word);
