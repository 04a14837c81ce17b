import { adoptKernels } from '../kernel/wasm.js';
import { type Position, positionOf } from '../solver/position.js';
import { workerSetup } from '../support/worker-setup.js';
import { type Race, runRace } from './race.js';
import { Searcher, type SearchSetup } from './searcher.js';

export interface WorkerSetup {
  setup: SearchSetup;
  kernels: ReadonlyMap<string, WebAssembly.Module>;
}

const { setup, kernels } = workerSetup<WorkerSetup>();
adoptKernels(kernels);
const searcher = new Searcher(setup, setup.memoBytes);
let emptyBoard: Position | undefined;

/** A race travels without its rules, which the worker already has. */
export type RaceTask = Omit<Race, 'position'> & { position: Omit<Position, 'rules'> };

export function race(task: RaceTask): void {
  runRace(searcher, { ...task, position: { ...task.position, rules: setup.rules } });
}

export interface OpenerTask {
  word: string;
  limit: number;
}

/** The opener's total if it is under the limit, or else a lower bound that is not. */
export function opener({ word, limit }: OpenerTask): number {
  emptyBoard ??= positionOf(setup.rules, []);
  return searcher.cost(emptyBoard, word, 'guesses', limit);
}
