import { type Game, legalAmong } from '../game/game.js';
import { kernelFor } from '../kernel/ranking-kernel.js';
import { withRareWords } from '../lexicon/history.js';
import { allIds, type Lexicon, rowsAsListed, type WordIds } from '../lexicon/lexicon.js';
import { type Board, isSolved, type Row } from '../rules/board.js';
import { feedback, type Pattern, patternCode, patternFromCode, winningPattern } from '../rules/pattern.js';
import type { Language } from '../rules/word.js';

/** Where candidates come from. Each is tried only when no word of the one before fits. */
export const POOLS = ['answers', 'common', 'guesses'] as const;
export type Pool = (typeof POOLS)[number];

/** A board, and the words that could be its answer. */
export interface Position {
  readonly game: Game;
  readonly board: Board;
  readonly pool: Pool;
  /** In alphabetical order. Empty when no word fits. */
  readonly candidates: WordIds;
}

export const rowsLeft = ({ game, board }: Position): number => game.maxGuesses - board.length;

/** Whether there is a word to find. */
export const isOpen = ({ board, candidates }: Position): boolean => candidates.length > 0 && !isSolved(board);

/** The words among `ids` that would have given these rows. */
export function fitting(lexicon: Lexicon, board: Board, ids: WordIds): WordIds {
  return board.reduce((left, { guess, pattern }) => {
    const codes = kernelFor(lexicon).patterns(guess, left);
    const wanted = patternCode(pattern);
    const kept: number[] = [];
    for (let at = codes.indexOf(wanted); at >= 0; at = codes.indexOf(wanted, at + 1)) kept.push(left[at]);
    return Uint32Array.from(kept);
  }, ids);
}

/** A sentence on the first row that `answer` would not have given. */
export function disagreementWith(answer: string, board: Board, lexicon: Language): string | undefined {
  const index = board.findIndex(({ guess, pattern }) => feedback(guess, answer, lexicon) !== pattern);
  if (index < 0) return undefined;
  const { guess, pattern } = board[index];
  return `Row ${index + 1} disagrees with the answer "${answer}": "${guess}" gets ${feedback(guess, answer, lexicon)}, not ${pattern}.`;
}

export function notExcluded({ excluded }: Lexicon, ids: WordIds): WordIds {
  return excluded.size === 0 ? ids : ids.filter((id) => !excluded.has(id));
}

export function positionAfter(game: Game, rows: Board): Position {
  const { lexicon } = game;
  const board = rowsAsListed(lexicon, rows);
  let lastResort: Position | undefined;
  for (const pool of POOLS) {
    const fits = fitting(lexicon, board, pool === 'guesses' ? allIds(lexicon) : lexicon[pool]);
    const candidates = isSolved(board) ? fits : notExcluded(lexicon, fits);
    if (candidates.length > 0) {
      const isWidened = pool === 'guesses' && lexicon.past;
      return {
        game: isWidened ? { ...game, lexicon: withRareWords(lexicon, candidates) } : game,
        board,
        pool,
        candidates,
      };
    }
    if (fits.length > 0) lastResort ??= { game, board, pool, candidates: fits };
  }
  return lastResort ?? { game, board, pool: 'answers', candidates: new Uint32Array() };
}

/** The position after one more row. The pool widens if none of the candidates fits it. */
export function advance(position: Position, row: Row): Position {
  const board = [...position.board, row];
  const candidates = fitting(position.game.lexicon, [row], position.candidates);
  return candidates.length > 0 ? { ...position, board, candidates } : positionAfter(position.game, board);
}

/** The words of `ids` by the pattern that `guess` gets on them, in order of first appearance. */
export function partition(lexicon: Lexicon, guess: string, ids: WordIds): Map<Pattern, WordIds> {
  // Most positions of a tree are down to their answer.
  if (ids.length === 1 && lexicon.words[ids[0]] === guess)
    return new Map([[winningPattern(lexicon.length), ids]]);
  const members = new Map<number, number[]>();
  kernelFor(lexicon)
    .patterns(guess, ids)
    .forEach((code, at) => {
      const group = members.get(code);
      if (group) group.push(ids[at]);
      else members.set(code, [ids[at]]);
    });
  const groups = new Map<Pattern, WordIds>();
  members.forEach((group, code) => {
    groups.set(patternFromCode(code, lexicon.length), new Uint32Array(group));
  });
  return groups;
}

/** Each position that `guess` can lead to, by pattern, the winning one included. */
export function positionsAfter(position: Position, guess: string): Map<Pattern, Position> {
  const groups = partition(position.game.lexicon, guess, position.candidates);
  return new Map(
    [...groups].map(([pattern, candidates]) => [
      pattern,
      { ...position, board: [...position.board, { guess, pattern }], candidates },
    ]),
  );
}

/** The chance that each candidate is the answer, or undefined when they are equally likely. */
export function weightedChances({ game, candidates }: Position): Float64Array | undefined {
  const { weights } = game.lexicon;
  if (!weights) return undefined;
  const total = candidates.reduce((sum, id) => sum + weights[id], 0);
  return Float64Array.from(candidates, (id) => weights[id] / total);
}

/** The chance that each candidate is the answer. */
export function answerChances(position: Position): Float64Array {
  const { length } = position.candidates;
  return weightedChances(position) ?? new Float64Array(length).fill(1 / length);
}

/** The candidates, most likely first, then in alphabetical order. */
export function byLikelihood({ game, candidates }: Position): WordIds {
  const { weights } = game.lexicon;
  return weights ? candidates.toSorted((a, b) => weights[b] - weights[a] || a - b) : candidates;
}

/** The chances of the candidates in the order of `byLikelihood`. */
export const descendingChances = (position: Position): Float64Array =>
  weightedChances(position)?.sort().reverse() ?? answerChances(position);

/** The chance that each word of the lexicon is the answer. */
export function chancesById(position: Position): Float64Array {
  const chances = new Float64Array(position.game.lexicon.words.length);
  answerChances(position).forEach((chance, at) => {
    chances[position.candidates[at]] = chance;
  });
  return chances;
}

/**
 * The words that may be played, in the order that breaks ties: candidates by likelihood,
 * then the answer list, then the rest.
 */
export function legalGuesses(position: Position, candidates = byLikelihood(position)): WordIds {
  const { game, board } = position;
  return legalAmong(game, board, kernelFor(game.lexicon).favouritesFirst(candidates));
}
