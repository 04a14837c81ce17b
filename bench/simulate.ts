import {
  againstStartUp,
  commandLine,
  memoryOf,
  type Result,
  runProcess,
  type Section,
  scratchFolder,
  timeOf,
} from './measure.js';

const RUNS = 9;

const simulate = (...args: string[]) =>
  commandLine(['simulate', '--out', scratchFolder(), '--strategy', ...args]);

/** One run, as it takes seconds. */
function pairs(flags: string[], best: string): Result {
  const args = ['openers', '--pairs', ...flags];
  const { milliseconds, stdout } = runProcess(commandLine([...args, '--json']));
  const found = JSON.parse(stdout).ranking[0].words.join(' ');
  const ratio = milliseconds / timeOf(() => runProcess(['-e', '0']));
  const measured = `${ratio.toFixed(0)} x node (${(milliseconds / 1000).toFixed(1)} s), ${found}`;
  return { work: args.join(' '), measured, target: best, met: found === best };
}

export const bench: Section = () => [
  againstStartUp('best-guess, 2,309 games', () => simulate('best-guess'), 12, RUNS),
  memoryOf('best-guess, peak memory', simulate('best-guess'), 200),
  againstStartUp('random, 230,900 games', () => simulate('random', '--repeat', '100'), 25, RUNS),
  pairs([], 'soare clint'),
  pairs(['--exact'], 'parse clint'),
];
