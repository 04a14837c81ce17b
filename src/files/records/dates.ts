// Finds dates and reads them. A weekday may come before any spelling, and a time after it.
import { parse } from 'date-and-time';
import { parser as twoDigitYears } from 'date-and-time/plugins/two-digit-year';
import { isPlainlyEquation } from '../../rules/word.js';
import { dateOfDay, dayAfter, dayNumber, puzzleOnDate } from '../../support/dates.js';
import { distinct, most } from '../../support/lists.js';
import { MONTH, type Spelling, spellingsToTry, WEEKDAY, YEAR } from './date-spellings.js';

const WEEKDAY_BEFORE = new RegExp(`\\b${WEEKDAY}\\.?,? $`, 'i');
const CLOCK = /^(?:T|,? (?:at )?)\d\d?:\d\d[\d:.]*(?:\s?[ap]m\b)?/;
const TIME_ZONE = /(?: ?(?:Z|UTC|GMT)\b)?(?: ?[+-]\d\d:?\d\d)?/;
const TIME_AFTER = new RegExp(CLOCK.source + TIME_ZONE.source, 'i');
const WEEKDAY_ALONE = new RegExp(`^${WEEKDAY}[.,:]?$`, 'i');
const MONTH_ALONE = new RegExp(`^${MONTH} ${YEAR}:?$`, 'i');
/** A spreadsheet counts days from 1899, and writes that number for a cell that has lost its format. */
const SERIAL_DATE = /^4[4-9]\d{3}(?:[.,]\d+)?$/;
const SERIAL_START = dayNumber('1899-12-30');
/** `4.3.2026` */
const DOTTED = /^\d\d?\./;
const ORDERS = ['DMY', 'MDY', 'YMD'];
/** Midnight in a zone to the east, as UTC has it. */
const ROUND_EVENING = /^(?:(?:1[3-9]|2\d):00|18:30)[0:.]*$/;
const MOMENT = /[T ](?<time>\d\d:\d\d[\d:.]*) ?(?:Z|UTC|GMT|(?<offset>[+-]\d\d:?\d\d))$/i;

export const isWeekday = (cell: string): boolean => WEEKDAY_ALONE.test(cell);

/** `March 2025`, as above that month's answers. */
export const isMonthHeading = (text: string): boolean => MONTH_ALONE.test(text);

export const isSerialDate = (cell: string): boolean => SERIAL_DATE.test(cell);

/** The date that a spelling finds in some text, with its weekday and its time. */
function findSpelled({ pattern }: Spelling, text: string): string | undefined {
  const found = pattern.exec(text);
  if (!found) return undefined;
  const [weekday = ''] = WEEKDAY_BEFORE.exec(text.slice(0, found.index)) ?? [];
  const [time = ''] = TIME_AFTER.exec(text.slice(found.index + found[0].length)) ?? [];
  return weekday + found[0] + time;
}

/** The date somewhere in a line. The start of `10-2-3=5` is none. */
export function findDate(text: string): string | undefined {
  const line = text.replace(/[^\s,;|"']+/g, (token) => (isPlainlyEquation(token) ? '=' : token));
  const spelling = spellingsToTry(line).find(({ pattern }) => pattern.test(line));
  return spelling && findSpelled(spelling, line);
}

/** Those that make a date of the whole cell, but for a closing dot or colon. */
function spellingsThatFit(cell: string): Spelling[] {
  const text = cell.replace(/[:.]$/, '');
  return spellingsToTry(text).filter((spelling) => findSpelled(spelling, text) === text);
}

/** True also of a day that the calendar lacks, so that a message can name it. */
export const holdsDate = (cell: string): boolean => spellingsThatFit(cell).length > 0;

export const isWithoutYear = (cell: string): boolean =>
  spellingsThatFit(cell).some(({ order }) => !order.includes('Y'));

/** `YYYY-MM-DD`, if the cell has its year and the calendar has the day. */
function readAs({ pattern, format, order }: Spelling, cell: string): string | undefined {
  if (!order.includes('Y')) return undefined;
  const [, ...fields] = pattern.exec(cell) ?? [];
  // The library knows a month by its first three letters.
  const text = fields.map((field) => (Number(field) ? field : field.slice(0, 3))).join(' ');
  const date = parse(text, format, { timeZone: 'UTC', ignoreCase: true, plugins: [twoDigitYears] });
  if (Number.isNaN(date.getTime())) return undefined;
  const day = date.toISOString().slice(0, 10);
  // No puzzle is older than the game, so two digits that would make it so are no year.
  return /\d{4}/.test(text) || puzzleOnDate(day) >= 0 ? day : undefined;
}

/** A cell's day in each of `ORDERS`. A date with only one spelling shows its own order. */
function daysByOrder(cell: string): (string | undefined)[] {
  if (isSerialDate(cell)) return ORDERS.map(() => dateOfDay(SERIAL_START + Number.parseInt(cell, 10)));
  const fitting = spellingsThatFit(cell);
  const days = fitting.map((spelling) => readAs(spelling, cell));
  return ORDERS.map(
    (order) => days[fitting.length === 1 ? 0 : fitting.findIndex((one) => one.order === order)],
  );
}

function runsDaily(reading: (string | undefined)[]): boolean {
  const days = distinct(reading.flatMap((day) => (day ? dayNumber(day) : [])));
  return most(
    days.slice(1).map((day, at) => Math.abs(day - days[at])),
    (step) => step === 1,
  );
}

/** A column's days, in each order of day, month and year that fits the most of its cells. */
export function columnReadings(cells: string[]): (string | undefined)[][] {
  const days = cells.map(daysByOrder);
  const readings = ORDERS.map((_, order) => days.map((byOrder) => byOrder[order]));
  const sizes = readings.map((reading) => reading.filter(Boolean).length);
  const best = readings.filter((_, at) => sizes[at] === Math.max(...sizes));
  const [dayFirst, , yearFirst] = readings;
  if (!best.includes(dayFirst) || !cells.some((cell) => DOTTED.test(cell))) return best;
  // Dots usually put the day first, which is in doubt only if another order gives one day after the other.
  return runsDaily(dayFirst)
    ? [dayFirst]
    : best.filter(
        (reading) =>
          reading === dayFirst || (runsDaily(reading) && (reading === yearFirst || cells.length > 2)),
      );
}

/**
 * What a date may mean, if its time has a zone: the puzzle changes at the player's own midnight.
 * `isOfPlay`: the time is that at which a game was played, and not that at which a program noted an answer.
 */
export function daysInZones(cell: string, written: string, isOfPlay: boolean): string[] {
  const { time, offset = 'Z' } = MOMENT.exec(cell)?.groups ?? {};
  // Midnight keeps its written day, in any zone.
  if (!time || !/[1-9]/.test(time)) return [written];
  const moment = new Date(`${written}T${time}${offset}`);
  if (Number.isNaN(moment.getTime())) return [written];
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString();
  const localDay = local.slice(0, 10);
  if (local.endsWith('T00:00:00.000Z')) return [localDay];
  // A time with its writer's own zone has its writer's day.
  if (/[1-9]/.test(offset)) return [written];
  // A full hour in the morning of UTC is likelier midnight to the west than a time of play.
  if (isOfPlay) return [time.includes(':00:00') && localDay < written ? written : localDay];
  return ROUND_EVENING.test(time) || localDay > written ? [written, dayAfter(written)] : [written];
}
