import { againstStartUp, commandLine, memoryOf, type Section, scratchFolder } from './measure.js';

const RUNS = 9;

const simulate = (...args: string[]) =>
  commandLine(['simulate', '--out', scratchFolder(), '--strategy', ...args]);

export const bench: Section = () => [
  againstStartUp('best-guess, 2,309 games', () => simulate('best-guess'), 12, RUNS),
  memoryOf('best-guess, peak memory', simulate('best-guess'), 200),
  againstStartUp('random, 230,900 games', () => simulate('random', '--repeat', '100'), 25, RUNS),
];
