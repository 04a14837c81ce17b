import type { Board } from '../../../game/board.js';
import { parseWord } from '../../../game/word.js';
import { type Advice, advise } from '../../../solver/advice.js';
import { positionOf, type Rules, rowsLeft } from '../../../solver/position.js';
import { rankedOn, type Selection, selectRows } from '../../../solver/selection.js';
import { solutionOf } from '../../../solver/solution.js';
import { rankingSheet } from '../../output/ranking-sheet.js';
import { cachedRanking } from './cached-ranking.js';
import type { Printable, SolveFlags } from './flags.js';
import { candidateSentences, correctionLines, pickLine, picksOf, problemOf } from './summary.js';
import type { Turn } from './turn.js';

export function selectionOf(flags: SolveFlags, length: number): Selection {
  return { ...flags, compare: flags.compare?.map((word) => parseWord(word, '--compare', length)) };
}

function bareValues(advice: Advice, what: Printable): string[] {
  if (what === 'count') return [String(advice.candidates.length)];
  if (what === 'candidates') return advice.candidates.map(({ word }) => word);
  const pick = what === 'guess' ? advice.bestGuess : advice.bestAnswer;
  return pick ? [pick.word] : [];
}

export async function singleBoardTurn(rules: Rules, board: Board, flags: SolveFlags): Promise<Turn> {
  const selection = selectionOf(flags, rules.lexicon.length);
  const position = positionOf(rules, board);
  const cached = await cachedRanking(position, flags);
  const advice = advise(position, cached.ranking);
  const selected = selectRows(rankedOn(position, advice.ranking, advice.candidates), selection);
  const notes = [...rules.lexicon.notes, ...advice.notes, ...selected.notes, ...cached.notes];
  const picks = () => picksOf(advice, flags.rankBy);
  return {
    presentation: {
      notes,
      json: () => solutionOf(advice, selected.rows, notes),
      sheet: () => rankingSheet(selected.rows),
      summary: () =>
        advice.noFit
          ? []
          : [...candidateSentences(advice), ...correctionLines(advice), ...picks().map(pickLine)],
      screen: async () =>
        (await import('./screen.js')).singleBoardScreen(advice, selected.rows, picks(), flags),
    },
    bare: (what) => bareValues(advice, what),
    suggestion: advice.bestGuess?.word,
    isOver: advice.solved || rowsLeft(position) <= 0,
    problem: problemOf(advice),
    afterwards: cached.afterwards,
  };
}
