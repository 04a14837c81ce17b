import { playableCount } from '../../../lexicon/lexicon.js';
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
import { InputError } from '../../../support/errors.js';
import { counted, withCommas } from '../../../support/text.js';
import { paragraph, paragraphs } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { withProgress } from '../../output/progress.js';
import { rounded } from '../../output/sheet.js';
import { renderTable } from '../../output/table.js';
import { effortOf } from '../../wordle-options.js';
import type { OpenersFlags } from './flags.js';

interface Ranked {
  rows: (Pair & Partial<ProvenPair>)[];
  pairs: number;
  /** The pairs that the ranks are among. */
  covered: number;
  summary: string[];
}

async function byBits(start: Position, flags: OpenersFlags): Promise<Ranked> {
  const { best, pairs } = await withProgress('Pairing', flags, (report) =>
    bestPairs(start, flags.top, { noRepeats: !flags.repeats }, report),
  );
  const scope = `The best of all ${counted(pairs, 'pair')} on ${counted(start.candidates.length, 'answer')}`;
  return { rows: best, pairs, covered: pairs, summary: [`${scope}, by the bits of both words together.`] };
}

async function byGuesses(start: Position, flags: OpenersFlags): Promise<Ranked> {
  const { top, shortlist = Math.max(top, DEFAULT_SHORTLIST) } = flags;
  const { best, pairs } = await withProgress('Pairing', flags, (report) =>
    promisingPairs(start, shortlist, { noRepeats: !flags.repeats }, report),
  );
  const rows = await provenPairs(start, best, effortOf(flags));
  const answers = counted(start.candidates.length, 'answer');
  const figure = start.game.lexicon.weights
    ? `A mean is the guesses of both words and optimal play after them, over ${answers} weighed by the prior.`
    : `A total is the guesses of both words and optimal play after them, for all ${answers}.`;
  const scope =
    rows.length < best.length
      ? `Interrupted after ${withCommas(rows.length)} of a shortlist of ${counted(best.length, 'pair')}: these are the best so far.`
      : best.length < pairs
        ? `Each figure is proven, but the ranks are within a shortlist: the ${withCommas(best.length)} most promising of ${counted(pairs, 'pair')}. --shortlist widens it.`
        : `Proven among all ${counted(pairs, 'pair')}.`;
  return { rows: rows.slice(0, top), pairs, covered: rows.length, summary: [figure, scope] };
}

function checkFlags({ game }: Position, { top, shortlist = 0, exact }: OpenersFlags): void {
  if (game.mode !== 'easy') {
    throw new InputError(
      'Hard mode may forbid the second word, so --pairs is for easy mode. Leave out --hard, or try one pair with "wordle-solver tree WORD WORD --hard".',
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

export async function openingPairs(start: Position, flags: OpenersFlags): Promise<Presentation> {
  checkFlags(start, flags);
  const { exact, quiet } = flags;
  const { rows, pairs, covered, summary } = await (exact ? byGuesses : byBits)(start, flags);
  if (pairs === 0)
    throw new InputError('A pair takes two words, and only one may be played. Give a longer list.');
  const { notes } = start.game.lexicon;
  const ranking = rows.map((row, at) => ({ rank: at + 1, ...row }));
  return {
    notes,
    json: () => ({ ranking, games: start.candidates.length, covered, pairs, notes }),
    sheet: () => ({
      columns: ['rank', 'words', 'bits', ...(exact ? ['total', 'proven', 'expectedGuesses'] : [])],
      rows: ranking.map(
        ({ rank, words, bits, total = null, proven = null, expectedGuesses: mean = null }) => [
          rank,
          words.join(' '),
          rounded(bits),
          ...(exact ? [total, proven, mean && rounded(mean, 6)] : []),
        ],
      ),
    }),
    summary: () => summary,
    screen() {
      const table = renderTable(
        ['rank', 'words', 'bits', ...(exact ? ['total', 'mean'] : [])].map((title) => ({
          title,
          align: title === 'words' ? 'left' : 'right',
        })),
        ranking.map(({ rank, words, bits, total, expectedGuesses: mean }) => [
          String(rank),
          words.join(' '),
          bits.toFixed(4),
          String(total ?? '-'),
          mean?.toFixed(4) ?? 'cannot win every game',
        ]),
      );
      return quiet
        ? table
        : paragraphs(
            table,
            summary.flatMap((line) => paragraph(line)),
          );
    },
  };
}
