import { join } from 'node:path';
import { budgetFor } from '../src/advice/engine.js';
import { optimalWord } from '../src/advice/optimal.js';
import { parseBoard } from '../src/game/parse-board.js';
import { isWin } from '../src/game/pattern.js';
import { readWordFile } from '../src/lexicon/files/read-word-file.js';
import { loadLexicon } from '../src/lexicon/load.js';
import { prospectAfter } from '../src/search/costs.js';
import { runLocally } from '../src/search/race.js';
import { Searcher, setupFor } from '../src/search/searcher.js';
import { chancesById } from '../src/solver/openers.js';
import { outcomesOf, positionOf, rulesOf } from '../src/solver/position.js';
import { dataPath } from '../src/support/paths.js';
import {
  againstStartUp,
  type BenchOptions,
  commandLine,
  median,
  memoryOf,
  type Result,
  runProcess,
  type Section,
} from './measure.js';

interface Case {
  list: 'nyt' | 'original' | 'large';
  /** A row, or an opener. */
  start: string;
  hard?: boolean;
  /** From Alex Selby's solver. Null where there is no sure win. */
  total: number | null;
}

const CASES: Case[] = [
  { list: 'nyt', start: 'raise:bygbb', total: 25 },
  { list: 'nyt', start: 'crane:gybbb', total: 18 },
  { list: 'nyt', start: 'catch:bgggg', total: 13 },
  { list: 'nyt', start: 'catch:bgggg', hard: true, total: null },
  { list: 'nyt', start: 'raise:bbbbb', total: 462 },
  { list: 'nyt', start: 'crane:bbbbb', total: 735 },
  { list: 'nyt', start: 'audio:ybbbb', total: 1304 },
  { list: 'nyt', start: 'salet:bbbbb', hard: true, total: 622 },
  { list: 'nyt', start: 'salet', total: 7897 },
  { list: 'nyt', start: 'raise', total: 7992 },
  { list: 'nyt', start: 'salet', hard: true, total: 8099 },
  { list: 'original', start: 'salet', total: 7920 },
  { list: 'large', start: 'raise:bbbbb', total: 703 },
];

/** The longest case above, and two that take over two seconds, where a second thread must pay. */
const LONG_CASES: Omit<Case, 'total'>[] = [
  { list: 'nyt', start: 'audio:ybbbb' },
  { list: 'nyt', start: 'mamma:bybbb' },
  { list: 'nyt', start: 'sassy:bbbbb' },
];

/** The total that the peer prints when there is no sure win. */
const PEER_NO_WIN = 1_000_000_000;

const labelOf = ({ list, start, hard }: Omit<Case, 'total'>): string =>
  `${list}${hard ? ' hard' : ''} ${start}`;

function filesOf(list: Case['list'], { large = '' }: BenchOptions): string[] {
  return ['answers', 'guesses'].map((part) =>
    list === 'large' ? join(large, `large-${part}.txt`) : dataPath(list, `${part}.txt`),
  );
}

function ownCommand(
  { list, start, hard }: Omit<Case, 'total'>,
  options: BenchOptions,
  threads: number,
): string[] {
  const [answers, guesses] = filesOf(list, options);
  return commandLine([
    ...(start.includes(':') ? [start] : ['openers', '--compare', start]),
    ...(list === 'large' ? ['--answers', answers, '--guesses', guesses] : ['--list', list]),
    ...(hard ? ['--hard'] : []),
    ...['--exact', '--json', '--threads', String(threads)],
  ]);
}

/** The median time of a few runs, or of one if it is long. */
function timed(
  args: readonly string[],
  runs: number,
  program?: string,
): { milliseconds: number; stdout: string } {
  const first = runProcess(args, program);
  const others = Array.from(
    { length: first.milliseconds > 10_000 ? 0 : runs - 1 },
    () => runProcess(args, program).milliseconds,
  );
  return { ...first, milliseconds: median([first.milliseconds, ...others]) };
}

function checkTotal(found: number | null, row: Case, who: string): void {
  if (found !== row.total) throw new Error(`${labelOf(row)}: ${who} total is ${found}, not ${row.total}.`);
}

/** The counts depend on no machine, so they show any change in how the search behaves. */
function countsOf({ list, start, hard }: Case, options: BenchOptions): string {
  const [answers, guesses] = filesOf(list, options).map((path) => readWordFile(path, '--large'));
  const position = positionOf(
    rulesOf(loadLexicon({ answers, guesses }), { hard }),
    start.includes(':') ? parseBoard(start) : [],
  );
  const searcher = new Searcher(setupFor(position));
  runLocally(
    searcher,
    start.includes(':') ? optimalWord(searcher, position) : prospectAfter(searcher, position, start),
  );
  const { nodes, work } = searcher.statistics;
  return `${nodes} nodes, ${(work / 1e6).toFixed(0)}M steps`;
}

function againstPeer(row: Case, options: BenchOptions): Result {
  const own = timed(ownCommand(row, options, 1), 5);
  const document = JSON.parse(own.stdout);
  checkTotal((document.optimal ?? document.ranking[0]).total, row, 'our');
  const figures = `${own.milliseconds.toFixed(0)} ms, ${countsOf(row, options)}`;
  if (!options.peer) return { work: labelOf(row), measured: figures };
  const [answers, guesses] = filesOf(row.list, options);
  const peer = timed(
    ['-h', answers, '-a', guesses, '-w', row.start.replace(':', '.'), ...(row.hard ? ['-H'] : [])],
    3,
    options.peer,
  );
  const total = Number(/Best first guess score = (\d+)/.exec(peer.stdout)?.[1]);
  checkTotal(total >= PEER_NO_WIN ? null : total, row, "the peer's");
  const ratio = peer.milliseconds / own.milliseconds;
  return {
    work: labelOf(row),
    measured: `${ratio.toFixed(1)} x peer (${figures})`,
    target: 'at least 5 x',
    met: ratio >= 5,
  };
}

function twoThreads(row: Omit<Case, 'total'>, options: BenchOptions): Result {
  const time = (threads: number) => runProcess(ownCommand(row, options, threads)).milliseconds;
  // Two whole searches at once show what the machine's second core is worth just now.
  const twice = () =>
    runProcess(['-c', '"$@" & "$@"; wait', 'sh', process.execPath, ...ownCommand(row, options, 1)], 'sh')
      .milliseconds;
  const rounds = Array.from({ length: 5 }, () => [time(1), time(2), twice()]);
  const [one, two, both] = [0, 1, 2].map((at) => median(rounds.map((round) => round[at])));
  const measured = `${(one / two).toFixed(2)} x one (${one.toFixed(0)} ms; two processes ${((2 * one) / both).toFixed(2)} x)`;
  return {
    work: `${labelOf(row)}, two threads`,
    measured,
    ...(one > 2000 && { target: 'at least 1.6 x', met: one / two >= 1.6 }),
  };
}

/** The share of games, by their chances, in which a default call proves the second guess. */
export function provenAfter(opener: string, lexicon = loadLexicon()): Result {
  const start = positionOf(rulesOf(lexicon), []);
  const chances = chancesById(start);
  let unproven = 0;
  for (const [pattern, position] of outcomesOf(start, opener)) {
    const searcher = new Searcher(setupFor(position));
    if (!isWin(pattern) && !runLocally(searcher, optimalWord(searcher, position), budgetFor(position)).proven)
      unproven += position.candidates.reduce((sum, id) => sum + chances[id], 0);
  }
  return {
    work: `second guess proven after ${opener}`,
    measured: `${((1 - unproven) * 100).toFixed(1)}% of games`,
    target: 'at least 95%',
    met: unproven <= 0.05,
  };
}

/** Boards whose budget is spent: the most candidates, and the tightest rules. */
const HARD_BOARDS = [
  'audio:ybbbb',
  'audio:bbbby',
  'qajaq:bbbbb',
  'qajaq:bbbbb --hard',
  'qajaq:bbbbb xylyl:bbbbb fuzzy:bbbbb',
  '--max-guesses 5 --hard',
];

export const bench: Section = (options) => [
  ...CASES.filter(({ list }) => list !== 'large' || options.large).map((row) => againstPeer(row, options)),
  ...LONG_CASES.map((row) => twoThreads(row, options)),
  ...['salet', 'slate', 'crane', 'raise', 'stare'].map((opener) => provenAfter(opener)),
  ...HARD_BOARDS.map((board) => againstStartUp(board, () => commandLine(board.split(' ')), 8, 7)),
  memoryOf('audio:ybbbb --exact, peak memory', ownCommand(LONG_CASES[0], options, 2), 500),
  memoryOf(
    'openers --exact, peak memory',
    commandLine(['openers', '--exact', '--shortlist', '100', '--no-cache', '--threads', '2']),
    500,
  ),
];
