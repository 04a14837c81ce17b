import { adoptKernels } from '../kernel/wasm.js';
import type { WordId } from '../lexicon/lexicon.js';
import { type Position, positionAfter } from '../solver/position.js';
import { serveTasks, workerSetup } from '../support/worker-setup.js';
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

/** A race travels without its game, which the worker already has. */
export interface RaceTask extends Omit<Race, 'position'> {
  position: Omit<Position, 'game'>;
  /** A search may play on past the game's last row. */
  maxGuesses: number;
  thread: number;
  threads: number;
}

/**
 * Guesses with the same telling letters leave the same large groups, and each thread has a memo
 * of its own. So a thread first takes all such guesses, and only then helps with the rest.
 */
function race({ thread, threads, maxGuesses, ...task }: RaceTask): void {
  const { letters, length } = setup.game.lexicon;
  const letterSet = (word: WordId) => new Set(letters.subarray(word * length, (word + 1) * length));
  const { candidates } = task.position;
  const holders = new Map<number, number>();
  for (const word of candidates)
    for (const letter of letterSet(word)) holders.set(letter, (holders.get(letter) ?? 0) + 1);

  function isOwn(word: WordId): boolean {
    let hash = 0;
    for (const letter of letterSet(word)) {
      if ((holders.get(letter) ?? candidates.length) < candidates.length)
        hash ^= Math.imul(letter, 0x9e3779b1) >>> 12;
    }
    return hash % threads === thread;
  }

  const shared = { ...task, position: { ...task.position, game: { ...setup.game, maxGuesses } } };
  runRace(searcher, shared, isOwn);
  runRace(searcher, shared);
}

export interface OpenerTask {
  word: string;
  limit: number;
}

/** The opener's total if it is under the limit, or else a lower bound that is not. */
function opener({ word, limit }: OpenerTask): number {
  emptyBoard ??= positionAfter(setup.game, []);
  return searcher.cost(emptyBoard, word, 'guesses', limit);
}

serveTasks({ race, opener });
