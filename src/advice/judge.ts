import type { Game } from '../game/game.js';
import { alphabetical, withWordList, wordsWithIds } from '../lexicon/lexicon.js';
import { type Board, formatBoard, isSolved, type Row } from '../rules/board.js';
import { feedback, isWin } from '../rules/pattern.js';
import { costOfPlaying, guessesLost, type WordCost } from '../search/costs.js';
import { alsoFitting, isOffList } from '../solver/certainty.js';
import { byLikelihood, type Position, positionAfter, rowsLeft } from '../solver/position.js';
import { scoreWord } from '../solver/ranking.js';
import type { Run } from '../support/run.js';
import { pickBudget, SIDE_BUDGET, wordBudget } from './budgets.js';
import { Engine, limitAt } from './engine.js';
import { pickWord } from './pick.js';
import {
  type Alternative,
  type GuessQuality,
  luckScore,
  type ReviewedRow,
  skillScore,
  TOP_SCORE,
} from './review-scores.js';
import { playedOn } from './risk.js';

const MOST_NAMED = 8;

/** The solver at each row of some games. It remembers its words, so games that share rows share the work. */
export class Judge {
  private readonly picks = new Map<string, WordCost>();

  constructor(
    private readonly game: Game,
    private readonly run: Run,
  ) {}

  /** What the solver has after these rows. An answer that the lists lack is added once nothing else fits. */
  position(board: Board, answer?: string): Position {
    const position = positionAfter(this.game, board);
    if (position.candidates.length > 0 || answer === undefined) return position;
    const { lexicon } = this.game;
    return positionAfter(
      { ...this.game, lexicon: withWordList(lexicon, alphabetical([...lexicon.words, answer])) },
      board,
    );
  }

  /** The word that the solver recommends, and how it fares. */
  async pick(position: Position, engine = new Engine(position, this.run)): Promise<WordCost> {
    const key = formatBoard(position.board);
    const known = position.game === this.game && this.picks.get(key);
    if (known) return known;
    const { word, optimal } = await pickWord(engine, position, {
      limit: limitAt(engine, pickBudget(position)),
    });
    const pick = optimal ?? {
      ...(await engine.search(costOfPlaying(engine.searcher, position, word), SIDE_BUDGET)),
      proven: false,
    };
    if (position.game === this.game) this.picks.set(key, pick);
    return pick;
  }

  /** By what the solver would have said there, and so by nothing that the player could not know. */
  async quality(position: Position, guess: string): Promise<GuessQuality> {
    const engine = new Engine(position, this.run);
    // The solver's own opener takes no search, which leaves a whole budget for the player's.
    const isOpener = position.board.length === 0;
    const found = await this.pick(position, isOpener ? undefined : engine);
    const limit = engine.limit(isOpener ? wordBudget(position) : SIDE_BUDGET);
    const played =
      guess === found.word
        ? found
        : await engine.search(costOfPlaying(engine.searcher, position, guess, found.winChance === 1), limit);
    let lost = { guesses: guessesLost(played, found, position), proven: true };
    // After the last row no guess is left to lose.
    if (lost.guesses === null && played !== found && rowsLeft(position) > 1) {
      const own = await engine.search(playedOn(engine.searcher, position, played), limit);
      const solvers = await engine.search(playedOn(engine.searcher, position, found), limit);
      lost = { guesses: own.expectedGuesses - solvers.expectedGuesses, proven: own.proven && solvers.proven };
    }
    // An unproven word may turn out to be no better than the one played.
    const isWorse =
      played.winChance === found.winChance ? (lost.guesses ?? 0) > 0 : played.winChance < found.winChance;
    const best = isWorse ? found : played;
    const guesses = isWorse ? Math.max(lost.guesses ?? 0, 0) : 0;
    return {
      best: best.word,
      cost: guessesLost(played, best, position),
      guessesLost: guesses,
      proven: played.proven && found.proven && lost.proven,
      skill: skillScore(guesses, best.winChance - played.winChance),
      winChance: played.winChance,
      bestWinChance: best.winChance,
      forfeitsWin: best.winChance === 1 && played.winChance < 1,
    };
  }

  /** `explains` adds the best words, and names all that were left. */
  async row(board: Board, at: number, answer?: string, explains = false): Promise<ReviewedRow> {
    const { guess, pattern } = board[at];
    const position = this.position(board.slice(0, at), answer);
    const quality = await this.quality(position, guess);
    const next = isWin(pattern) ? undefined : this.position(board.slice(0, at + 1), answer);
    const left = next ? wordsWithIds(next.game.lexicon, byLikelihood(next)) : [guess];
    const isNamed = explains || left.length <= MOST_NAMED;
    return {
      guess,
      pattern,
      before: position.candidates.length,
      after: left.length,
      expectedAfter: scoreWord(position, guess).remaining,
      ...quality,
      ...luckScore(position, board[at], left.length),
      forced: position.candidates.length === 1 && quality.skill === TOP_SCORE,
      ...(isOffList(position, guess) && { offList: true }),
      left: isNamed ? left : null,
      alsoFits: isNamed && next ? alsoFitting(next) : null,
      ...(explains && { alternatives: await this.alternatives(position, guess) }),
    };
  }

  /** The rows that following the solver gives after an opener. */
  async ownGame(opener: string, answer: string): Promise<Row[]> {
    const rows = [{ guess: opener, pattern: feedback(opener, answer, this.game.lexicon) }];
    while (!isSolved(rows) && rows.length < this.game.maxGuesses) {
      const { word } = await this.pick(this.position([...rows], answer));
      rows.push({ guess: word, pattern: feedback(word, answer, this.game.lexicon) });
    }
    return rows;
  }

  private async alternatives(position: Position, guess: string): Promise<Alternative[]> {
    const { bestFew } = await import('./alternatives.js');
    return bestFew(new Engine(position, this.run), await this.pick(position), guess);
  }
}
