import { join } from 'node:path';
import { defaultRows } from '../../../game/boards.js';
import { positionOf } from '../../../solver/position.js';
import {
  BOARDS_STRATEGIES,
  type BoardsGame,
  type BoardsJob,
  wordToPlay,
} from '../../../strategies/boards/games.js';
import { type BoardsSummary, simulateBoards, summarizeBoards } from '../../../strategies/boards/simulate.js';
import { parseOpener } from '../../../strategies/simulation/secrets.js';
import { InputError } from '../../../support/errors.js';
import { counted, quoted, quotedPath } from '../../../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../../../support/write-file.js';
import { checkBoardFlags } from '../../boards-option.js';
import { withInterrupt } from '../../interrupt.js';
import { toCsv } from '../../output/csv.js';
import { present, toJson } from '../../output/present.js';
import { startProgress } from '../../output/progress.js';
import { printAside } from '../../output/streams.js';
import { loadRules, threadsOf } from '../../wordle-options.js';
import { boardsPresentation, gamesSheet } from './boards-presentation.js';
import { loadSecrets, type SimulateFlags, settingsOf } from './options.js';

const DEFAULT_GAMES = 1000;
const FORMAT = { format: 'wordle-solver-boards', version: 1 };

type StrategyName = BoardsJob['strategy'];

function strategiesOf({ strategy = ['best-guess'], personal, repeat }: SimulateFlags): StrategyName[] {
  if (personal || repeat > 1)
    throw new InputError('--personal and --repeat are for one board. With --boards, set --games.');
  const isKnown = (name: string): name is StrategyName => Object.hasOwn(BOARDS_STRATEGIES, name);
  return [...new Set(strategy.map((name) => name.toLowerCase()))].map((name) => {
    if (isKnown(name)) return name;
    throw new InputError(
      `${quoted(name)} does not play several boards. Use ${Object.keys(BOARDS_STRATEGIES).join(' or ')}.`,
    );
  });
}

/** Undefined after Ctrl-C. */
async function playAll(
  jobs: readonly BoardsJob[],
  games: number,
  flags: SimulateFlags,
): Promise<BoardsGame[][] | undefined> {
  const progress = startProgress('Playing', flags);
  return withInterrupt(async (signal) => {
    const played: BoardsGame[][] = [];
    try {
      for (const job of jobs) {
        const onProgress = (done: number) =>
          progress.update(played.length * games + done, jobs.length * games, job.strategy);
        played.push(await simulateBoards(job, games, { threads: threadsOf(flags), signal, onProgress }));
      }
      return played;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }).finally(progress.stop);
}

export async function simulateOnBoards(boards: number, flags: SimulateFlags): Promise<void> {
  checkBoardFlags(boards, flags);
  const names = strategiesOf(flags);
  const { games = DEFAULT_GAMES, seed } = flags;
  const rules = await loadRules({ ...flags, maxGuesses: flags.maxGuesses ?? defaultRows(boards) });
  const { ids: secrets, notes } = await loadSecrets(rules, flags.secrets);
  if (secrets.length < boards) {
    throw new InputError(
      `${boards} boards need as many different secrets, and there are ${secrets.length}. Give a longer list.`,
    );
  }
  const opener =
    flags.opener === undefined ? undefined : parseOpener(rules.lexicon, flags.opener, '--opener');
  const [summaryPath, gamesPath] = ['boards-summary.json', 'boards-games.csv'].map((name) =>
    join(flags.out, name),
  );
  if (flags.save) for (const path of [summaryPath, gamesPath]) prepareOutputFile(path, '--out');

  const start = Array.from({ length: boards }, () => positionOf(rules, []));
  const jobs = names.map((strategy) => ({
    rules,
    boards,
    strategy,
    secrets,
    seed,
    opener: opener ?? wordToPlay(start, strategy),
  }));
  const played = await playAll(jobs, games, flags);
  if (!played) return printAside(['Interrupted. Nothing was saved, and earlier results are as they were.']);

  const strategies: BoardsSummary[] = jobs.map((job, at) => summarizeBoards(job, played[at]));
  const document = { ...FORMAT, settings: { ...settingsOf(flags, rules), boards, games }, strategies };
  const sentences = [
    `${counted(games, 'game')} on ${boards} boards with ${counted(rules.maxGuesses, 'row')}, seed ${seed}.`,
  ];
  if (flags.save) {
    writeFileAtomic(gamesPath, toCsv(gamesSheet(names, played)));
    writeFileAtomic(summaryPath, toJson(document));
    sentences.push(`Saved in ${quotedPath(flags.out)}.`);
  }
  await present(
    {
      ...boardsPresentation(strategies, rules, sentences),
      json: () => document,
      notes: [...rules.lexicon.notes, ...notes],
    },
    flags,
  );
}
