import { type Mode, modeName } from '../../../rules/mode.js';
import type { Position } from '../../../solver/position.js';
import {
  adviceByPattern,
  measureSecondWords,
  optimalByPattern,
  type PatternAdvice,
  rankSecondWords,
  type SecondWord,
} from '../../../studies/openers/second-words.js';
import { wordLimitSentences } from '../../../studies/word-limit.js';
import { type Column, figureColumn, fixed, type Table, table, textColumn } from '../../../support/columns.js';
import { counted, listed, percent } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { paragraph } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { drawTable } from '../../output/table.js';
import { renderRow } from '../../output/tiles.js';
import { chooseRows, type OpenersRequest, wordsNamed } from './request.js';

const OPTIMAL_COLUMNS: Column<PatternAdvice>[] = [
  { name: 'word', title: 'optimal', show: ({ word }) => word ?? colour.dim('won') },
  {
    ...figureColumn('expectedGuesses'),
    title: 'guesses',
    digits: 6,
    value: ({ optimal }) => optimal?.expectedGuesses,
    show({ optimal }) {
      if (!optimal) return '';
      const { expectedGuesses, winChance } = optimal;
      // The screen counts the opener too.
      return expectedGuesses === null ? `wins ${percent(winChance)}` : (1 + expectedGuesses).toFixed(3);
    },
  },
  {
    name: 'proven',
    title: '',
    value: ({ optimal }) => optimal?.proven,
    show: ({ optimal }) => (optimal?.proven === false ? 'not proven' : ''),
  },
];

const patternsTable = (rows: readonly PatternAdvice[], isExact = false): Table =>
  table(
    [
      {
        name: 'opener',
        title: 'first row',
        show: ({ opener, pattern }) => renderRow({ guess: opener, pattern }),
      },
      { ...textColumn('pattern'), show: ({ pattern }) => colour.dim(pattern), spare: 4 },
      { name: 'probability', title: 'chance', digits: 6, figure: percent, spare: 1 },
      { ...figureColumn('count'), title: 'words left', spare: 3 },
      {
        name: 'bestGuess',
        title: isExact ? undefined : 'best guess',
        show: (row) => row.bestGuess ?? colour.dim('won'),
      },
      {
        name: 'bestAnswer',
        title: isExact ? undefined : 'best answer',
        show: (row) => colour.green(row.bestAnswer ?? ''),
        spare: 2,
      },
      ...(isExact ? OPTIMAL_COLUMNS : []),
    ],
    rows,
  );

const wordsTable = (rows: readonly SecondWord[], mode: Mode): Table =>
  table(
    [
      { ...figureColumn('rank'), spare: 3 },
      textColumn('word'),
      { name: 'fits', title: 'still fits', digits: 6, figure: percent, spare: 1 },
      { name: 'remainingIfFits', title: 'left if it fits', figure: fixed(2), spare: 4 },
      { name: 'remaining', title: 'left if played', figure: fixed(2), spare: 2 },
      { name: 'legal', title: mode === 'easy' ? undefined : 'still legal', digits: 6, figure: percent },
    ],
    rows,
  );

export async function secondWords(
  start: Position,
  given: readonly string[],
  request: OpenersRequest,
): Promise<Presentation> {
  const { exact, rankBy } = request;
  const { lexicon, mode } = start.game;
  const openers = wordsNamed(lexicon, given, '--second');
  const measured = await request.run.track('Ranking', (report) =>
    measureSecondWords(start, openers, { noRepeats: !request.repeats }, report),
  );
  const { rows: words, notes } = chooseRows(
    lexicon,
    rankSecondWords(measured, request.secondBy ?? 'fits'),
    request,
  );
  const [blind] = rankSecondWords(measured, 'remaining');
  const isAllLegal = request.secondBy === 'legal' && mode === 'easy';
  const searched = exact ? await optimalByPattern(start, openers, rankBy, request.run) : undefined;
  const patterns = () => searched ?? openers.flatMap((opener) => adviceByPattern(start, opener, rankBy));
  const basis = exact
    ? "Each pattern's word is the solver's optimal pick, which avoids a loss first and then takes the fewest guesses. Any that is not proven is marked."
    : `Each pattern's words are ranked by ${rankBy}, which looks one guess ahead. The solver's optimal pick often differs: --exact gives it.`;

  const after = `after ${listed(openers)}${openers.length > 1 ? ' (pooled)' : ''}`;
  const blindAdvice =
    mode !== 'easy'
      ? `${modeName(mode)} may refuse a word, so not every word can always be played.`
      : `To play whatever the tiles: ${blind.word}, which leaves ${blind.remaining.toFixed(2)} words on average.`;
  const closing = [blindAdvice, ...wordLimitSentences(lexicon)];
  const mainTable = () => (request.secondBy ? wordsTable(words, mode) : patternsTable(patterns(), exact));
  const wordsScreen = () => [
    ...paragraph(`General second words ${after}:`),
    '',
    ...drawTable(wordsTable(words, mode), request.secondBy),
    '',
    ...paragraph(closing.join(' ')),
  ];
  return {
    notes: isAllLegal ? [...notes, 'In easy mode every word is legal. Add --hard or --ultra-hard.'] : notes,
    json: () => ({ openers, rankedBy: exact ? 'guesses' : rankBy, sheet: patterns(), secondWords: words }),
    table: mainTable,
    summary: () => [
      ...(request.secondBy ? [] : [basis]),
      `General second words ${after}: ${
        listed(
          words.map(({ word }) => word),
          10,
        ) || 'none'
      }.`,
      ...closing,
    ],
    screen() {
      if (request.quiet) return drawTable(mainTable(), request.secondBy);
      if (request.secondBy) return wordsScreen();
      const rows = patterns();
      const heading = `What to play ${after}: ${counted(rows.length, 'pattern')}, ${openers.length > 1 ? "each opener's " : ''}likeliest first.`;
      return [
        ...paragraph(`${heading} ${basis}`),
        '',
        ...drawTable(patternsTable(rows, exact)),
        '',
        ...wordsScreen(),
      ];
    },
  };
}
