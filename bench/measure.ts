import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/support/paths.js';

/** What the command line gives each section. */
export interface BenchOptions {
  /** The binary of Alex Selby's solver. */
  peer?: string;
  /** A folder with the `large` lists: large-answers.txt and large-guesses.txt. */
  large?: string;
  /** The game's past answers, today's guesses, and answers with whole weights. */
  history?: string;
  guesses?: string;
  weighted?: string;
  /** A built copy of an earlier release. */
  before?: string;
  /** For the cases that are drawn at random. */
  seed: number;
}

export interface Result {
  work: string;
  measured: string;
  target?: string;
  met?: boolean;
}

export type Section = (options: BenchOptions) => Result[] | Promise<Result[]>;

const scratch = mkdtempSync(join(tmpdir(), 'wordle-solver-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const scratchFolder = (): string => mkdtempSync(join(scratch, 'run-'));

export const homeFolder = join(scratch, 'home');

// Extra certificates slow every start of Node, which would flatter the ratios.
const { NODE_EXTRA_CA_CERTS, NODE_OPTIONS, ...inherited } = process.env;
const env = {
  ...inherited,
  WORDLE_SOLVER_CACHE_DIR: join(scratch, 'cache'),
  WORDLE_SOLVER_HOME: homeFolder,
};

/** The arguments that make Node run one of our commands. */
export const commandLine = (args: readonly string[], bin = 'wordle-solver'): string[] => [
  packagePath('bin', `${bin}.cjs`),
  ...args,
];

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Runs a whole process, which must succeed unless it is stopped after so many milliseconds. It then has no output. */
export function runAtMost(
  args: readonly string[],
  longest?: number,
  program = process.execPath,
): { milliseconds: number; stdout?: string } {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    env,
    cwd: scratch,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: longest && Math.ceil(longest),
    killSignal: 'SIGKILL',
  });
  const milliseconds = performance.now() - start;
  if (error && 'code' in error && error.code === 'ETIMEDOUT') return { milliseconds };
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
  return { milliseconds, stdout };
}

/** Runs a whole process, which must succeed. */
export function runProcess(
  args: readonly string[],
  program?: string,
): { milliseconds: number; stdout: string } {
  const { milliseconds, stdout = '' } = runAtMost(args, undefined, program);
  return { milliseconds, stdout };
}

/** The milliseconds of `node -e 0`, for work that is too long to take turns with it. */
export const startUpTime = (): number =>
  median(Array.from({ length: 21 }, () => runProcess(['-e', '0']).milliseconds));

/** Runs a Node process, and gives its peak resident memory too. */
export function runMeasured(args: readonly string[]): { stdout: string; megabytes: number } {
  const report = join(scratchFolder(), 'peak');
  const onExit = `require('node:fs').writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS))`;
  const launch = `process.on('exit', () => ${onExit}); require(process.argv[1]);`;
  const { stdout } = runProcess(['-e', launch, '--', ...args]);
  return { stdout, megabytes: Number(readFileSync(report, 'utf8')) / 1024 };
}

/** A process's time in units of `node -e 0`. The two take turns, so that both meet the same machine. */
export function timesStartUp(args: () => readonly string[], runs: number): { ratio: number; own: number } {
  runProcess(args());
  const pairs = Array.from({ length: runs }, () => [
    runProcess(['-e', '0']).milliseconds,
    runProcess(args()).milliseconds,
  ]);
  const own = median(pairs.map((pair) => pair[1]));
  return { own, ratio: own / median(pairs.map((pair) => pair[0])) };
}

export function againstStartUp(
  work: string,
  args: () => readonly string[],
  limit?: number,
  runs = 21,
): Result {
  const { ratio, own } = timesStartUp(args, runs);
  return {
    work,
    measured: `${ratio.toFixed(2)} x node (${own.toFixed(0)} ms)`,
    ...(limit && { target: `at most ${limit} x`, met: ratio <= limit }),
  };
}

export function memoryOf(work: string, args: readonly string[], limit: number): Result {
  const { megabytes } = runMeasured(args);
  return {
    work,
    measured: `${megabytes.toFixed(0)} MB`,
    target: `under ${limit} MB`,
    met: megabytes < limit,
  };
}

/** The median ratio of two functions' times, once warm. They take turns, so that both meet the same machine. */
export function timeRatio(work: () => unknown, baseline: () => unknown, runs = 9): number {
  const once = (run: () => unknown) => {
    const start = performance.now();
    run();
    return performance.now() - start;
  };
  return median(Array.from({ length: runs + 2 }, () => once(work) / once(baseline)).slice(2));
}

/** The median milliseconds of a function in this process, once it is warm. */
export function timeOf(work: () => unknown, runs = 7): number {
  work();
  work();
  return median(
    Array.from({ length: runs }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}
