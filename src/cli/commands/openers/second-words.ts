import type { Position } from '../../../solver/position.js';
import {
  adviceByPattern,
  measureSecondWords,
  optimalByPattern,
  type PatternAdvice,
  rankSecondWords,
  type SecondWord,
} from '../../../studies/openers/second-words.js';
import { counted, listed, percent, withCommas } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { paragraph } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { withProgress } from '../../output/progress.js';
import { type Cell, rounded, type Sheet } from '../../output/sheet.js';
import { type Column, renderTable } from '../../output/table.js';
import { renderRow } from '../../output/tiles.js';
import { effortOf } from '../../wordle-options.js';
import { chooseRows, type OpenersFlags, wordsNamed } from './flags.js';

const right = (title: string): Column => ({ title, align: 'right' });

const optimalCells = ({ word, optimal }: PatternAdvice): Cell[] => [
  word,
  optimal?.expectedGuesses ? rounded(optimal.expectedGuesses, 6) : null,
  optimal?.proven ?? null,
];

function optimalTexts({ word, optimal }: PatternAdvice): string[] {
  if (!word) return [colour.dim('won')];
  const figure = optimal ? (optimal.expectedGuesses?.toFixed(3) ?? `wins ${percent(optimal.winChance)}`) : '';
  return [word, figure, optimal?.proven === false ? 'not proven' : ''];
}

const patternsSheet = (rows: readonly PatternAdvice[], isExact = false): Sheet => ({
  columns: [
    'opener',
    'pattern',
    'probability',
    'count',
    'bestGuess',
    'bestAnswer',
    ...(isExact ? ['word', 'expectedGuesses', 'proven'] : []),
  ],
  rows: rows.map((row) => [
    row.opener,
    row.pattern,
    rounded(row.probability, 6),
    row.count,
    row.bestGuess,
    row.bestAnswer,
    ...(isExact ? optimalCells(row) : []),
  ]),
});

const patternsTable = (rows: readonly PatternAdvice[], isExact = false): string[] =>
  renderTable(
    [
      { title: 'first row' },
      { title: 'pattern' },
      right('chance'),
      right('words left'),
      ...(isExact
        ? [{ title: 'optimal' }, right('to go'), { title: '' }]
        : [{ title: 'best guess' }, { title: 'best answer' }]),
    ],
    rows.map((row) => [
      renderRow({ guess: row.opener, pattern: row.pattern }),
      colour.dim(row.pattern),
      percent(row.probability),
      withCommas(row.count),
      ...(isExact
        ? optimalTexts(row)
        : [row.bestGuess ?? colour.dim('won'), colour.green(row.bestAnswer ?? '')]),
    ]),
  );

const wordsSheet = (rows: readonly SecondWord[]): Sheet => ({
  columns: ['rank', 'word', 'fits', 'remainingIfFits', 'remaining'],
  rows: rows.map(({ rank, word, fits, remainingIfFits, remaining }) => [
    rank,
    word,
    rounded(fits, 6),
    remainingIfFits && rounded(remainingIfFits),
    rounded(remaining),
  ]),
});

const wordsTable = (rows: readonly SecondWord[]): string[] =>
  renderTable(
    [
      right('rank'),
      { title: 'word' },
      right('still fits'),
      right('left if it fits'),
      right('left if always played'),
    ],
    rows.map((row) => [
      String(row.rank),
      row.word,
      percent(row.fits),
      row.remainingIfFits?.toFixed(2) ?? '-',
      row.remaining.toFixed(2),
    ]),
  );

export async function secondWords(
  start: Position,
  given: readonly string[],
  flags: OpenersFlags,
): Promise<Presentation> {
  const { exact, rankBy } = flags;
  const { lexicon, mode } = start.game;
  const openers = wordsNamed(lexicon, given, '--second');
  const measured = await withProgress('Ranking', flags, (report) =>
    measureSecondWords(start, openers, { noRepeats: !flags.repeats }, report),
  );
  const { rows: words, notes } = chooseRows(
    lexicon,
    rankSecondWords(measured, flags.secondBy ?? 'fits'),
    flags,
  );
  const [blind] = rankSecondWords(measured, 'remaining');
  const searched = exact ? await optimalByPattern(start, openers, rankBy, effortOf(flags)) : undefined;
  const patterns = () => searched ?? openers.flatMap((opener) => adviceByPattern(start, opener, rankBy));
  const basis = exact
    ? "Each pattern's word is the solver's optimal pick, with the fewest expected guesses."
    : `Each pattern's words are ranked by ${rankBy}, which looks one guess ahead. The solver's optimal pick often differs: --exact gives it.`;

  const after = `after ${listed(openers)}${openers.length > 1 ? ' (pooled)' : ''}`;
  const blindAdvice =
    mode !== 'easy'
      ? 'Hard mode may refuse a word that does not fit, so not every word can always be played.'
      : `To play whatever the tiles: ${blind.word}, which leaves ${blind.remaining.toFixed(2)} words on average.`;
  const wordsScreen = () => [
    ...paragraph(`General second words ${after}:`),
    '',
    ...wordsTable(words),
    '',
    ...paragraph(blindAdvice),
  ];
  return {
    notes,
    json: () => ({ openers, rankedBy: exact ? 'guesses' : rankBy, sheet: patterns(), secondWords: words }),
    sheet: () => (flags.secondBy ? wordsSheet(words) : patternsSheet(patterns(), exact)),
    summary: () => [
      ...(flags.secondBy ? [] : [basis]),
      `General second words ${after}: ${listed(
        words.map(({ word }) => word),
        10,
      )}.`,
      blindAdvice,
    ],
    screen() {
      if (flags.quiet) return flags.secondBy ? wordsTable(words) : patternsTable(patterns(), exact);
      if (flags.secondBy) return wordsScreen();
      const rows = patterns();
      const heading = `What to play ${after}: ${counted(rows.length, 'pattern')}, likeliest first.`;
      return [...paragraph(`${heading} ${basis}`), '', ...patternsTable(rows, exact), '', ...wordsScreen()];
    },
  };
}
