import { type WordKind, wordKind } from '../lexicon/history.js';
import { type WordId, wordId } from '../lexicon/lexicon.js';
import { isSolved } from '../rules/board.js';
import { NoFitError } from '../support/errors.js';
import { counted } from '../support/text.js';
import { type Correction, likelyCorrections } from './corrections.js';
import { noFitReason } from './notes.js';
import { byLikelihood, descendingChances, disagreementWith, type Position } from './position.js';

export interface Candidate {
  word: string;
  /** The chance that it is the answer. */
  probability: number;
  /** Under the history prior only, like `lastUsed`. */
  kind?: WordKind;
  /** The last day on which it was the answer. */
  lastUsed?: string | null;
}

/** What a board's rows show, before any guess is ranked. */
export interface Findings {
  position: Position;
  solved: boolean;
  /** Most likely first, then in alphabetical order. */
  candidates: Candidate[];
  /** Why no word fits, if none does. */
  noFit?: string;
  /** Present when no word fits, or only obscure ones. */
  corrections?: Correction[];
}

function listCandidates(position: Position): Candidate[] {
  const {
    board,
    game: { lexicon },
  } = position;
  const { past, words } = lexicon;
  const candidate = (word: string, probability: number, id: WordId): Candidate =>
    past
      ? { word, probability, kind: wordKind(past, id), lastUsed: past.lastUsed.get(id) ?? null }
      : { word, probability };
  const winner = isSolved(board) ? board.at(-1)?.guess : undefined;
  // The winning word is the answer even if the lists lack it.
  if (winner)
    return disagreementWith(winner, board, lexicon)
      ? []
      : [candidate(winner, 1, wordId(lexicon, winner) ?? -1)];
  const chances = descendingChances(position);
  return Array.from(byLikelihood(position), (id, at) => candidate(words[id], chances[at], id));
}

export function findingsOn(position: Position): Findings {
  const { game, board, pool } = position;
  const candidates = listCandidates(position);
  const fits = candidates.length > 0;
  const solved = fits && isSolved(board);
  return {
    position: solved && position.candidates.length === 0 ? { ...position, pool: 'guesses' } : position,
    solved,
    candidates,
    noFit: fits ? undefined : noFitReason(board, game.lexicon),
    corrections:
      !fits || (pool === 'guesses' && !solved) ? likelyCorrections(game.lexicon, board) : undefined,
  };
}

const MOST_CORRECTIONS = 6;

export function correctionLines({ position, corrections = [] }: Findings): string[] {
  if (corrections.length === 0) return [];
  const lines = corrections.slice(0, MOST_CORRECTIONS).map(({ row, pattern, count }) => {
    return `  row ${row} as ${position.board[row - 1].guess}:${pattern} leaves ${counted(count, 'word')}`;
  });
  const more = corrections.length - lines.length;
  return [
    'One changed tile would let an everyday answer fit:',
    ...lines,
    ...(more > 0 ? [`  and ${more} more`] : []),
  ];
}

/** Why no word fits, and the likely fixes. */
export function noFitMessage(findings: Findings): string | undefined {
  if (!findings.noFit) return undefined;
  const fixes = correctionLines(findings);
  return [
    findings.noFit,
    ...(fixes.length > 0 ? fixes : ['Check each word and tile against the game.']),
  ].join('\n');
}

/** @throws {NoFitError} */
export function requireFit(position: Position): Position {
  const problem = position.candidates.length === 0 && noFitMessage(findingsOn(position));
  if (problem) throw new NoFitError(problem);
  return position;
}
