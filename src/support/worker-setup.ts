import { workerData } from 'node:worker_threads';

/** In a worker, names the functions that its `WorkerPool` may run. */
export { worker as serveTasks } from 'workerpool';

/** In a worker, what its `WorkerPool` was given. */
export const workerSetup = <Setup>(): Setup => workerData;
