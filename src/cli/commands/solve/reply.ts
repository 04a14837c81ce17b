import { type Advice, documentOf } from '../../../advice/advice.js';
import { type Presentation, present } from '../../output/present.js';
import { rankingSheet } from '../../output/sheet.js';
import { print, printError, printNotes } from '../../output/streams.js';
import type { Printable, SolveFlags } from './flags.js';
import { problemIn, summaryLines } from './sentences.js';

const advicePresentation = (advice: Advice, flags: SolveFlags): Presentation => ({
  notes: advice.notes,
  json: () => documentOf(advice),
  sheet: () => rankingSheet(advice.rows),
  summary: () => summaryLines(advice, flags.rankBy),
  screen: async () => (await import('./screen.js')).adviceScreen(advice, flags),
});

/** With several boards, `count` and `candidates` give a line a board. */
function bareValues({ boards, bestGuess, bestAnswer, optimal }: Advice, what: Printable): string[] {
  if (what === 'count') return boards.map(({ candidates }) => String(candidates.length));
  if (what !== 'candidates')
    return [{ guess: bestGuess, answer: bestAnswer, optimal }[what]?.word ?? []].flat();
  const lists = boards.map(({ candidates }) => candidates.map(({ word }) => word));
  return lists.length === 1 ? lists[0] : lists.map((list) => list.join(' '));
}

export async function showAdvice(advice: Advice, flags: SolveFlags): Promise<void> {
  if (flags.print) {
    if (!flags.quiet) printNotes(advice.notes);
    print(bareValues(advice, flags.print));
  } else {
    await present(advicePresentation(advice, flags), flags);
  }
  const problem = problemIn(advice);
  if (problem) printError(problem);
}

/** Does the work that could wait until the reply was shown. */
export function finishUp({ afterwards }: Advice, { quiet }: SolveFlags): void {
  const notes = afterwards?.() ?? [];
  if (!quiet) printNotes(notes);
}
