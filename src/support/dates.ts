// A date is `YYYY-MM-DD`, so dates sort and compare as text.

const DAY_MILLISECONDS = 86_400_000;

/** Days since 1970. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MILLISECONDS;

export const dateOfDay = (day: number): string => new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);

const FIRST_PUZZLE_DAY = dayNumber('2021-06-19');

/** The game numbers its daily puzzles from 0. */
export const dateOfPuzzle = (puzzle: number): string => dateOfDay(FIRST_PUZZLE_DAY + puzzle);

/** Negative for a day before the first puzzle. */
export const puzzleOnDate = (date: string): number => dayNumber(date) - FIRST_PUZZLE_DAY;

export const isDate = (text: unknown): text is string =>
  typeof text === 'string' &&
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(dayNumber(text)) &&
  dateOfDay(dayNumber(text)) === text;

/** The game changes its puzzle at the player's own midnight. */
export function localDate(): string {
  const now = new Date();
  return dateOfDay((now.getTime() - now.getTimezoneOffset() * 60_000) / DAY_MILLISECONDS);
}

/** Milliseconds that never go back, as `performance.now()` gives them, without the time that it takes to load. */
export const steadyClock = (): number => process.uptime() * 1000;
