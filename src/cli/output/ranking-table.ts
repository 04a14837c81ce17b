import type { RankingRow } from '../../advice/advice.js';
import type { CostedGuess } from '../../advice/by-guesses.js';
import { isKnownWord } from '../../lexicon/known-words.js';
import { type Lexicon, wordId } from '../../lexicon/lexicon.js';
import { type Column, figureColumn, fixed, type Table, table, textColumn } from '../../support/columns.js';
import { percent } from '../../support/text.js';
import { colour } from './colour.js';

interface Marks {
  /** The word to play. */
  marked?: string;
  /** Whether a lone candidate may yet not be the answer. */
  isUnsure?: boolean;
}

/** A row, which may stand for so many others with the same figures too. */
export type ShownRow = RankingRow & { tied?: number };

function wordTag(lexicon: Lexicon, { word, probability, tied }: ShownRow): string {
  if (tied) return colour.dim(`and ${tied} more as good`);
  const id = wordId(lexicon, word) ?? -1;
  if (probability === 0) return isKnownWord(lexicon, word) ? '' : colour.dim('unusual word');
  return lexicon.past?.lastUsed.has(id) ? colour.yellow('used before') : colour.green('possible answer');
}

function guessesCell({ guesses = null, proven, playedOn }: Partial<CostedGuess>): string {
  if (playedOn) return playedOn.expectedGuesses.toFixed(3);
  return guesses === null ? '?' : `${proven ? '' : '~'}${guesses.toFixed(3)}`;
}

const winsCell = ({ guesses = null, playedOn }: Partial<CostedGuess>): string =>
  playedOn || guesses !== null ? percent(playedOn?.winChance ?? 1) : '?';

/** The columns of ranked guesses. */
export function rankingColumns({ marked, isUnsure }: Marks = {}): Column<ShownRow>[] {
  const paint = ({ word, probability }: RankingRow) =>
    word === marked ? colour.bold.inverse(word) : probability > 0 ? colour.green(word) : word;
  const chance = ({ probability }: RankingRow) =>
    probability === 0 ? colour.dim('-') : isUnsure && probability === 1 ? 'likeliest' : percent(probability);
  return [
    {
      ...figureColumn('rank'),
      show: ({ rank, tied }) => (rank && tied ? `${rank}-${rank + tied}` : String(rank ?? '?')),
    },
    { ...textColumn('word'), show: paint },
    { ...figureColumn('bits', fixed(4)), spare: 1 },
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
      hasGuesses && { ...figureColumn('guesses'), title: 'to go', show: guessesCell },
      rows.some((row) => 'playedOn' in row) && { title: 'wins', figure: String, show: winsCell },
      hasGuesses && { name: 'proven' },
      { title: '', show: (row) => wordTag(lexicon, row), spare: 4 },
    ],
    rows,
  );
}
