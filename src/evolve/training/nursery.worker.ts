import { workerData } from 'node:worker_threads';
import { raiserOf } from './nursery.js';
import type { Settings } from './settings.js';

// tinypool puts its own data first.
const { settings, memory }: { settings: Settings; memory: SharedArrayBuffer } = workerData[1];

export const raise = raiserOf(settings, memory);
