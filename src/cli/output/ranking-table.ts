import type { RankingRow } from '../../advice/advice.js';
import type { CostedGuess } from '../../advice/by-guesses.js';
import { wordKind } from '../../lexicon/history.js';
import { isEveryday, type Lexicon, wordId } from '../../lexicon/lexicon.js';
import type { RankedGuess } from '../../solver/ranking.js';
import { percent } from '../../support/text.js';
import { colour } from './colour.js';
import { renderTable } from './table.js';

interface Marks {
  /** The word to play. */
  marked?: string;
  /** Whether a lone candidate may yet not be the answer. */
  isUnsure?: boolean;
}

function tagOf(lexicon: Lexicon, { word, probability }: RankedGuess): string {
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

/** Ranked guesses for a terminal, with possible answers and words off the answer list marked. */
export function rankingTable(
  lexicon: Lexicon,
  rows: readonly RankingRow[],
  { marked, isUnsure }: Marks = {},
): string[] {
  const hasGuesses = rows.some((row) => 'guesses' in row);
  const titles = [
    'rank',
    'word',
    ...(hasGuesses ? ['guesses'] : []),
    'bits',
    'remaining',
    'worst',
    hasGuesses ? 'chance' : 'probability',
    '',
  ];
  const lines = renderTable(
    titles.map((title) => ({ title, align: title === 'word' || title === '' ? 'left' : 'right' })),
    rows.map((row) => {
      const { rank, word, bits, remaining, worst, probability } = row;
      const chance = isUnsure && probability === 1 ? 'likeliest' : percent(probability);
      const paint = word === marked ? colour.bold.inverse : probability > 0 ? colour.green : String;
      return [
        String(rank),
        paint(word),
        ...(hasGuesses ? [guessesCell(row)] : []),
        ...[bits.toFixed(4), remaining.toFixed(2), String(worst)],
        probability > 0 ? chance : colour.dim('-'),
        tagOf(lexicon, row),
      ];
    }),
  );
  return lines.map((line, at) =>
    marked && rows[at - 1]?.word === marked ? colour.bold('>') + line.slice(1) : line,
  );
}
