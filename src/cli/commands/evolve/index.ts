import { defineCommand } from '../../definition.js';
import { GAME_GROUPS } from '../../game-request.js';
import { evalCommand } from './eval.js';
import { teachCommand } from './teach.js';
import { trainCommand } from './train.js';

const EXAMPLES = [
  'wordle-solver evolve eval',
  'wordle-solver evolve train --out first-run',
  'echo gizmo geode | wordle-solver evolve teach --words - --out taught.bin',
  'wordle-solver simulate --strategy network,best-guess',
];

export const command = defineCommand({
  description: 'Breed neural networks that play from the board alone, and teach them new words.',
  examples: EXAMPLES,
  groups: GAME_GROUPS,
  subcommands: { train: trainCommand, teach: teachCommand, eval: evalCommand },
});
