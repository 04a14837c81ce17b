import { serveTasks, workerSetup } from '../support/worker-setup.js';
import { type BoardsJob, boardsSimulator } from './boards.js';
import type { Job } from './games.js';
import { type ReplayJob, replaySimulator } from './replay.js';
import { Walk } from './walk.js';

const job = workerSetup<Job | BoardsJob | ReplayJob>();
const simulator =
  'boards' in job
    ? boardsSimulator(job)
    : 'replay' in job
      ? replaySimulator(job)
      : Walk.load(job, { threads: 1 });

const ownOpener = async () => (await simulator).ownOpener();

const play = async ([opener, batch]: [string | undefined, Uint32Array]) =>
  (await simulator).play(opener, batch);

serveTasks({ ownOpener, play });
