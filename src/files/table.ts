// Step 3 of reading a user's file: its rows as named columns. Each reader then asks for those that it wants.
import { type Language, MIN_LENGTH } from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { take } from '../support/lists.js';
import { quoted, withCommas } from '../support/text.js';
import { isNameFor, numberInName, type Role, WORD_ROLES } from './columns/column-names.js';
import { columnNames, headingSize, type Signs } from './columns/heading.js';
import type { TextOptions } from './read-text.js';
import { type CellTest, holdsNumber, isMissing } from './records/cells.js';
import { jsonRecords } from './records/json-rows.js';
import { type FileRow, filledCells, limited, type Records } from './records/rows.js';
import { linesIn, SPACES, textRecords } from './records/text-rows.js';

export interface ReadOptions extends TextOptions, Language {
  /** Columns go by name, or by number from 1. Of several, a file takes the first that it has. */
  column?: string[];
  countColumn?: string[];
  /** The column that says which games were lost, or `none`. */
  outcomeColumn?: string[];
  /** Whose games to take from a chat or a table. */
  player?: string;
  /** No error may show a word, since it could spoil an answer. */
  isSecret?: boolean;
}

/** What a reader knows of its file. */
export interface TableSource extends Partial<Omit<Signs, 'isSpaced'>> {
  /** How messages name it. */
  name: string;
  /** The table adds to them. */
  notes: string[];
  /** A name for one of these shows that a row is the header. Default: those of words. */
  roles?: Role[];
  /** It has days or games, and so a limit on its rows. */
  isLimited?: boolean;
}

export interface FileColumn {
  at: number;
  /** Empty without a header. */
  name: string;
  /** Those that are filled, in the sample. */
  cells: string[];
}

type ColumnOption = 'column' | 'countColumn' | 'outcomeColumn';

const SAMPLE_ROWS = 50;
const MAX_COLUMNS = 100;
/** A list ends at its word too many, but noise has none, and would be read to its end several times. */
const MAX_ROWS_OF_NOISE = 10_000;
/** Any other alphabet passes whole, since the Unicode tables are slow to load. */
const LETTER_OR_DIGIT = /[a-z\d\u00c0-\uffff]/i;

export const columnLabel = ({ at, name }: FileColumn): string => (name ? quoted(name) : `column ${at + 1}`);

/** Empty if the row stops short of the column, or there is no such column. */
export const cellIn = ({ cells }: FileRow, column?: FileColumn): string => (column && cells[column.at]) ?? '';

/** `guess 1`, `guess 2` and so on, however the file has them. */
export const inOrderOfPlay = (columns: FileColumn[]): FileColumn[] =>
  columns.toSorted((a, b) => (numberInName(a.name) ?? 0) - (numberInName(b.name) ?? 0));

export class FileTable {
  readonly name: string;
  readonly notes: string[];
  /** Undefined for JSON. */
  readonly delimiter?: string;
  /** The titles and the header. */
  readonly heading: FileRow[];
  /** The first rows of data, by which the columns are judged. */
  readonly sample: FileRow[];
  readonly columns: FileColumn[];
  private readonly records: Records;
  private readonly asked: Record<ColumnOption, string[]>;

  constructor(
    text: string,
    private readonly source: TableSource,
    readonly options: ReadOptions = {},
  ) {
    this.name = source.name;
    this.notes = source.notes;
    const { column = [], countColumn = [], outcomeColumn = [] } = options;
    this.asked = { column, countColumn, outcomeColumn };
    const json = jsonRecords(text, this.name, (names) => this.chooseArray(names));
    if (source.isLimited) limited<unknown>(json?.rows() ?? linesIn(text), this.name);
    this.records = json ?? textRecords(text, this.name);
    this.delimiter = this.records.delimiter;

    const { keys } = this.records;
    const first = take(this.records.rows(), SAMPLE_ROWS);
    const signs = this.headerSigns();
    this.heading = keys ? [] : first.slice(0, headingSize(first, signs));
    this.sample = first.slice(this.heading.length);

    const names = keys ?? columnNames(this.heading, this.sample, signs);
    const width = Math.max(names.length, ...this.sample.map(({ cells }) => cells.length));
    this.columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => ({
      at,
      name: names[at] ?? '',
      cells: this.sample.map(({ cells }) => cells[at]).filter(Boolean),
    }));
  }

  /** For text that need not be a table at all. */
  static orNone(text: string, source: TableSource): FileTable | undefined {
    try {
      return new FileTable(text, source);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  get hasHeader(): boolean {
    return this.columns.some(({ name }) => name !== '');
  }

  /** The data. Files that were joined repeat their header, but below `words` alone that is a word. */
  *rows(): Generator<FileRow> {
    const header = this.heading.at(-1);
    const names = header ? filledCells(header) : [];
    const mayRepeat = names.length > 1 || (names.length === 1 && !isNameFor(WORD_ROLES, names[0]));
    const repeated = mayRepeat && names.join();
    let toSkip = this.heading.length;
    let noise = 0;
    for (const row of this.records.rows()) {
      noise = row.line && !row.cells.some((cell) => LETTER_OR_DIGIT.test(cell)) ? noise + 1 : 0;
      if (noise > MAX_ROWS_OF_NOISE)
        throw new InputError(
          `${this.name} has over ${withCommas(MAX_ROWS_OF_NOISE)} rows on end without a letter or a digit, up to line ${row.line}. Remove them.`,
        );
      if (toSkip > 0) toSkip--;
      else if (!repeated || filledCells(row).join() !== repeated) yield row;
    }
  }

  /** The columns whose header is a name for one of the roles. */
  named(...roles: Role[]): FileColumn[] {
    return this.columns.filter(({ name }) => isNameFor(roles, name));
  }

  /** The columns that most rows fill with cells of one kind. */
  holding(test: CellTest): FileColumn[] {
    return this.columns.filter(({ cells }) => cells.filter(test).length > this.sample.length / 2);
  }

  /** The column that an option names. Where the option may be meant for another file, a cell must also fit. */
  given(option: ColumnOption, fits: CellTest, among = this.columns): FileColumn | undefined {
    const { isShared } = this.options;
    const asked = this.asked[option];
    const byName = (text: string) =>
      among.find(({ name }) => name.toLowerCase() === text.trim().toLowerCase());
    const found = asked.flatMap((text) => byName(text) ?? among[Number(text) - 1] ?? []);
    const column = found.find(({ cells }) => !isShared || cells.some(fits));
    if (column || asked.length === 0) return column;
    const lack = `${this.name} has no column ${asked.map((text) => quoted(text)).join(' or ')}`;
    if (!isShared)
      throw new InputError(`${lack}. Give \`${option}\` ${among.map(columnLabel).join(' or ')}.`);
    this.notes.push(`${lack} for \`${option}\`, so it is read without it.`);
  }

  /** Where several columns could be it, a message that shows them all. */
  ambiguity(found: FileColumn[], what: string, fix = 'Choose one with `column`'): string | undefined {
    if (found.length < 2) return undefined;
    const example = ([cell]: string[]) =>
      cell && (!this.options.isSecret || cell.length < MIN_LENGTH) ? ` (such as ${quoted(cell)})` : '';
    const places = found.map((column) => columnLabel(column) + example(column.cells));
    return `${this.name}: the ${what} could be in ${places.join(' or in ')}. ${fix}.`;
  }

  /** The only one of `found`, if there is one. */
  sole(found: FileColumn[], what: string, fix?: string): FileColumn | undefined {
    const message = this.ambiguity(found, what, fix);
    if (message) throw new InputError(message);
    return found.at(0);
  }

  private headerSigns(): Signs {
    const { roles = WORD_ROLES, isName, isValue, isData } = this.source;
    const asked = [...this.asked.column, ...this.asked.countColumn, this.options.player ?? []].flat();
    const askedNames = asked.filter((text) => !Number(text)).map((text) => text.toLowerCase());
    return {
      isName: (cell) =>
        isNameFor(roles, cell) || askedNames.includes(cell.toLowerCase()) || Boolean(isName?.(cell)),
      isValue: (cell) => holdsNumber(cell) || (cell !== '' && isMissing(cell)) || Boolean(isValue?.(cell)),
      isData: (row, body) => Boolean(isData?.(row, body)),
      isSpaced: this.delimiter === SPACES,
    };
  }

  /** `column` is spent once it has chosen among arrays. */
  private chooseArray(names: string[]): number {
    const isAsked = this.asked.column.some((text) => text.toLowerCase() === names[0].toLowerCase());
    if (names.length === 1 && !isAsked) return 0;
    const arrays = names.map((name, at) => ({ at, name, cells: [''] }));
    const chosen = this.given('column', () => true, arrays) ?? this.sole(arrays, 'words');
    this.asked.column = [];
    return chosen?.at ?? 0;
  }
}
