import { UNWATCHED } from '../support/run.js';
import { serveTasks, workerSetup } from '../support/worker-setup.js';
import type { Puzzle } from './games.js';
import type { Trial } from './plan.js';
import { Simulator } from './simulator.js';

const simulator = new Simulator(workerSetup<Trial>(), UNWATCHED);

serveTasks({
  firstWord: (puzzle: Puzzle) => simulator.firstWord(puzzle),
  play: (task: Parameters<Simulator['play']>) => simulator.play(...task),
});
