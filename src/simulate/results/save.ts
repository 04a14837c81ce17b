import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { MAX_ROWS } from '../../game/board.js';
import type { Game } from '../../solver/game.js';
import { InputError, plainCause } from '../../support/errors.js';
import { quotedPath } from '../../support/text.js';
import { clearAbandonedDrafts, prepareOutputFile, prepareOutputFolder } from '../../support/write-file.js';
import type { BoardsSimulation } from '../boards.js';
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

/** Version 0.1 left out the process. */
const DRAFT_FOLDER = /^\.draft-(?:(?<pid>\d+)-)?\w{6}$/;

const CHUNK_LENGTH = 1 << 14;

function withFile<Result>(path: string, mode: 'r' | 'w', use: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, mode);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function startOf(path: string): string {
  const start = Buffer.alloc(200);
  return withFile(path, 'r', (descriptor) => start.toString('utf8', 0, readSync(descriptor, start)));
}

const holdsOnlyResults = (folder: string): boolean =>
  readdirSync(folder).every((name) => Object.hasOwn({ ...SIGNATURES, ...BOARDS_SIGNATURES }, name));

export const savedPaths = (folder: string, boards = 1): string[] =>
  Object.keys(boards === 1 ? SIGNATURES : BOARDS_SIGNATURES).map((name) => join(folder, name));

/** Checks before the games that results can be saved, and that only earlier results would be replaced. */
export function prepareResultsFolder(folder: string, boards: number, flag: string): void {
  prepareOutputFolder(folder, flag);
  for (const [name, signature] of Object.entries(boards === 1 ? SIGNATURES : BOARDS_SIGNATURES)) {
    const path = join(folder, name);
    prepareOutputFile(path, flag);
    const start = existsSync(path) ? startOf(path) : '';
    if (start !== '' && !start.includes(signature)) {
      throw new InputError(
        `${quotedPath(path)} is not a file that simulate wrote, and would be replaced. Move it, or give ${flag} another folder.`,
      );
    }
  }
  clearAbandonedDrafts(folder, DRAFT_FOLDER, holdsOnlyResults);
}

/** `write` finishes all the files in a folder of drafts, before any replaces an earlier one. */
function replaceFiles(
  folder: string,
  names: string[],
  write: (draft: (name: string) => string) => void,
): void {
  let drafts: string | undefined;
  try {
    drafts = mkdtempSync(join(folder, `.draft-${process.pid}-`));
    const draft = join.bind(null, drafts);
    write(draft);
    for (const name of names) renameSync(draft(name), join(folder, name));
  } catch (error) {
    throw new Error(`Cannot write the results to ${quotedPath(folder)}: ${plainCause(error)}.`, {
      cause: error,
    });
  } finally {
    if (drafts) rmSync(drafts, { recursive: true, force: true });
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

/** The text around a game's values. Nothing needs escaping: a value is a strategy's name, a number, a date or letters. */
interface RowSyntax {
  beforeRepeat(strategy: string, secret: string): string;
  beforeGuesses(score: number, won: boolean): string;
  betweenGuesses: string;
  afterGuesses(date: string | undefined): string;
  betweenRows: string;
}

const CSV_ROW: RowSyntax = {
  beforeRepeat: (strategy, secret) => `${strategy},${secret},`,
  beforeGuesses: (score, won) => `,${score},${won},`,
  betweenGuesses: ' ',
  afterGuesses: (date) => (date ? `,${date}` : ''),
  betweenRows: '\n',
};

const JSON_ROW: RowSyntax = {
  beforeRepeat: (strategy, secret) => `{"strategy":"${strategy}","secret":"${secret}","repeat":`,
  beforeGuesses: (score, won) => `,"score":${score},"won":${won},"guesses":["`,
  betweenGuesses: '","',
  afterGuesses: (date) => (date ? `"],"date":"${date}"}` : '"]}'),
  betweenRows: ',\n',
};

function appendRows(append: Append, game: Game, simulations: readonly Simulation[], syntax: RowSyntax): void {
  const { words } = game.lexicon;
  const outcomes = Array.from({ length: MAX_ROWS + 2 }, (_, score) =>
    syntax.beforeGuesses(score, score <= game.maxGuesses),
  );
  const earlyGuesses = words.map((word) => word + syntax.betweenGuesses);
  let separator = '';
  for (const { name, played } of simulations) {
    for (const games of played) {
      const opening = syntax.beforeRepeat(name, words[games.secret]);
      const closing = syntax.afterGuesses(games.date);
      let repeat = 0;
      forEachGame(games, (start, end, score) => {
        let row = separator + opening + ++repeat + outcomes[score];
        for (let at = start; at < end - 1; at++) row += earlyGuesses[games.guesses[at]];
        append(row + words[games.guesses[end - 1]] + closing);
        separator = syntax.betweenRows;
      });
    }
  }
}

const asJson = (document: object): string => `${JSON.stringify(document, null, 2)}\n`;

export function saveResults(
  folder: string,
  game: Game,
  simulations: readonly Simulation[],
  summary: Summary,
  summaryCsv: string,
): void {
  const { format, version, settings } = summary;
  replaceFiles(folder, Object.keys(SIGNATURES), (draft) => {
    writeInChunks(draft(GAMES_CSV), (append) => {
      append(`${GAMES_HEADER}${settings.from ? ',date' : ''}\n`);
      appendRows(append, game, simulations, CSV_ROW);
      append('\n');
    });
    writeInChunks(draft(GAMES_JSON), (append) => {
      append(`${asJson({ format, version, settings }).slice(0, -'\n}\n'.length)},\n  "games": [\n`);
      appendRows(append, game, simulations, JSON_ROW);
      append('\n  ]\n}\n');
    });
    writeFileSync(draft(SUMMARY_CSV), summaryCsv);
    const sizes = [GAMES_CSV, GAMES_JSON, SUMMARY_CSV].map((name) => [name, statSync(draft(name)).size]);
    const saved: SavedSummary = { ...summary, files: Object.fromEntries(sizes) };
    writeFileSync(draft(SUMMARY_JSON), asJson(saved));
  });
}

export function saveBoardsResults(
  folder: string,
  simulations: readonly BoardsSimulation[],
  summary: BoardsSummary,
): void {
  replaceFiles(folder, Object.keys(BOARDS_SIGNATURES), (draft) => {
    writeInChunks(draft(BOARDS_GAMES_CSV), (append) => {
      append(`${BOARDS_GAMES_HEADER}\n`);
      for (const { name, played } of simulations) {
        for (const [at, { secrets, guesses }] of played.entries())
          append(`${name},${at + 1},${secrets.join(' ')},${guesses.length},${guesses.join(' ')}\n`);
      }
    });
    writeFileSync(draft(BOARDS_SUMMARY_JSON), asJson(summary));
  });
}
