// A person's record of games, in any format. `stats`, `simulate` and the journal all read it here.
import { existsSync } from 'node:fs';
import type { Language } from '../../game/word.js';
import { InputError } from '../../support/errors.js';
import { counted, quoted, withCommas } from '../../support/text.js';
import { GAME_ROLES, isNameFor } from '../columns/column-names.js';
import { datedRows } from '../columns/days.js';
import { isAllNames } from '../columns/heading.js';
import { SAMPLE_LINE } from '../journal.js';
import { decodeText, readBytes, sourceName } from '../read-text.js';
import { isCapitalised, plainForms } from '../records/cells.js';
import { filledCells, type Row } from '../records/rows.js';
import { type ReadOptions, Table } from '../table.js';
import {
  addItems,
  type GameDraft,
  gameFromScore,
  gameFromWords,
  newDraft,
  type Source,
} from './game-draft.js';
import { gameLog } from './game-log.js';
import { SCORE_ROLES } from './game-rows.js';
import { splitOffJournalLines } from './journal-lines.js';
import {
  firstOfEachPuzzle,
  holdsScore,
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

const KINDS = `Give lines such as "${SAMPLE_LINE}", share texts such as "Wordle 1,692 4/6", a table with a column "score" or one that \`column\` names, or the game's statistics.`;
/** `Daily Quordle 1500`, `#Worldle #700` or `Connections`, above a grid. */
const OTHER_GAME =
  /\b(?!Wordle|Scoredle)([A-Z][a-z]{1,20}dle|nerdlegame|Connections|Strands)\s+(?:Puzzle )?#?\d/;

/** `Versuch 2`, in a language that we lack. */
const NUMBERED_NAME = /^[^\d\s]{2,20}[ _]?2$/;

export interface Reading {
  /** In the file's order. */
  games: RecordedGame[];
  /** The games that the record has only as counts. */
  totals?: Totals;
  /** A sentence for each line that is no game, or one for a text that cannot be read. None shows a word. */
  flaws: string[];
  notes: string[];
}

/** A title may well be two words of five letters, and so may a header. */
function isGame(row: Row, language: Language): boolean {
  const cells = filledCells(row);
  if (isCapitalised(cells[0]) || isAllNames(row)) return false;
  return typeof gameFromWords(addItems(newDraft({}), cells.join(' ')), language) !== 'string';
}

/** `firstOwn` is the first line that this program wrote. A title can only be above it. */
function gamesInTable({ text, name, options, notes }: Source, firstOwn = Infinity): GameDraft[] | Totals {
  // "lost" is a score only above others: it may be a header too.
  const isValue = (cell: string) => holdsScore(cell) && !isNameFor(['lost'], cell);
  const hasScore = ({ cells }: Row) => cells.some(holdsScore);
  const isData = (row: Row, body: Row[]) => {
    if ((row.line ?? 0) > firstOwn || /^\d{4}-\d\d-\d\d/.test(filledCells(row)[0] ?? '')) return true;
    const scored = row.cells.filter((_, at) =>
      body.some(({ cells }) => /^[2-6]/.test(cells[at]) && holdsScore(cells[at])),
    );
    return scored.length > 0 ? scored.some(holdsScore) : isGame(row, options);
  };
  const signs = {
    roles: [...GAME_ROLES, ...SCORE_ROLES],
    isValue,
    isData,
    isName: (cell: string) => NUMBERED_NAME.test(cell),
  };
  const table = new Table(text, { name, notes, ...signs, isLimited: true }, { ...options, isSecret: true });
  let { rows, dayColumns } = datedRows(table, true);
  const above = rows.filter(({ line = 0 }) => line < firstOwn);
  if (
    firstOwn < Infinity &&
    !table.hasHeader &&
    !above.some((row) => row.date || hasScore(row) || isData(row, []))
  ) {
    notes.push(...above.map(({ line }) => `${name}: skipped line ${line}, as a title.`));
    rows = rows.slice(above.length);
  }
  const source = { table, rows, dayColumns };
  const found = rows.length === 0 ? [] : (gameLog(source) ?? scoreTable(source));
  if (found) return found;
  throw new InputError(`${name} has no column of guesses or of scores.`);
}

/** Reads all the games that it can. Each format says whether the text is its own, and the first that does reads it. */
export function gamesIn(text: string, name: string, options: ReadOptions = {}): Reading {
  const reading: Reading = { games: [], flaws: [], notes: [] };
  const { games, flaws, notes } = reading;
  let drafts: GameDraft[] = [];
  try {
    const { drafts: own, rest } = splitOffJournalLines(plainForms(text), name);
    drafts = own;
    const source = { text: rest, name, options, notes };
    const found =
      sevenCounts(source) ??
      gameStatistics(source) ??
      shareTexts(source) ??
      gamesInTable(source, own.at(0)?.line);
    if (Array.isArray(found)) {
      const all = [...found, ...own].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
      drafts = onePlayersGames(all, name, options.player);
      if (drafts.length < all.length)
        notes.push(`${name}: left out ${counted(all.length - drafts.length, 'game')} of other players.`);
    } else reading.totals = found;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    flaws.push(error.message);
  }
  const scoreOnly: string[] = [];
  for (const draft of drafts) {
    const told = gameFromWords(draft, options);
    const game = typeof told === 'string' ? gameFromScore(draft) : told;
    if (draft.flaw || !game)
      flaws.push(draft.flaw ?? `${draft.where}: ${told}. Write a game as "${SAMPLE_LINE}".`);
    else if (games.push(game) && game !== told && draft.guesses.length > 0)
      scoreOnly.push(`${draft.where}: ${told}.`);
  }
  if (scoreOnly.length > 0)
    notes.push(`Only the score counts in ${counted(scoreOnly.length, 'game')}. ${scoreOnly[0]}`);
  return { ...reading, games: firstOfEachPuzzle(games, name, notes) };
}

function refusal({ games, flaws }: Reading, text: string, name: string): InputError {
  const game = games.length === 0 && OTHER_GAME.exec(text)?.[1];
  if (game) return new InputError(`${name} has the results of another game, ${quoted(game)}. ${KINDS}`);
  const more = flaws.length > 1 ? [`That is the first of ${withCommas(flaws.length)} bad lines.`] : [];
  const isUnknown = games.length === 0 && /Write a game as|no column of guesses/.test(flaws[0]);
  return new InputError(
    [flaws[0], ...more, ...(isUnknown ? [`It has no games that can be read. ${KINDS}`] : [])].join('\n'),
  );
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
