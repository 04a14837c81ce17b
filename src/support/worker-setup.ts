import { workerData } from 'node:worker_threads';

/** In a worker, what its `WorkerPool` was given. tinypool puts its own data first. */
export const workerSetup = <Setup>(): Setup => workerData[1];
