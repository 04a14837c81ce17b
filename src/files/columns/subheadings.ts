// Lines such as "Round 2" between the words of a list.
import { letterCount } from '../../game/word.js';
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { bareWord, holdsWord, isCapitalised, wordLengths } from '../records/cells.js';
import { isMonthHeading } from '../records/dates.js';
import { type Row, rowText } from '../records/rows.js';
import type { Table } from '../table.js';

const letterCase = (word: string) => (isCapitalised(word) ? 'title' : word === word.toLowerCase());
const opensBlock = ({ line = 0 }: Row, above?: Row) => !above || line > (above.line ?? 0) + 1;

/** The test is given each row in turn. It throws where a line may be a heading as well as a word. */
export function subheadingTest({ name, sample, delimiter }: Table): (row: Row, above?: Row) => boolean {
  const plain = sample.filter((row) => !/\d|:$/.test(rowText(row)));
  if (!delimiter || plain.length * 2 < sample.length) return (row) => isMonthHeading(rowText(row));
  const inner = plain.filter((row) => !opensBlock(row, sample[sample.indexOf(row) - 1])).map(rowText);
  const cases = new Set(inner.map(bareWord).map(letterCase));
  const lengths = new Set(wordLengths(inner));
  const isOneALine = inner.length > 0 && inner.every(holdsWord);
  let hasNumbered = false;

  return (row, above) => {
    const text = rowText(row);
    if (above && !opensBlock(row, above) && !/[ :]/.test(text)) return false;
    const [first, ...rest] = text.split(' ').map(bareWord);
    if (isMonthHeading(text) || /\p{L}:\W{0,3}$/u.test(text)) return true;
    if (inner.length === 0 || !holdsWord(first)) return false;
    const isUnlike = !cases.has(letterCase(first));
    const isNumbered = rest.length === 1 && /^\W?\d/.test(text.slice(text.indexOf(' ') + 1));
    const standsOut = opensBlock(row, above) || (isNumbered && (hasNumbered || isUnlike));
    if (!standsOut || !(isNumbered || (isUnlike && isOneALine && (above || rest.length > 0)))) return false;
    hasNumbered ||= isNumbered;
    const mayBeWord = lengths.has(letterCount(first));
    if (rest.length > 0 && (isUnlike || !mayBeWord)) return true;
    if (!mayBeWord) return false;
    throw new InputError(
      `${name}, line ${row.line}: ${quoted(text)} may be a heading or a word. Put # before a heading, or write a word as the others are.`,
    );
  };
}
