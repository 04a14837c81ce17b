import { join } from 'node:path';
import { pickBudget } from '../src/advice/budgets.js';
import { optimalWord } from '../src/advice/optimal.js';
import { loadLexicon } from '../src/files/load-lexicon.js';
import { readWordFile } from '../src/files/read-word-file.js';
import { newGame } from '../src/game/game.js';
import { parseBoard } from '../src/notation/parse-board.js';
import { type Mode, modeFields } from '../src/rules/mode.js';
import { isWin } from '../src/rules/pattern.js';
import { costOfPlaying } from '../src/search/costs.js';
import { runLocally } from '../src/search/race.js';
import { Searcher, setupFor } from '../src/search/searcher.js';
import { chancesById, type Position, positionAfter, positionsAfter } from '../src/solver/position.js';
import { dataPath } from '../src/support/paths.js';
import {
  againstStartUp,
  type BenchOptions,
  commandLine,
  median,
  memoryOf,
  type Result,
  runMeasured,
  runProcess,
  type Section,
  scratchFolder,
} from './measure.js';

export interface Case {
  list: 'nyt' | 'original' | 'large';
  /** A row, or an opener. */
  start: string;
  mode?: Mode;
  /** From Alex Selby's solver. Null where there is no sure win. */
  total: number | null;
  /** Times as fast as the peer. */
  target?: number;
  /** Timed with `tree`, which also picks and prints every word. */
  isTree?: boolean;
}

const CASES: Case[] = [
  { list: 'nyt', start: 'raise:bygbb', total: 25 },
  { list: 'nyt', start: 'crane:gybbb', total: 18 },
  { list: 'nyt', start: 'catch:bgggg', total: 13 },
  { list: 'nyt', start: 'catch:bgggg', mode: 'hard', total: null },
  { list: 'nyt', start: 'raise:bbbbb', total: 462 },
  { list: 'nyt', start: 'crane:bbbbb', total: 735 },
  { list: 'nyt', start: 'audio:ybbbb', total: 1304 },
  { list: 'nyt', start: 'salet:bbbbb', mode: 'hard', total: 622 },
  { list: 'nyt', start: 'salet', total: 7897 },
  { list: 'nyt', start: 'raise', total: 7992 },
  { list: 'nyt', start: 'salet', mode: 'hard', total: 8099 },
  { list: 'nyt', start: 'salet', total: 7897, isTree: true, target: 10 },
  { list: 'nyt', start: 'salet', mode: 'hard', total: 8099, isTree: true, target: 12 },
  { list: 'nyt', start: 'salet', mode: 'ultra-hard', total: 8102, isTree: true, target: 10 },
  { list: 'original', start: 'salet', total: 7920 },
  { list: 'large', start: 'raise:bbbbb', total: 703 },
];

/** It takes over two seconds, so a second thread must pay. */
const LONG_CASE: Omit<Case, 'total'> = { list: 'nyt', start: 'queue:bbbbb' };

/** The total that the peer prints when there is no sure win. */
const PEER_NO_WIN = 1_000_000_000;

const PEER_FLAGS: Record<Mode, string[]> = { easy: [], hard: ['-H'], 'ultra-hard': ['-U'] };

const labelOf = ({ list, start, mode = 'easy', isTree }: Omit<Case, 'total'>): string =>
  `${list}${mode === 'easy' ? '' : ` ${mode}`} ${isTree ? 'tree ' : ''}${start}`;

function filesOf(list: Case['list'], { large = '' }: BenchOptions): string[] {
  return ['answers', 'guesses'].map((part) =>
    list === 'large' ? join(large, `large-${part}.txt`) : dataPath(list, `${part}.txt`),
  );
}

export function ownCommand(
  { list, start, mode = 'easy', isTree }: Omit<Case, 'total'>,
  options: BenchOptions,
  threads: number,
): string[] {
  const [answers, guesses] = filesOf(list, options);
  return commandLine([
    ...(isTree
      ? ['tree', start]
      : start.includes(':')
        ? [start, '--exact']
        : ['openers', '--exact', '--compare', start]),
    ...(list === 'large' ? ['--answers', answers, '--guesses', guesses] : ['--list', list]),
    ...(mode === 'easy' ? [] : [`--${mode}`]),
    ...['--json', '--threads', String(threads)],
  ]);
}

/** The median time of a few runs, or of one if it is long. */
export function timed(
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

export function checkTotal(found: number | null, row: Case, who: string): void {
  if (found !== row.total) throw new Error(`${labelOf(row)}: ${who} total is ${found}, not ${row.total}.`);
}

/** The counts depend on no machine, so they show any change in how the search behaves. */
function countsOf({ list, start, mode = 'easy' }: Case, options: BenchOptions): string {
  const [answers, guesses] = filesOf(list, options).map((path) => readWordFile(path, '--large'));
  const position = positionAfter(
    newGame(loadLexicon({ answers, guesses }), modeFields(mode)),
    start.includes(':') ? parseBoard(start) : [],
  );
  const searcher = new Searcher(setupFor(position));
  runLocally(
    searcher,
    start.includes(':') ? optimalWord(searcher, position) : costOfPlaying(searcher, position, start),
  );
  return `${searcher.statistics.nodes} nodes, ${(searcher.work / 1e6).toFixed(0)}M steps`;
}

export function runPeer(
  { list, start, mode = 'easy' }: Omit<Case, 'total'>,
  options: BenchOptions,
  runs = 3,
) {
  const [answers, guesses] = filesOf(list, options);
  const args = ['-h', answers, '-a', guesses, '-w', start.replace(':', '.'), ...PEER_FLAGS[mode]];
  const { milliseconds, stdout } = timed(args, runs, options.peer);
  const total = Number(/Best first guess score = (\d+)/.exec(stdout)?.[1]);
  return { milliseconds, total: total >= PEER_NO_WIN ? null : total };
}

const peerSetUps = new Map<string, number>();

/** The peer's time on a board that leaves nothing to search. */
function peerSetUp(list: Case['list'], options: BenchOptions): number {
  const time = peerSetUps.get(list) ?? runPeer({ list, start: 'crane:ggggb' }, options).milliseconds;
  peerSetUps.set(list, time);
  return time;
}

function againstPeer(row: Case, options: BenchOptions): Result {
  const own = timed(ownCommand(row, options, 1), 5);
  const document = JSON.parse(own.stdout);
  checkTotal((row.isTree ? document : (document.optimal ?? document.ranking[0])).total, row, 'our');
  const figures = `${own.milliseconds.toFixed(0)} ms${row.isTree ? '' : `, ${countsOf(row, options)}`}`;
  if (!options.peer) return { work: labelOf(row), measured: figures };
  const peer = runPeer(row, options);
  checkTotal(peer.total, row, "the peer's");
  const ratio = peer.milliseconds / own.milliseconds;
  const withoutSetUp = Math.max(0, peer.milliseconds - peerSetUp(row.list, options)) / own.milliseconds;
  const { target = 5 } = row;
  return {
    work: labelOf(row),
    measured: `${ratio.toFixed(1)} x peer, ${withoutSetUp.toFixed(1)} x without its set-up (${figures})`,
    target: `at least ${target} x`,
    met: ratio >= target,
  };
}

/** Every accepted word is tried, on all cores. */
function bestOpener(list: 'nyt' | 'large', word: string, total: number, options: BenchOptions): Result {
  const [answers, guesses] = filesOf(list, options);
  const lists = ['--answers', answers, '--guesses', guesses, '--cache-dir', scratchFolder()];
  const start = performance.now();
  const { stdout, megabytes } = runMeasured(
    commandLine(['openers', '--exact', '--top', '1', '--json', ...lists]),
  );
  const minutes = (performance.now() - start) / 60_000;
  const [best] = JSON.parse(stdout).ranking;
  if (best.word !== word || best.total !== total)
    throw new Error(
      `The best opener of ${list} is ${word} with ${total}, not ${best.word} with ${best.total}.`,
    );
  return {
    work: `the best of all openers on ${list}`,
    measured: `${minutes.toFixed(1)} minutes, ${megabytes.toFixed(0)} MB`,
    target: `${list === 'nyt' ? '15 minutes, ' : ''}under 500 MB`,
    met: megabytes < 500 && (list !== 'nyt' || minutes <= 15),
  };
}

/** A section of its own, since it takes minutes. */
export const allOpeners: Section = (options) => [
  bestOpener('nyt', 'salet', 7897, options),
  ...(options.large ? [bestOpener('large', 'tarse', 11_219, options)] : []),
];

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
export function provenShare(opener: string, start: Position): number {
  const chances = chancesById(start);
  let unproven = 0;
  for (const [pattern, position] of positionsAfter(start, opener)) {
    const searcher = new Searcher(setupFor(position));
    if (
      !isWin(pattern) &&
      !runLocally(searcher, optimalWord(searcher, position), pickBudget(position)).proven
    )
      unproven += position.candidates.reduce((sum, id) => sum + chances[id], 0);
  }
  return 1 - unproven;
}

export function provenAfter(opener: string, lexicon = loadLexicon()): Result {
  const share = provenShare(opener, positionAfter(newGame(lexicon), []));
  return {
    work: `second guess proven after ${opener}`,
    measured: `${(share * 100).toFixed(1)}% of games`,
    target: 'at least 95%',
    met: share >= 0.95,
  };
}

export const POPULAR_OPENERS =
  'salet slate crane raise stare audio about house adieu arise heart train crate trace irate least'.split(
    ' ',
  );

/** Boards that take all of their budget, or nearly: the most candidates, and the tightest rules. */
const HARD_BOARDS = [
  'audio:ybbbb',
  'audio:bbbby',
  'about:ybbbb',
  'ouija:ybbbb',
  'qajaq:bbbbb',
  'qajaq:bbbbb --hard',
  'qajaq:bbbbb xylyl:bbbbb fuzzy:bbbbb',
  '--max-guesses 5 --hard',
];

export const bench: Section = (options) => [
  ...CASES.filter(({ list }) => list !== 'large' || options.large).map((row) => againstPeer(row, options)),
  twoThreads(LONG_CASE, options),
  ...POPULAR_OPENERS.map((opener) => provenAfter(opener)),
  ...HARD_BOARDS.map((board) =>
    againstStartUp(board, () => commandLine(board.split(' ')), board.includes('--hard') ? 25 : 20, 7),
  ),
  memoryOf(`${LONG_CASE.start} --exact, peak memory`, ownCommand(LONG_CASE, options, 2), 500),
  memoryOf(
    'openers --exact, peak memory',
    commandLine(['openers', '--exact', '--shortlist', '100', '--no-cache', '--threads', '2']),
    500,
  ),
];
