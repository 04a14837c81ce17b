// What a record says of one game, and whether that is a game. No message here shows a word: it could spoil an answer.

import { scoredGame } from '../../game/played-game.js';
import { WORDLE_LENGTH } from '../../lexicon/built-in.js';
import { plainTiles, tidySquares } from '../../notation/tile-symbols.js';
import { limitsGuesses, MODES, type Mode } from '../../rules/mode.js';
import { feedback, isWin } from '../../rules/pattern.js';
import { isWord, type Language, letterCount, normalizeWord } from '../../rules/word.js';
import type { DatedRow } from '../columns/days.js';
import { holdsTiles, holdsWord } from '../records/cells.js';
import type { ReadOptions } from '../table.js';
import { LOST, parseScore, type RecordedGame, ROWS } from './record.js';

const MODE_MARKS = MODES.filter(limitsGuesses);
const ANSWER_MARK = 'answer=';
/** `crane moist`, `crane, moist`, `crane > moist` or `crane:bbbyb`. */
const BETWEEN_ITEMS = /[\s,;:>→]+/;

/** A record's text, as each format is given it. */
export interface Source {
  text: string;
  /** How messages name it. */
  name: string;
  options: ReadOptions;
  notes: string[];
}

export interface GameDraft extends DatedRow {
  guesses: string[];
  tiles: string[];
  mode?: Mode;
  /** From `answer=`, which marks a lost game. */
  answer?: string;
  /** From a column, which says nothing of how the game ended. */
  answerColumn?: string;
  score?: number;
  /** Then the score stands even beside a mistyped word. */
  hasScoreColumn?: boolean;
  won?: boolean;
  player?: string;
  /** Whatever number the log gives the game. */
  number?: string;
}

export const newDraft = (row: Partial<GameDraft>): GameDraft => ({
  where: '',
  cells: [],
  guesses: [],
  tiles: [],
  ...row,
});

export const splitItems = (text: string): string[] => tidySquares(text).split(BETWEEN_ITEMS).filter(Boolean);

const modeMark = (item: string) => MODE_MARKS.find((mode) => mode === item.toLowerCase());
const isAnswerMark = (item: string) => item.toLowerCase().startsWith(ANSWER_MARK);

export const isMark = (item: string): boolean => modeMark(item) !== undefined || isAnswerMark(item);

export const isGuess = (item: string): boolean => holdsWord(item) && !holdsTiles(item) && !isMark(item);

export const isPlayable = (word: string, language: Language): boolean =>
  isWord(word) && letterCount(normalizeWord(word, language), language) === WORDLE_LENGTH;

/** Sorts the items of some text into marks, tiles, a score and guesses. The mark `lost` is a score. */
export function addItems(draft: GameDraft, text: string): GameDraft {
  for (const item of splitItems(text)) {
    if (modeMark(item)) draft.mode = modeMark(item);
    else if (isAnswerMark(item)) draft.answer = item.slice(ANSWER_MARK.length);
    else if (item.length < WORDLE_LENGTH && parseScore(item)) draft.score = parseScore(item);
    else if (holdsTiles(item)) draft.tiles.push(item);
    else draft.guesses.push(item);
  }
  return draft;
}

export const endsInGreen = ({ tiles }: GameDraft): boolean =>
  tiles.length > 0 && isWin(plainTiles(tiles[tiles.length - 1]));

/** What the log states, apart from the words, of how the game ended. */
function statedWin(draft: GameDraft): boolean | undefined {
  if (draft.won === false || draft.score === LOST) return false;
  if (draft.won || draft.score) return true;
  return draft.tiles.length === draft.guesses.length ? endsInGreen(draft) : undefined;
}

/** Why these words, with what else the log says, are no game. */
function contradiction(draft: GameDraft, guesses: string[], answer: string | undefined, language: Language) {
  const won = guesses.at(-1) === answer;
  if (guesses.length > ROWS) return `it has ${guesses.length} guesses, and a game has six rows`;
  if (answer && guesses.slice(0, -1).includes(answer)) return 'its guesses go on after the answer';
  if (won && draft.score && draft.score !== guesses.length)
    return 'its score is not the number of its guesses';
  if (draft.tiles.length > guesses.length) return 'it has more rows of tiles than guesses';
  const stated = statedWin(draft);
  if (!won && endsInGreen(draft)) return 'its tiles end in green, though the rest of it says otherwise';
  if (stated === !won)
    return `its guesses ${won ? 'reach' : 'do not reach'} the answer, though the rest of it says otherwise`;
  if (!won && stated === undefined && !draft.answer && guesses.length < ROWS)
    return 'its guesses stop short of the answer, so it may be lost, or won with one more';
  if (!answer || draft.tiles.length !== guesses.length) return undefined;
  const wrong = guesses.findIndex(
    (guess, at) => feedback(guess, answer, language) !== plainTiles(draft.tiles[at]),
  );
  return wrong < 0 ? undefined : `the tiles of guess ${wrong + 1} do not fit the answer`;
}

/** The game, or what is wrong with it. Unless the log says otherwise, its last guess is its answer. */
export function gameFromWords(draft: GameDraft, language: Language): RecordedGame | string {
  const guesses = draft.guesses.map((guess) => normalizeWord(guess, language));
  const wrong = guesses.findIndex((guess) => !isPlayable(guess, language));
  if (wrong >= 0) return `guess ${wrong + 1} is not a word of five letters`;
  const given = draft.answer ?? draft.answerColumn;
  const named = given === undefined ? undefined : normalizeWord(given, language);
  if (named !== undefined && !isPlayable(named, language)) return 'the answer is not a word of five letters';
  if (draft.won && draft.score === LOST) return 'it is marked as won and as lost';
  if (guesses.length === 0) return 'it has no guesses';
  // Some logs leave the winning guess to the column of answers.
  if (named && !guesses.includes(named) && draft.score !== LOST && draft.score === guesses.length + 1)
    guesses.push(named);

  const answer = named ?? (statedWin(draft) === false ? undefined : guesses.at(-1));
  const { date, puzzle, mode = 'easy' } = draft;
  const rows = guesses.map((word, at) => ({
    word,
    ...(draft.tiles[at] && { tiles: plainTiles(draft.tiles[at]) }),
  }));
  const game = { rows, won: guesses.at(-1) === answer, answer, date, puzzle, mode };
  return contradiction(draft, guesses, answer, language) ?? game;
}

/** The game without its words, if the draft has a score that they do not contradict. */
export function gameFromScore(draft: GameDraft): RecordedGame | undefined {
  const { guesses, date, puzzle, mode, answer = draft.answerColumn } = draft;
  const score = draft.won === false ? LOST : draft.score;
  const isSolved = draft.won || endsInGreen(draft) || (answer !== undefined && guesses.includes(answer));
  if (!draft.hasScoreColumn && !guesses.every((guess) => isPlayable(guess, {}))) return undefined;
  if (!score || guesses.length > Math.min(score, ROWS) || (score === LOST && isSolved)) return undefined;
  return { ...scoredGame({ guesses: Math.min(score, ROWS), won: score !== LOST }), date, puzzle, mode };
}
