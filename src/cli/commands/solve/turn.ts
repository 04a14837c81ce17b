import type { Findings } from '../../../solver/advice.js';
import { type Presentation, present } from '../../output/present.js';
import { print, printError, printNotes } from '../../output/streams.js';
import type { Printable, SolveFlags } from './flags.js';

/** The solver's reply to the rows so far. */
export interface Turn {
  presentation: Presentation;
  boards: readonly Findings[];
  /** The picks, by the names that `--print` gives them. */
  words: { guess?: string; answer?: string; optimal?: string };
  isOver: boolean;
  /** Set when no word fits: the cause, and the likely fixes. */
  problem?: string;
  /** Work that need not keep the player waiting for the reply. */
  afterwards?: () => void;
}

/** The word that the solver says to play. */
export const suggestionOf = ({ words }: Turn): string | undefined => words.optimal ?? words.guess;

/** With several boards, `count` and `candidates` give a line a board. */
function bareValues({ boards, words }: Turn, what: Printable): string[] {
  if (what === 'count') return boards.map(({ candidates }) => String(candidates.length));
  if (what !== 'candidates') return [words[what] ?? []].flat();
  const lists = boards.map(({ candidates }) => candidates.map(({ word }) => word));
  return lists.length === 1 ? lists[0] : lists.map((list) => list.join(' '));
}

export async function showTurn(turn: Turn, flags: SolveFlags): Promise<void> {
  if (flags.print) {
    if (!flags.quiet) printNotes(turn.presentation.notes ?? []);
    print(bareValues(turn, flags.print));
  } else {
    await present(turn.presentation, flags);
  }
  if (turn.problem) printError(turn.problem);
}
