import { type Advice, bestEverydayWord } from '../../../advice/advice.js';
import { adviceDocument } from '../../../advice/solution.js';
import { onBoard } from '../../../solver/notes.js';
import { type Presentation, present } from '../../output/present.js';
import { rankingTable } from '../../output/ranking-table.js';
import { print, printError, printNotes, terminalOn } from '../../output/streams.js';
import { explanationChart, explanationTable } from './explanation.js';
import { pickSentence, picksIn, reasonToPlay } from './picks.js';
import type { Printable, SolveRequest } from './request.js';
import { adviceScreen } from './screen.js';
import { boardSentences, othersSentence, problemIn } from './sentences.js';

const advicePresentation = (advice: Advice, flags: SolveRequest, isTurn: boolean): Presentation => ({
  notes: advice.notes,
  json: () => adviceDocument(advice),
  table: () =>
    advice.explanation
      ? explanationTable(advice.explanation)
      : rankingTable(advice.game.lexicon, advice.rows),
  summary: () => [
    ...boardSentences(advice),
    ...picksIn(advice).map(
      (pick, at) =>
        pickSentence(advice, pick) + (at === 0 ? ` ${reasonToPlay(advice, pick, flags.rankBy)}` : ''),
    ),
  ],
  screen() {
    const screen = adviceScreen(advice, flags, isTurn);
    if (!advice.explanation) return screen;
    return [...screen, '', ...explanationChart(advice.explanation)];
  },
});

/** With several boards, `count` and `candidates` give a line a board. */
function bareValues(advice: Advice, what: Printable): { values: string[]; notes: string[] } {
  const { boards, bestGuess, bestAnswer, pick } = advice;
  if (what === 'count')
    return { values: boards.map(({ candidates }) => String(candidates.length)), notes: [] };
  if (what === 'candidates') {
    const lists = boards.map(({ candidates }) => candidates.map(({ word }) => word));
    return {
      values: lists.length === 1 ? lists[0] : lists.map((list) => list.join(' ')),
      notes: boards.flatMap((board, at) =>
        [othersSentence(board) ?? []].flat().map((line) => onBoard(line, at, boards.length)),
      ),
    };
  }
  if (!bestGuess)
    return { values: [], notes: advice.solved ? ['The board is solved, so there is no word to play.'] : [] };
  const words = {
    guess: bestGuess.word,
    answer: bestAnswer?.word,
    optimal: pick?.word,
    everyday: bestEverydayWord(advice),
  };
  return { values: [words[what] ?? bestGuess.word], notes: [] };
}

export async function showAdvice(advice: Advice, flags: SolveRequest, isTurn = false): Promise<void> {
  if (flags.print) {
    const { values, notes } = bareValues(advice, flags.print);
    // A script that asked for the candidates or a pick of the ranking has no use for more.
    const isTold = terminalOn('stderr') || flags.print === 'optimal' || flags.print === 'everyday';
    if (!flags.quiet) printNotes([...advice.notes, ...(isTold ? notes : [])]);
    print(values);
  } else {
    await present(advicePresentation(advice, flags, isTurn), flags);
  }
  const problem = problemIn(advice);
  if (problem) printError(problem);
}

/** Does the work that could wait until the reply was shown. */
export function finishUp({ afterwards }: Advice, { quiet }: SolveRequest): void {
  const notes = afterwards?.() ?? [];
  if (!quiet) printNotes(notes);
}
