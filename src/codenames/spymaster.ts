import { type Card, ROLES, type Role } from './card.js';

export interface Clue {
  word: string;
  number: number;
  /** The words it is meant for. A language model may leave them out. */
  targets: string[];
}

/** What a spymaster sees: the visible words by role, and what has happened so far. */
export interface KeyView extends Record<Role, readonly string[]> {
  covered: readonly Card[];
  earlierClues: readonly string[];
}

export interface Advice {
  /** Undefined when there is nothing to say. The notes tell why. */
  clue: Clue | undefined;
  alternatives: Clue[];
  source: 'vectors' | 'llm';
  notes: string[];
  /** Notes that give away a card's role, so not for a guesser's eyes. */
  secretNotes: string[];
}

export type Spymaster = (view: KeyView) => Promise<Advice>;

export const visibleWords = (view: KeyView): string[] => ROLES.flatMap((role) => view[role]);
