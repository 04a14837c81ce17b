import { type Command, Option } from 'commander';
import { threadsOf } from '../../../advice/engine.js';
import { defaultRows } from '../../../game/boards.js';
import { type Lexicon, parseOpener } from '../../../lexicon/lexicon.js';
import { historyOf, loadLexicon, priorOf } from '../../../lexicon/load.js';
import { storedToday } from '../../../lexicon/today.js';
import { type Rules, rulesOf } from '../../../solver/position.js';
import type { Job } from '../../../strategies/games.js';
import type { Guest } from '../../../strategies/guests/guest.js';
import { type PersonalRecord, summarizeRecord } from '../../../strategies/personal/record.js';
import { DEFAULT_STRATEGIES, type Plan, planOf } from '../../../strategies/plan.js';
import { STRATEGIES } from '../../../strategies/players.js';
import type { Period } from '../../../strategies/replay.js';
import { DEFAULT_RESULTS_FOLDER } from '../../../strategies/results/format.js';
import {
  prepareResultsFolder,
  saveBoardsResults,
  savedPaths,
  saveResults,
} from '../../../strategies/results/save.js';
import type { Settings } from '../../../strategies/results/schema.js';
import { type RunOptions, simulate, simulateBoards, simulateDays } from '../../../strategies/simulate.js';
import { boardsSummaryOf, summaryOf } from '../../../strategies/summary.js';
import { localDate } from '../../../support/dates.js';
import { InputError } from '../../../support/errors.js';
import { boardsOption, checkBoardFlags } from '../../board-option.js';
import { declareFiles } from '../../files.js';
import { calendarDate, commaList, repeated, wholeNumber } from '../../flag-values.js';
import { withInterrupt } from '../../interrupt.js';
import { toCsv } from '../../output/csv.js';
import { type Presentation, present } from '../../output/present.js';
import { startProgress } from '../../output/progress.js';
import { printAside } from '../../output/streams.js';
import { addWordleOptions, loadRules, type WordleFlags, wordSourcesOf } from '../../wordle-options.js';
import { boardsPresentation, savedSheet, simulationPresentation } from './presentation.js';

interface SimulateFlags extends WordleFlags {
  boards?: number;
  games?: number;
  strategy?: string[];
  bot?: string[];
  botTimeout: number;
  tree?: string[];
  model?: string;
  opener?: string;
  secret?: string;
  repeat: number;
  seed: number;
  secrets?: string;
  from?: string;
  to?: string;
  personal?: string;
  out: string;
  save: boolean;
}

/** The flags once they are checked, and the files that they name are read. */
interface Comparison extends Plan {
  settings: Settings;
  boards: number;
  /** On several boards. */
  games: number;
  personal?: PersonalRecord;
  /** Where to save the results, if anywhere. */
  folder?: string;
  threads: number;
  quiet?: boolean;
}

const DEFAULT_GAMES = 1000;

const MANUAL = `
Strategies:
${Object.entries(STRATEGIES)
  .map(([name, { summary }]) => `  ${name.padEnd(20)}${summary}`)
  .join('\n')}

--tree, --bot and --model each add a row to the table. To play yours alone,
give --strategy tree, bot or network.

A tree is the JSON or CSV of "wordle-solver tree", one line of guesses an answer
(salet,courd,nymph), or Selby's notation (salet BBBBB1 courd GGGGG2).

A bot reads one JSON line a turn, {"board":[{"guess":"salet","pattern":"bbybb"}]},
and writes one word a line. An empty board starts a game.

A game goes on past the last row until it is solved, and then counts as lost.
In your own record a lost game counts as 7 guesses.

--from plays each real day knowing only the days before it. The days come from
--history, or else from what update stored.

Examples:
  wordle-solver simulate
  wordle-solver simulate --strategy best-guess --opener salet --hard
  wordle-solver simulate --strategy optimal --opener parse,clint
  wordle-solver simulate --strategy random --repeat 20 --seed 7
  wordle-solver simulate --opener raise --strategy second-then-random
  wordle-solver simulate --list today --strategy optimal --from 2026-01-01
  wordle-solver simulate --tree salet.json --strategy best-guess
  wordle-solver simulate --bot "python my_bot.py"
  wordle-solver simulate --strategy network --model model.bin --secret nymph
  wordle-solver simulate --personal 1,5,30,40,15,4,1
  wordle-solver simulate --boards 4 --games 50 --seed 1`;

function settingsOf(flags: SimulateFlags, { jobs, replay }: Plan): Settings {
  const { rules, openers, repeat, seed } = jobs[0];
  const { lexicon, hard, maxGuesses } = rules;
  return {
    list: lexicon.list ?? flags.list ?? null,
    answers: flags.answers?.join(', ') ?? null,
    guesses: flags.guesses?.join(', ') ?? null,
    exclude: flags.exclude?.join(', ') ?? null,
    secrets: flags.secrets ?? null,
    personal: flags.personal ?? null,
    answersOnly: lexicon.answersOnly,
    length: lexicon.length,
    prior: priorOf(flags),
    hard,
    maxGuesses,
    opener: openers.join(',') || null,
    repeat,
    seed,
    ...(replay && {
      history: flags.history ?? null,
      from: replay.days[0].date,
      to: replay.days.at(-1)?.date,
    }),
  };
}

/** A replay's rules leave the history out, since each day adds its own part of it. */
async function loadGames(flags: SimulateFlags): Promise<{ rules: Rules; period?: Period }> {
  const { from, to, date = localDate() } = flags;
  if (from === undefined) return { rules: await loadRules(flags) };
  const sources = await wordSourcesOf(flags);
  const today = sources.history ? undefined : storedToday();
  if (!sources.history && !today) {
    throw new InputError(
      '--from needs past answers. Give them with --history FILE, or run "wordle-solver update" first.',
    );
  }
  const prior = priorOf(flags);
  const isPrior = prior === 'history';
  const lexicon = loadLexicon({ ...sources, history: undefined, prior: isPrior ? 'uniform' : prior });
  return {
    rules: rulesOf(lexicon, flags),
    period: { history: historyOf(sources, today), isPrior, from, to, date },
  };
}

async function readSecrets({ secret, secrets: path, ...flags }: SimulateFlags, lexicon: Lexicon) {
  if (secret !== undefined)
    return { name: '--secret', entries: [{ text: parseOpener(lexicon, secret, '--secret') }], notes: [] };
  if (path === undefined) return undefined;
  return (await import('../../../lexicon/files/read-word-file.js')).readWordFile(path, '--secrets', flags);
}

async function readPersonal(value: string | undefined, flags: WordleFlags) {
  if (value === undefined) return undefined;
  return (await import('../../../strategies/personal/read.js')).readPersonal(value, '--personal', flags);
}

async function readGuests(flags: SimulateFlags, lexicon: Lexicon): Promise<Guest[]> {
  const { tree = [], bot = [], botTimeout: timeout } = flags;
  if (bot.some((source) => source.trim() === ''))
    throw new InputError('--bot needs a command. Give it in quotes, as in --bot "python my_bot.py".');
  const guests: Guest[] = bot.map((source) => ({ kind: 'bot', source, timeout }));
  for (const path of tree)
    guests.push((await import('../../../strategies/guests/read-tree.js')).readTree(path, lexicon, flags));
  return guests;
}

async function readOwnModel(source: string | undefined) {
  if (source === undefined) return undefined;
  return { ...(await import('../../../evolve/model/model-file.js')).readModel(source), source };
}

/** Everything that can be refused is refused here, before any game. */
async function comparisonOf(flags: SimulateFlags): Promise<Comparison> {
  const { boards = 1, games = DEFAULT_GAMES, strategy: strategies, opener, repeat, seed, quiet } = flags;
  checkBoardFlags(boards, flags);
  if (boards === 1 && flags.games)
    throw new InputError('--games goes with --boards 2 or more. On one board, use --secrets or --repeat.');
  if (boards > 1 && (flags.personal || repeat > 1))
    throw new InputError('--personal and --repeat are for one board. With --boards, set --games.');
  if (boards > 1 && (flags.bot || flags.tree || flags.model || flags.secret))
    throw new InputError('--bot, --tree, --model and --secret are for one board. Leave out --boards.');
  if (flags.to && !flags.from)
    throw new InputError('--to ends a replay of real days. Add --from, its first day.');
  if (flags.from && (boards > 1 || flags.secrets))
    throw new InputError(
      `--from plays the answers of real days. Leave out ${boards > 1 ? '--boards' : '--secrets'}.`,
    );
  const { rules, period } = await loadGames({
    ...flags,
    maxGuesses: flags.maxGuesses ?? defaultRows(boards),
  });
  const secrets = await readSecrets(flags, rules.lexicon);
  const guests = await readGuests(flags, rules.lexicon);
  const model = await readOwnModel(flags.model);
  const plan = planOf(rules, { boards, strategies, guests, model, opener, secrets, period, repeat, seed });
  const personal = await readPersonal(flags.personal, flags);
  plan.notes.push(...(personal?.notes ?? []));
  const folder = flags.save ? flags.out : undefined;
  if (folder !== undefined) prepareResultsFolder(folder, boards, '--out');
  const settings = settingsOf(flags, plan);
  return { ...plan, settings, boards, games, personal, folder, threads: threadsOf(flags), quiet };
}

/** Plays the jobs in turn, under one progress bar on which each has `steps`. */
async function playAll<Result>(
  { jobs, threads, quiet }: Comparison,
  steps: number,
  signal: AbortSignal,
  play: (job: Job, options: RunOptions) => Promise<Result>,
): Promise<Result[]> {
  const progress = startProgress('Playing', { quiet });
  const results: Result[] = [];
  try {
    for (const [at, job] of jobs.entries()) {
      const onProgress = (done: number) =>
        progress.update(at * steps + done, jobs.length * steps, job.strategy);
      results.push(await play(job, { threads, signal, onProgress }));
    }
    return results;
  } finally {
    progress.stop();
  }
}

async function onOneBoard(comparison: Comparison, signal: AbortSignal): Promise<Presentation> {
  const { jobs, replay, settings, personal, folder, quiet } = comparison;
  const { rules, secrets } = jobs[0];
  const simulations = await playAll(comparison, secrets.length, signal, async (job, options) => {
    if (!job.guest) return replay ? simulateDays({ ...job, replay }, options) : simulate(job, options);
    return (await import('../../../strategies/guests/play.js')).simulateGuest(
      job,
      job.guest,
      replay,
      options,
    );
  });
  const summary = summaryOf(rules, settings, secrets, simulations);
  if (personal) summary.strategies.push(summarizeRecord(personal));
  if (folder !== undefined) saveResults(folder, rules, simulations, summary, toCsv(savedSheet(summary)));
  return simulationPresentation(summary, folder, quiet);
}

async function onSeveralBoards(comparison: Comparison, signal: AbortSignal): Promise<Presentation> {
  const { settings, boards, games, folder } = comparison;
  const simulations = await playAll(comparison, games, signal, (job, options) =>
    simulateBoards({ ...job, boards, games }, options),
  );
  const summary = boardsSummaryOf({ ...settings, boards, games }, simulations);
  if (folder !== undefined) saveBoardsResults(folder, simulations, summary);
  return boardsPresentation(summary, folder);
}

async function compareStrategies(flags: SimulateFlags): Promise<void> {
  const comparison = await comparisonOf(flags);
  await withInterrupt(async (signal) => {
    try {
      const result = await (comparison.boards === 1 ? onOneBoard : onSeveralBoards)(comparison, signal);
      await present({ ...result, notes: comparison.notes }, flags);
    } catch (error) {
      if (!signal.aborted) throw error;
      printAside(['Interrupted. Nothing was saved, and earlier results are as they were.']);
    }
  });
}

export function define(command: Command): void {
  command
    .description('Play every answer with each strategy, and compare the results.')
    .optionsGroup('Games:')
    .option('--strategy <names>', `default: ${DEFAULT_STRATEGIES.join(',')}`, commaList)
    .option('--opener <words>', 'the first guess of every strategy, or the first few')
    .option('--secrets <file>', 'play these words, not the whole answer list')
    .addOption(
      new Option('--secret <word>', 'play this one word, and show the games').conflicts(['secrets', 'from']),
    )
    .option('--from <day>', 'replay the real days from this one, as YYYY-MM-DD', calendarDate)
    .option('--to <day>', 'the last day to replay; default: the last known', calendarDate)
    .option('--repeat <n>', 'games a secret, where there is chance', wholeNumber(1), 1)
    .option('--seed <n>', 'the seed of that chance', wholeNumber(0), 1)
    .option(
      '--personal <record>',
      'add your own games: wins in 1 to 6 and losses as seven counts, or a file of share texts or scores',
    )
    .addOption(boardsOption('play this many boards at once, as in Quordle'))
    .option(
      '--games <n>',
      `random games to play with --boards; default ${DEFAULT_GAMES}`,
      wholeNumber(1, 1_000_000),
    )
    .option('--out <dir>', 'the folder for results', DEFAULT_RESULTS_FOLDER)
    .option('--no-save', 'write no results')
    .optionsGroup('Your players:')
    .option('--tree <file>', 'play a stored strategy', repeated)
    .option('--bot <command>', 'play a program, in any language', repeated)
    .option('--bot-timeout <seconds>', 'the time that a bot has for a word', wholeNumber(1, 86_400), 10)
    .option('--model <file>', 'play the network with a model from evolve');
  declareFiles(command, '--out', () => {
    const { save, out, boards } = command.opts<SimulateFlags>();
    return save ? savedPaths(out, boards) : [];
  });
  addWordleOptions(command).addHelpText('after', MANUAL).action(compareStrategies);
}
