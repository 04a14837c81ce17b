import type { Game } from '../game/game.js';
import { kernelFor } from '../kernel/ranking-kernel.js';
import { allocate, instantiate, type KernelExports } from '../kernel/wasm.js';
import {
  type Lexicon,
  letterCode,
  playableCount,
  playableIds,
  type WordId,
  type WordIds,
} from '../lexicon/lexicon.js';
import { type WholeWeights, wholeWeights } from '../lexicon/prior.js';
import { MAX_ROWS } from '../rules/board.js';
import { MODES } from '../rules/mode.js';
import { splitLetters } from '../rules/word.js';
import { type Position, rowsLeft } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import { counted } from '../support/text.js';

/**
 * What the search minimises. `guesses` sums weight times guesses over the candidates, among strategies
 * that win every game. `losses` sums the weight of the games lost.
 */
export type Objective = 'guesses' | 'losses';
const OBJECTIVE_CODES = { guesses: 0, losses: 1 };

/** The cost in guesses where no strategy wins every game, and the limit that rules out nothing. */
export const NO_WIN = 2 ** 30 - 1;

const ALL_GUESSES = 2 ** 31 - 1;

const DEFAULT_MEMO_MEGABYTES = 128;

/** The main thread runs only short races. Workers share the rest. */
export const MAIN_MEMO_SHARE = 1 / 8;

/** What the kernel with assertions can switch off, in the order of its bits. */
const SHORTCUTS = [
  'memo',
  'bounds',
  'dominance',
  'sieve',
  'reach',
  'thresholds',
  'families',
  'traps',
] as const;

interface SearchExports extends KernelExports {
  setGame(letters: number, length: number, mode: number, weights: number, shortcutsOff: number): void;
  reserveTables(freeMemory: number, letterCodes: number, memoBytes: number): void;
  setPlayable(words: number, count: number): void;
  enter(candidates: number, size: number, rows: number, played: number, playedCount: number): void;
  listContenders(
    objective: number,
    limit: number,
    among: number,
    words: number,
    bounds: number,
    byPeril: boolean,
  ): number;
  leader(): number;
  costOfColumn(objective: number, word: number, limit: number): number;
  costAtRoot(objective: number, guess: number, patterns: number, limit: number): number;
  setBudget(steps: number): void;
  isOverBudget(): number;
  setWidth(width: number): void;
  cutsMade(): number;
  workDone(): number;
  nodesSearched(): number;
  timesMemoWasFull(): number;
}

/** Guesses that may cost less than a limit, lowest bound first. */
export interface Contenders {
  words: WordIds;
  bounds: Uint32Array;
}

/** What a searcher is made from. Plain data, so that a worker can make its twin. */
export interface SearchSetup extends WholeWeights {
  game: Game;
  /** Ascending. They include the candidates of every position that will be searched. */
  playable: WordIds;
  /** For all threads together. */
  memoBytes: number;
  without?: (typeof SHORTCUTS)[number][];
}

/** A search may play lost games on for so many rows: more than the longest family of words takes, tried in turn. */
export const ROWS_TO_PLAY_ON = 40;

/** The weights of the position's candidates, as fine as the kernel's costs have room for. */
export function searchWeights({ game, candidates }: Position): WholeWeights {
  const rows = Math.min(candidates.length, Math.max(game.maxGuesses, ROWS_TO_PLAY_ON));
  return wholeWeights(game.lexicon, candidates, NO_WIN / 2 / (rows + 1));
}

/** The setup for a position and all that follow from it. */
export function setupFor(position: Position, memoMegabytes = DEFAULT_MEMO_MEGABYTES): SearchSetup {
  const { game, pool, candidates } = position;
  const { lexicon } = game;
  const usual = playableIds(lexicon);
  const isWidened = lexicon.suggests !== 'all' && pool !== 'answers';
  return {
    game,
    playable: isWidened ? Uint32Array.from(new Set([...usual, ...candidates])).sort() : usual,
    ...searchWeights(position),
    memoBytes: Math.floor(memoMegabytes * 2 ** 20),
  };
}

/** The weight that the search gives some candidates together. */
export const totalWeight = ({ weights }: { weights?: ArrayLike<number> }, ids: WordIds): number =>
  weights ? ids.reduce((sum, id) => sum + weights[id], 0) : ids.length;

const letterCodes = ({ alphabet }: Lexicon): number => (alphabet ? alphabet.size + 1 : 128);

/** The bytes that hold any pattern and any letter. */
function laneBytes(lexicon: Lexicon): number {
  const largest = Math.max(3 ** lexicon.length, letterCodes(lexicon));
  return largest <= 1 << 8 ? 1 : largest <= 1 << 16 ? 2 : 4;
}

/** The kernel addresses 2 GB, and needs room for the smaller tables below this one. */
const MAX_TABLE_BYTES = 700_000_000;

/** The size of the table of every guess on every candidate, which a search starts from. */
export const tableBytes = ({ game: { lexicon }, candidates }: Position): number =>
  candidates.length * playableCount(lexicon) * laneBytes(lexicon);

/** @throws {InputError} if the position's table or its costs would not fit the kernel. */
export function checkSearchable(setup: SearchSetup, position: Position): void {
  const { game, candidates } = position;
  const dearest = totalWeight(setup, candidates) * Math.min(rowsLeft(position), candidates.length);
  if (tableBytes(position) <= MAX_TABLE_BYTES && dearest < NO_WIN / 2) return;
  const guesses = counted(playableCount(game.lexicon), 'guess', 'guesses');
  throw new InputError(
    `${counted(candidates.length, 'candidate')} by ${guesses} is too much for the exact search. Play another row first, use \`answersOnly\`, or give shorter lists.`,
  );
}

function outOfMemory(): never {
  throw new Error(
    'The search ran out of memory. Give a smaller `memo` or fewer `threads`, or lift the limit on memory.',
  );
}

/** The typed face of the search kernel. Its memo lasts from one position to the next. */
export class Searcher {
  private readonly wasm: SearchExports;
  private readonly at;
  /** The kernel's root, with its candidates in the kernel's order. */
  private entered?: { position: Position; members: WordIds };
  private lastViews = { u16: new Uint16Array(), u32: new Uint32Array() };

  constructor(
    readonly setup: SearchSetup,
    memoBytes = Math.floor(setup.memoBytes * MAIN_MEMO_SHARE),
  ) {
    const { lexicon, mode } = setup.game;
    const { length, letters } = lexicon;
    const { weights, without = [] } = setup;
    const perWord = setup.playable.length * 4;
    const build = process.env.WORDLE_SOLVER_ASSERTIONS ? '-checked' : '';
    this.wasm = instantiate<SearchExports>(`search${laneBytes(lexicon) * 8}${build}`, {
      state: { outOfMemory },
    });
    this.at = allocate(this.wasm, {
      letters: letters.byteLength,
      weights: weights?.byteLength ?? 0,
      played: MAX_ROWS * length * 2,
      guess: length * 2,
      words: perWord,
      numbers: perWord,
      free: 0,
    });
    this.views.u16.set(letters, this.at.letters / 2);
    if (weights) this.views.u32.set(weights, this.at.weights / 4);
    const shortcutsOff = without.reduce((bits, name) => bits | (1 << SHORTCUTS.indexOf(name)), 0);
    this.wasm.setGame(
      this.at.letters,
      length,
      MODES.indexOf(mode),
      weights ? this.at.weights : 0,
      shortcutsOff,
    );
    this.wasm.reserveTables(this.at.free, letterCodes(lexicon), memoBytes);
    this.views.u32.set(setup.playable, this.at.words / 4);
    this.wasm.setPlayable(this.at.words, setup.playable.length);
  }

  /** Steps of work from now on. Once they are spent, costs are those of real strategies, but unproven. */
  setBudget(steps: number): void {
    this.wasm.setBudget(steps);
  }

  get isOverBudget(): boolean {
    return this.wasm.isOverBudget() !== 0;
  }

  /** The steps taken so far. */
  get work(): number {
    return this.wasm.workDone();
  }

  get statistics(): { nodes: number; memoResets: number } {
    return { nodes: this.wasm.nodesSearched(), memoResets: this.wasm.timesMemoWasFull() };
  }

  /**
   * The position has two candidates or more, and two rows or more.
   * Words that are at best as good as another are left out, unless `among` names the playable words to choose from.
   * Candidates are always among them.
   */
  contenders(position: Position, objective: Objective, limit: number, among?: WordIds): Contenders {
    return this.list(position, objective, limit, among, false);
  }

  /** The contenders in losses, with those that look safest first. */
  safestFirst(position: Position, among?: WordIds): WordIds {
    return this.list(position, 'losses', NO_WIN, among, true).words;
  }

  private list(
    position: Position,
    objective: Objective,
    limit: number,
    among: WordIds | undefined,
    byPeril: boolean,
  ): Contenders {
    this.enter(position);
    const { words, numbers } = this.at;
    if (among) this.views.u32.set(among, words / 4);
    const count = this.wasm.listContenders(
      OBJECTIVE_CODES[objective],
      limit,
      among?.length ?? -1,
      words,
      numbers,
      byPeril,
    );
    const { u32 } = this.views;
    return {
      words: u32.slice(words / 4, words / 4 + count),
      bounds: u32.slice(numbers / 4, numbers / 4 + count),
    };
  }

  /** The first of the contenders in guesses, without listing the others. */
  leader(position: Position, among?: WordIds): WordId | undefined {
    if (among) return this.contenders(position, 'guesses', NO_WIN, among).words.at(0);
    this.enter(position);
    const id = this.wasm.leader();
    return id < 0 ? undefined : id;
  }

  /**
   * What a playable word costs if only `width` guesses are followed up in each large position. A cost under the limit
   * is that of a real strategy. `isCut` says whether a guess was left out.
   */
  costWithin(
    position: Position,
    id: WordId,
    objective: Objective,
    limit: number,
    width: number,
  ): { cost: number; isCut: boolean } {
    const cuts = this.wasm.cutsMade();
    this.wasm.setWidth(width);
    const cost = this.costOfPlayable(position, id, objective, limit);
    this.wasm.setWidth(ALL_GUESSES);
    return { cost, isCut: this.wasm.cutsMade() !== cuts };
  }

  /** The cost of playing any word, if that is under the limit. Otherwise a lower bound that is not. */
  cost(position: Position, word: string, objective: Objective, limit: number): number {
    const members = this.enter(position);
    this.writeLetters(word, this.at.guess);
    this.views.u32.set(kernelFor(position.game.lexicon).patterns(word, members), this.at.numbers / 4);
    return this.wasm.costAtRoot(OBJECTIVE_CODES[objective], this.at.guess, this.at.numbers, limit);
  }

  /** As `cost`, for a playable word. Quicker, since the kernel mostly has its patterns. */
  costOfPlayable(position: Position, id: WordId, objective: Objective, limit: number): number {
    this.enter(position);
    const cost = this.wasm.costOfColumn(OBJECTIVE_CODES[objective], id, limit);
    return cost >= 0 ? cost : this.cost(position, position.game.lexicon.words[id], objective, limit);
  }

  private enter(position: Position): WordIds {
    if (position === this.entered?.position) return this.entered.members;
    checkSearchable(this.setup, position);
    const { board, candidates } = position;
    const { weights } = this.setup;
    const members = weights ? candidates.toSorted((a, b) => weights[b] - weights[a] || a - b) : candidates;
    for (const [row, { guess }] of board.entries())
      this.writeLetters(guess, this.at.played + row * position.game.lexicon.length * 2);
    this.views.u32.set(members, this.at.words / 4);
    this.wasm.enter(this.at.words, members.length, rowsLeft(position), this.at.played, board.length);
    this.entered = { position, members };
    return members;
  }

  private writeLetters(word: string, address: number): void {
    const { u16 } = this.views;
    splitLetters(word, this.setup.game.lexicon).forEach((letter, at) => {
      u16[address / 2 + at] = letterCode(this.setup.game.lexicon, letter);
    });
  }

  /** The kernel grows its memory, and that empties older views. */
  private get views(): { u16: Uint16Array; u32: Uint32Array } {
    if (this.lastViews.u32.length === 0) {
      const { buffer } = this.wasm.memory;
      this.lastViews = { u16: new Uint16Array(buffer), u32: new Uint32Array(buffer) };
    }
    return this.lastViews;
  }
}
