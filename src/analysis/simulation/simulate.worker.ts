import { workerData } from 'node:worker_threads';
import { type Batch, type Job, localRunner } from './job.js';

// tinypool puts its own data first.
const job: Job = workerData[1];
const runner = localRunner(job, { threads: 1 });

export const ownOpener = async () => (await runner).ownOpener();

export const play = async (batch: Batch) => (await runner).play(batch);
