// Any file as columns, and the rule that picks one. docs/word-lists.md states it.
import type { Language } from '../game/word.js';
import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { COUNT_NAME, looksLikeNumber, NO_NUMBER } from './counts.js';
import { looksLikeDate, WEEKDAY } from './dates.js';
import { holdsWord, isOneLength, preferring, type Records, type Test, WORD_NAME } from './fields.js';
import { jsonRecords } from './json-table.js';
import type { TextOptions } from './read-text.js';
import { textRecords } from './text-table.js';

/** Columns go by name, or by number from 1. Of several, a file takes the first that it has. */
export type ReadOptions = TextOptions & Language & { column?: string[]; countColumn?: string[] };
/** A file may have names of columns and values of its own kind. If it `isSecret`, no message shows a field. */
type File = { name: string; notes: string[]; isSecret?: boolean; isName?: Test; isValue?: Test };
/** `fields` are its filled fields in the sample. */
export type Column = { at: number; name: string; fields: string[] };
export type Table = ReturnType<typeof tableOf>;

const MAX_COLUMNS = 100;
const LABEL = RegExp(`^(?:${WEEKDAY}|wordle|yes|no|true|false)\\W*$`, 'i');
const label = ({ at, name }: Column): string => (name ? quoted(name) : `column ${at + 1}`);
const isVaried = ({ fields }: Column): boolean => !fields.every((field) => LABEL.test(field));
const isDistinct = ({ fields }: Column): boolean => new Set(fields).size * 2 > fields.length;

export function tableOf(text: string, file: File, { column = [], countColumn = [], isShared }: ReadOptions) {
  const flags = { '`column`': column, '`countColumn`': countColumn };
  const asked = new Set([...column, ...countColumn].map((name) => !Number(name) && name.toLowerCase()));
  const isName = (one: string) => WORD_NAME.test(one) || asked.has(one.toLowerCase()) || file.isName?.(one);
  const isValue = (field: string) => looksLikeNumber(field) || NO_NUMBER.test(field) || file.isValue?.(field);
  const records: Records = jsonRecords(text, file.name, arrayAmong) ?? textRecords(text, isName, isValue);
  const { names, sample } = records;
  const length = Math.min(MAX_COLUMNS, Math.max(names.length, ...sample.map((row) => row.fields.length)));
  const fieldsAt = (at: number) => sample.map((row) => row.fields[at]).filter(Boolean);
  const columns = Array.from({ length }, (_, at) => ({ at, name: names[at] ?? '', fields: fieldsAt(at) }));
  /** The columns that most rows fill with fields of one kind. */
  const having = (test: Test) => columns.filter((one) => one.fields.filter(test).length > sample.length / 2);
  // With no column of letters, the game's symbols are digits. Beside dates, a short number is the puzzle's.
  const digits = having(looksLikeDate).length > 0 ? /^\d{5,7}$/ : /^\d{3,12}$/;
  const numbers = having((field) => digits.test(field)).filter(({ name }) => !COUNT_NAME.test(name));
  const wordLike = having(holdsWord).length > 0 ? having(holdsWord) : numbers;
  const isWord = (field: string) => holdsWord(field) || (numbers.includes(wordLike[0]) && digits.test(field));

  /** The column that a flag names. Where the flag may be meant for another file, it must also fit. */
  function given(flag: keyof typeof flags, fits: Test, among = columns): Column | undefined {
    const named = (text: string) => among.find(({ name }) => name.toLowerCase() === text.toLowerCase());
    const found = flags[flag].flatMap((text) => named(text.trim()) ?? among[Number(text) - 1] ?? []);
    const column = found.find(({ fields }) => !isShared || fields.some(fits));
    if (column || flags[flag].length === 0) return column;
    const lack = `${file.name} has no column ${flags[flag].map((text) => quoted(text)).join(' or ')}`;
    if (!isShared) throw new InputError(`${lack}. Give ${flag} ${among.map(label).join(' or ')}.`);
    file.notes.push(`${lack} for ${flag}, so it is read without that flag.`);
  }

  /** Those with a usual header, or else the first of words and any other with words of the same length. */
  function words(): Column[] {
    const named = columns.filter(({ name, fields }) => WORD_NAME.test(name) && fields.some(isWord));
    if (named.length > 0) return preferring(named, isVaried);
    const found = preferring(preferring(wordLike, isVaried), isDistinct);
    return found.filter((column, at) => at === 0 || isOneLength([found[0], column]));
  }

  function sole(found: Column[], what: string, fix = 'Choose one with `column`'): Column {
    if (found.length < 2) return found[0];
    const example = ([field]: string[]) => (field && !file.isSecret ? ` (such as ${quoted(field)})` : '');
    const places = found.map((column) => label(column) + example(column.fields)).join(' or in ');
    throw new InputError(`${file.name}: the ${what} could be in ${places}. ${fix}.`);
  }

  /** `--column` is spent once it has chosen among arrays. */
  function arrayAmong(names: string[]): number {
    const arrays = names.map((name, at) => ({ at, name, fields: [''] }));
    const { at } = given('`column`', () => true, arrays) ?? sole(arrays, 'words');
    flags['`column`'] = [];
    return at;
  }
  return { ...records, name: file.name, columns, wordLike, isWord, having, given, words, sole };
}
