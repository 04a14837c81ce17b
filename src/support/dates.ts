// A date is `YYYY-MM-DD`, so dates sort and compare as text.

const DAY_MILLISECONDS = 86_400_000;

/** Days since 1970. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MILLISECONDS;

export const dateOfDay = (day: number): string => new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);

export const dayAfter = (date: string): string => dateOfDay(dayNumber(date) + 1);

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

export const DAY_FORMS = "a day as YYYY-MM-DD, a puzzle's number, or yesterday";

/** The day that a player means by one of those forms, or by `today`. */
export function namedDay(text: string): string | undefined {
  const name = text.trim().toLowerCase();
  if (name === 'today' || name === 'yesterday')
    return dateOfDay(dayNumber(localDate()) - Number(name === 'yesterday'));
  if (/^#?(?:\d{1,4}|\d,\d{3})$/.test(name)) return dateOfPuzzle(Number(name.replace(/\D/g, '')));
  return isDate(name) ? name : undefined;
}

/** Milliseconds that never go back, as `performance.now()` gives them, without the time that it takes to load. */
export const steadyClock = (): number => process.uptime() * 1000;
