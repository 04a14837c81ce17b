import { Judge } from '../advice/judge.js';
import type { Game } from '../game/game.js';
import { wordsWithIds } from '../lexicon/lexicon.js';
import { type Board, formatBoard } from '../rules/board.js';
import { byLikelihood, positionAfter } from '../solver/position.js';
import type { Run } from '../support/run.js';

/** What a move lost against the expert's. */
export interface Regret {
  /** Expected guesses. Null where either word has no sure win. */
  guesses: number | null;
  winChance: number;
}

/** Training runs for days, so the memory of positions is emptied when it has served this many. */
const MOST_REMEMBERED = 200_000;

/** The solver's view of a game, as `review` has it. It sees the board, and never the secret. */
export class Expert {
  private judge: Judge;
  private readonly words = new Map<string, string>();
  private readonly regrets = new Map<string, Regret>();

  constructor(
    private readonly game: Game,
    private readonly run: Run,
  ) {
    this.judge = new Judge(game, run);
  }

  /** Likeliest first. */
  candidates(board: Board): string[] {
    return wordsWithIds(this.game.lexicon, byLikelihood(positionAfter(this.game, board)));
  }

  candidateCount(board: Board): number {
    return positionAfter(this.game, board).candidates.length;
  }

  /** The game is not over. */
  word(board: Board): Promise<string> {
    const pick = async () => (await this.judge.pick(positionAfter(this.game, board))).word;
    return this.remembered(this.words, formatBoard(board), pick);
  }

  /** Of the last row, whose own tiles do not bear on it. */
  regret(board: Board): Promise<Regret> {
    const last = board.length - 1;
    return this.remembered(
      this.regrets,
      `${formatBoard(board.slice(0, last))} ${board[last].guess}`,
      async () => {
        const { cost, winChance, bestWinChance } = await this.judge.row(board, last);
        return { guesses: cost, winChance: bestWinChance - winChance };
      },
    );
  }

  private async remembered<Value>(memory: Map<string, Value>, key: string, find: () => Promise<Value>) {
    if (memory.size >= MOST_REMEMBERED) {
      memory.clear();
      this.judge = new Judge(this.game, this.run);
    }
    const value = memory.get(key) ?? (await find());
    memory.set(key, value);
    return value;
  }
}
