import { prove } from '../search/prover.js';
import { leaderOf, progressOf, type Race, type Search } from '../search/race.js';
import type { Searcher } from '../search/searcher.js';
import { withInterrupt } from './interrupt.js';
import { type Progress, startProgress } from './output/progress.js';
import { threadsOf, type WordleFlags } from './wordle-options.js';

function showRace(progress: Progress, race: Race): void {
  const { done, total } = progressOf(race);
  const leader = leaderOf(race);
  progress.update(done, total, leader && `best so far: ${race.position.rules.lexicon.words[leader.word]}`);
}

/**
 * Runs a search to its proof, with a progress bar. After Ctrl-C it returns the best so far.
 * `show` draws the bar; by default it counts the guesses tried.
 */
export async function runExactly<Result>(
  searcher: Searcher,
  search: Search<Result>,
  flags: WordleFlags,
  show = showRace,
): Promise<{ result: Result; isInterrupted: boolean }> {
  const progress = startProgress('Searching', flags);
  const onTick = (race: Race) => show(progress, race);
  return withInterrupt(async (signal) => {
    const result = await prove(searcher, search, { threads: threadsOf(flags), signal, onTick });
    return { result, isInterrupted: signal.aborted };
  }).finally(progress.stop);
}
