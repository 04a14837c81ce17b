import { type Game, newGame } from '../game/game.js';
import { type WordIds, wordsWithIds } from '../lexicon/lexicon.js';
import { splitLetters, tileWord } from '../rules/word.js';
import { bestGuess } from '../solver/best-words.js';
import { notExcluded, type Position, partition } from '../solver/position.js';
import { trapShape } from '../solver/trap-warning.js';

export const DEFAULT_TRAP_SIZE = 6;

/** Answers that differ in one position only. */
export interface Family {
  /** Their letters, with `_` where they differ. */
  shape: string;
  members: WordIds;
}

export interface Trap {
  shape: string;
  size: number;
  words: string[];
  /** The guess that best tells the words apart. Hard mode allows it only before the shape is known. */
  breaker: string;
  /** The most words that can be left after the breaker. */
  worst: number;
  /** The first of `lossChanceByRow`. */
  lossChance: number;
  /** The chance of losing in hard mode when row 1, 2 and so on is the family's likeliest word, and another of them is the answer. */
  lossChanceByRow: number[];
}

/** Largest first, then by shape. */
export function trapFamilies({ lexicon }: Game, minSize = DEFAULT_TRAP_SIZE): Family[] {
  const byShape = new Map<string, number[]>();
  for (const id of notExcluded(lexicon, lexicon.answers)) {
    const tiles = tileWord(lexicon.words[id], lexicon);
    for (let at = 0; at < lexicon.length; at++) {
      const shape = trapShape(tiles, at, lexicon);
      const members = byShape.get(shape);
      if (members) members.push(id);
      else byShape.set(shape, [id]);
    }
  }
  const families: Family[] = [];
  byShape.forEach((members, tiles) => {
    if (members.length < minSize) return;
    const shape = trapShape(lexicon.words[members[0]], splitLetters(tiles).indexOf('_'), lexicon);
    families.push({ shape, members: Uint32Array.from(members) });
  });
  return families.sort((a, b) => b.members.length - a.members.length || (a.shape < b.shape ? -1 : 1));
}

/** With every other tile green, hard mode can try one word a row, at best from the likeliest down. */
function lossChances({ lexicon: { weights }, maxGuesses }: Game, members: WordIds): number[] {
  const untried = Array.from(members, (id) => weights?.[id] ?? 1)
    .sort((a, b) => b - a)
    .slice(1);
  const weightFrom = (place: number) => untried.slice(place).reduce((sum, weight) => sum + weight, 0);
  return Array.from({ length: maxGuesses }, (_, row) => weightFrom(maxGuesses - row - 1) / weightFrom(0));
}

export function describeTrap(game: Game, { shape, members }: Family): Trap {
  const { lexicon } = game;
  const inside: Position = {
    game: newGame(lexicon),
    board: [],
    pool: 'answers',
    candidates: members,
  };
  const breaker = bestGuess(inside);
  const lossChanceByRow = lossChances(game, members);
  return {
    shape,
    size: members.length,
    words: wordsWithIds(lexicon, members),
    breaker,
    worst: Math.max(...Array.from(partition(lexicon, breaker, members).values(), (group) => group.length)),
    lossChance: lossChanceByRow[0],
    lossChanceByRow,
  };
}
