import { wordsWithIds } from '../lexicon/lexicon.js';
import type { Pattern } from '../rules/pattern.js';
import {
  byLikelihood,
  chancesById,
  isOpen,
  type Position,
  positionsAfter,
  rowsLeft,
} from '../solver/position.js';
import { TIE } from '../solver/ranking.js';
import { Engine } from './engine.js';
import { pickWord } from './pick.js';

/** How a word splits the candidates. */
export interface Explanation {
  word: string;
  /** Likeliest first. */
  groups: {
    pattern: Pattern;
    probability: number;
    /** The candidates that give the pattern, likeliest first. */
    words: string[];
    /** What to play after it. Null after the win, and with no row left. */
    next: string | null;
  }[];
}

/** What the solver says to play in a position that follows from the engine's. */
async function nextWord(engine: Engine, position: Position): Promise<string | null> {
  if (!isOpen(position) || rowsLeft(position) <= 0) return null;
  const { word, optimal } = await pickWord(engine, position);
  if (optimal?.proven !== false || engine.run.exact) return word;
  // What a budget finds depends on the memo, so only a fresh start gives the word that the player will be shown.
  return (await pickWord(new Engine(position, engine.run), position)).word;
}

export async function explain(engine: Engine, word: string): Promise<Explanation> {
  const { position } = engine;
  const chances = chancesById(position);
  const groups: Explanation['groups'] = [];
  for (const [pattern, outcome] of positionsAfter(position, word)) {
    groups.push({
      pattern,
      probability: outcome.candidates.reduce((sum, id) => sum + chances[id], 0),
      words: wordsWithIds(position.game.lexicon, byLikelihood(outcome)),
      next: await nextWord(engine, outcome),
    });
  }
  const isTie = (a: number, b: number) => Math.abs(a - b) <= TIE;
  groups.sort((a, b) =>
    isTie(a.probability, b.probability) ? (a.pattern < b.pattern ? -1 : 1) : b.probability - a.probability,
  );
  return { word, groups };
}
