import type { RankingRow } from '../../advice/advice.js';
import type { CostedGuess } from '../../advice/by-guesses.js';
import { isKnownWord } from '../../lexicon/known-words.js';
import { type Lexicon, wordId } from '../../lexicon/lexicon.js';
import { type Column, figureColumn, fixed, type Table, table, textColumn } from '../../support/columns.js';
import { percent } from '../../support/text.js';
import { colour } from './colour.js';

/** What the main screen adds to a ranking. */
interface Marks {
  /** The word to play. */
  marked?: string;
  /** Guesses are counted from the game's first row. */
  rowsPlayed: number;
  chanceText(chance: number): string;
}

/** A row, which may stand for so many others with the same figures too. */
export type ShownRow = RankingRow & { tied?: number };

function wordTag(lexicon: Lexicon, { word, probability, tied }: ShownRow): string {
  if (tied) return colour.dim(`and ${tied} more, tied`);
  const id = wordId(lexicon, word) ?? -1;
  if (probability === 0) return isKnownWord(lexicon, word) ? '' : colour.dim('unusual word');
  return lexicon.past?.lastUsed.has(id) ? colour.yellow('used before') : colour.green('possible answer');
}

function guessesCell({ guesses = null, proven, playedOn }: Partial<CostedGuess>, rowsPlayed = 0): string {
  const toGo = playedOn?.expectedGuesses ?? guesses;
  return toGo === null ? '?' : `${proven ? '' : '~'}${(rowsPlayed + toGo).toFixed(3)}`;
}

function riskCell({ guesses = null, playedOn }: Partial<CostedGuess>): string {
  if (playedOn) return percent(1 - playedOn.winChance);
  return guesses === null ? '?' : colour.dim('-');
}

/** The columns of ranked guesses. */
export function rankingColumns(marks?: Marks): Column<ShownRow>[] {
  const paint = ({ word, probability }: RankingRow) =>
    word === marks?.marked ? colour.bold.inverse(word) : probability > 0 ? colour.green(word) : word;
  const chance = ({ probability }: RankingRow) =>
    probability === 0 ? colour.dim('-') : (marks?.chanceText ?? percent)(probability);
  return [
    {
      ...figureColumn('rank'),
      show: ({ rank, tied }) => (rank && tied ? `${rank}-${rank + tied}` : String(rank ?? '?')),
    },
    { ...textColumn('word'), show: paint },
    // Openers differ only in later digits.
    { ...figureColumn('bits', fixed(marks ? 2 : 4)), spare: 1 },
    { ...figureColumn('remaining', fixed(2)), spare: 2 },
    { ...figureColumn('worst', String), spare: 3 },
    { ...figureColumn('probability'), title: 'chance', digits: 6, show: chance, spare: 1 },
  ];
}

/** On the screen, possible answers and words off the answer list are marked. */
export function rankingTable(lexicon: Lexicon, rows: readonly ShownRow[], marks?: Marks): Table {
  const hasGuesses = rows.some((row) => 'guesses' in row);
  return table<ShownRow>(
    [
      ...rankingColumns(marks),
      hasGuesses && { ...figureColumn('guesses'), show: (row) => guessesCell(row, marks?.rowsPlayed) },
      rows.some((row) => 'playedOn' in row) && { title: 'risk', figure: String, show: riskCell },
      hasGuesses && { name: 'proven' },
      { title: '', show: (row) => wordTag(lexicon, row), spare: 4 },
    ],
    rows,
  );
}
