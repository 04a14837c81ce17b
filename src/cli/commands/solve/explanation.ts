import type { Explanation } from '../../../advice/explain.js';
import { isWin } from '../../../game/pattern.js';
import { counted, listed, percent, withCommas } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { bar, paragraph } from '../../output/layout.js';
import { textWidth } from '../../output/streams.js';
import { renderTable } from '../../output/table.js';
import { renderRow } from '../../output/tiles.js';

const MOST_GROUPS = 12;
const LONGEST_BAR = 12;

/** A bar for each of the likeliest patterns, with the word to play after it. */
export function explanationChart({ word, groups }: Explanation): string[] {
  // The win is worth its line however unlikely it is.
  const shown = groups.filter(({ pattern }, at) => at < MOST_GROUPS || isWin(pattern));
  const rest = groups.filter((group) => !shown.includes(group));
  const length = groups[0].pattern.length;
  const room = Math.max(Math.floor((textWidth() - 4 * length - LONGEST_BAR - 30) / (length + 2)), 0);
  const table = renderTable(
    [
      { title: 'tiles' },
      { title: 'chance', align: 'right' },
      { title: '' },
      { title: 'next' },
      { title: 'words left' },
    ],
    shown.map(({ pattern, probability, words, next }) => [
      renderRow({ guess: word, pattern }),
      percent(probability),
      bar((LONGEST_BAR * probability) / groups[0].probability),
      isWin(pattern) ? colour.green('won') : (next ?? '-'),
      words.length <= room + 1
        ? listed(words)
        : room > 0
          ? listed(words, room)
          : counted(words.length, 'word'),
    ]),
  );
  const largest = Math.max(...groups.map(({ words }) => words.length));
  const total = groups.reduce((sum, { words }) => sum + words.length, 0);
  const share = percent(rest.reduce((sum, { probability }) => sum + probability, 0));
  return [
    ...paragraph(
      `${word} splits the ${counted(total, 'candidate')} into ${counted(groups.length, 'group')}, the largest of ${withCommas(largest)}:`,
    ),
    ...table,
    ...(rest.length > 0
      ? paragraph(
          `${counted(rest.length, 'rarer pattern')} for the other ${share}; --json has them all.`,
          ' ',
        )
      : []),
  ];
}
