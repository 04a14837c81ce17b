import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadLexicon } from '../src/files/load-lexicon.js';
import { readHistoryFiles } from '../src/files/read-history-file.js';
import { readWordFile } from '../src/files/read-word-file.js';
import type { Lexicon } from '../src/lexicon/lexicon.js';
import { Random } from '../src/support/random.js';
import {
  againstStartUp,
  commandLine,
  homeFolder,
  type Result,
  runProcess,
  type Section,
  scratchFolder,
  startUpTime,
} from './measure.js';
import { provenAfter } from './optimal.js';

export const DAY = '2026-05-01';
export const TODAY = ['--list', 'today', '--date', DAY];

export const historyLexicon = (history: string, guesses: string): Lexicon =>
  loadLexicon({
    history: readHistoryFiles([history], '--history'),
    guesses: readWordFile(guesses, '--guesses'),
    date: DAY,
  });

/** From an independent exact program, for the history prior of that day. */
const WEIGHTED_TOTALS: [start: string, total: number, weight: number][] = [
  ['slate:bbbbg corni:bybbb', 33, 22],
  ['catch:bgggg', 376, 291],
  ['raise:bygbb', 4814, 2378],
  ['crane:bybbb', 13_887, 6277],
  ['slate:bbbbb', 44_860, 18_245],
  ['audio:ybbbb', 81_599, 30_102],
  ['slate', 514_437, 165_716],
  ['salet', 511_307, 165_716],
];

function weightedTotals(answers: string, guesses: string): Result[] {
  return WEIGHTED_TOTALS.map(([start, total, weight]) => {
    const args = commandLine([
      ...(start.includes(':') ? [start] : ['openers', '--compare', start]),
      ...[
        '--answers',
        answers,
        '--guesses',
        guesses,
        '--prior',
        'frequency',
        '--exact',
        '--threads',
        '1',
        '--json',
      ],
    ]);
    const document = JSON.parse(runProcess(args).stdout);
    const { expectedGuesses, proven } = document.optimal ?? document.ranking[0];
    if (!proven || expectedGuesses !== total / weight)
      throw new Error(`${start} takes ${expectedGuesses} guesses, not ${total} / ${weight}.`);
    return againstStartUp(`weighted ${start} = ${total}`, () => args, 25, 5);
  });
}

function replay(...flags: string[]): Result[] {
  const before = startUpTime();
  const { stdout, milliseconds } = runProcess(
    commandLine([
      'simulate',
      ...TODAY,
      '--strategy',
      'optimal',
      '--opener',
      'slate',
      '--from',
      '2025-01-01',
      '--threads',
      '2',
      '--no-save',
      '--json',
      ...flags,
    ]),
  );
  const [{ games, mean, failures }] = JSON.parse(stdout).strategies;
  const ratio = (2 * milliseconds) / (before + startUpTime());
  const work = [`${games} real days from slate`, ...flags].join(' ');
  const isEasy = flags.length === 0;
  return [
    {
      work,
      measured: `${mean.toFixed(4)} guesses, ${failures} lost`,
      ...(isEasy && { target: '3.12, none lost', met: mean <= 3.12 && failures === 0 }),
    },
    {
      work: `${work}, time`,
      measured: `${ratio.toFixed(0)} x node`,
      ...(isEasy && { target: 'at most 1500 x', met: ratio <= 1500 }),
    },
  ];
}

/** The largest groups after good openers and poor ones. */
const SECOND_GUESSES = [
  'slate:bbbbb',
  'crane:bbbbb',
  'salet:bbbyb',
  'audio:ybbbb',
  'adieu:bbbyb',
  'qajaq:bbbbb',
  'slate:bbbbb --hard',
];

/** Each call finds one game more than the last. They are real days, played with crane, a drawn word and the answer. */
function statsAfterAGame({ past, words, answers }: Lexicon): Result {
  const random = new Random(1);
  const days = [...(past?.lastUsed ?? [])].sort((a, b) => (a[1] < b[1] ? -1 : 1)).slice(-210);
  const lines = days.map(
    ([id, date]) => `${date} ${[...new Set(['crane', words[random.pick(answers)], words[id]])].join(' ')}\n`,
  );
  const path = join(scratchFolder(), 'journal.txt');
  let games = 200;
  const withOneMore = () => {
    writeFileSync(path, lines.slice(0, games++).join(''));
    return commandLine(['stats', path, ...TODAY]);
  };
  return againstStartUp('stats on 200 games, after one more', withOneMore, 15, 9);
}

function withHistory(history: string, guesses: string): Result[] {
  const lexicon = historyLexicon(history, guesses);
  const call = (line: string) => () => commandLine([...line.split(' ').filter(Boolean), ...TODAY]);
  const firstCall = (flags: string) => () => call(`${flags} --cache-dir ${scratchFolder()}`)();
  runProcess(commandLine(['update', '--history-from', history, '--guesses-from', guesses]));
  try {
    return [
      againstStartUp('a late row', call('slate:bbbbg corni:bybbb'), 2.9),
      againstStartUp('a late row, as a table', call('slate:bbbbb cornu:bybby --format table'), 3.9),
      ...SECOND_GUESSES.map((line) => againstStartUp(line, call(line), 20, 7)),
      ...['slate', 'salet', 'crane'].map((opener) => provenAfter(opener, lexicon)),
      againstStartUp('empty board, cache warm', call(''), undefined),
      againstStartUp("the day's first call", firstCall(''), 25, 3),
      againstStartUp("the day's first call, hard", firstCall('--hard'), 40, 3),
      againstStartUp('a review', call('review crane moist input'), 8.1, 5),
      againstStartUp('a review, hard', call('review crane moist input --hard'), 11, 5),
      againstStartUp('sheet slate --hard', call('sheet slate --hard'), 200, 1),
      statsAfterAGame(lexicon),
      ...replay(),
      ...replay('--hard'),
    ];
  } finally {
    // The first update changes the default list.
    rmSync(homeFolder, { recursive: true });
  }
}

export const bench: Section = ({ history, guesses, weighted }) => {
  if (!guesses) return [{ work: 'skipped', measured: 'needs --guesses, with --history or --weighted' }];
  return [
    ...(weighted ? weightedTotals(weighted, guesses) : []),
    ...(history ? withHistory(history, guesses) : []),
  ];
};
