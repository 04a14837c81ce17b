import type { Model } from '../../evolve/model/model.js';
import type { StoredTree } from '../../files/trees/stored-tree.js';
import type { Position } from '../../solver/position.js';

/** Leaves the word to chance, in this row and all later ones. */
export const ANY_CANDIDATE = Symbol('any candidate');

/** Undefined gives the game up. */
export type Choice = string | typeof ANY_CANDIDATE | undefined;

/** One of our strategies, a stored tree or a bot. */
export interface Player {
  /**
   * `open` has a position for each board that is not solved, which may be past its last row. `date` is that of a real day.
   * @throws {Fault}
   */
  choose(open: readonly Position[], date?: string): Choice | Promise<Choice>;
  /** Lines that may help with a fault. */
  evidence?(): string[];
}

/** A player cannot go on. The message is to follow "it". */
export class Fault extends Error {}

/** A user's model, and the file that it is from. */
export type OwnModel = Model & { source: string };

/** A program that speaks the protocol of docs/strategies.md. */
export interface Bot {
  kind: 'bot';
  /** A command for the shell. */
  source: string;
  /** For each word, in seconds. */
  timeout: number;
}

export type OwnPlayer = Bot | StoredTree;

/** Who is to play, and under what name, as plain data that a worker can be sent. */
export type Entrant = { name: string } & (OwnPlayer | { kind: 'strategy'; source?: string; model?: Model });
