// Lines such as "Round 2" between the words of a list.
import { letterCount } from '../../rules/word.js';
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { bareWord, holdsNumber, holdsWord, isCapitalised, wordLengths } from '../records/cells.js';
import { isMonthHeading } from '../records/dates.js';
import { type FileRow, rowText } from '../records/rows.js';
import type { FileTable } from '../table.js';

/** `== Extra ==`, or an underlined line after a blank one. */
const RULED_HEADING = /^[-=~]{2,9} ?(\S.{0,60}?) ?[-=~]{2,9}$|^(?<=\n\n)(\w.{0,60})(?=\n[-=]{3,80}$)/gm;

/** The rules do not reach the cells, so such a heading gets a colon instead. */
export const withHeadingsMarked = (text: string): string => text.replace(RULED_HEADING, '$1$2:');

const letterCase = (word: string) => (isCapitalised(word) ? 'title' : word === word.toLowerCase());
const opensBlock = ({ line = 0 }: FileRow, above?: FileRow) => !above || line > (above.line ?? 0) + 1;

/** The test is given each row in turn. It throws where a line may be a heading as well as a word. */
export function subheadingTest({
  name,
  sample,
  delimiter,
}: FileTable): (row: FileRow, above?: FileRow) => boolean {
  // The lines that go on from the one above show how the list writes a word.
  const inner = sample.filter((row, at) => !opensBlock(row, sample[at - 1])).map(rowText);
  const usual = inner.some(holdsWord) ? inner.filter(holdsWord) : inner;
  const cases = new Set(usual.map((line) => letterCase(bareWord(line.split(' ')[0]))));
  const lengths = new Set(wordLengths(usual));
  const isOneALine = inner.filter(holdsWord).length * 2 > inner.length;
  const isPlain = sample.filter((row) => /\d|:$/.test(rowText(row))).length * 2 <= sample.length;
  const hasBlocks = inner.length < sample.length - 1;

  return (row, above) => {
    const [text, isOpening] = [rowText(row), opensBlock(row, above)];
    if (!delimiter || (!isOpening && !/[ :]/.test(text))) return false;
    if (isMonthHeading(text) || (isPlain && /\p{L}\W?\d*:\W{0,3}$/u.test(text))) return true;
    const [first, ...rest] = text.split(' ').map((piece) => bareWord(piece) || piece);
    if (usual.length === 0 || !holdsWord(first)) return false;
    const isUnlike = !cases.has(letterCase(first));
    const isNumbered = rest.length === 1 && holdsNumber(rest[0]);
    if (!isPlain) return isUnlike && isNumbered && isOpening && above !== undefined;
    if (!isNumbered && (!isOneALine || (!above && rest.length === 0))) return false;
    if (isUnlike && rest.length > 0) return true;
    if (!isOpening || !hasBlocks || (!isUnlike && rest.length === 0)) return false;
    if (!lengths.has(letterCount(first))) return rest.length > 0;
    throw new InputError(
      `${name}, line ${row.line}: ${quoted(text)} may be a heading or a word. Put # before a heading, or write a word as the others are.`,
    );
  };
}
