// The games in pasted share texts, such as a group chat.
import { chatLine } from '../../game/chat-lines.js';
import { dateOfPuzzle } from '../../support/dates.js';
import { counted, quoted } from '../../support/text.js';
import { holdsDate, isWeekday } from '../records/dates.js';
import { cellIn, type ReadOptions, Table } from '../table.js';
import { LOST, type Outcome, outcomeFromScore, type PersonalRecord, recordFromOutcomes } from './record.js';

/** With its thousands marked as the player's country does. */
const PUZZLE = /(?<puzzle>\d{1,2}[,.'’\s]\d{3}|\d{1,5})/;
/** A star is for hard mode. JSON may escape the slash. */
const SCORE = /(?<score>[1-6x]) ?\\?\/ ?6(?!\d)(?<stars>\**)/;
/** `Wordle 1,692 4/6*`. A chat may put stars around it for bold, and some days add an emoji. */
const SHARE_HEADER = new RegExp(
  `(?<bold>\\*{0,3})(?<![a-z])wordle[\\s*_]{0,9}#?${PUZZLE.source}[^\\p{L}\\d/]{1,12}${SCORE.source}`,
  'giu',
);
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

const puzzleIn = (digits: string): number => Number(digits.replace(/\D/g, ''));

/** Only then is a word before a header surely a player's name, and no remark. */
function hasPuzzleTwice(text: string): boolean {
  const puzzles = Array.from(text.matchAll(SHARE_HEADER), ({ groups = {} }) => puzzleIn(groups.puzzle));
  return new Set(puzzles).size < puzzles.length;
}

function outcomesIn({ text, player }: Message): Outcome[] {
  return Array.from(text.matchAll(SHARE_HEADER), ({ groups = {} }) => {
    const puzzle = puzzleIn(groups.puzzle);
    const mode = groups.stars.length > groups.bold.length ? 'hard' : 'easy';
    return {
      ...outcomeFromScore(Number(groups.score) || LOST),
      puzzle,
      date: dateOfPuzzle(puzzle),
      mode,
      player,
    };
  });
}

/** Finds the games among any other text. Undefined if there are none. */
export function readShareTexts(
  whole: string,
  name: string,
  { player }: ReadOptions,
): PersonalRecord | undefined {
  // A chat may break a header over two lines.
  const text = whole.replace(INVISIBLE, '').replace(SHARE_HEADER, (header) => header.replaceAll('\n', ' '));
  if (text.search(SHARE_HEADER) < 0) return undefined;
  const outcomes: Outcome[] = [];
  const unread: string[] = [];
  for (const message of tableMessages(text, name) ??
    chatMessages(text, player !== undefined || hasPuzzleTwice(text))) {
    if (!/wordle/i.test(message.text)) continue;
    for (const outcome of outcomesIn(message)) outcomes.push(outcome);
    if (NEARLY_A_HEADER.test(message.text.replace(SHARE_HEADER, ''))) unread.push(message.text);
  }
  const record = recordFromOutcomes(outcomes, name, player);
  if (unread.length > 0) {
    record.notes.push(
      `${name}: skipped ${counted(unread.length, 'line')} with no Wordle score from 1/6 to X/6, such as ${quoted(unread[0].trim())}.`,
    );
  }
  return record;
}

/** The name of the game, if these are the share texts of another. */
export const otherGameIn = (text: string): string | undefined => OTHER_GAME.exec(text)?.[1];
