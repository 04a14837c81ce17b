import { boardCountIn, boardsOf, defaultRows } from '../../../game/boards.js';
import { boardOf, type WrittenRow } from '../../../game/parse-board.js';
import { withoutWords } from '../../../lexicon/lexicon.js';
import type { Rules } from '../../../solver/position.js';
import { checkBoardFlags } from '../../boards-option.js';
import { loadRules } from '../../wordle-options.js';
import type { SolveFlags } from './flags.js';
import { singleBoardTurn } from './single-board.js';
import type { Turn } from './turn.js';

function shapeOf(rows: readonly WrittenRow[], flags: SolveFlags): { boards: number; length?: number } {
  const boards = flags.boards ?? boardCountIn(rows) ?? 1;
  const first = boards === 1 ? boardOf(rows, flags.length) : boardsOf(rows, boards, flags.length).boards[0];
  return { boards, length: first.at(0)?.pattern.length };
}

/** The rules and flags of a game, ready to answer any rows. */
export class Game {
  private constructor(
    readonly rules: Rules,
    readonly boards: number,
    readonly flags: SolveFlags,
  ) {}

  /** The rows tell the word length and the number of boards, where the flags do not. */
  static async for(rows: readonly WrittenRow[], flags: SolveFlags): Promise<Game> {
    const { boards, length } = shapeOf(rows, flags);
    checkBoardFlags(boards, flags);
    const maxGuesses = flags.maxGuesses ?? defaultRows(boards);
    return new Game(await loadRules({ ...flags, maxGuesses }, length), boards, flags);
  }

  /** This game, or another if its first rows turn out to have another shape. */
  async fittedTo(rows: readonly WrittenRow[]): Promise<Game> {
    const { boards, length } = shapeOf(rows, this.flags);
    return boards === this.boards && length === this.rules.lexicon.length ? this : Game.for(rows, this.flags);
  }

  without(word: string): Game {
    const lexicon = withoutWords(this.rules.lexicon, new Set([word]));
    return new Game({ ...this.rules, lexicon }, this.boards, { ...this.flags, cache: false });
  }

  async turnAfter(rows: readonly WrittenRow[]): Promise<Turn> {
    const { rules, boards, flags } = this;
    const { length } = rules.lexicon;
    if (boards === 1) return singleBoardTurn(rules, boardOf(rows, length), flags);
    return (await import('./several-boards.js')).severalBoardsTurn(
      rules,
      boardsOf(rows, boards, length),
      flags,
    );
  }
}
