// A person's record of games, in any format. `stats`, `simulate` and the journal all read it here.
import { existsSync } from 'node:fs';
import type { Language } from '../../rules/word.js';
import { InputError } from '../../support/errors.js';
import { counted, quoted, withCommas } from '../../support/text.js';
import { SAMPLE_LINE } from '../journal.js';
import { decodeText, readBytes, sourceName } from '../read-text.js';
import { plainForms } from '../records/cells.js';
import type { ReadOptions } from '../table.js';
import { type GameDraft, gameFromScore, gameFromWords, type Source } from './game-draft.js';
import { gameLog } from './game-log.js';
import { gameTable } from './game-rows.js';
import { splitOffJournalLines } from './journal-lines.js';
import {
  firstOfEachPuzzle,
  NO_GAMES,
  onePlayersGames,
  type PersonalRecord,
  type RecordedGame,
  scoreOfGame,
  type Totals,
} from './record.js';
import { scoreTable } from './score-table.js';
import { shareTexts } from './share-texts.js';
import { gameStatistics, looksLikeCounts, readCounts, sevenCounts } from './totals.js';

const WRITE_A_GAME = `Write a game as "${SAMPLE_LINE}".`;
const KINDS = `Give lines such as "${SAMPLE_LINE}", share texts such as "Wordle 1,692 4/6", a table with a column "score" or one that \`column\` names, or the game's statistics.`;
/** `Daily Quordle 1500`, `#Worldle #700` or `Connections`, above a grid. */
const OTHER_GAME =
  /\b(?!Wordle|Scoredle)([A-Z][a-z]{1,20}dle|nerdlegame|Connections|Strands)\s+(?:Puzzle )?#?\d/;

export interface Reading {
  /** In the file's order. */
  games: RecordedGame[];
  /** The games that the record has only as counts. */
  totals?: Totals;
  /** A sentence for each line that is no game, or one for a text that cannot be read. None shows a word. */
  flaws: string[];
  notes: string[];
}

/** Each format says whether the text is its own, and the first that does reads it. */
function readFormat(source: Source, firstOwnLine?: number): GameDraft[] | Totals {
  const found = sevenCounts(source) ?? gameStatistics(source) ?? shareTexts(source);
  if (found) return found;
  const table = gameTable(source, firstOwnLine);
  const inTable = table.rows.length === 0 ? [] : (gameLog(table) ?? scoreTable(table));
  if (inTable) return inTable;
  throw new InputError(`${source.name} has no column of guesses or of scores. ${KINDS}`);
}

/** A game whose words do not tell it still counts, if it has its score. */
function addGames({ games, flaws, notes }: Reading, drafts: GameDraft[], language: Language): void {
  const untold: string[] = [];
  for (const draft of drafts) {
    const told = gameFromWords(draft, language);
    const game = typeof told === 'string' ? gameFromScore(draft) : told;
    if (draft.flaw || !game) flaws.push(draft.flaw ?? `${draft.where}: ${told}. ${WRITE_A_GAME}`);
    else games.push(game);
    if (game && game !== told && draft.guesses.length > 0) untold.push(`${draft.where}: ${told}.`);
  }
  if (untold.length > 0)
    notes.push(`Only the score counts in ${counted(untold.length, 'game')}. ${untold[0]}`);
}

/** All the games that can be read in a record's text, and what is wrong with the rest. */
export function gamesIn(text: string, name: string, options: ReadOptions = {}): Reading {
  const reading: Reading = { games: [], flaws: [], notes: [] };
  const { notes } = reading;
  let drafts: GameDraft[] = [];
  try {
    const { own, rest } = splitOffJournalLines(plainForms(text), name);
    drafts = own;
    const found = readFormat({ text: rest, name, options, notes }, own.at(0)?.line);
    if (Array.isArray(found)) {
      const all = [...found, ...own].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
      drafts = onePlayersGames(all, name, options.player);
      if (drafts.length < all.length)
        notes.push(`${name}: left out ${counted(all.length - drafts.length, 'game')} of other players.`);
    } else reading.totals = found;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reading.flaws.push(error.message);
  }
  addGames(reading, drafts, options);
  return { ...reading, games: firstOfEachPuzzle(reading.games, name, notes) };
}

function refusal({ games, flaws }: Reading, text: string, name: string): InputError {
  const game = games.length === 0 && OTHER_GAME.exec(text)?.[1];
  if (game) return new InputError(`${name} has the results of another game, ${quoted(game)}. ${KINDS}`);
  const more = flaws.length > 1 ? [`That is the first of ${withCommas(flaws.length)} bad lines.`] : [];
  const kinds =
    games.length === 0 && flaws[0].endsWith(WRITE_A_GAME)
      ? [`It has no games that can be read. ${KINDS}`]
      : [];
  return new InputError([flaws[0], ...more, ...kinds].join('\n'));
}

/** Reads a file of a person's games, which may have none yet. `flag` is the option that named it. */
export function readRecord(path: string, flag: string, options: ReadOptions = {}): PersonalRecord {
  const name = sourceName(path);
  const { text, notes } = decodeText(readBytes(path, flag), name, options);
  const reading = gamesIn(text, name, options);
  const { games, totals, flaws } = reading;
  if (flaws.length > 0) throw refusal(reading, text, name);
  notes.push(...reading.notes);
  const counts = [...(totals ?? NO_GAMES).counts];
  for (const game of games) counts[scoreOfGame(game) - 1]++;
  if (games.length > 2 && games.every(({ rows, won }) => won && rows.length === 1 && rows[0].word))
    notes.push(`${name}: every game is won in one guess. If these are only the answers, add the guesses.`);
  return totals ? { ...totals, counts, notes } : { counts, games, notes };
}

/** A record with at least one game, from seven counts or from the path of a file. */
export function readPersonal(value: string, flag: string, options: ReadOptions = {}): PersonalRecord {
  const isCounts = looksLikeCounts(value.trim()) && !existsSync(value);
  const record = isCounts
    ? { ...readCounts(value.trim(), flag), notes: [] }
    : readRecord(value, flag, options);
  if (record.counts.some((count) => count > 0)) return record;
  if (isCounts) throw new InputError(`${flag} has no games. Give at least one, or leave out ${flag}.`);
  throw new InputError(`${sourceName(value)} has no games. ${KINDS}`);
}
