import { isSolved } from '../../../game/board.js';
import type { Boards } from '../../../game/boards.js';
import { BOARD_SEPARATOR } from '../../../game/tile-symbols.js';
import { idOf } from '../../../lexicon/lexicon.js';
import { alsoFitting, type Findings, findingsOn } from '../../../solver/advice.js';
import { gameOverNotes, oddWordNotes, poolNotes } from '../../../solver/notes.js';
import { positionOf, type Rules } from '../../../solver/position.js';
import { type Ranked, selectRows } from '../../../solver/selection.js';
import { adviseOnBoards, type SharedAdvice, scoreOnBoards } from '../../../solver/several-boards.js';
import { percent } from '../../../support/text.js';
import { rankingSheet } from '../../output/ranking-sheet.js';
import { type SolveFlags, selectionOf } from './flags.js';
import {
  candidateSentences,
  correctionLines,
  measureReason,
  pickLine,
  pickOf,
  problemOf,
  type WordPick,
} from './summary.js';
import type { Turn } from './turn.js';

const onBoard = (at: number) => (line: string) => `Board ${at + 1}: ${line}`;

function picksOn(
  rules: Rules,
  boards: readonly Findings[],
  advice: SharedAdvice,
  flags: SolveFlags,
): WordPick[] {
  const { bestGuess, bestAnswer, isClosed } = advice;
  if (!bestGuess || !bestAnswer) return [];
  const sure = boards.findIndex(
    ({ solved, candidates }) => !solved && candidates.length === 1 && candidates[0].word === bestGuess.word,
  );
  const otherReason = isClosed ? 'each row must now win a board' : measureReason(bestGuess, flags.rankBy);
  return [
    {
      ...pickOf(
        rules.lexicon,
        'Best guess',
        bestGuess.word,
        sure >= 0 ? `the last word of board ${sure + 1}` : otherReason,
      ),
      isAdvised: true,
    },
    pickOf(
      rules.lexicon,
      'Best answer',
      bestAnswer.word,
      `the best that can win a board, ${percent(bestAnswer.probability)} chance`,
    ),
  ];
}

function boardDocument({ position, solved, candidates, corrections }: Findings) {
  return {
    solved,
    pool: position.pool,
    candidates,
    alsoFits: alsoFitting(position),
    ...(corrections && { corrections }),
  };
}

export function severalBoardsTurn(rules: Rules, game: Boards, flags: SolveFlags): Turn {
  const { lexicon, maxGuesses } = rules;
  const positions = game.boards.map((board) => positionOf(rules, board));
  const boards = positions.map(findingsOn);
  const problems = boards.flatMap((board, at) => [problemOf(board) ?? []].flat().map(onBoard(at)));
  const advice = adviseOnBoards(
    problems.length > 0
      ? positions.map((position) => ({ ...position, candidates: new Uint32Array() }))
      : positions,
    flags.rankBy,
  );
  const open = new Set(
    boards.flatMap(({ solved, candidates }) => (solved ? [] : candidates.map(({ word }) => word))),
  );
  const ranked: Ranked = {
    ...advice,
    isCandidate: (word) => open.has(word),
    score: (word) => scoreOnBoards(positions, word),
    whyUnranked: (word) =>
      advice.isClosed
        ? 'can win no board'
        : `is not in the ${idOf(lexicon, word) === undefined ? 'word' : 'answer'} list`,
  };
  const selected = selectRows(ranked, selectionOf(flags, lexicon.length));
  const solved = boards.every((board) => board.solved);
  const longest = game.boards.reduce((a, b) => (b.length > a.length ? b : a));
  const notes = [
    ...lexicon.notes,
    ...game.guesses.flatMap((guess, row) => oddWordNotes(rules, longest.slice(0, row), guess)),
    ...positions.flatMap((position, at) => poolNotes(position).map(onBoard(at))),
    ...(game.boards.every(isSolved) ? [] : gameOverNotes(game.guesses.length, maxGuesses)),
    ...selected.notes,
  ];
  const picks = picksOn(rules, boards, advice, flags);
  const rows = game.guesses.map((guess, row) => ({
    guess,
    pattern: game.boards.map((board) => board[row]?.pattern ?? '').join(BOARD_SEPARATOR),
  }));
  const corrections = boards.flatMap(
    (board, at) => board.corrections?.map((fix) => ({ board: at + 1, ...fix })) ?? [],
  );
  const fixes = boards.flatMap((board, at) =>
    board.noFit ? [] : correctionLines(board).map((line, index) => (index === 0 ? onBoard(at)(line) : line)),
  );
  const words = { guess: advice.bestGuess?.word, answer: advice.bestAnswer?.word };
  return {
    presentation: {
      notes,
      json: () => ({
        board: rows,
        solved,
        boards: boards.map(boardDocument),
        ranking: selected.rows,
        bestGuess: words.guess ?? null,
        bestAnswer: words.answer ?? null,
        ...(boards.some((board) => board.corrections) && { corrections }),
        notes,
      }),
      sheet: () => rankingSheet(selected.rows),
      summary: () => [
        ...boards.flatMap((board, at) => (board.noFit ? [] : onBoard(at)(candidateSentences(board)[0]))),
        ...fixes,
        ...picks.map(pickLine),
      ],
      screen: async () =>
        (await import('./boards-screen.js')).boardsScreen(
          { boards, advice, rows: selected.rows, picks, fixes },
          flags,
        ),
    },
    boards,
    words,
    isOver: solved || game.guesses.length >= maxGuesses,
    problem: problems.join('\n') || undefined,
  };
}
