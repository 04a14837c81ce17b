import { idOf, type Lexicon } from '../../../lexicon/lexicon.js';
import type { Prospect } from '../../../search/prospect.js';
import { type Advice, alsoFitting, type Findings } from '../../../solver/advice.js';
import { rowsLeft } from '../../../solver/position.js';
import { isLastChance, type Measure, type RankedGuess } from '../../../solver/ranking.js';
import { counted, listed, percent } from '../../../support/text.js';

// The sentences around the ranking, in plain text. A terminal lays them out; a pipe gets them as they are.

const MOST_NAMED = 16;
const MOST_ALSO_NAMED = 5;
const MOST_CORRECTIONS = 6;

/** A word that the solver puts forward, and why. */
export interface WordPick {
  label: string;
  word: string;
  reason: string;
  /** Off the answer list, and so often obscure. */
  isOffList: boolean;
  /** Whether this is the one to play. */
  isAdvised?: boolean;
}

export function candidateSentences({ position, solved, candidates }: Findings): string[] {
  const words = candidates.map(({ word }) => word);
  if (solved) return [`Solved in ${counted(position.board.length, 'guess', 'guesses')}: ${words[0]}.`];
  const others = position.board.length > 0 ? alsoFitting(position) : [];
  const sentences =
    others.length > 0 ? [`Off the answer list, also fitting: ${listed(others, MOST_ALSO_NAMED)}.`] : [];
  if (words.length === 1 && others.length === 0 && position.pool !== 'guesses')
    return [`The answer is ${words[0]}.`];
  const kind = {
    answers: words.length === 1 ? 'listed answer' : 'possible answer',
    common: 'everyday word',
    guesses: 'obscure word',
  };
  const count = counted(words.length, kind[position.pool]);
  return [words.length <= MOST_NAMED ? `${count}: ${listed(words)}.` : `${count}.`, ...sentences];
}

export function correctionLines({ position, corrections = [] }: Findings): string[] {
  if (corrections.length === 0) return [];
  const lines = corrections.slice(0, MOST_CORRECTIONS).map(({ row, pattern, count }) => {
    return `  row ${row} as ${position.board[row - 1].guess}:${pattern} leaves ${counted(count, 'word')}`;
  });
  const more = corrections.length - lines.length;
  return [
    'One changed tile would let an everyday answer fit:',
    ...lines,
    ...(more > 0 ? [`  and ${more} more; --json lists them all`] : []),
  ];
}

export function problemOf(advice: Findings): string | undefined {
  if (!advice.noFit) return undefined;
  const fixes = correctionLines(advice);
  return [advice.noFit, ...(fixes.length > 0 ? fixes : ['Check each word and tile against the game.'])].join(
    '\n',
  );
}

export function measureReason(row: RankedGuess, rankBy: Measure): string {
  if (rankBy === 'bits') return `the most information, ${row.bits.toFixed(2)} bits`;
  if (rankBy === 'remaining') return `the fewest words left on average, ${row.remaining.toFixed(2)}`;
  return `the best worst case, ${counted(row.worst, 'word')} left`;
}

export function pickOf(lexicon: Lexicon, label: string, word: string, reason: string): WordPick {
  return { label, word, reason, isOffList: !lexicon.isAnswer[idOf(lexicon, word) ?? -1] };
}

function optimalReason({ expectedGuesses, winChance, proven }: Prospect): string {
  const proof = proven ? 'proven' : 'not proven';
  if (expectedGuesses !== null) return `${expectedGuesses.toFixed(3)} guesses to go, ${proof}`;
  return winChance === 1 ? `wins every game, ${proof}` : `wins ${percent(winChance)} of games, ${proof}`;
}

function rankingReasons(
  { position, candidates }: Advice,
  guess: RankedGuess,
  answer: RankedGuess,
  rankBy: Measure,
): string[] {
  const chance = `${percent(answer.probability)} chance`;
  if (candidates.length === 1) return ['the only candidate', 'the only candidate'];
  if (isLastChance(position)) return ['only a possible answer can win', `the likeliest to win, ${chance}`];
  return [measureReason(guess, rankBy), `the best that can win now, ${chance}`];
}

export function picksOf(advice: Advice, rankBy: Measure, optimal?: Prospect): WordPick[] {
  const { position, bestGuess, bestAnswer } = advice;
  if (!bestGuess || !bestAnswer) return [];
  const { lexicon } = position.rules;
  const [guessReason, answerReason] = rankingReasons(advice, bestGuess, bestAnswer, rankBy);
  const picks = [
    pickOf(lexicon, 'Best guess', bestGuess.word, guessReason),
    pickOf(lexicon, 'Best answer', bestAnswer.word, answerReason),
    ...(optimal ? [pickOf(lexicon, 'Optimal', optimal.word, optimalReason(optimal))] : []),
  ];
  picks[optimal ? 2 : 0].isAdvised = rowsLeft(position) > 0;
  return picks;
}

export function pickLine({ label, word, reason, isOffList, isAdvised }: WordPick): string {
  return `${label}: ${word} (${reason}${isOffList ? '; off the answer list' : ''})${isAdvised ? '. Play this.' : ''}`;
}
