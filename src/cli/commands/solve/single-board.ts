import type { Board } from '../../../game/board.js';
import { advise } from '../../../solver/advice.js';
import { positionOf, type Rules, rowsLeft } from '../../../solver/position.js';
import { rankedOn, selectRows } from '../../../solver/selection.js';
import { solutionOf } from '../../../solver/solution.js';
import { formatOf } from '../../output/format.js';
import { rankingSheet } from '../../output/ranking-sheet.js';
import { cachedRanking } from './cached-ranking.js';
import { type SolveFlags, selectionOf } from './flags.js';
import { optimalPick } from './optimal-pick.js';
import { candidateSentences, correctionLines, pickLine, picksOf, problemOf } from './summary.js';
import type { Turn } from './turn.js';

/** The search is the one costly part of a reply, so it runs only if its word will be seen. */
function showsOptimal(flags: SolveFlags): boolean {
  if (flags.interactive) return true;
  return flags.print ? flags.print === 'optimal' : !flags.quiet || formatOf(flags) === 'json';
}

export async function singleBoardTurn(rules: Rules, board: Board, flags: SolveFlags): Promise<Turn> {
  const selection = selectionOf(flags, rules.lexicon.length);
  const position = positionOf(rules, board);
  const cached = await cachedRanking(position, flags);
  const advice = advise(position, cached.ranking);
  const selected = selectRows(rankedOn(position, advice.ranking, advice.candidates), selection);
  const optimal =
    advice.bestGuess && showsOptimal(flags)
      ? await optimalPick(position, advice.bestGuess, flags)
      : { notes: [] };
  const notes = [
    ...rules.lexicon.notes,
    ...advice.notes,
    ...selected.notes,
    ...optimal.notes,
    ...cached.notes,
  ];
  const picks = () => picksOf(advice, flags.rankBy, optimal.prospect);
  const words = {
    guess: advice.bestGuess?.word,
    answer: advice.bestAnswer?.word,
    optimal: optimal.prospect?.word,
  };
  const sentences = () => [
    ...candidateSentences(advice),
    ...correctionLines(advice),
    ...picks().map(pickLine),
  ];
  return {
    presentation: {
      notes,
      json: () => ({ ...solutionOf(advice, selected.rows, notes), optimal: optimal.prospect ?? null }),
      sheet: () => rankingSheet(selected.rows),
      summary: () => (advice.noFit ? [] : sentences()),
      screen: async () =>
        (await import('./screen.js')).singleBoardScreen(advice, selected.rows, picks(), flags),
    },
    boards: [advice],
    words,
    isOver: advice.solved || rowsLeft(position) <= 0,
    problem: problemOf(advice),
    afterwards: cached.afterwards,
  };
}
