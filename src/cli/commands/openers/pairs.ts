import { playableCount } from '../../../lexicon/lexicon.js';
import { modeName } from '../../../rules/mode.js';
import { roundingNotes } from '../../../search/costs.js';
import type { Position } from '../../../solver/position.js';
import {
  bestPairs,
  DEFAULT_SHORTLIST,
  MOST_PAIRS,
  type Pair,
  type ProvenPair,
  promisingPairs,
  provenPairs,
} from '../../../studies/pairs/pairs.js';
import { wordLimitSentences } from '../../../studies/word-limit.js';
import { figureColumn, fixed, table, textColumn } from '../../../support/columns.js';
import { InputError } from '../../../support/errors.js';
import { counted, withCommas } from '../../../support/text.js';
import type { Presentation } from '../../output/present.js';
import { COST_COLUMNS, type OpenersRequest } from './request.js';

interface Ranked {
  rows: (Pair & Partial<ProvenPair>)[];
  pairs: number;
  /** The pairs that the ranks are among. */
  covered: number;
  summary: string[];
}

const countedPairs = (pairs: number, { repeats }: OpenersRequest): string =>
  `${counted(pairs, 'pair')}${repeats ? '' : ' of words with no repeated letter'}`;

async function byBits(start: Position, request: OpenersRequest): Promise<Ranked> {
  const { best, pairs } = await request.run.track('Pairing', (report) =>
    bestPairs(start, request.top, { noRepeats: !request.repeats }, report),
  );
  const scope = `The best of all ${countedPairs(pairs, request)} on ${counted(start.candidates.length, 'answer')}`;
  return { rows: best, pairs, covered: pairs, summary: [`${scope}, by the bits of both words together.`] };
}

async function byGuesses(start: Position, request: OpenersRequest): Promise<Ranked> {
  const { top, shortlist = Math.max(top, DEFAULT_SHORTLIST) } = request;
  const { best, pairs } = await request.run.track('Pairing', (report) =>
    promisingPairs(start, shortlist, { noRepeats: !request.repeats }, report),
  );
  const rows = await provenPairs(start, best, request.run);
  const answers = counted(start.candidates.length, 'answer');
  const figure = start.game.lexicon.weights
    ? `A mean is the guesses of both words and optimal play after them, over ${answers} weighed by the prior.`
    : `A total is the guesses of both words and optimal play after them, for all ${answers}.`;
  const scope =
    rows.length < best.length
      ? `Interrupted after ${withCommas(rows.length)} of a shortlist of ${counted(best.length, 'pair')}: these are the best so far.`
      : rows.some(({ proven }) => !proven)
        ? `The best found among ${countedPairs(best.length, request)}.`
        : best.length < pairs
          ? `Each figure is proven, but the ranks are within a shortlist: the ${withCommas(best.length)} most promising of ${countedPairs(pairs, request)}. --shortlist sets its size.`
          : `Proven among all ${countedPairs(pairs, request)}.`;
  return { rows: rows.slice(0, top), pairs, covered: rows.length, summary: [figure, scope] };
}

function checkRequest({ game }: Position, { top, shortlist = 0, exact }: OpenersRequest): void {
  if (game.mode !== 'easy') {
    throw new InputError(
      `${modeName(game.mode)} may forbid the second word, so --pairs is for easy mode. Leave out --${game.mode}, or try one pair with "wordle-solver tree WORD WORD --${game.mode}".`,
    );
  }
  const words = playableCount(game.lexicon);
  if (Math.min(Math.max(top, shortlist), (words * (words - 1)) / 2) > MOST_PAIRS)
    throw new InputError(
      `That is too many pairs. Give --top and --shortlist at most ${withCommas(MOST_PAIRS)}.`,
    );
  if (exact && game.maxGuesses < 2)
    throw new InputError('A pair does not fit in 1 row. Raise --max-guesses.');
}

export async function openingPairs(start: Position, request: OpenersRequest): Promise<Presentation> {
  checkRequest(start, request);
  const { exact } = request;
  const { rows, pairs, covered, summary } = await (exact ? byGuesses : byBits)(start, request);
  if (pairs === 0)
    throw new InputError('A pair takes two words, and only one may be played. Give a longer list.');
  const notes = [...start.game.lexicon.notes, ...roundingNotes(start, rows)];
  const ranking = rows.map((row, at) => ({ rank: at + 1, ...row }));
  return {
    notes,
    json: () => ({ ranking, games: start.candidates.length, covered, pairs, notes }),
    table: () =>
      table<(typeof ranking)[number]>(
        [
          figureColumn('rank'),
          { ...textColumn('words'), value: ({ words }) => words.join(' ') },
          { ...figureColumn('bits', fixed(4)), spare: 2 },
          ...(exact ? COST_COLUMNS : []),
        ],
        ranking,
      ),
    summary: () => [...summary, ...wordLimitSentences(start.game.lexicon)],
  };
}
