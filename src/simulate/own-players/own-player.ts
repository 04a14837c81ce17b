// A guest is a strategy of the user's own. Nothing is assumed of it, so each of its words is checked.

import type { StoredTree } from '../../files/trees/stored-tree.js';
import type { Board } from '../../game/board.js';

/** A program that speaks the protocol of docs/strategies.md. */
export interface Bot {
  kind: 'bot';
  /** A command for the shell. */
  source: string;
  /** For each word, in seconds. */
  timeout: number;
}

export type Guest = Bot | StoredTree;

/** A guest cannot go on. The message is to follow "it". */
export class Fault extends Error {}

export interface GuestPlayer {
  /**
   * Undefined gives the game up. `date` is that of a real day.
   * @throws {Fault}
   */
  choose(board: Board, date?: string): string | undefined | Promise<string>;
  /** Lines that may help with a fault. */
  evidence?(): string[];
  close?(isFinished: boolean): Promise<void>;
}
