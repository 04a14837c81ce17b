// Lines as this program writes them. Each is one game, whatever else the file holds, so a save changes no other.
import { isDate } from '../../support/dates.js';
import { take } from '../../support/lists.js';
import { isNameFor } from '../columns/column-names.js';
import { MAX_HEADING_ROWS } from '../columns/heading.js';
import { holdsTiles } from '../records/cells.js';
import { limited } from '../records/rows.js';
import { linesIn } from '../records/text-rows.js';
import { addItems, type GameDraft, newDraft, splitItems } from './game-draft.js';

const GUESS = '[a-z]{5}(?::[byg]{5})?';
/** A mistyped guess keeps the line a game, so that it is named. */
const ITEM = String.raw`(?:${GUESS}|[a-z]{4,6}|ultra-hard|answer=\w*)`;
const LINE = new RegExp(
  String.raw`^(?<date>\d{4}-\d\d-\d\d)(?<gap>[ ,;\t]) *(?<items>${GUESS}(?:[ ,;\t]{1,9}${ITEM}){0,20})[ ,;\t]*$`,
  'gim',
);
const FIRST_DELIMITER = /^"?\d{4}-\d\d-\d\d"?([,;\t])/m;

/** Under `date guess1 guess2 notes`, lines that look like ours are rows of a table. */
function isSpacedHeader({ text }: { text: string }): boolean {
  const names = /[,;\t|]/.test(text) ? [] : text.split(' ', 20);
  return (
    names.some((name) => isNameFor(['day'], name)) && names.some((name) => isNameFor(['turn', 'guess'], name))
  );
}

/** The games of those lines, and the rest of the text, in which every line keeps its number. */
export function splitOffJournalLines(text: string, name: string): { own: GameDraft[]; rest: string } {
  const matches = limited(text.matchAll(LINE), name);
  const heading = take(linesIn(text.slice(0, matches.at(0)?.index ?? 0)), MAX_HEADING_ROWS);
  // Where lines end in a checkbox, "false" is no guess.
  if (heading.some(isSpacedHeader) || matches.some(([whole]) => / true$/i.test(whole)))
    return { own: [], rest: text };
  const delimiter = FIRST_DELIMITER.exec(text)?.[1];
  const own: GameDraft[] = [];
  const rest: string[] = [];
  let [start, line] = [0, 1];
  for (const { 0: whole, index, groups: { date, gap, items } = {} } of matches) {
    const end = index + whole.length;
    const words = splitItems(items);
    // A day and one guess may open a game that goes on in the lines below, or be a name in a chat.
    const isOpening =
      words.length === 1 && (/^\n[^\d\n#]/.test(text.slice(end, end + 2)) || /^[A-Z][a-z]/.test(items));
    if (gap === delimiter || isOpening || (words.length === 2 && holdsTiles(words[1]))) continue;
    rest.push(text.slice(start, index));
    for (let at = text.indexOf('\n', start); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++;
    start = end;
    const where = `${name}, line ${line}`;
    const flaw = isDate(date) ? undefined : `${where}: "${date}" is not a day of the calendar. Correct it.`;
    own.push(addItems(newDraft({ line, where, date, flaw }), items));
  }
  return { own, rest: rest.join('') + text.slice(start) };
}
