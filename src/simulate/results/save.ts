import { closeSync, existsSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../../game/game.js';
import { type WordIds, wordsWithIds } from '../../lexicon/lexicon.js';
import { InputError, plainCause } from '../../support/errors.js';
import { quotedPath } from '../../support/text.js';
import { prepareOutputFile, prepareOutputFolder, replaceFiles } from '../../support/write-file.js';
import { forEachGame, type Simulation } from '../games.js';
import {
  BOARDS_FORMAT,
  BOARDS_GAMES_CSV,
  BOARDS_SUMMARY_JSON,
  GAMES_CSV,
  GAMES_JSON,
  RESULTS_FORMAT,
  SUMMARY_CSV,
  SUMMARY_JSON,
} from './format.js';
import type { BoardsSummary, SavedSummary, Summary } from './schema.js';

const GAMES_HEADER = 'strategy,secret,repeat,score,won,guesses';
const BOARDS_GAMES_HEADER = 'strategy,game,secrets,count,guesses';

/** The files of a run, and what each has near its start. The summary is last, as it is replaced last. */
const SIGNATURES = {
  [GAMES_CSV]: GAMES_HEADER,
  [GAMES_JSON]: RESULTS_FORMAT,
  [SUMMARY_CSV]: 'strategy,opener,games',
  [SUMMARY_JSON]: RESULTS_FORMAT,
};
const BOARDS_SIGNATURES = { [BOARDS_GAMES_CSV]: BOARDS_GAMES_HEADER, [BOARDS_SUMMARY_JSON]: BOARDS_FORMAT };

const CHUNK_LENGTH = 1 << 14;

function withFile<Result>(path: string, mode: 'r' | 'w', use: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, mode);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function readStart(path: string): string {
  const start = Buffer.alloc(200);
  return withFile(path, 'r', (descriptor) => start.toString('utf8', 0, readSync(descriptor, start)));
}

export const savedPaths = (folder: string, boards = 1): string[] =>
  Object.keys(boards === 1 ? SIGNATURES : BOARDS_SIGNATURES).map((name) => join(folder, name));

/** Checks before the games that results can be saved, and that only earlier results would be replaced. */
export function prepareResultsFolder(folder: string, boards: number, flag: string): void {
  prepareOutputFolder(folder, flag);
  for (const [name, signature] of Object.entries(boards === 1 ? SIGNATURES : BOARDS_SIGNATURES)) {
    const path = join(folder, name);
    prepareOutputFile(path, flag);
    const start = existsSync(path) ? readStart(path) : '';
    if (start !== '' && !start.includes(signature)) {
      throw new InputError(
        `${quotedPath(path)} is not a file that simulate wrote, and would be replaced. Move it, or give ${flag} another folder.`,
      );
    }
  }
}

function replaceResults(
  folder: string,
  names: string[],
  write: (draft: (name: string) => string) => void,
): void {
  try {
    const paths = names.map((name) => join(folder, name));
    replaceFiles(paths, (drafts) => write((name) => drafts[names.indexOf(name)]));
  } catch (error) {
    throw new Error(`Cannot write the results to ${quotedPath(folder)}: ${plainCause(error)}.`, {
      cause: error,
    });
  }
}

type Append = (text: string) => void;

/** For a file that may be longer than a string can be. */
function writeInChunks(path: string, write: (append: Append) => void): void {
  withFile(path, 'w', (descriptor) => {
    let chunk = '';
    write((text) => {
      chunk += text;
      if (chunk.length < CHUNK_LENGTH) return;
      writeFileSync(descriptor, chunk);
      chunk = '';
    });
    writeFileSync(descriptor, chunk);
  });
}

/** A game as it is saved. */
interface SavedGame {
  strategy: string;
  secret: string;
  repeat: number;
  score: number;
  won: boolean;
  guesses: string[];
  date?: string;
  /** Only where openers are compared. */
  opener?: string | null;
}

function forEachSavedGame(
  game: Game,
  simulations: readonly Simulation[],
  hasOpeners: boolean,
  visit: (saved: SavedGame) => void,
) {
  const { words } = game.lexicon;
  for (const { name: strategy, opener = null, played } of simulations) {
    for (const puzzle of played) {
      const secret = words[puzzle.secrets[0]];
      const all = wordsWithIds(game.lexicon, puzzle.guesses);
      let repeat = 0;
      forEachGame(puzzle, (start, end, score) => {
        const won = score <= game.maxGuesses;
        visit({
          strategy,
          secret,
          repeat: ++repeat,
          score,
          won,
          guesses: all.slice(start, end),
          date: puzzle.date,
          opener: hasOpeners ? opener : undefined,
        });
      });
    }
  }
}

/** A column at the end of a line, which only some runs have. */
const lastCell = (value?: string | null): string => (value === undefined ? '' : `,${value ?? ''}`);

/** Nothing needs quoting: a value is a strategy's name, a number, a date or letters. */
const csvLine = ({ strategy, secret, repeat, score, won, guesses, date, opener }: SavedGame): string =>
  `${strategy},${secret},${repeat},${score},${won},${guesses.join(' ')}${lastCell(date)}${lastCell(opener)}\n`;

const asJson = (document: object): string => `${JSON.stringify(document, null, 2)}\n`;

export function saveResults(
  folder: string,
  game: Game,
  simulations: readonly Simulation[],
  summary: Summary,
  summaryCsv: string,
): void {
  const { format, version, settings } = summary;
  const hasOpeners = settings.compare !== undefined;
  replaceResults(folder, Object.keys(SIGNATURES), (draft) => {
    writeInChunks(draft(GAMES_CSV), (appendCsv) =>
      writeInChunks(draft(GAMES_JSON), (appendJson) => {
        appendCsv(`${GAMES_HEADER}${settings.from ? ',date' : ''}${hasOpeners ? ',opener' : ''}\n`);
        // The games go into the empty list at the document's end, one to a line.
        const frame = asJson({ format, version, settings, games: [] });
        const listEnd = frame.lastIndexOf(']');
        let before = `${frame.slice(0, listEnd)}\n`;
        forEachSavedGame(game, simulations, hasOpeners, (saved) => {
          appendCsv(csvLine(saved));
          appendJson(before + JSON.stringify(saved));
          before = ',\n';
        });
        appendJson(`\n  ${frame.slice(listEnd)}`);
      }),
    );
    writeFileSync(draft(SUMMARY_CSV), summaryCsv);
    const sizes = [GAMES_CSV, GAMES_JSON, SUMMARY_CSV].map((name) => [name, statSync(draft(name)).size]);
    const saved: SavedSummary = { ...summary, files: Object.fromEntries(sizes) };
    writeFileSync(draft(SUMMARY_JSON), asJson(saved));
  });
}

export function saveBoardsResults(
  folder: string,
  { lexicon }: Game,
  simulations: readonly Simulation[],
  summary: BoardsSummary,
): void {
  const spelled = (ids: WordIds | number[]) => wordsWithIds(lexicon, ids).join(' ');
  const { compare } = summary.settings;
  replaceResults(folder, Object.keys(BOARDS_SIGNATURES), (draft) => {
    writeInChunks(draft(BOARDS_GAMES_CSV), (append) => {
      append(`${BOARDS_GAMES_HEADER}${compare ? ',opener' : ''}\n`);
      for (const { name, opener, played } of simulations) {
        const end = lastCell(compare && opener);
        for (const [at, { secrets, guesses }] of played.entries())
          append(`${name},${at + 1},${spelled(secrets)},${guesses.length},${spelled(guesses)}${end}\n`);
      }
    });
    writeFileSync(draft(BOARDS_SUMMARY_JSON), asJson(summary));
  });
}
