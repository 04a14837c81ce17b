import { againstStartUp, commandLine, memoryOf, type Section, scratchFolder } from './measure.js';

const MID_GAME = ['--board', 'raise:bygbb'];

export const bench: Section = () => [
  againstStartUp('raise:bygbb', () => commandLine(MID_GAME), 2.1),
  againstStartUp('raise:bygbb, as a table', () => commandLine([...MID_GAME, '--format', 'table']), 2.5),
  memoryOf('raise:bygbb, peak memory', commandLine(MID_GAME), 80),
  againstStartUp('empty board, cache warm', () => commandLine([]), 2.1),
  againstStartUp('empty board, cache cold', () => commandLine(['--cache-dir', scratchFolder()]), 5),
  againstStartUp(
    'raise:bygbb, cache cold',
    () => commandLine([...MID_GAME, '--cache-dir', scratchFolder()]),
    5,
  ),
];
