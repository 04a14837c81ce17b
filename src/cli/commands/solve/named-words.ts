// The words that the solver puts forward, and why, in a player's terms.

import { type Advice, isOver, type Order } from '../../../advice/advice.js';
import type { Gamble } from '../../../advice/risk.js';
import { everydayFigures } from '../../../advice/solution.js';
import { costFigure } from '../../../advice/verdict.js';
import type { WordCost } from '../../../search/costs.js';
import { hasOutsiders } from '../../../solver/findings.js';
import type { Position } from '../../../solver/position.js';
import { mustGuessCandidate, type RankedGuess, scoreWord } from '../../../solver/ranking.js';
import { counted, odds, percent } from '../../../support/text.js';

export interface NamedWord {
  /** A word that several picks agree on is named once, with all their labels. */
  labels: string[];
  word: string;
  reason: string;
  /** It is one to play, and not just the top of the ranking. */
  isAdvice: boolean;
}

export function headline(
  { labels: [first, ...others], word }: NamedWord,
  paint = (text: string) => text,
): string {
  return `${first}: ${paint(word)}${others.length > 0 ? ` (also ${others.join(' and ')})` : ''}`;
}

/** Players count a game's guesses from its first row. */
const gameLength = ({ board }: Position, guessesToGo: number): string =>
  (board.length + guessesToGo).toFixed(2);

const isListedPool = ({ pool, game }: Position): boolean => pool === 'answers' && !game.lexicon.past;

/** A proof covers only the candidates and the words that may be suggested, and says so. */
function proofSentence({ proven }: WordCost, position: Position): string {
  if (!proven) return 'The best found, not proven.';
  const among = { all: '', everyday: ' among everyday words', answers: ' among listed answers' }[
    position.game.lexicon.suggests
  ];
  if (!hasOutsiders(position)) return `Proven best${among}.`;
  return `Proven best${among}${among && ','} ${isListedPool(position) ? 'if the answer is listed' : 'for the possible answers'}.`;
}

function outlook({ word, expectedGuesses, winChance }: WordCost, position: Position): string {
  if (winChance < 1) return `It wins ${odds(winChance, 'game')}.`;
  if (expectedGuesses === null) return 'It is sure to win.';
  // A word that cannot win now takes two guesses only if it tells all the candidates apart.
  const isExactlyTwo = expectedGuesses === 2 && scoreWord(position, word).probability === 0;
  return isExactlyTwo
    ? `It is sure to win in ${position.board.length + 2}.`
    : `It wins in ${gameLength(position, expectedGuesses)} guesses on average.`;
}

function loneReason(position: Position): string {
  if (!hasOutsiders(position)) return 'The only word that fits.';
  return isListedPool(position)
    ? 'The only listed answer, but other words fit.'
    : 'The likeliest word, but others fit.';
}

const optimalReason = (optimal: WordCost, position: Position): string =>
  position.candidates.length === 1
    ? loneReason(position)
    : `${outlook(optimal, position)} ${proofSentence(optimal, position)}`;

function fastestReason({ word, expectedGuesses, winChance }: Gamble, position: Position): string {
  const { probability } = scoreWord(position, word);
  const now = probability > 0 ? `wins now ${odds(probability, 'time')} and ` : '';
  const risk = winChance < 1 ? `but loses ${odds(1 - winChance, 'game')}` : 'if you take risks later';
  return `It ${now}takes ${gameLength(position, expectedGuesses)} guesses on average, ${risk}.`;
}

function everydayReason(advice: Advice, { winChance }: WordCost): string {
  const { cost = null, proven } = everydayFigures(advice) ?? {};
  const price =
    cost !== null
      ? `It takes ${proven ? '' : 'about '}${costFigure(cost)} guesses more.`
      : `It wins ${winChance < 1 ? odds(winChance, 'game') : 'every game'}.`;
  return `${price} For such words only, run "wordle-solver config everyday true".`;
}

function bestGuessReason({ boards, open }: Advice, guess: RankedGuess, order: Order): string {
  const last = boards.findIndex(
    ({ solved, candidates }) => !solved && candidates.length === 1 && candidates[0].word === guess.word,
  );
  if (last >= 0) return boards.length > 1 ? `The last candidate of board ${last + 1}.` : loneReason(open[0]);
  if (mustGuessCandidate(open))
    return boards.length > 1 ? 'Each row must now win a board.' : 'Only a possible answer can win.';
  if (order === 'remaining') return `It leaves the fewest words, ${guess.remaining.toFixed(2)} on average.`;
  return order === 'worst' ? `It leaves at most ${counted(guess.worst, 'word')}.` : 'It tells you the most.';
}

function bestAnswerReason({ boards }: Advice, { probability }: RankedGuess): string {
  if (boards.length > 1 && probability === 1) return 'The likeliest to win a board.';
  return `The best that can win ${boards.length > 1 ? 'a board' : 'now'}, with a chance of ${percent(probability)}.`;
}

/** The word to play first, while there is a row to play it in. */
export function namedWords(advice: Advice, order: Order): NamedWord[] {
  const { open, bestGuess, bestAnswer, recommended, pick } = advice;
  if (!bestGuess || !bestAnswer || !recommended) return [];
  const { optimal, everyday, fastest } = pick ?? {};
  const guessReason = bestGuessReason(advice, bestGuess, order);
  const isOwn = recommended.word !== (pick ?? bestGuess).word;
  const named = new Map<string, NamedWord>();
  function name(label: string, word: string, reason: string, isAdvice = true): void {
    const earlier = named.get(word);
    if (earlier) earlier.labels.push(label);
    else named.set(word, { labels: [label], word, reason, isAdvice });
  }

  const usualReason = optimal ? optimalReason(optimal, open[0]) : guessReason;
  if (!isOver(advice)) name('Play this', recommended.word, isOwn ? 'Your own opener.' : usualReason);
  if (optimal && isOwn) name('Optimal', optimal.word, usualReason, false);
  if (fastest && fastest.winChance > 0) name('Fastest', fastest.word, fastestReason(fastest, open[0]));
  if (everyday && !isOwn && everyday.word !== optimal?.word)
    name('Everyday', everyday.word, everydayReason(advice, everyday));
  name('Best guess', bestGuess.word, guessReason, false);
  name('Best answer', bestAnswer.word, bestAnswerReason(advice, bestAnswer), false);
  return [...named.values()];
}
