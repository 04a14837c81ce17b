import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import type { Played } from '../files/journal.js';
import { loadLexicon, usesStoredHistory, type WordSources } from '../files/load-lexicon.js';
import { DEFAULT_MAX_GUESSES, MAX_ROWS } from '../game/board.js';
import { MAX_LENGTH, MIN_LENGTH } from '../game/word.js';
import { LISTS, type ListName, PRIORS, type Prior } from '../lexicon/lexicon.js';
import { type Game, newGame } from '../solver/game.js';
import { MEASURES } from '../solver/ranking.js';
import { Cache } from '../support/cache.js';
import { packagePath, userFolders } from '../support/paths.js';
import type { Run } from '../support/run.js';
import { addReadOptions, type ReadFlags } from './files.js';
import { calendarDate, languageCode, repeated, rowCount, wholeNumber } from './flag-values.js';
import { stopSignal } from './interrupt.js';
import { addOutputOptions, type OutputFlags } from './output/present.js';

/** The options of every Wordle command. */
export interface WordleFlags extends OutputFlags, ReadFlags {
  list?: ListName;
  answers?: string[];
  guesses?: string[];
  answersOnly?: boolean;
  length?: number;
  exclude?: string[];
  prior?: Prior;
  history?: string;
  date?: string;
  hard?: boolean;
  maxGuesses?: number;
  cacheDir?: string;
  cache: boolean;
  threads?: number;
}

export function addWordleOptions(command: Command): Command {
  command
    .optionsGroup('Words and rules:')
    .addOption(
      new Option('--list <name>', 'default nyt, english for other lengths; today after update').choices(
        LISTS,
      ),
    )
    .option('--answers <file>', 'the possible answers; alone, the guesses too', repeated)
    .option('--guesses <file>', 'the accepted guesses', repeated)
    .option('--answers-only', 'guess only words of the answer list')
    .option(
      '--length <n>',
      `word length, ${MIN_LENGTH} to ${MAX_LENGTH}; default: the board's`,
      wholeNumber(MIN_LENGTH, MAX_LENGTH),
    )
    .option('--exclude <file>', 'words that cannot be the answer, such as past ones', repeated)
    .addOption(new Option('--prior <prior>', 'how likely each answer is; default uniform').choices(PRIORS))
    .option('--history <file>', 'past answers with their dates; sets --prior history')
    .option('--date <day>', "the puzzle's day, as YYYY-MM-DD; default: today", calendarDate)
    .option('--language <code>', 'the language that sets letter case, such as tr', languageCode)
    .option('--ignore-accents', 'tiles ignore accents and final forms')
    .option('--hard', 'hard mode: each guess must use all hints')
    .option('--max-guesses <n>', `rows in a game; default ${DEFAULT_MAX_GUESSES}`, wholeNumber(1, MAX_ROWS));
  return addOutputOptions(addReadOptions(command))
    .optionsGroup('Resources:')
    .option('--cache-dir <dir>', 'cache folder; also WORDLE_SOLVER_CACHE_DIR')
    .option('--no-cache', 'read and write no cache')
    .option('--threads <n>', 'threads for long work; default: all cores', wholeNumber(1, 256))
    .optionsGroup('Options:');
}

export const topOption = (): Option =>
  new Option('--top <n|all>', 'rows to print').argParser(rowCount).default(10);

export const rankByOption = (measures: readonly string[] = MEASURES): Option =>
  new Option('--rank-by <measure>', 'the measure that ranks').choices(measures).default('bits');

export interface SearchFlags {
  exact?: boolean;
  memo?: number;
}

export const memoOption = (): Option =>
  new Option('--memo <mb>', "cap on the search's memo; default 128").argParser(wholeNumber(1, 1024));

function cacheFolderOf({ cache, cacheDir }: WordleFlags): string | undefined {
  if (!cache) return undefined;
  const chosen = cacheDir || process.env.WORDLE_SOLVER_CACHE_DIR;
  if (chosen) return chosen;
  return existsSync(packagePath('src')) ? packagePath('cache') : userFolders().cache;
}

/** Long work gets a progress bar, and Ctrl-C ends it with what it has. */
export function effortOf(flags: WordleFlags & SearchFlags): Run {
  const folder = cacheFolderOf(flags);
  return {
    exact: flags.exact,
    threads: flags.threads,
    memo: flags.memo,
    cache: folder === undefined ? undefined : new Cache(folder),
    get signal() {
      return stopSignal();
    },
    track: async (label, work, options) =>
      (await import('./output/progress.js')).withProgress(label, flags, work, options),
  };
}

async function readLists(flags: WordleFlags, name: 'answers' | 'guesses' | 'exclude') {
  if (flags[name] === undefined) return undefined;
  const { readWordFile } = await import('../files/read-word-file.js');
  return flags[name].map((path) => readWordFile(path, `--${name}`, flags));
}

async function readHistory(flags: WordleFlags) {
  if (flags.history === undefined) return undefined;
  const { readHistoryFile } = await import('../files/read-history-file.js');
  return readHistoryFile(flags.history, '--history', flags);
}

async function readPlayed(flags: WordleFlags): Promise<Played> {
  if (!usesStoredHistory(flags)) return {};
  return (await import('../files/journal-file.js')).daysPlayed();
}

/** Reads the files that the flags name. `boardLength` is the length of the words played, if any were. */
export async function wordSourcesOf(flags: WordleFlags, boardLength?: number): Promise<WordSources> {
  return {
    list: flags.list,
    answers: await readLists(flags, 'answers'),
    guesses: await readLists(flags, 'guesses'),
    exclude: await readLists(flags, 'exclude'),
    history: await readHistory(flags),
    ...(await readPlayed(flags)),
    date: flags.date,
    language: flags.language,
    ignoreAccents: flags.ignoreAccents,
    answersOnly: flags.answersOnly,
    length: flags.length ?? boardLength,
    prior: flags.prior,
  };
}

export const loadRules = async (flags: WordleFlags, boardLength?: number): Promise<Game> =>
  newGame(loadLexicon(await wordSourcesOf(flags, boardLength)), flags);
