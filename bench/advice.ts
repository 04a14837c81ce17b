import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInWords } from '../src/lexicon/built-in.js';
import { dateOfDay, dayNumber } from '../src/support/dates.js';
import { Random } from '../src/support/random.js';
import {
  againstStartUp,
  commandLine,
  type Result,
  runProcess,
  type Section,
  scratchFolder,
} from './measure.js';

const call = (line: string) => () => commandLine(line.split(' '));

function sheetCost(opener: string): Result {
  const { mean, optimalMean } = JSON.parse(runProcess(call(`sheet ${opener} --json`)()).stdout);
  const cost = mean - optimalMean;
  return {
    work: `a sheet of 12 words for ${opener}`,
    measured: `${cost.toFixed(3)} guesses`,
    target: 'at most 0.15',
    met: cost <= 0.15,
  };
}

/** Games of a usual opener, two words at random and the answer. */
function statsTime(games: number): number {
  const random = new Random(1);
  const answers = builtInWords('nyt', 'answers', 5);
  const lines = Array.from({ length: games }, (_, day) => {
    const words = new Set(['crane', ...[0, 1, 2].map(() => random.pick(answers))]);
    return `${dateOfDay(dayNumber('2022-01-01') + day)} ${[...words].join(' ')}\n`;
  });
  const path = join(scratchFolder(), 'journal.txt');
  writeFileSync(path, lines.join(''));
  return runProcess(commandLine(['stats', path, '--json', '--no-cache'])).milliseconds;
}

function statsScaling(): Result {
  const [few, many] = [250, 1000].map(statsTime);
  const measured = `${(many / few).toFixed(1)} x 250 games (${(many / 1000).toFixed(1)} s)`;
  return { work: 'stats on 1,000 games', measured, target: 'about 4 x', met: many / few <= 5 };
}

export const bench: Section = () => [
  ...['slate:bbbbb', 'slate:bbbby', 'slate:bbybb'].map((board) =>
    againstStartUp(`${board} --rank-by guesses`, call(`${board} --rank-by guesses`), 15, 7),
  ),
  againstStartUp('raise:bygbb --explain', call('raise:bygbb --explain')),
  againstStartUp('sheet crane', call('sheet crane'), 100, 3),
  ...['crane', 'slate', 'salet'].map(sheetCost),
  statsScaling(),
];
