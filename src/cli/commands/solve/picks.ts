// The words that the solver puts forward, side by side.

import { type Advice, isOver, type Order } from '../../../advice/advice.js';
import { hasOutsiders, proviso } from '../../../solver/certainty.js';
import { type GuessScore, mustGuessCandidate, scoreOnBoards } from '../../../solver/ranking.js';
import { figureColumn, fixed, table } from '../../../support/columns.js';
import { percent } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { drawTable } from '../../output/table.js';

export interface Pick extends GuessScore {
  /** A word that several picks agree on stands once, with all their labels. */
  labels: string[];
  /** On average, counted from the game's first row, as players count them. */
  guesses?: number;
  /** The chance of running out of rows. */
  risk?: number;
  /** Whether those two are exact. */
  isExact?: boolean;
}

const isOwnOpener = ({ recommended, pick, bestGuess }: Advice): boolean =>
  recommended?.word !== (pick ?? bestGuess)?.word;

/** The word to play comes first. A game that is over has none. */
export function picksIn(advice: Advice): Pick[] {
  const { open, bestGuess, bestAnswer, recommended, pick, outlooks = [] } = advice;
  if (isOver(advice)) return [];
  const { optimal, everyday, fastest } = pick ?? {};
  const labelled = {
    'Play this': recommended,
    Optimal: isOwnOpener(advice) && optimal,
    Everyday: !isOwnOpener(advice) && everyday?.word !== optimal?.word && everyday,
    Fastest: fastest && fastest.winChance > 0 && fastest,
    'Best guess': bestGuess,
    'Best answer': bestAnswer,
  };
  const picks = new Map<string, Pick>();
  for (const [label, named] of Object.entries(labelled)) {
    if (!named) continue;
    const { word } = named;
    const outlook = [...outlooks, fastest, optimal, everyday].find((one) => one?.word === word);
    const toGo = outlook?.expectedGuesses ?? undefined;
    picks.set(word, {
      ...scoreOnBoards(open, word),
      labels: [...(picks.get(word)?.labels ?? []), label],
      guesses: toGo && open[0].board.length + toGo,
      risk: outlook && 1 - outlook.winChance,
      isExact: outlook?.proven,
    });
  }
  return [...picks.values()];
}

export function headline({ labels: [first, ...others], word }: Pick, paint = (text: string) => text): string {
  return `${first}: ${paint(word)}${others.length > 0 ? ` (also ${others.join(' and ')})` : ''}`;
}

/** For a word that no search chose. */
function rankingReason({ boards, open }: Advice, word: string, order: Order): string {
  const last = boards.findIndex(
    ({ solved, candidates }) => !solved && candidates.length === 1 && candidates[0].word === word,
  );
  if (last >= 0) return `It is the last likely answer of board ${last + 1}.`;
  if (mustGuessCandidate(open)) return 'Each row must now win a board.';
  if (order === 'remaining') return 'It leaves the fewest words on average.';
  return order === 'worst' ? 'It leaves the fewest words at worst.' : 'It tells you the most.';
}

/** Why to play that word, and how sure that is. A proof covers only the candidates and the words that may be suggested. */
export function reasonToPlay(advice: Advice, { word }: Pick, order: Order): string {
  const { open, pick, game } = advice;
  const [position] = open;
  if (isOwnOpener(advice)) return 'It is your own opener.';
  if (game.boards === 1 && position.candidates.length === 1)
    return hasOutsiders(position)
      ? 'It is the only likely answer, but other words fit.'
      : 'No other word fits.';
  if (!pick?.optimal) return rankingReason(advice, word, order);
  if (!pick.optimal.proven) return `${word} is the best word found, and is not proven.`;
  const among = { all: '', everyday: 'among everyday words', answers: 'among listed answers' };
  const limits = [among[game.lexicon.suggests], proviso(position)].filter(Boolean).join(', ');
  return `${word} is proven best${limits && ' '}${limits}.`;
}

/** A chance of 1 among the candidates is no certainty while other words fit. */
export const chanceText = ({ open }: Advice, chance: number): string =>
  chance === 1 && open.some((position) => position.candidates.length === 1 && hasOutsiders(position))
    ? 'likely'
    : percent(chance);

/** A pick as one line, for a pipe's summary. */
export function pickSentence(advice: Advice, pick: Pick): string {
  const { guesses, risk = 0, probability } = pick;
  const isLone = advice.open.every(({ candidates }) => candidates.length === 1);
  const figures = [
    guesses && `takes ${guesses.toFixed(2)} guesses on average`,
    probability > 0 && probability < 1 && `wins now in ${percent(probability)} of games`,
    risk > 0 && `loses ${percent(risk)} of games`,
  ].filter((figure) => figure && !isLone);
  return `${headline(pick)}.${figures.length > 0 ? ` It ${figures.join(', and ')}.` : ''}`;
}

export function picksTable(advice: Advice, picks: readonly Pick[]): string[] {
  const [first] = picks;
  const about = ({ isExact }: Pick) => (isExact === false ? '~' : '');
  const hasOutlooks = Boolean(advice.outlooks?.length);
  return drawTable(
    table<Pick>(
      [
        { title: '', show: (pick) => (pick === first ? colour.bold : String)(pick.labels.join(', ')) },
        { title: 'word', show: (pick) => (pick === first ? colour.bold.green : colour.bold)(pick.word) },
        figureColumn('bits', fixed(2)),
        hasOutlooks && {
          ...figureColumn('guesses'),
          show: (pick) => about(pick) + (pick.guesses?.toFixed(2) ?? '?'),
        },
        {
          ...figureColumn('wins now'),
          show: ({ probability }) => (probability === 0 ? colour.dim('-') : chanceText(advice, probability)),
        },
        hasOutlooks &&
          picks.some(({ risk }) => risk) && {
            ...figureColumn('risk'),
            show: (pick) => (pick.risk ? colour.red(about(pick) + percent(pick.risk)) : colour.dim('-')),
          },
      ],
      picks,
    ),
  );
}
