// The games in pasted share texts, such as a group chat. No message here shows a word: it could spoil an answer.
import { chatLine } from '../../notation/chat-lines.js';
import { writtenRows } from '../../notation/parse-board.js';
import { headerPattern, shareHeaders } from '../../notation/share-header.js';
import { plainTiles, tidySquares } from '../../notation/tile-symbols.js';
import type { Language } from '../../rules/word.js';
import { InputError } from '../../support/errors.js';
import { most } from '../../support/lists.js';
import { counted } from '../../support/text.js';
import { GAME_ROLES } from '../columns/column-names.js';
import { holdsTiles } from '../records/cells.js';
import { holdsDate, isWeekday } from '../records/dates.js';
import { limited, rowName, rowText } from '../records/rows.js';
import { linesIn } from '../records/text-rows.js';
import { cellIn, type FileColumn, FileTable } from '../table.js';
import { type GameDraft, gameFromWords, newDraft, type Source, splitItems } from './game-draft.js';
import { hasWords, namedScoreColumns, SCORE_ROLES } from './game-rows.js';
import { holdsScore, LOST } from './record.js';

const NAMES_A_GAME = /wordle|dle[\W_]{0,9}[\dx]/i;
const WORD = /(?<!\p{L})\p{L}{5}(?!\p{L})/gu;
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

/** A line that names the game, and the lines that its writer put below it. */
interface Post extends Pick<GameDraft, 'line' | 'where' | 'player'> {
  text: string;
  below: string[];
}

const withoutHeaders = (text: string): string => text.replace(headerPattern(), '');

function notedName(line: string): string | undefined {
  const name = NAME_BEFORE_HEADER.exec(line)?.groups?.name;
  return name && !isWeekday(name) && !holdsDate(name) && !DAY_WORDS.includes(name.toLowerCase())
    ? name
    : undefined;
}

function* postsIn(lines: Iterable<Omit<Post, 'below'>>): Generator<Post> {
  let post: Post | undefined;
  for (const line of lines) {
    if (NAMES_A_GAME.test(line.text)) {
      post = { ...line, below: [] };
      yield post;
    } else if (post && post.player === line.player && post.below.length < LONGEST_POST)
      post.below.push(tidySquares(line.text));
  }
}

/** Each line, with the last speaker that was named. */
function* chatLines(chat: string, name: string, hasNotedNames: boolean): Generator<Omit<Post, 'below'>> {
  let [speaker, noted]: (string | undefined)[] = [];
  for (const { line, text: whole } of linesIn(chat)) {
    const { text, ...said } = chatLine(whole.trim());
    speaker = said.speaker ?? speaker;
    if (hasNotedNames && NAMES_A_GAME.test(text)) noted = notedName(text);
    yield { line, where: `${name}, line ${line}`, text, player: speaker ?? noted };
  }
}

/** A chat that was exported as CSV or JSON has its speakers in a column. */
function* tableLines(table: FileTable, players: FileColumn): Generator<Omit<Post, 'below'>> {
  let at = 0;
  for (const row of table.rows()) {
    const where = `${table.name}, ${rowName(row, at++)}`;
    for (const text of rowText(row).split('\n'))
      yield { line: row.line, where, text, player: cellIn(row, players) };
  }
}

/** The words stand beside the grid or below it. They count only if they fit it, since they may be chat. */
function withWords(draft: GameDraft, below: string[], language: Language): GameDraft {
  const grid = below.filter((line) => line.match(SQUARES));
  const isBeside = draft.score === 1 || grid.some((line) => line.match(WORD));
  const text = (isBeside ? grid : below.slice(0, below.indexOf(grid[0]) + 2 * grid.length)).join('\n');
  if ((text.match(WORD)?.length ?? -1) < grid.length) return draft;
  try {
    const rows = writtenRows(text, language);
    const told = { ...draft, guesses: rows.map(({ word }) => word), tiles: rows.map(({ tiles }) => tiles) };
    return typeof gameFromWords(told, language) === 'string' ? draft : told;
  } catch (error) {
    if (error instanceof InputError) return draft;
    throw error;
  }
}

/** A draft's `cells` are its grid. A header without a puzzle's number counts only where it cannot be talk about a game. */
function draftsIn({ text, below, ...place }: Post, language: Language): GameDraft[] {
  const grid = [text, ...below].join().match(SQUARES)?.map(plainTiles) ?? [];
  const drafts = shareHeaders(text)
    .filter(({ puzzle }) => puzzle !== undefined || grid.length > 0 || !/\p{L}/u.test(withoutHeaders(text)))
    .map(({ won, guesses, ...header }) =>
      newDraft({ ...place, ...header, cells: grid.slice(0, guesses), score: won ? guesses : LOST }),
    );
  if (drafts.length === 1) return [withWords(drafts[0], below, language)];
  const flaw = `${place.where}: a grid is under a header that cannot be read. Write it as "Wordle 1,692 4/6".`;
  return drafts.length === 0 && grid.length > 0 && MISTYPED_HEADER.test(text)
    ? [newDraft({ ...place, flaw })]
    : drafts;
}

/** Scoredle's text has no puzzle's number, and may stand beside the game's own text of the same game. */
function addOnce(drafts: GameDraft[], draft: GameDraft): void {
  const last = drafts.at(-1);
  const looks = ({ player, score, cells }: GameDraft) => [player, score, cells].join();
  if (!last || 'puzzle' in last === 'puzzle' in draft || looks(last) !== looks(draft)) drafts.push(draft);
  else drafts[drafts.length - 1] = last.guesses.length > 0 ? { ...draft, ...last } : { ...last, ...draft };
}

/** A log or a table of scores may quote a share text in a remark. */
function isOtherFormat(table: FileTable): boolean {
  const { sample } = table;
  const shared = sample.filter((row) => shareHeaders(rowText(row)).length > 0).length;
  if (table.named('turn', 'guess').some(hasWords)) return true;
  if (namedScoreColumns(table).some(({ cells }) => cells.filter(holdsScore).length > shared)) return true;
  const isWord = (item: string) => /^[a-z]{5}$/i.test(item) && !holdsTiles(item);
  if (!most(sample, ({ cells }) => most(cells.flatMap(splitItems), isWord))) return false;
  throw new InputError(
    `${table.name} has lines of guesses beside share texts. Keep the two in separate files.`,
  );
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
  const table = FileTable.orNone(text, { name, notes: [], roles: ['player', ...GAME_ROLES, ...SCORE_ROLES] });
  if (table && isOtherFormat(table)) return undefined;

  // Only where a puzzle comes twice is a word before a header surely a player's name, and no remark.
  const puzzles = shareHeaders(text).flatMap(({ puzzle }) => puzzle ?? []);
  const hasNotedNames = options.player !== undefined || new Set(puzzles).size < puzzles.length;
  const [players] = table?.named('player') ?? [];
  const lines = table && players ? tableLines(table, players) : chatLines(text, name, hasNotedNames);
  const drafts: GameDraft[] = [];
  const unread: string[] = [];
  for (const post of limited(postsIn(lines), name)) {
    const found = draftsIn(post, options);
    for (const draft of found) addOnce(drafts, draft);
    if (NEARLY_A_HEADER.test(found.length > 0 ? withoutHeaders(post.text) : post.text))
      unread.push(post.where);
  }
  const skipped = `${counted(unread.length, 'line')} with no Wordle score from 1/6 to X/6`;
  if (unread.length > 0) notes.push(`${unread[0]}: skipped ${skipped}, this one first.`);
  return drafts.length > 0 ? drafts : undefined;
}
