import { MAX_ROWS } from '../game/board.js';
import { isWin } from '../game/pattern.js';
import { type WordId, type WordIds, wordId } from '../lexicon/lexicon.js';
import { advance, type Position, partition, positionAfter } from '../solver/position.js';
import { fixedWord } from '../studies/fixed-words.js';
import { InputError } from '../support/errors.js';
import { Random } from '../support/random.js';
import { quoted } from '../support/text.js';
import { addCandidates, emptyLog, type GameLog, type Job, type Simulator } from './games.js';
import { type Player, type StrategyContext, strategyNamed } from './players.js';
import { type OnGuess, RandomGames } from './random-games.js';

/** Plays all games at once: those that have had the same rows share a position, which is visited once. */
export class Walk implements Simulator<GameLog> {
  private readonly root: Position;
  private readonly maxRows: number;
  private log = emptyLog();
  private seed = 0;
  private randomGames: RandomGames | undefined;

  static async load(job: Job, context: Omit<StrategyContext, 'openers'>): Promise<Walk> {
    return new Walk(
      job,
      await strategyNamed(job.strategy).load(job.game, {
        ...context,
        openers: job.openers,
        model: job.model,
      }),
    );
  }

  private constructor(
    private readonly job: Job,
    private readonly player: Player,
  ) {
    this.root = positionAfter(job.game, []);
    this.maxRows = strategyNamed(job.strategy).stopsAtLastRow ? job.game.maxGuesses : MAX_ROWS;
  }

  async ownOpener(): Promise<string | undefined> {
    return this.player.choose(this.root);
  }

  async play(opener: string | undefined, secrets: WordIds, seed = this.job.seed): Promise<GameLog> {
    this.log = emptyLog();
    this.seed = seed;
    await this.follow(this.root, opener, secrets, []);
    return this.log;
  }

  private async follow(
    position: Position,
    guess: string | undefined,
    secrets: WordIds,
    earlier: WordId[],
  ): Promise<void> {
    if (guess === undefined) {
      for (const secret of secrets) this.leaveToChance(position, secret, earlier);
      return;
    }
    const path = [...earlier, this.acceptedId(guess)];
    addCandidates(this.log, earlier.length, position.candidates.length * secrets.length * this.job.repeat);
    if (secrets.length === 1 && secrets[0] === path.at(-1)) {
      this.record(secrets[0], path);
      return;
    }
    const { lexicon } = this.job.game;
    const groups = partition(lexicon, guess, secrets);
    const outcomes =
      secrets === position.candidates ? groups : partition(lexicon, guess, position.candidates);
    for (const [pattern, group] of groups) {
      if (isWin(pattern) || path.length === this.maxRows) {
        for (const secret of group) this.record(secret, path);
        continue;
      }
      const row = { guess, pattern };
      const candidates = outcomes.get(pattern);
      const next = candidates
        ? { ...position, board: [...position.board, row], candidates }
        : advance(position, row);
      // Sharing one array lets the next turn split it once, not twice.
      const isAll = candidates?.length === group.length && group.every((id, at) => id === candidates[at]);
      const word = fixedWord(this.job.openers, next.game, next.board) ?? (await this.player.choose(next));
      await this.follow(next, word, isAll ? candidates : group, path);
    }
  }

  private acceptedId(guess: string): WordId {
    const id = wordId(this.job.game.lexicon, guess);
    if (id !== undefined) return id;
    throw new InputError(
      `The strategy played ${quoted(guess)}, which the list does not accept. Add it with \`guesses\`.`,
    );
  }

  private record(secret: WordId, path: readonly WordId[]): void {
    const guesses = new Uint32Array(path.length * this.job.repeat);
    for (let at = 0; at < guesses.length; at++) guesses[at] = path[at % path.length];
    this.log.played.push({ secret, guesses });
  }

  private leaveToChance(position: Position, secret: WordId, earlier: readonly WordId[]): void {
    // A stream for each secret, so its games are the same whichever thread plays them.
    const random = Random.forStream(this.seed, secret);
    this.randomGames ??= new RandomGames(this.job.game.lexicon);
    const guesses: WordId[] = [];
    const onGuess: OnGuess = (guess, turn, candidates) => {
      guesses.push(guess);
      addCandidates(this.log, turn, candidates);
    };
    for (let index = 0; index < this.job.repeat; index++) {
      for (const id of earlier) guesses.push(id);
      this.randomGames.finish(position, secret, random, onGuess);
    }
    this.log.played.push({ secret, guesses: new Uint32Array(guesses) });
  }
}
