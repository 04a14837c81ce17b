// The games in pasted share texts, such as a group chat.
import { chatLine } from '../../game/chat-lines.js';
import { scoredGame } from '../../game/played-game.js';
import { headerPattern, shareHeaders } from '../../game/share-header.js';
import { counted, quoted } from '../../support/text.js';
import { holdsDate, isWeekday } from '../records/dates.js';
import { cellIn, type ReadOptions, Table } from '../table.js';
import { type PersonalRecord, type RecordedGame, recordFromGames } from './record.js';

const NEARLY_A_HEADER = /wordle.{0,20}\d.{0,20}\/\d/i;
/** `Ann: Wordle`, as a person would note it down. */
const NAME_BEFORE_HEADER =
  /^(?<name>[@\p{Lu}][^\s:]{0,30}(?: [\p{Lu}\d][^\s:]{0,30}){0,2}): \W{0,3}[Ww]ordle/u;
const DAY_WORDS = ['today', 'yesterday'];
const INVISIBLE = /[\u200b-\u200f\u202a-\u202e\u2060]/g;
/** `Daily Quordle 1500`, `#Worldle #700` or `Connections`, above a grid. */
const OTHER_GAME = /\b(?!Wordle)([A-Z][a-z]{1,20}dle|nerdlegame|Connections|Strands)\s+(?:Puzzle )?#?\d/;

interface Message {
  text: string;
  player?: string;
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
  for (const [line] of chat.matchAll(/.+/g)) {
    const { text, speaker } = chatLine(line.trim());
    player = speaker ?? player;
    yield { text, player: player ?? (hasNotedNames ? notedName(text) : undefined) };
  }
}

/** A chat that was exported as CSV or JSON has its speakers in a column. */
function tableMessages(text: string, name: string): Message[] | undefined {
  const table = Table.orNone(text, { name, notes: [], roles: ['player'] });
  const [players] = table?.named('player') ?? [];
  if (!table || !players) return undefined;
  return Array.from(table.rows(), (row) => ({ text: row.cells.join(' '), player: cellIn(row, players) }));
}

const numberedHeaders = (text: string) => shareHeaders(text).filter(({ puzzle }) => puzzle !== undefined);

/** Only then is a word before a header surely a player's name, and no remark. */
function hasPuzzleTwice(text: string): boolean {
  const puzzles = numberedHeaders(text).map(({ puzzle }) => puzzle);
  return new Set(puzzles).size < puzzles.length;
}

const gamesIn = ({ text, player }: Message): RecordedGame[] =>
  numberedHeaders(text).map(({ puzzle, date, mode, ...score }) => ({
    ...scoredGame(score),
    puzzle,
    date,
    mode,
    player,
  }));

/** Finds the games among any other text. Undefined if there are none. */
export function readShareTexts(
  whole: string,
  name: string,
  { player }: ReadOptions,
): PersonalRecord | undefined {
  // A chat may break a header over two lines.
  const text = whole
    .replace(INVISIBLE, '')
    .replace(headerPattern(), (header) => header.replaceAll('\n', ' '));
  if (numberedHeaders(text).length === 0) return undefined;
  const games: RecordedGame[] = [];
  const unread: string[] = [];
  for (const message of tableMessages(text, name) ??
    chatMessages(text, player !== undefined || hasPuzzleTwice(text))) {
    if (!/wordle/i.test(message.text)) continue;
    for (const game of gamesIn(message)) games.push(game);
    if (NEARLY_A_HEADER.test(message.text.replace(headerPattern(), ''))) unread.push(message.text);
  }
  const record = recordFromGames(games, name, player);
  if (unread.length > 0) {
    record.notes.push(
      `${name}: skipped ${counted(unread.length, 'line')} with no Wordle score from 1/6 to X/6, such as ${quoted(unread[0].trim())}.`,
    );
  }
  return record;
}

/** The name of the game, if these are the share texts of another. */
export const otherGameIn = (text: string): string | undefined => OTHER_GAME.exec(text)?.[1];
