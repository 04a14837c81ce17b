import { workerSetup } from '../../support/worker-setup.js';
import { type Batch, type Job, localRunner } from './job.js';

const runner = localRunner(workerSetup<Job>(), { threads: 1 });

export const ownOpener = async () => (await runner).ownOpener();

export const play = async (batch: Batch) => (await runner).play(batch);
