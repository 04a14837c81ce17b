// Records that have only totals: seven counts, or the statistics that the game stores.
import { InputError } from '../../support/errors.js';
import { counted, quoted, withCommas } from '../../support/text.js';
import { wholeNumber } from '../records/cells.js';
import { isObject } from '../records/json.js';
import { jsonIn } from '../records/json-rows.js';
import type { Source } from './game-draft.js';
import { LOST, type Totals } from './record.js';

const BETWEEN_COUNTS = /[ \t]*[,; \t][ \t]*/;
const NUMBERS_ALONE = /^(?!\d{4}-\d\d-\d\d)[-+.,; \t]*\d[-+\d.,; \t]*$/;
/** A number and at least three more items, with no mark of a path among them. */
const MISTYPED_COUNTS = /^\d+(?:[,;][^,;/.\n]*){3,}$/;
const LONGEST_COUNTS = 200;

/** The keys of the wins in 1 to 6 guesses, in the first game and in the later one. */
const WIN_KEYS = [
  ['1', '2', '3', '4', '5', '6'],
  ['one', 'two', 'three', 'four', 'five', 'six'],
];
const LEVELS_SEARCHED = 5;
const SAVE_AGAIN = 'Save it again.';

/** Numbers on one line, right or wrong: no file is named like that. */
export const looksLikeCounts = (text: string): boolean =>
  text.length <= LONGEST_COUNTS && (NUMBERS_ALONE.test(text) || MISTYPED_COUNTS.test(text));

export function readCounts(text: string, where: string): Totals {
  const items = text.replace(/[,;]$/, '').split(BETWEEN_COUNTS);
  const wrong = items.find((item) => !/^\d{1,9}$/.test(item));
  if (wrong === undefined && items.length === LOST) return { counts: items.map(Number) };
  const cause =
    wrong === undefined
      ? `has ${counted(items.length, 'count')}`
      : `has ${quoted(wrong)}, which is not a count`;
  throw new InputError(
    `${where} ${cause}. Give seven: your wins in 1 to 6 guesses and then your lost games, as in 1,5,30,40,15,4,1.`,
  );
}

/** In a file, a lone number is one game's score. */
export const sevenCounts = ({ text, name }: Source): Totals | undefined =>
  looksLikeCounts(text.trim()) && BETWEEN_COUNTS.test(text.trim())
    ? readCounts(text.trim(), name)
    : undefined;

interface Statistics extends Record<string, unknown> {
  guesses: Record<string, unknown>;
}

const winKeysIn = (guesses: unknown): string[] | undefined =>
  WIN_KEYS.find(
    (keys) => isObject(guesses) && !Array.isArray(guesses) && keys.every((key) => key in guesses),
  );

/** A browser keeps them as JSON within a string, and the game's server inside other objects. */
function findStatistics(value: unknown, name: string, levels = LEVELS_SEARCHED): Statistics | undefined {
  const isStored = typeof value === 'string' && value.startsWith('{') && value.includes('"guesses"');
  const object = isStored ? jsonIn(value, name, SAVE_AGAIN) : value;
  if (!isObject(object) || levels === 0) return undefined;
  if (winKeysIn(object.guesses)) return object as Statistics;
  for (const inner of Object.values(object)) {
    const found = findStatistics(inner, name, levels - 1);
    if (found) return found;
  }
}

export function gameStatistics({ text, name, notes }: Source): Totals | undefined {
  const statistics = text.includes('guesses') && findStatistics(jsonIn(text, name, SAVE_AGAIN), name);
  if (!statistics) return undefined;
  const numberAt = (object: Record<string, unknown>, key: string) => {
    if (object[key] === undefined) return undefined;
    const number = wholeNumber(String(object[key]));
    if (number !== undefined) return number;
    throw new InputError(`${name}: ${quoted(key)} is not a number of games. Correct it.`);
  };
  const wins = (winKeysIn(statistics.guesses) ?? []).map((key) => numberAt(statistics.guesses, key) ?? 0);
  const won = wins.reduce((sum, count) => sum + count, 0);
  const played = numberAt(statistics, 'gamesPlayed');
  const losses = numberAt(statistics.guesses, 'fail') ?? Math.max((played ?? 0) - won, 0);
  const [streak, longestStreak] = ['currentStreak', 'maxStreak'].map((key) => numberAt(statistics, key));
  const mismatch = `${name} states ${counted(played ?? 0, 'game')}, but has the scores of ${withCommas(won + losses)}. Those count.`;
  if (played !== undefined && played !== won + losses) notes.push(mismatch);
  return {
    counts: [...wins, losses],
    streaks: streak === undefined ? undefined : { streak, longestStreak: longestStreak ?? streak },
  };
}
