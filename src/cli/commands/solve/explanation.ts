import type { Explanation } from '../../../advice/explain.js';
import { isWin } from '../../../rules/pattern.js';
import { letterCount } from '../../../rules/word.js';
import { type Table, table, textColumn } from '../../../support/columns.js';
import { counted, listed, percent, withCommas } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { bar, paragraph } from '../../output/layout.js';
import { looks, textWidth } from '../../output/streams.js';
import { drawTable } from '../../output/table.js';
import { renderRow } from '../../output/tiles.js';

const MOST_GROUPS = 12;
const LONGEST_BAR = 12;

/** As many as fit beside the other columns. */
function wordsCell(words: readonly string[]): string {
  const length = letterCount(words[0], looks);
  const room = Math.max(Math.floor((textWidth() - 4 * length - LONGEST_BAR - 30) / (length + 2)), 0);
  if (words.length <= room + 1) return listed(words);
  return room > 0 ? listed(words, room) : counted(words.length, 'word');
}

export const explanationTable = ({ word, groups }: Explanation, shown = groups): Table =>
  table(
    [
      { name: 'word', value: () => word },
      { name: 'pattern', title: 'tiles', show: ({ pattern }) => renderRow({ guess: word, pattern }) },
      { name: 'probability', title: 'chance', digits: 6, figure: percent },
      {
        title: '',
        show: ({ probability }) => bar((LONGEST_BAR * probability) / groups[0].probability),
        spare: 2,
      },
      { name: 'count', value: ({ words }) => words.length },
      {
        ...textColumn('next'),
        show: ({ pattern, next }) => (isWin(pattern) ? colour.green('won') : (next ?? '-')),
      },
      {
        name: 'words',
        title: 'words left',
        value: ({ words }) => words.join(' '),
        show: ({ words }) => wordsCell(words),
        spare: 1,
      },
    ],
    shown,
  );

/** A bar for each of the likeliest patterns, with the word to play after it. */
export function explanationChart(explanation: Explanation): string[] {
  const { word, groups } = explanation;
  // The win is worth its line however unlikely it is.
  const shown = groups.filter(({ pattern }, at) => at < MOST_GROUPS || isWin(pattern));
  const rest = groups.filter((group) => !shown.includes(group));
  const largest = Math.max(...groups.map(({ words }) => words.length));
  const total = groups.reduce((sum, { words }) => sum + words.length, 0);
  const share = percent(rest.reduce((sum, { probability }) => sum + probability, 0));
  return [
    ...paragraph(
      `${word} splits the ${counted(total, 'candidate')} into ${counted(groups.length, 'group')}, the largest of ${withCommas(largest)}:`,
    ),
    ...drawTable(explanationTable(explanation, shown)),
    ...(rest.length > 0
      ? paragraph(
          `${counted(rest.length, 'rarer pattern')} for the other ${share}; --json has them all.`,
          ' ',
        )
      : []),
  ];
}
