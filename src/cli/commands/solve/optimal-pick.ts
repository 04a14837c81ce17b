import { type BookEntry, bookEntryFor, isProven } from '../../../search/book.js';
import { budgetFor, checkSearchable, isQuickToSearch } from '../../../search/limits.js';
import { optimalWord } from '../../../search/optimal.js';
import { evidentOptimum, type Prospect, prospectOf } from '../../../search/prospect.js';
import { runLocally } from '../../../search/race.js';
import { Searcher, setupFor } from '../../../search/searcher.js';
import { type Position, rowsLeft } from '../../../solver/position.js';
import type { GuessScore } from '../../../solver/ranking.js';
import { counted, withCommas } from '../../../support/text.js';
import type { SolveFlags } from './flags.js';

export interface OptimalPick {
  prospect?: Prospect;
  notes: string[];
}

function fromBook(position: Position, entry: BookEntry, flags: SolveFlags): OptimalPick {
  const prospect = prospectOf(position, entry.word, 'guesses', entry.total, isProven(entry));
  const openers = counted(entry.openers, 'opener');
  const scope = prospect.proven
    ? `proved it against all ${openers}`
    : `covered the ${withCommas(entry.covered)} most promising of ${openers}, so it is the best known`;
  const note = `The optimal word is from the opening book, whose run ${scope}. "wordle-solver openers --exact" is the long way to a proof.`;
  return { prospect, notes: flags.exact ? [note] : [] };
}

function notesOn({ winChance, proven }: Prospect, position: Position, cutShort: string): string[] {
  const rows = `the ${rowsLeft(position) === 1 ? 'row' : `${rowsLeft(position)} rows`} left`;
  const noSureWin = `No strategy ${proven ? '' : 'was found that '}wins every game in ${rows}, so the optimal word is the one with the best chance.`;
  return [...(winChance < 1 ? [noSureWin] : []), ...(proven ? [] : [cutShort])];
}

/** The third pick, for a position that has candidates and is not solved. */
export async function optimalPick(
  position: Position,
  bestGuess: GuessScore,
  flags: SolveFlags,
): Promise<OptimalPick> {
  if (rowsLeft(position) <= 0) return { notes: [] };
  if (position.rules.lexicon.weights) {
    return {
      notes: [
        'There is no optimal pick under --prior frequency: its search takes every answer as equally likely.',
      ],
    };
  }
  const evident = evidentOptimum(position, bestGuess, flags.rankBy);
  if (evident) return { prospect: evident, notes: [] };
  const entry = bookEntryFor(position);
  if (entry) return fromBook(position, entry, flags);
  if (!flags.exact && !isQuickToSearch(position)) {
    return {
      notes: ['There is no optimal pick: this many candidates are too much for a quick search. Try --exact.'],
    };
  }
  checkSearchable(position);
  const searcher = new Searcher(setupFor(position, flags.memo));
  const search = optimalWord(searcher, position, flags.rankBy);
  if (flags.exact) {
    const { result } = await (await import('../../exact-run.js')).runExactly(searcher, search, flags);
    return {
      prospect: result,
      notes: notesOn(result, position, 'Interrupted: the optimal word is the best found so far.'),
    };
  }
  const prospect = runLocally(searcher, search, budgetFor(position));
  return {
    prospect,
    notes: notesOn(
      prospect,
      position,
      'The optimal word is the best found within the budget. --exact proves it.',
    ),
  };
}
