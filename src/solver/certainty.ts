// What else could it be? The candidates are only the likely answers, and the game may pick any word that it accepts.
// So a fact is certain only if it holds for every accepted word that fits. All that speaks to a player asks here.
import { subtitleCount } from '../lexicon/built-in.js';
import { allIds, type WordIds, wordId, wordsWithIds } from '../lexicon/lexicon.js';
import { isSlur } from '../lexicon/slurs.js';
import { disagreementWith, fitting, isOpen, notExcluded, type Position } from './position.js';

const known = new WeakMap<Position, WordIds>();

/** The accepted words that fit but are not candidates. Kept, since several sentences ask. */
function outsiders(position: Position): WordIds {
  const { game, board, candidates } = position;
  let ids = known.get(position);
  if (!ids) {
    const isCandidate = new Set(candidates);
    ids = fitting(game.lexicon, board, allIds(game.lexicon)).filter((id) => !isCandidate.has(id));
    known.set(position, ids);
  }
  return ids;
}

/** How many words could be the answer without being candidates. */
export function outsiderCount(position: Position): number {
  const { game, board, candidates } = position;
  return board.length === 0 ? game.lexicon.words.length - candidates.length : outsiders(position).length;
}

export const hasOutsiders = (position: Position): boolean => outsiderCount(position) > 0;

/** Whether something is true of the answer, whichever accepted word that is. */
export function isCertain(position: Position, holds: (word: string) => boolean): boolean {
  const { words } = position.game.lexicon;
  return [position.candidates, outsiders(position)].every((ids) => ids.every((id) => holds(words[id])));
}

/** Whether a word fits the tiles and is no candidate, so that the solver's figures give it no chance to win. */
export const isOffList = ({ game: { lexicon }, board, candidates }: Position, word: string): boolean =>
  !candidates.includes(wordId(lexicon, word) ?? -1) && disagreementWith(word, board, lexicon) === undefined;

/** What a statement about the candidates must add to be true, if anything. */
export function proviso(position: Position): string | undefined {
  if (!hasOutsiders(position)) return undefined;
  const { pool, game } = position;
  if (game.lexicon.excluded.size > 0) return 'if the answer is a candidate';
  return pool === 'answers' && !game.lexicon.past
    ? 'if the answer is listed'
    : 'unless the answer is a rare word';
}

function byFrequency({ game: { lexicon } }: Position, ids: WordIds): string[] {
  return wordsWithIds(lexicon, notExcluded(lexicon, ids))
    .map((word) => ({ word, count: subtitleCount(word, lexicon.length) }))
    .sort((a, b) => b.count - a.count)
    .map(({ word }) => word);
}

/** The everyday words that fit but are not candidates, most frequent first. */
export function alsoFitting(position: Position): string[] {
  const { game, board, pool, candidates } = position;
  return pool === 'answers' && candidates.length > 0
    ? byFrequency(position, fitting(game.lexicon, board, game.lexicon.common))
    : [];
}

/** With more candidates than this, rare words that fit too are only counted. */
const FEW_CANDIDATES = 3;

export interface OtherWords {
  /** Those worth naming, most frequent first. No slur is among them. */
  words: string[];
  areRare: boolean;
  /** Of all that are not excluded. */
  count: number;
}

/** What to say beside the candidates, so that no list of them passes for complete. */
export function otherWords(position: Position): OtherWords {
  const { game, board, candidates } = position;
  if (board.length === 0 || !isOpen(position)) return { words: [], areRare: false, count: 0 };
  const others = notExcluded(game.lexicon, outsiders(position));
  const everyday = alsoFitting(position);
  const areRare = everyday.length === 0;
  const words = areRare && candidates.length <= FEW_CANDIDATES ? byFrequency(position, others) : everyday;
  return { words: words.filter((word) => !isSlur(word)), areRare, count: others.length };
}
