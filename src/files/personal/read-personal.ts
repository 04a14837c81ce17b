// Tells which kind of record a person gave. `stats` and `simulate` both read it here.
import { existsSync } from 'node:fs';
import { InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { SAMPLE_LINE } from '../journal.js';
import { decodeText, readBytes, sourceName } from '../read-text.js';
import { plainForms } from '../records/cells.js';
import type { ReadOptions } from '../table.js';
import { type Journal, journalIn, MOST_FLAWS } from './game-log.js';
import { NO_GAMES, type PersonalRecord, recordFromGames } from './record.js';
import { readScoreTable } from './score-table.js';
import { otherGameIn, readShareTexts } from './share-texts.js';
import { holdsCounts, looksLikeCounts, readCounts, readStatistics } from './totals.js';

const KINDS = `Give lines such as "${SAMPLE_LINE}", share texts such as "Wordle 1,692 4/6", a table with a column "score" or one that \`column\` names, or the game's statistics.`;

const withNotes = (notes: string[], record: PersonalRecord): PersonalRecord => ({
  ...record,
  notes: [...notes, ...record.notes],
});

function recordFromJournal({ games, notes }: Journal, name: string, options: ReadOptions): PersonalRecord {
  const record = withNotes(notes, recordFromGames(games, name, options.player));
  if (games.length > 2 && record.counts[0] === games.length)
    record.notes.push(
      `${name}: every game is won in one guess. If these are only the answers, add the guesses.`,
    );
  return record;
}

function refusal({ games, flaws }: Journal, text: string, name: string): InputError {
  const game = games.length === 0 && otherGameIn(text);
  if (game) return new InputError(`${name} has the results of another game, ${quoted(game)}. ${KINDS}`);
  const count = flaws.length > MOST_FLAWS ? `over ${MOST_FLAWS}` : flaws.length;
  const more = flaws.length > 1 ? [`That is the first of ${count} bad lines.`] : [];
  const kinds = games.length === 0 ? [`It has no games that can be read. ${KINDS}`] : [];
  return new InputError([flaws[0], ...more, ...kinds].join('\n'));
}

/** Each kind is tried in turn. A log comes before share texts and scores, since it tells the most. */
function recordIn(text: string, name: string, options: ReadOptions): PersonalRecord {
  const totals = holdsCounts(text.trim()) ? readCounts(text.trim(), name) : readStatistics(text, name);
  if (totals) return totals;
  const journal = journalIn(text, name, options);
  const { games, flaws } = journal;
  if (games.length > 0 && flaws.length === 0) return recordFromJournal(journal, name, options);
  // In a chat, a name beside a date may pass for a game, but most lines do not.
  const shared = games.length > flaws.length ? undefined : readShareTexts(text, name, options);
  if (shared) return shared;
  const scores = readScoreTable(text, name, options);
  if (scores)
    return withNotes(games.length > flaws.length ? [`Only the scores count. ${flaws[0]}`] : [], scores);
  if (flaws.length > 0) throw refusal(journal, text, name);
  return NO_GAMES;
}

/** Reads a file of a person's games, which may have none yet. `flag` is the option that named it. */
export function readRecord(path: string, flag: string, options: ReadOptions = {}): PersonalRecord {
  const name = sourceName(path);
  const { text, notes } = decodeText(readBytes(path, flag), name, options);
  return withNotes(notes, recordIn(plainForms(text), name, options));
}

/** A record with at least one game, from seven counts or from the path of a file. */
export function readPersonal(value: string, flag: string, options: ReadOptions = {}): PersonalRecord {
  const isCounts = looksLikeCounts(value.trim()) && !existsSync(value);
  const record = isCounts ? readCounts(value.trim(), flag) : readRecord(value, flag, options);
  if (record.counts.some((count) => count > 0)) return record;
  if (isCounts) throw new InputError(`${flag} has no games. Give at least one, or leave out ${flag}.`);
  throw new InputError(`${sourceName(value)} has no games. ${KINDS}`);
}
