// Any file as records, and the rule that picks the word, the count and the date. docs/word-lists.md states it.
import type { Language } from '../../game/word.js';
import { InputError } from '../../support/errors.js';
import type { TextOptions } from '../../support/read-text.js';
import { quoted } from '../../support/text.js';
import { looksLikeNumber } from './counts.js';
import { isSerialDate, looksLikeDate, WEEKDAY } from './dates.js';
import { holdsWord, lengthsIn, most, preferring, type Records, type Test, WORD_NAME } from './fields.js';
import { jsonRecords } from './json-table.js';
import { textRecords } from './text-table.js';

/** Columns go by name, or by number from 1. Of several, a file takes the first that it has. */
export type ReadOptions = TextOptions & Language & { column?: string[]; countColumn?: string[] };
/** `fields` are its filled fields in the sample. */
type Column = { at: number; name: string; fields: string[] };

const MAX_COLUMNS = 100;
const FLAGS = { column: '--column', countColumn: '--count-column' };
const COUNT_NAME = /count|freq|weight|occurr|prob|^(?:n|total|uses):?$/i;
const OTHER_NUMBER_NAME = /rank|^(?:id|key|no\.?|#)$|index|number|length|letters|date|year|day|puzzle|game/i;
const LABEL = new RegExp(`^(?:${WEEKDAY}|wordle|yes|no|true|false)\\W*$`, 'i');
/** A spelling dictionary gives its size, and then words with flags: `crane/SM`. */
const DICTIONARY = /^\s*\d+\s*\n(?:.*\n){0,200}?[^\s\d/,;]+\/\w|^(?:[^\s\d/,;]+\/\w+\n){2}/;

const label = ({ at, name }: Column): string => (name ? quoted(name) : `column ${at + 1}`);
const example = (column: Column): string => `${label(column)} (such as ${quoted(column.fields[0] ?? '')})`;
const isVaried = ({ fields }: Column): boolean => !fields.every((field) => LABEL.test(field));

export class Table {
  readonly records: Records;
  readonly columns: Column[];

  /** `own` knows more names of columns, and more fields that no header would hold. */
  constructor(
    readonly file: { name: string; text: string; notes: string[] },
    private options: ReadOptions,
    own?: { isName: Test; isValue: Test },
  ) {
    const isDictionary = !own && DICTIONARY.test(file.text.slice(0, 20_000));
    const text = file.text.replace(isDictionary ? /^\s*\d+|[/\t].*/g : /^```\w*$/gm, '');
    const given = [options.column ?? [], options.countColumn ?? []].flat().map((name) => name.toLowerCase());
    const isName = (field: string) =>
      (/^\D/.test(field) && given.includes(field.toLowerCase())) || own?.isName(field);
    this.records =
      jsonRecords(text, file.name, (names) => this.arrayAmong(names)) ??
      textRecords(text, isName, own?.isValue);
    const { names, sample } = this.records;
    const length = Math.min(MAX_COLUMNS, Math.max(names.length, ...sample.map((row) => row.fields.length)));
    const fieldsAt = (at: number) => sample.map((row) => row.fields[at]).filter(Boolean);
    this.columns = Array.from({ length }, (_, at) => ({ at, name: names[at] ?? '', fields: fieldsAt(at) }));
  }

  /** The columns that most rows fill with fields of one kind. */
  having(test: Test): Column[] {
    return this.columns.filter(({ at }) => most(this.records.sample, ({ fields }) => test(fields[at] ?? '')));
  }

  /** The column that a flag names. Where the flag may be meant for another file, it must also fit. */
  given(option: keyof typeof FLAGS, fits: Test, columns = this.columns): Column | undefined {
    const { [option]: wanted = [], isShared } = this.options;
    const named = (text: string) => columns.find(({ name }) => name.toLowerCase() === text.toLowerCase());
    const found = wanted.flatMap((text) => named(text.trim()) ?? columns[Number(text) - 1] ?? []);
    const column = found.find(({ fields }) => !isShared || fields.some(fits));
    if (column || wanted.length === 0) return column;
    const lack = `${this.file.name} has no column ${wanted.map((text) => quoted(text)).join(' or ')}`;
    if (!isShared) throw new InputError(`${lack}. Give ${FLAGS[option]} ${columns.map(label).join(' or ')}.`);
    this.file.notes.push(`${lack} for ${FLAGS[option]}, so it is read without that flag.`);
  }

  /** Where no column has letters, numbers of one length are the words of a game of digits. */
  wordLike(): Column[] {
    if (this.having(holdsWord).length > 0) return this.having(holdsWord);
    // Beside dates, a shorter number is the puzzle's.
    const digits = this.having(looksLikeDate).length > 0 ? /^\d{5,7}$/ : /^\d{3,12}$/;
    const isEven = ({ fields }: Column) => most(fields, ({ length }) => length === fields[0].length);
    return this.having((field) => digits.test(field)).filter(
      (one) => !COUNT_NAME.test(one.name) && isEven(one),
    );
  }

  givenWords(): Column | undefined {
    const digits = this.wordLike().flatMap(({ fields }) => fields);
    return this.given('column', (field) => holdsWord(field) || digits.includes(field));
  }

  /** Under `isSecret`, messages show no words. */
  words(isSecret = false): Column | undefined {
    let columns = preferring(this.wordLike(), isVaried);
    columns = preferring(columns, ({ fields }) => new Set(fields).size * 2 > fields.length);
    const lengths = columns.map((column) => [...lengthsIn([column])].sort().join());
    columns = columns.filter(
      (_, at) => at === 0 || (lengths[at] === lengths[0] && !lengths[0].includes(',')),
    );
    const named = this.columns.filter(({ name, fields }) => WORD_NAME.test(name) && fields.some(holdsWord));
    if (named.length > 0) columns = preferring(named, isVaried);
    return this.sole(columns, 'words', 'Choose one with --column', isSecret ? label : example);
  }

  /** More than one is an error only once the counts are used. */
  countLike(word: Column): Column[] {
    const hasHeader = this.records.names.filter(Boolean).length > 1;
    const numbersRows = ({ at, fields }: Column) =>
      at < word.at && new Set(fields.map((field, row) => Number.parseInt(field, 10) - row)).size === 1;
    const isCount = (one: Column) =>
      one !== word && !OTHER_NUMBER_NAME.test(one.name) && (one.name || !(hasHeader || numbersRows(one)));
    const named = this.columns.filter((one) => COUNT_NAME.test(one.name) && isCount(one));
    const numbers = this.having((field) => looksLikeNumber(field) && !looksLikeDate(field));
    return named.length > 0 ? named : numbers.filter(isCount);
  }

  dates(): Column | undefined {
    const holding = (test: Test) => this.columns.filter(({ fields }) => fields.some(test));
    let columns = holding(holding(looksLikeDate).length > 0 ? looksLikeDate : isSerialDate);
    columns = preferring(columns, ({ fields }) => most(fields, looksLikeDate));
    for (const header of [/date|day/i, /^date$/i])
      columns = preferring(columns, ({ name }) => header.test(name));
    return this.sole(columns, 'dates', 'Give the right one the header "date"', label);
  }

  sole(columns: Column[], what: string, fix: string, show = example): Column {
    if (columns.length < 2) return columns[0];
    throw new InputError(
      `${this.file.name}: the ${what} could be in ${columns.map(show).join(' or in ')}. ${fix}.`,
    );
  }

  /** `--column` is spent once it has chosen among arrays. */
  private arrayAmong(names: string[]): number {
    const arrays = names.map((name, at) => ({ at, name, fields: [name] }));
    const chosen = this.given('column', Boolean, arrays);
    this.options = { ...this.options, column: undefined };
    return (chosen ?? this.sole(arrays, 'words', 'Choose one with --column', label)).at;
  }
}
