// Which column holds the words of a list or a history.
import { isDigits, isEquation } from '../../rules/word.js';
import { most, preferring } from '../../support/lists.js';
import {
  type CellTest,
  hasCheckbox,
  hasOneWordLength,
  holdsTiles,
  holdsWord,
  isCheckbox,
  yesOrNo,
} from '../records/cells.js';
import { holdsDate, isWeekday } from '../records/dates.js';
import type { FileColumn, FileTable } from '../table.js';
import { WORD_ROLES } from './column-names.js';

const DIGIT_WORD = /^\d{3,12}$/;
/** Beside dates, a short number is the puzzle's. */
const DIGIT_WORD_BESIDE_DATES = /^\d{5,7}$/;

const isLabel: CellTest = (cell) =>
  isWeekday(cell) || yesOrNo(cell) !== undefined || /^wordle\W*$/i.test(cell);

/** Weekdays, checkboxes or tiles: letters that are no words. */
export const isLabelColumn = ({ cells }: FileColumn): boolean =>
  cells.length > 0 && cells.every((cell) => isLabel(cell) || (holdsTiles(cell) && !isDigits(cell)));

/** Most rows have a checkbox, so FALSE is no word in them, in whatever column a stray delimiter has put it. */
export const hasCheckboxes = ({ sample }: FileTable): boolean =>
  sample.filter(hasCheckbox).length > Math.max(sample.length / 2, 1);

const seldomRepeats = ({ cells }: FileColumn): boolean => new Set(cells).size * 2 > cells.length;

/** The columns that could be words. With none of letters, the game's words are equations or numbers. */
export function wordLikeColumns(table: FileTable): FileColumn[] {
  const ofLetters = table.holding(holdsWord);
  if (ofLetters.length > 0) return ofLetters;
  const dates = table.holding(holdsDate);
  const equations = table.holding(isEquation).filter((column) => !dates.includes(column));
  if (equations.length > 0) return equations;
  const digits = dates.length > 0 ? DIGIT_WORD_BESIDE_DATES : DIGIT_WORD;
  const counts = table.named('count');
  return table.holding((cell) => digits.test(cell)).filter((column) => !counts.includes(column));
}

/** What a word of this table looks like. */
export function wordTest(table: FileTable): CellTest {
  const isOfSymbols = table.holding(holdsWord).length === 0 && wordLikeColumns(table).length > 0;
  return (cell) => holdsWord(cell) || (isOfSymbols && (DIGIT_WORD.test(cell) || isEquation(cell)));
}

/** Those with a header for words; or else the first that holds words, and any other with words of its length. */
export function wordColumns(table: FileTable): FileColumn[] {
  const isWord = wordTest(table);
  const isNoLabel = (column: FileColumn) => !isLabelColumn(column);
  const named = table.named(...WORD_ROLES).filter(({ cells }) => cells.some(isWord));
  if (named.length > 0) return preferring(named, isNoLabel);
  const others = table.named('note', 'tiles', 'hard');
  const unclaimed = preferring(wordLikeColumns(table), (column) => !others.includes(column));
  const isBoxes = ({ cells }: FileColumn) =>
    hasCheckboxes(table) && !most(cells, (cell) => !isCheckbox(cell));
  const [first, ...rest] = preferring(
    preferring(
      unclaimed.filter((column) => !isBoxes(column)),
      isNoLabel,
    ),
    seldomRepeats,
  );
  return first ? [first, ...rest.filter(({ cells }) => hasOneWordLength([...first.cells, ...cells]))] : [];
}
