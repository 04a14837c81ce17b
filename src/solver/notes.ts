import { type Game, whyNotLegal } from '../game/game.js';
import { allIds, type Lexicon, wordId, wordsWithIds } from '../lexicon/lexicon.js';
import { type Board, isSolved } from '../rules/board.js';
import { contradictionIn } from '../rules/contradictions.js';
import { counted, listed } from '../support/text.js';
import { ACCENTS_HINT, fitsWithoutAccents } from './corrections.js';
import { disagreementWith, fitting, isOpen, type Position } from './position.js';
import { trapWarning } from './trap-warning.js';

/** What is odd about a word that was played. It is used all the same: the game knows more words than we do. */
export function oddWordNotes(game: Game, before: Board, guess: string): string[] {
  const faults = [
    wordId(game.lexicon, guess) === undefined && 'is not in the word list',
    whyNotLegal(game, before, guess),
  ];
  return faults
    .filter(Boolean)
    .map((fault) => `Row ${before.length + 1}: "${guess}" ${fault}. It is used all the same.`);
}

export const playedWordNotes = (game: Game, board: Board): string[] =>
  board.flatMap(({ guess, note }, index) =>
    [note ?? [], oddWordNotes(game, board.slice(0, index), guess)].flat(),
  );

function poolNotes({ game: { lexicon }, board, pool, candidates }: Position): string[] {
  if (candidates.length === 0 || isSolved(board)) return [];
  const notes: string[] = [];
  if (pool === 'common')
    notes.push('No listed answer fits, so the candidates are everyday words off the list.');
  if (pool === 'guesses')
    notes.push('No everyday answer fits, so the candidates are obscure words. Check the tiles.');
  if (pool !== 'answers' && fitsWithoutAccents(lexicon, board, lexicon.answers)) notes.push(ACCENTS_HINT);
  if (lexicon.excluded.has(candidates[0])) {
    notes.push('Only excluded words fit, so they are candidates again.');
  } else if (pool !== 'answers' && lexicon.excluded.size > 0) {
    notes.push(...excludedAnswerNotes(lexicon, board));
  }
  return notes;
}

function excludedAnswerNotes(lexicon: Lexicon, board: Board): string[] {
  const words = wordsWithIds(lexicon, fitting(lexicon, board, lexicon.answers));
  return words.length > 0 ? [`Listed answers that fit but are excluded: ${listed(words, 8)}.`] : [];
}

/** Marks a line as being about one of several boards. */
export const onBoard = (line: string, at: number, boards: number): string =>
  boards > 1 ? `Board ${at + 1}: ${line}` : line;

/** All that is worth saying about the boards of a game. */
export function notesOn(positions: readonly Position[]): string[] {
  const { game, board } = positions.reduce((a, b) => (b.board.length > a.board.length ? b : a));
  const isOver = board.length >= game.maxGuesses && positions.some(isOpen);
  return [
    ...game.lexicon.notes,
    ...playedWordNotes(game, board),
    ...positions.flatMap((position, at) =>
      poolNotes(position).map((note) => onBoard(note, at, positions.length)),
    ),
    ...(isOver
      ? [
          `The game is over: it has ${counted(game.maxGuesses, 'row')}. For a longer game, set \`maxGuesses\`.`,
        ]
      : []),
    ...(positions.length === 1 ? [trapWarning(positions[0]) ?? []].flat() : []),
  ];
}

/** Why no word fits a board. */
export function noFitReason(board: Board, lexicon: Lexicon): string {
  const winner = isSolved(board) ? board.at(-1)?.guess : undefined;
  return (
    (fitsWithoutAccents(lexicon, board, allIds(lexicon))
      ? `No word fits as it is spelled. ${ACCENTS_HINT}`
      : undefined) ??
    contradictionIn(board, lexicon) ??
    (winner && disagreementWith(winner, board, lexicon)) ??
    'No word in the lists fits these rows.'
  );
}
