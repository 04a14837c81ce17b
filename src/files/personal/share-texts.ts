// The games in pasted share texts, such as a group chat. No message here shows a word: it could spoil an answer.
import { chatLine } from '../../game/chat-lines.js';
import { writtenRows } from '../../game/parse-board.js';
import { headerPattern, shareHeaders } from '../../game/share-header.js';
import { plainTiles, tidySquares } from '../../game/tile-symbols.js';
import type { Language } from '../../game/word.js';
import { InputError } from '../../support/errors.js';
import { most } from '../../support/lists.js';
import { counted } from '../../support/text.js';
import { GAME_ROLES } from '../columns/column-names.js';
import { holdsTiles } from '../records/cells.js';
import { holdsDate, isWeekday } from '../records/dates.js';
import { limited, type Row, rowName } from '../records/rows.js';
import { linesIn } from '../records/text-rows.js';
import { cellIn, Table } from '../table.js';
import { type GameDraft, gameFromWords, newDraft, type Source, splitItems } from './game-draft.js';
import { hasWords, namedScoreColumns, SCORE_ROLES } from './game-rows.js';
import { holdsScore, LOST } from './record.js';

const NEARLY_A_HEADER = /wordle.{0,20}\d.{0,20}\/\d/i;
/** Not "Wordle (ES) 400 4/6", which is another game. */
const MISTYPED_HEADER = /^\W*wordle(?:[^a-z]*[a-z](?![a-z])){0,2}[^a-z]*\/6/i;
/** `Ann: Wordle`, as a person would note it down. */
const NAME_BEFORE_HEADER =
  /^(?<name>[@\p{Lu}][^\s:]{0,30}(?: [\p{Lu}\d][^\s:]{0,30}){0,2}): \W{0,3}(?:[Ww]or|[Ss]core)dle/u;
const DAY_WORDS = ['today', 'yesterday'];
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2060]/g;
const SQUARES = /[⬛⬜🟨🟩🟦🟧]{5}/gu;
/** A grid, a word for each row, and a few lines around them. */
const LONGEST_POST = 16;

interface Message extends Pick<Row, 'line'> {
  text: string;
  player?: string;
  /** Somebody else may have begun to speak. */
  isNew?: boolean;
}

/** A line that names the game, and the lines that its writer put below it. */
interface Post extends Message {
  where: string;
  below: string[];
}

function notedName(line: string): string | undefined {
  const name = NAME_BEFORE_HEADER.exec(line)?.groups?.name;
  return name && !isWeekday(name) && !holdsDate(name) && !DAY_WORDS.includes(name.toLowerCase())
    ? name
    : undefined;
}

/** Each line, with the last speaker that was named. */
function* chatMessages(chat: string, hasNotedNames: boolean): Generator<Message> {
  let player: string | undefined;
  for (const { line, text: whole } of linesIn(chat)) {
    const { text, speaker } = chatLine(whole.trim());
    const isNew = speaker !== undefined && speaker !== player;
    player = speaker ?? player;
    yield { line, text, isNew, player: player ?? (hasNotedNames ? notedName(text) : undefined) };
  }
}

/** A chat that was exported as CSV or JSON has its speakers in a column. */
function* tableMessages(table: Table): Generator<Message> {
  const [players] = table.named('player');
  for (const row of table.rows())
    for (const [at, text] of row.cells.join(' ').split('\n').entries())
      yield { line: row.line, text, player: cellIn(row, players), isNew: at === 0 };
}

function* postsIn(messages: Iterable<Message>, name: string): Generator<Post> {
  let below: string[] | undefined;
  let count = 0;
  for (const message of messages) {
    if (message.isNew) [below, count] = [undefined, count + 1];
    if (/dle\W{0,9}#?[\dx]|wordle/i.test(message.text)) {
      below = [];
      yield { ...message, where: `${name}, ${rowName(message, count - 1)}`, below };
    } else if (below && below.length < LONGEST_POST) below.push(tidySquares(message.text));
  }
}

/** The words stand beside the grid or below it. They count only if they fit it, since they may be chat. */
function withWords(draft: GameDraft, below: string[], language: Language): GameDraft {
  const grid = below.filter((line) => line.match(SQUARES));
  const block = draft.score === 1 ? [] : below.slice(0, below.indexOf(grid[0]) + 2 * grid.length);
  for (const lines of [grid, block]) {
    if (lines.filter((line) => /\p{L}{5}/u.test(line)).length === 0) continue;
    try {
      const rows = writtenRows(lines.join('\n'), language);
      const told = { ...draft, guesses: rows.map(({ word }) => word), tiles: rows.map(({ tiles }) => tiles) };
      if (typeof gameFromWords(told, language) !== 'string') return told;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return draft;
}

/** Scoredle's text has no puzzle's number, and may stand beside the game's own text of the same game. */
const isSameGame = (one: GameDraft, other: GameDraft): boolean =>
  (one.puzzle === undefined) !== (other.puzzle === undefined) &&
  [one, other]
    .map(({ player, score, cells }) => [player, score, cells].join())
    .reduce((a, b) => (a === b ? a : '')) !== '';

/** A log or a table of scores may quote a share text in a remark. */
function isOtherFormat(table: Table): boolean {
  const { sample } = table;
  const shared = sample.filter(({ cells }) => shareHeaders(cells.join(' ')).length > 0).length;
  if (table.named('turn', 'guess').some(hasWords)) return true;
  if (namedScoreColumns(table).some(({ cells }) => cells.filter(holdsScore).length > shared)) return true;
  const isWord = (item: string) => /^[a-z]{5}$/i.test(item) && !holdsTiles(item);
  return most(sample, ({ cells }) => most(cells.flatMap(splitItems), isWord));
}

export function shareTexts({ text: whole, name, options, notes }: Source): GameDraft[] | undefined {
  if (!/dle/i.test(whole)) return undefined;
  const visible = whole.replace(INVISIBLE, '');
  if (limited(visible.matchAll(headerPattern()), name).length === 0) return undefined;
  // A chat may break a header over two lines.
  const text = visible.replace(
    headerPattern(),
    (header) => header.replaceAll('\n', ' ') + header.replace(/./g, ''),
  );
  const table = Table.orNone(text, { name, notes: [], roles: ['player', ...GAME_ROLES, ...SCORE_ROLES] });
  if (table && isOtherFormat(table)) return undefined;

  // Only where a puzzle comes twice is a word before a header surely a player's name, and no remark.
  const puzzles = shareHeaders(text).flatMap(({ puzzle }) => puzzle ?? []);
  const hasNotedNames = options.player !== undefined || new Set(puzzles).size < puzzles.length;
  const messages = table?.named('player').length ? tableMessages(table) : chatMessages(text, hasNotedNames);
  const drafts: GameDraft[] = [];
  const unread: string[] = [];
  for (const { text, line, where, player, below } of limited(postsIn(messages, name), name)) {
    const cells = [text, ...below].join().match(SQUARES)?.map(plainTiles) ?? [];
    const isAlone = cells.length > 0 || !/\p{L}/u.test(text.replace(headerPattern(), ''));
    const headers = shareHeaders(text).filter(({ puzzle }) => puzzle !== undefined || isAlone);
    for (const { puzzle, date, mode, won, guesses } of headers) {
      const scored = newDraft({
        line,
        where,
        player,
        cells: cells.slice(0, guesses),
        puzzle,
        date,
        mode,
        score: won ? guesses : LOST,
      });
      const draft = headers.length === 1 ? withWords(scored, below, options) : scored;
      const last = drafts.at(-1);
      if (!last || !isSameGame(last, draft)) drafts.push(draft);
      else
        Object.assign(last, last.guesses.length > 0 ? {} : draft, {
          puzzle: puzzle ?? last.puzzle,
          date: date ?? last.date,
        });
    }
    const flaw = `${where}: a grid is under a header that cannot be read. Write it as "Wordle 1,692 4/6".`;
    if (headers.length === 0 && cells.length > 0 && MISTYPED_HEADER.test(text))
      drafts.push(newDraft({ line, player, flaw }));
    else if (NEARLY_A_HEADER.test(headers.length > 0 ? text.replace(headerPattern(), '') : text))
      unread.push(where);
  }
  if (unread.length > 0)
    notes.push(
      `${unread[0]}: skipped ${counted(unread.length, 'line')}, from here on, with no Wordle score from 1/6 to X/6.`,
    );
  return drafts.length > 0 ? drafts : undefined;
}
