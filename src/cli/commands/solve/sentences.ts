import { type Advice, isOver, type Order, rankingMeasure } from '../../../advice/advice.js';
import { everydayFigures } from '../../../advice/solution.js';
import { costFigure } from '../../../advice/verdict.js';
import type { WordKind } from '../../../lexicon/history.js';
import type { WordCost } from '../../../search/costs.js';
import {
  type Candidate,
  correctionLines,
  type Findings,
  hasOutsiders,
  noFitMessage,
  otherWords,
} from '../../../solver/findings.js';
import { onBoard } from '../../../solver/notes.js';
import type { Position } from '../../../solver/position.js';
import { type Measure, mustGuessCandidate, type RankedGuess } from '../../../solver/ranking.js';
import { counted, listed, percent, withCommas } from '../../../support/text.js';

// The sentences around the ranking, in plain text. A terminal lays them out; a pipe gets them as they are.

const MOST_NAMED = 16;
const MOST_ALSO_NAMED = 5;
/** Each takes a date, so only so many repeats are named. */
const MOST_REPEATS_NAMED = 4;

/** A word that the solver puts forward, and why. */
export interface PickLine {
  label: string;
  word: string;
  reason: string;
}

export const PLAY_THIS = 'Play this';

/** Names the words that fit but are not candidates, if there are any. */
export function othersSentence({ position }: Findings, limit = MOST_ALSO_NAMED): string | undefined {
  const { words, areRare } = otherWords(position);
  if (words.length === 0) return undefined;
  return `${areRare ? 'Rare words that fit too' : 'Off the answer list, also fitting'}: ${listed(words, limit)}.`;
}

/** Under a history: the candidates by kind, each past answer with its last day. */
export function kindSentences(candidates: readonly Candidate[], limit?: number): string[] {
  const named = (kind: WordKind, heading: string, most = limit) => {
    const words = candidates
      .filter((one) => one.kind === kind)
      .map(({ word, lastUsed }) => (lastUsed ? `${word} (${lastUsed})` : word));
    return words.length > 0 ? [`${heading}: ${listed(words, most)}.`] : [];
  };
  return [
    ...named('unused', 'Not used yet'),
    ...named('off-list', 'Off the list'),
    ...named('repeat', 'Repeats', limit && MOST_REPEATS_NAMED),
  ];
}

function kindCounts(candidates: readonly Candidate[]): string {
  const count = (kind: WordKind) => candidates.filter((one) => one.kind === kind).length;
  return `${withCommas(count('unused'))} not used yet, ${withCommas(count('off-list'))} off the list, ${counted(count('repeat'), 'repeat')}`;
}

export function candidateSentences(findings: Findings): string[] {
  const { position, solved, candidates } = findings;
  const words = candidates.map(({ word }) => word);
  if (solved) return [`Solved in ${counted(position.board.length, 'guess', 'guesses')}: ${words[0]}.`];
  const others = [othersSentence(findings) ?? []].flat();
  const hasKinds = position.pool === 'answers' && candidates[0].kind !== undefined;
  const { lastUsed } = candidates[0];
  if (words.length === 1 && others.length === 0 && position.pool !== 'guesses')
    return [`The answer is ${words[0]}${lastUsed ? `, last used on ${lastUsed}` : ''}.`];
  const kind = {
    answers: words.length === 1 && !hasKinds ? 'listed answer' : 'possible answer',
    common: 'everyday word',
    guesses: 'obscure word',
  };
  const count = counted(words.length, kind[position.pool]);
  if (words.length > MOST_NAMED)
    return [hasKinds ? `${count}: ${kindCounts(candidates)}.` : `${count}.`, ...others];
  return [
    hasKinds
      ? [`${count}.`, ...kindSentences(candidates, MOST_NAMED)].join(' ')
      : `${count}: ${listed(words)}.`,
    ...others,
  ];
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
    board.noFit ? onBoard(noFitMessage(board) ?? '', at, boards.length) : [],
  );
  return problems.join('\n') || undefined;
}

function measureReason(row: RankedGuess, rankBy: Measure): string {
  if (rankBy === 'bits') return `the most information, ${row.bits.toFixed(2)} bits`;
  if (rankBy === 'remaining') return `the fewest words left on average, ${row.remaining.toFixed(2)}`;
  return `the best worst case, ${counted(row.worst, 'word')} left`;
}

const isListedPool = ({ pool, game }: Position): boolean => pool === 'answers' && !game.lexicon.past;

/** A proof covers the candidates only, so it says so wherever the answer may be another word. */
function optimalReason({ expectedGuesses, winChance, proven }: WordCost, position: Position): string {
  const size = position.candidates.length;
  const wins = winChance === 1 ? 'wins every game' : `wins ${percent(winChance)} of games`;
  const figure = expectedGuesses === null ? wins : `${expectedGuesses.toFixed(3)} guesses to go`;
  if (!proven) return `the best found, not proven: ${figure}`;
  if (!hasOutsiders(position)) return `${figure}, proven best`;
  return `${figure}, proven best ${isListedPool(position) ? 'if the answer is listed' : `for these ${counted(size, 'word')}`}`;
}

function loneReason(position: Position): string {
  if (!hasOutsiders(position)) return 'the only word that fits';
  return isListedPool(position)
    ? 'the only listed answer, but other words fit'
    : 'the likeliest word, but others fit';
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
    const hedge =
      answer.probability === 1 ? 'the likeliest to win a board' : `the best that can win a board, ${chance}`;
    return [last >= 0 ? `the last candidate of board ${last + 1}` : otherwise, hedge];
  }
  if (last >= 0) return new Array(2).fill(loneReason(open[0]));
  if (isClosed) return ['only a possible answer can win', `the likeliest to win, ${chance}`];
  return [measureReason(guess, rankBy), `the best that can win now, ${chance}`];
}

function everydayPick(advice: Advice): PickLine[] {
  const figures = everydayFigures(advice);
  if (!figures || !advice.pick?.everyday || figures.word === advice.pick.optimal?.word) return [];
  const { word, cost, proven } = figures;
  const price =
    cost === null
      ? `wins ${percent(advice.pick.everyday.winChance)} of games`
      : `${proven ? '' : 'about '}${costFigure(cost)} guesses more`;
  return [
    {
      label: 'Everyday',
      word,
      reason: `the best everyday word${proven ? '' : ' found'}, ${cost === null ? 'which' : 'for'} ${price}`,
    },
  ];
}

/** The recommendation first, while there is a row to play it in. */
export function wordPicks(advice: Advice, order: Order): PickLine[] {
  const { open, boards, bestGuess, bestAnswer, recommended } = advice;
  const optimal = advice.pick?.optimal;
  if (!bestGuess || !bestAnswer || !recommended) return [];
  const [guessReason, answerReason] = rankingReasons(advice, bestGuess, bestAnswer, rankingMeasure(order));
  const isLone = boards.length === 1 && open[0].candidates.length === 1;
  const best = optimal && {
    label: 'Optimal',
    word: optimal.word,
    reason: isLone ? guessReason : optimalReason(optimal, open[0]),
  };
  const usual = best ?? { word: bestGuess.word, reason: guessReason };
  const isOwn = recommended.word !== usual.word;
  const play = { label: PLAY_THIS, word: recommended.word, reason: isOwn ? 'your opener' : usual.reason };
  return [
    ...(isOver(advice) ? [] : [play]),
    ...(best && isOwn ? [best] : everydayPick(advice)),
    { label: 'Best guess', word: bestGuess.word, reason: guessReason },
    { label: 'Best answer', word: bestAnswer.word, reason: answerReason },
  ];
}

/** All that a table would say around its rows. */
export function summaryLines(advice: Advice, order: Order): string[] {
  const { boards } = advice;
  const candidates = boards.flatMap((board, at) =>
    board.noFit ? [] : candidateSentences(board).map((line) => onBoard(line, at, boards.length)),
  );
  const picks = wordPicks(advice, order).map(({ label, word, reason }) => `${label}: ${word} (${reason})`);
  return [...candidates, ...typoLines(advice), ...picks];
}
