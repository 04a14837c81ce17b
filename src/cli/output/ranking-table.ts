import type { RankingRow } from '../../advice/advice.js';
import type { CostedGuess } from '../../advice/by-guesses.js';
import { wordKind } from '../../lexicon/history.js';
import { isEveryday, type Lexicon, wordId } from '../../lexicon/lexicon.js';
import type { RankedGuess } from '../../solver/ranking.js';
import { type Column, figureColumn, fixed, type Table, table, textColumn } from '../../support/columns.js';
import { percent } from '../../support/text.js';
import { colour } from './colour.js';

interface Marks {
  /** The word to play. */
  marked?: string;
  /** Whether a lone candidate may yet not be the answer. */
  isUnsure?: boolean;
}

function wordTag(lexicon: Lexicon, { word, probability }: RankedGuess): string {
  const id = wordId(lexicon, word) ?? -1;
  const { past } = lexicon;
  if (probability === 0)
    return lexicon.isAnswer[id] ? '' : colour.dim(isEveryday(lexicon, id) ? 'off the list' : 'unusual word');
  const kind = past && wordKind(past, id);
  if (kind === 'repeat') return colour.yellow(`used ${past?.lastUsed.get(id)}`);
  return colour.green(kind === 'off-list' ? 'possible, off list' : 'possible answer');
}

function guessesCell({ guesses = null, proven }: Partial<CostedGuess>): string {
  if (guesses === null) return proven ? 'may lose' : '?';
  return `${proven ? '' : '~'}${guesses.toFixed(3)}`;
}

/** The columns of ranked guesses. */
export function rankingColumns({ marked, isUnsure }: Marks = {}): Column<RankedGuess>[] {
  const paint = ({ word, probability }: RankedGuess) =>
    word === marked ? colour.bold.inverse(word) : probability > 0 ? colour.green(word) : word;
  const chance = ({ probability }: RankedGuess) =>
    probability === 0 ? colour.dim('-') : isUnsure && probability === 1 ? 'likeliest' : percent(probability);
  return [
    figureColumn('rank', String),
    { ...textColumn('word'), show: paint },
    figureColumn('bits', fixed(4)),
    { ...figureColumn('remaining', fixed(2)), spare: 2 },
    { ...figureColumn('worst', String), spare: 3 },
    { ...figureColumn('probability'), title: 'chance', digits: 6, show: chance, spare: 1 },
  ];
}

/** On the screen, possible answers and words off the answer list are marked. */
export function rankingTable(lexicon: Lexicon, rows: readonly RankingRow[], marks?: Marks): Table {
  const hasGuesses = rows.some((row) => 'guesses' in row);
  return table<RankingRow>(
    [
      ...rankingColumns(marks),
      hasGuesses && { ...figureColumn('guesses'), show: guessesCell },
      hasGuesses && { name: 'proven' },
      { title: '', show: (row) => wordTag(lexicon, row), spare: 4 },
    ],
    rows,
  );
}
