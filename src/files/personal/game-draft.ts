// What a log says of one game, and whether that is a game. No message here shows a word: it could spoil an answer.
import { limitsGuesses, MODES, type Mode } from '../../game/mode.js';
import { feedback, isWin } from '../../game/pattern.js';
import { plainTiles, tidySquares } from '../../game/tile-symbols.js';
import { isWord, type Language, letterCount, normalizeWord } from '../../game/word.js';
import { WORDLE_LENGTH } from '../../lexicon/built-in.js';
import type { DatedRow } from '../columns/days.js';
import { holdsTiles } from '../records/cells.js';
import { LOST, parseScore, type RecordedGame, ROWS } from './record.js';

/** The words that may stand among a game's guesses, and what each says of the game. */
const MARKS = new Map<string, Partial<GameDraft>>(
  MODES.filter(limitsGuesses).map((mode) => [mode, { mode }]),
);
const ANSWER_MARK = 'answer=';
/** `crane moist`, `crane, moist`, `crane > moist` or `crane:bbbyb`. */
const BETWEEN_ITEMS = /[\s,;:>→]+/;

export interface GameDraft extends Pick<DatedRow, 'where' | 'line' | 'date' | 'flaw'> {
  guesses: string[];
  tiles: string[];
  mode: Mode;
  /** From `answer=`, which marks a lost game. */
  answer?: string;
  /** From a column, which says nothing of how the game ended. */
  answerColumn?: string;
  score?: number;
  won?: boolean;
  player?: string;
  /** Whatever number the log gives the game. */
  number?: string;
}

export function newDraft({
  where,
  line,
  date,
  flaw,
}: Pick<DatedRow, 'where' | 'line' | 'date' | 'flaw'>): GameDraft {
  return { where, line, date, flaw, guesses: [], tiles: [], mode: 'easy' };
}

export const splitItems = (text: string): string[] => tidySquares(text).split(BETWEEN_ITEMS).filter(Boolean);

export function isMark(item: string): boolean {
  const lower = item.toLowerCase();
  return MARKS.has(lower) || lower.startsWith(ANSWER_MARK);
}

/** Sorts the items of some text into marks, tiles, a score and guesses. */
export function addItems(draft: GameDraft, text: string): void {
  for (const item of splitItems(text)) {
    const lower = item.toLowerCase();
    if (MARKS.has(lower)) Object.assign(draft, MARKS.get(lower));
    else if (lower.startsWith(ANSWER_MARK)) draft.answer = item.slice(ANSWER_MARK.length);
    else if (item.length < WORDLE_LENGTH && parseScore(item)) draft.score = parseScore(item);
    else if (holdsTiles(item)) draft.tiles.push(item);
    else draft.guesses.push(item);
  }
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
export function finishDraft(draft: GameDraft, language: Language): RecordedGame | string {
  const isPlayable = (word: string) => isWord(word) && letterCount(word, language) === WORDLE_LENGTH;
  const guesses = draft.guesses.map((guess) => normalizeWord(guess, language));
  const wrong = guesses.findIndex((guess) => !isPlayable(guess));
  if (wrong >= 0) return `guess ${wrong + 1} is not a word of five letters`;
  const given = draft.answer ?? draft.answerColumn;
  const named = given === undefined ? undefined : normalizeWord(given, language);
  if (named !== undefined && !isPlayable(named)) return 'the answer is not a word of five letters';
  if (guesses.length === 0) return 'it has no guesses';
  // Some logs leave the winning guess to the column of answers.
  if (named && !guesses.includes(named) && draft.score !== LOST && draft.score === guesses.length + 1)
    guesses.push(named);

  const answer = named ?? (statedWin(draft) === false ? undefined : guesses.at(-1));
  const { date, mode, player } = draft;
  const rows = guesses.map((word, at) => ({
    word,
    ...(draft.tiles[at] && { tiles: plainTiles(draft.tiles[at]) }),
  }));
  const game = { rows, won: guesses.at(-1) === answer, answer, date, mode, player };
  return contradiction(draft, guesses, answer, language) ?? game;
}
