// The flags that all Wordle commands share, and the game and the run that they make.

import { existsSync } from 'node:fs';
import { journalPath, type Played } from '../files/journal.js';
import {
  chosenPrior,
  loadLexicon,
  usesStoredHistory,
  type WordOptions,
  type WordSources,
} from '../files/load-lexicon.js';
import { type Header, headerChoices, headerNotes, modeIn, resolve } from '../game/choices.js';
import { type Game, type GameShape, newGame } from '../game/game.js';
import { LISTS, PRIORS } from '../lexicon/lexicon.js';
import { DEFAULT_MAX_GUESSES, MAX_ROWS } from '../rules/board.js';
import { modeFields } from '../rules/mode.js';
import { MAX_LENGTH, MIN_LENGTH } from '../rules/word.js';
import { Cache } from '../support/cache.js';
import { packagePath, userFolders } from '../support/paths.js';
import type { Run } from '../support/run.js';
import { checkBoardCount } from './board-flags.js';
import { type Call, flagGroup, type Given } from './definition.js';
import { READING } from './files.js';
import { calendarDate, commaList, languageCode, repeated, rowCount, wholeNumber } from './flag-values.js';
import { stopSignal } from './interrupt.js';
import { maskSlursOf, spare } from './output/discretion.js';
import { OUTPUT } from './output/present.js';
import { staleHistoryNotes } from './reminder.js';
import { type Choices, type Preferences, passedOverNotes, SETTINGS, settingChoices } from './settings.js';

const WORD_FILES = { takes: '<file>', parse: repeated, path: 'table' } as const;

/** A command sets `usesDate` in its request if it needs the day for more than a history. */
type WordChoice = WordOptions<unknown, unknown> & { usesDate?: unknown; game?: Game };

export const WORDS_AND_RULES = flagGroup(
  'Words and rules:',
  {
    hard: { help: 'hard mode: each guess must use all hints' },
    ultraHard: { help: 'each guess must fit all the tiles, as an answer would' },
    list: {
      takes: '<name>',
      help: 'the built-in words; today is what update stored; default nyt, or english for other lengths',
      choices: LISTS,
    },
    answers: { ...WORD_FILES, help: 'the possible answers; alone, the guesses too' },
    guesses: { ...WORD_FILES, help: 'the accepted guesses' },
    everyday: { help: 'guess only words that people know' },
    answersOnly: { help: 'guess only words of the answer list', overrules: ['everyday'] },
    length: {
      takes: '<n>',
      help: `word length, ${MIN_LENGTH} to ${MAX_LENGTH}; default: the board's`,
      parse: wholeNumber(MIN_LENGTH, MAX_LENGTH),
    },
    exclude: { ...WORD_FILES, help: 'words that cannot be the answer, such as past ones' },
    prior: { takes: '<prior>', help: 'how likely each answer is; default uniform', choices: PRIORS },
    history: { ...WORD_FILES, help: 'past answers with their dates; sets --prior history' },
    date: {
      takes: '<day>',
      help: "the puzzle's day or number, or yesterday",
      parse: calendarDate,
    },
    language: {
      takes: '<code>',
      help: 'the language that sets letter case, such as tr',
      parse: languageCode,
    },
    ignoreAccents: { help: 'tiles ignore accents and final forms' },
    maxGuesses: {
      takes: '<n>',
      help: `rows in a game; default ${DEFAULT_MAX_GUESSES}`,
      parse: wholeNumber(1, MAX_ROWS),
    },
  },
  (words: WordChoice) => [
    {
      flags: ['list'],
      when: words.answers && words.guesses && words.list !== 'today',
      because: '--answers and --guesses hold',
    },
    {
      flags: ['date'],
      when: chosenPrior(words) !== 'history' && !words.game?.lexicon.past && !words.usesDate,
      because: 'it goes with --history or --list today',
    },
  ],
);

/** The flags that choose the mode. */
export const MODE_FLAGS = ['hard', 'ultraHard'] as const;

export const RESOURCES = flagGroup('Resources:', {
  cacheDir: { takes: '<dir>', help: 'cache folder; also WORDLE_SOLVER_CACHE_DIR', path: 'folder' },
  cache: { isNegated: true, help: 'read and write no cache', overrules: ['cacheDir'] },
  threads: { takes: '<n>', help: 'threads for long work; default: all cores', parse: wholeNumber(1, 256) },
});

const SHARED_GROUPS = [WORDS_AND_RULES, READING, OUTPUT, RESOURCES] as const;

const NO_SETTINGS = { ...flagGroup('Settings:', {}), notes: passedOverNotes };

export const GAME_GROUPS = [...SHARED_GROUPS, NO_SETTINGS] as const;

const PREFERENCES = flagGroup('Output:', {
  highContrast: { help: 'orange and blue tiles' },
});

/** The commands that play also read the settings. */
export const PLAYING_GROUPS = [...SHARED_GROUPS, PREFERENCES, SETTINGS] as const;

export type GameFlags = Given<typeof GAME_GROUPS>;

export const TOP = { takes: '<n|all>', help: 'rows to print', parse: rowCount, default: 10 } as const;
export const RANK_BY = { takes: '<measure>', help: 'the measure that ranks', default: 'bits' } as const;
export const MEMO = {
  takes: '<mb>',
  help: "cap on the search's memo; default 128",
  parse: wholeNumber(1, 1024),
} as const;
export const COMPARE = {
  takes: '<words>',
  help: 'print only these words, each with its true rank',
  parse: commaList,
  overrules: ['top'],
} as const;

function chosenCache({ cache, cacheDir }: Partial<GameFlags>): Cache | undefined {
  if (!cache) return undefined;
  const chosen = cacheDir || process.env.WORDLE_SOLVER_CACHE_DIR;
  return new Cache(chosen || (existsSync(packagePath('src')) ? packagePath('cache') : userFolders().cache));
}

/** Long work gets a progress bar, and Ctrl-C reaches it. */
export const runFor = (flags: Partial<GameFlags> & Pick<Run, 'exact' | 'memo'>): Run => ({
  exact: flags.exact,
  threads: flags.threads,
  memo: flags.memo,
  cache: chosenCache(flags),
  get signal() {
    return stopSignal();
  },
  track: async (label, work, options) =>
    (await import('./output/progress.js')).withProgress(label, flags, work, options),
});

async function readLists(flags: GameFlags, name: 'answers' | 'guesses' | 'exclude') {
  if (flags[name] === undefined) return undefined;
  const { readWordFile } = await import('../files/read-word-file.js');
  return flags[name].map((path) => readWordFile(path, `--${name}`, flags));
}

async function readHistory(flags: GameFlags) {
  if (flags.history === undefined) return undefined;
  const { readHistoryFiles } = await import('../files/read-history-file.js');
  return readHistoryFiles(flags.history, '--history', flags);
}

async function readPlayed(flags: GameFlags): Promise<Played> {
  if (!usesStoredHistory(flags) || !existsSync(journalPath())) return {};
  return (await import('../files/journal-file.js')).daysPlayed();
}

/** Reads the files that the flags name. `boardLength` is the length of the words played, if any were. */
export async function readWordSources(flags: GameFlags, boardLength?: number): Promise<WordSources> {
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
    everyday: flags.everyday,
    length: flags.length ?? boardLength,
    prior: flags.prior,
  };
}

/** What may choose a game beside the settings and the flags. */
export interface Layers {
  /** Of a pasted or saved game. It beats the settings. */
  header?: Header;
  /** What a command's own flags ask for. It beats the settings too. */
  implied?: Choices;
  /** What the player has changed at a prompt. It beats the flags. */
  session?: Choices;
}

type ChoosingFlags = GameFlags & Preferences & { config?: boolean };

/** A flag that was not typed chooses nothing, whatever its default. */
function flagChoices(flags: ChoosingFlags): Choices {
  const { date, list, prior, everyday, answersOnly, highContrast, typed } = flags;
  const ifTyped = <Key extends keyof Preferences>(key: Key) => (typed.has(key) ? flags[key] : undefined);
  return {
    mode: modeIn(flags),
    date,
    list,
    prior,
    everyday,
    // Asking for everyday words beats a setting for fewer.
    answersOnly: answersOnly ?? (everyday ? false : undefined),
    highContrast,
    top: ifTyped('top'),
    rankBy: ifTyped('rankBy'),
    spoilers: ifTyped('spoilers'),
  };
}

const wholeShape = (flags: GameFlags, shape: GameShape): GameShape => ({
  ...shape,
  length: flags.length ?? shape.length,
  hasOwnAnswers: Boolean(flags.answers),
});

export function resolveChoices(flags: ChoosingFlags, given: GameShape = {}, layers: Layers = {}): Choices {
  const shape = wholeShape(flags, given);
  return resolve<Choices>(
    flags.config ? settingChoices(shape, Boolean(flags.history)) : {},
    headerChoices(shape, layers.header),
    layers.implied,
    flagChoices(flags),
    layers.session,
  );
}

/** The flags that stop here, since the game and the run hold their results. */
const SPENT = { ...WORDS_AND_RULES.flags, ...RESOURCES.flags };

/** A command's own flags and preferences, with the game and the run that the others chose. */
export type GameRequest<Flags extends Call = GameFlags> = Omit<Flags, keyof typeof SPENT> &
  Pick<Preferences, 'usualOpener'> & {
    game: Game;
    run: Run;
    /** Whether a flag or a header named the game's day. Otherwise it is only taken to be today. */
    isDayNamed: boolean;
  };

/** `shape` is what the rows or words given tell of the game. */
export async function gameRequest<Flags extends GameFlags>(
  flags: Flags,
  shape: GameShape = {},
  layers: Layers = {},
): Promise<GameRequest<Flags>> {
  const { boards = 1, length } = shape;
  checkBoardCount(flags, boards);
  const choices = resolveChoices(flags, shape, layers);
  const { mode = 'easy', date, ...rest } = choices;
  const run = runFor(flags);
  const words = loadLexicon(await readWordSources({ ...flags, ...choices }, length));
  maskSlursOf(words);
  spare(choices.usualOpener ?? '');
  const notes = [
    ...headerNotes(headerChoices(wholeShape(flags, shape), layers.header), choices),
    ...words.notes,
    ...staleHistoryNotes(words, flags, run),
  ];
  const game = newGame(
    { ...words, notes },
    { ...modeFields(mode), date, boards, maxGuesses: flags.maxGuesses },
  );
  const own = Object.entries({ ...flags, ...rest }).filter(([key]) => !(key in SPENT));
  return { ...Object.fromEntries(own), game, run, isDayNamed: date !== undefined } as GameRequest<Flags>;
}
