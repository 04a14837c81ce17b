import type { Command } from 'commander';
import type { WordIds } from '../../../lexicon/lexicon.js';
import type { Rules } from '../../../solver/position.js';
import { type PersonalRecord, summarizeRecord } from '../../../strategies/personal/record.js';
import { strategyNamed } from '../../../strategies/players.js';
import { prepareResultsFolder, saveResults } from '../../../strategies/results/folder.js';
import { summaryOf } from '../../../strategies/results/summary.js';
import { parseOpener } from '../../../strategies/simulation/secrets.js';
import { type Simulation, simulate } from '../../../strategies/simulation/simulate.js';
import { InputError } from '../../../support/errors.js';
import { withCommas } from '../../../support/text.js';
import { withInterrupt } from '../../interrupt.js';
import { toCsv } from '../../output/csv.js';
import { present } from '../../output/present.js';
import { startProgress } from '../../output/progress.js';
import { printAside } from '../../output/streams.js';
import { UNIFORM_NOTE } from '../../search-options.js';
import { loadRules, threadsOf } from '../../wordle-options.js';
import { addSimulateOptions, loadSecrets, type SimulateFlags, settingsOf, strategyNames } from './options.js';
import { savedSheet, simulationPresentation } from './presentation.js';

/** For one strategy. Their rows take about 1.5 GB on disk. */
const MAX_GAMES = 10_000_000;

async function loadPersonal(value: string | undefined): Promise<PersonalRecord | undefined> {
  if (value === undefined) return undefined;
  return (await import('../../../strategies/personal/read.js')).readPersonal(value, '--personal');
}

/** Returns the notes on `--repeat`. */
function checkRepeat(names: readonly string[], secrets: number, repeat: number): string[] {
  if (!names.some((name) => strategyNamed(name).hasChance)) {
    return repeat > 1 ? ['No strategy here has chance in it, so each plays once despite --repeat.'] : [];
  }
  if (secrets * repeat <= MAX_GAMES) return [];
  throw new InputError(
    `That is over ${withCommas(MAX_GAMES)} games. Give --repeat at most ${Math.floor(MAX_GAMES / secrets)}.`,
  );
}

async function playAll(
  rules: Rules,
  secrets: WordIds,
  flags: SimulateFlags & { strategy: string[] },
  signal: AbortSignal,
) {
  const { opener, repeat, seed } = flags;
  const threads = threadsOf(flags);
  const progress = startProgress('Playing', flags);
  const simulations: Simulation[] = [];
  try {
    for (const strategy of flags.strategy) {
      const before = simulations.length * secrets.length;
      const onProgress = (done: number) =>
        progress.update(before + done, flags.strategy.length * secrets.length, strategy);
      simulations.push(
        await simulate({ rules, strategy, opener, repeat, seed }, secrets, { threads, signal, onProgress }),
      );
    }
    return simulations;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    progress.stop();
  }
}

async function compareStrategies(given: SimulateFlags): Promise<void> {
  if (given.boards && given.boards > 1)
    return (await import('./boards.js')).simulateOnBoards(given.boards, given);
  if (given.games)
    throw new InputError('--games goes with --boards 2 or more. On one board, use --secrets or --repeat.');
  const strategy = strategyNames(given);
  const rules = await loadRules(given);
  const opener =
    given.opener === undefined ? undefined : parseOpener(rules.lexicon, given.opener, '--opener');
  const flags = { ...given, strategy, opener };
  const secrets = await loadSecrets(rules, flags.secrets);
  const personal = await loadPersonal(flags.personal);
  const repeatNotes = checkRepeat(strategy, secrets.ids.length, flags.repeat);
  const priorNotes =
    rules.lexicon.weights && strategy.includes('optimal') ? [`optimal: ${UNIFORM_NOTE}`] : [];
  const notes = [rules.lexicon.notes, secrets.notes, personal?.notes ?? [], repeatNotes, priorNotes].flat();
  if (flags.save) prepareResultsFolder(flags.out, '--out');

  await withInterrupt(async (signal) => {
    const simulations = await playAll(rules, secrets.ids, flags, signal);
    if (!simulations)
      return printAside(['Interrupted. Nothing was saved, and earlier results are as they were.']);
    const summary = summaryOf(rules, settingsOf(flags, rules), secrets.ids, simulations);
    if (personal) summary.strategies.push(summarizeRecord(personal));
    if (flags.save)
      saveResults(flags.out, { rules, simulations, summary, summaryCsv: toCsv(savedSheet(summary)) });
    await present(
      { ...simulationPresentation(summary, flags.save ? flags.out : undefined, flags.quiet), notes },
      flags,
    );
  });
}

export function define(command: Command): void {
  addSimulateOptions(command).action(compareStrategies);
}
