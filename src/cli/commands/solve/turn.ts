import type { Board } from '../../../game/board.js';
import { boardOf, type WrittenRow } from '../../../game/parse-board.js';
import type { Rules } from '../../../solver/position.js';
import { type Presentation, present } from '../../output/present.js';
import { print, printError, printNotes } from '../../output/streams.js';
import { loadRules } from '../../wordle-options.js';
import type { Printable, SolveFlags } from './flags.js';
import { singleBoardTurn } from './single-board.js';

/** The solver's reply to the rows so far. */
export interface Turn {
  presentation: Presentation;
  candidates(): string[];
  /** The picks, by the names that `--print` gives them. */
  words: { guess?: string; answer?: string; optimal?: string };
  isOver: boolean;
  /** Set when no word fits: the cause, and the likely fixes. */
  problem?: string;
  /** Work that need not keep the player waiting for the reply. */
  afterwards?: () => void;
}

/** The rules and flags of a game, ready to answer any rows. */
export class Game {
  constructor(
    readonly rules: Rules,
    readonly flags: SolveFlags,
  ) {}

  boardOf(rows: readonly WrittenRow[]): Board {
    return boardOf(rows, this.rules.lexicon.length);
  }

  turnAfter(rows: readonly WrittenRow[]): Promise<Turn> {
    return singleBoardTurn(this.rules, this.boardOf(rows), this.flags);
  }
}

export async function startGame(rows: readonly WrittenRow[], flags: SolveFlags): Promise<Game> {
  const board = boardOf(rows, flags.length);
  return new Game(await loadRules(flags, board.at(0)?.pattern.length), flags);
}

/** The word that the solver says to play. */
export const suggestionOf = ({ words }: Turn): string | undefined => words.optimal ?? words.guess;

function bareValues(turn: Turn, what: Printable): string[] {
  if (what === 'candidates') return turn.candidates();
  const value = what === 'count' ? String(turn.candidates().length) : turn.words[what];
  return value === undefined ? [] : [value];
}

export async function showTurn(turn: Turn, flags: SolveFlags): Promise<void> {
  if (flags.print) {
    if (!flags.quiet) printNotes(turn.presentation.notes ?? []);
    print(bareValues(turn, flags.print));
  } else {
    await present(turn.presentation, flags);
  }
  if (turn.problem) printError(turn.problem);
  turn.afterwards?.();
}
