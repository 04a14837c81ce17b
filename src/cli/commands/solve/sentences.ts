import { type Advice, isOver } from '../../../advice/advice.js';
import { idOf } from '../../../lexicon/lexicon.js';
import type { Prospect } from '../../../search/costs.js';
import { alsoFitting, correctionLines, type Findings, problemOf } from '../../../solver/findings.js';
import { onBoard } from '../../../solver/notes.js';
import { type Measure, mustGuessCandidate, type RankedGuess } from '../../../solver/ranking.js';
import { counted, listed, percent } from '../../../support/text.js';

// The sentences around the ranking, in plain text. A terminal lays them out; a pipe gets them as they are.

const MOST_NAMED = 16;
const MOST_ALSO_NAMED = 5;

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

/** The likely typos of boards that only obscure words fit. */
export const typoLines = ({ boards }: Advice): string[] =>
  boards.flatMap((board, at) =>
    board.noFit
      ? []
      : correctionLines(board).map((line, index) => (index > 0 ? line : onBoard(line, at, boards.length))),
  );

/** Set when no word fits: the cause, and the likely fixes. */
export function problemIn({ boards }: Advice): string | undefined {
  const problems = boards.flatMap((board, at) =>
    board.noFit ? onBoard(problemOf(board) ?? '', at, boards.length) : [],
  );
  return problems.join('\n') || undefined;
}

function measureReason(row: RankedGuess, rankBy: Measure): string {
  if (rankBy === 'bits') return `the most information, ${row.bits.toFixed(2)} bits`;
  if (rankBy === 'remaining') return `the fewest words left on average, ${row.remaining.toFixed(2)}`;
  return `the best worst case, ${counted(row.worst, 'word')} left`;
}

function optimalReason({ expectedGuesses, winChance, proven }: Prospect): string {
  const proof = proven ? 'proven' : 'not proven';
  if (expectedGuesses !== null) return `${expectedGuesses.toFixed(3)} guesses to go, ${proof}`;
  return winChance === 1 ? `wins every game, ${proof}` : `wins ${percent(winChance)} of games, ${proof}`;
}

function rankingReasons(
  { boards, open }: Advice,
  guess: RankedGuess,
  answer: RankedGuess,
  rankBy: Measure,
): string[] {
  const chance = `${percent(answer.probability)} chance`;
  const isClosed = mustGuessCandidate(open);
  const last = boards.findIndex(
    ({ solved, candidates }) => !solved && candidates.length === 1 && candidates[0].word === guess.word,
  );
  if (boards.length > 1) {
    const otherwise = isClosed ? 'each row must now win a board' : measureReason(guess, rankBy);
    return [
      last >= 0 ? `the last word of board ${last + 1}` : otherwise,
      `the best that can win a board, ${chance}`,
    ];
  }
  if (last >= 0) return ['the only candidate', 'the only candidate'];
  if (isClosed) return ['only a possible answer can win', `the likeliest to win, ${chance}`];
  return [measureReason(guess, rankBy), `the best that can win now, ${chance}`];
}

export function wordPicks(advice: Advice, rankBy: Measure): WordPick[] {
  const {
    rules: { lexicon },
    bestGuess,
    bestAnswer,
    optimal,
  } = advice;
  if (!bestGuess || !bestAnswer) return [];
  const pick = (label: string, word: string, reason: string): WordPick => ({
    label,
    word,
    reason,
    isOffList: !lexicon.isAnswer[idOf(lexicon, word) ?? -1],
  });
  const [guessReason, answerReason] = rankingReasons(advice, bestGuess, bestAnswer, rankBy);
  const picks = [
    pick('Best guess', bestGuess.word, guessReason),
    pick('Best answer', bestAnswer.word, answerReason),
    ...(optimal ? [pick('Optimal', optimal.word, optimalReason(optimal))] : []),
  ];
  picks[optimal ? 2 : 0].isAdvised = !isOver(advice);
  return picks;
}

function pickLine({ label, word, reason, isOffList, isAdvised }: WordPick): string {
  return `${label}: ${word} (${reason}${isOffList ? '; off the answer list' : ''})${isAdvised ? '. Play this.' : ''}`;
}

/** All that a table would say around its rows. */
export function summaryLines(advice: Advice, rankBy: Measure): string[] {
  const { boards } = advice;
  const candidates = boards.flatMap((board, at) => {
    if (board.noFit) return [];
    return boards.length === 1
      ? candidateSentences(board)
      : onBoard(candidateSentences(board)[0], at, boards.length);
  });
  return [...candidates, ...typoLines(advice), ...wordPicks(advice, rankBy).map(pickLine)];
}
