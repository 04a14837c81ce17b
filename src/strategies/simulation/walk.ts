import { MAX_ROWS } from '../../game/board.js';
import { isWin } from '../../game/pattern.js';
import { idOf, type WordId, type WordIds } from '../../lexicon/lexicon.js';
import { advance, groupsOf, type Position, positionOf, type Rules } from '../../solver/position.js';
import { InputError } from '../../support/errors.js';
import { Random } from '../../support/random.js';
import { quoted } from '../../support/text.js';
import type { Player, StrategyEntry } from '../players.js';
import { addCandidates, emptyLog, type GameLog } from './games.js';
import { type OnGuess, RandomGames } from './random-games.js';

export interface WalkOptions extends Pick<StrategyEntry, 'stopsAtLastRow'> {
  /** Games for each secret. Above 1 only for a strategy with chance in it. */
  repeat: number;
  seed: number;
}

/** Plays all games at once: those that have had the same rows share a position, which is visited once. */
export class Walk {
  private readonly root: Position;
  private readonly maxRows: number;
  private log = emptyLog();
  private randomGames: RandomGames | undefined;
  /** The guesses of one secret's random games. */
  private drawn = new Uint32Array(16);
  private drawnCount = 0;

  constructor(
    private readonly rules: Rules,
    private readonly player: Player,
    private readonly options: WalkOptions,
  ) {
    this.root = positionOf(rules, []);
    this.maxRows = options.stopsAtLastRow ? rules.maxGuesses : MAX_ROWS;
  }

  /** Undefined when the strategy opens at random. */
  ownOpener(): string | undefined {
    return this.player.choose(this.root);
  }

  play(opener: string | undefined, secrets: WordIds): GameLog {
    this.log = emptyLog();
    this.follow(this.root, opener, secrets, []);
    return this.log;
  }

  private follow(position: Position, guess: string | undefined, secrets: WordIds, earlier: WordId[]): void {
    if (guess === undefined) {
      for (const secret of secrets) this.leaveToChance(position, secret, earlier);
      return;
    }
    const path = [...earlier, this.acceptedId(guess)];
    addCandidates(
      this.log,
      earlier.length,
      position.candidates.length * secrets.length * this.options.repeat,
    );
    if (secrets.length === 1 && secrets[0] === path.at(-1)) {
      this.record(secrets[0], path);
      return;
    }
    const { lexicon } = this.rules;
    const groups = groupsOf(lexicon, guess, secrets);
    const outcomes = secrets === position.candidates ? groups : groupsOf(lexicon, guess, position.candidates);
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
      this.follow(next, this.player.choose(next), isAll ? candidates : group, path);
    }
  }

  private acceptedId(guess: string): WordId {
    const id = idOf(this.rules.lexicon, guess);
    if (id !== undefined) return id;
    throw new InputError(
      `The strategy played ${quoted(guess)}, which the list does not accept. Add it with --guesses.`,
    );
  }

  private record(secret: WordId, path: readonly WordId[]): void {
    const guesses = new Uint32Array(path.length * this.options.repeat);
    for (let at = 0; at < guesses.length; at++) guesses[at] = path[at % path.length];
    this.log.played.push({ secret, guesses });
  }

  private leaveToChance(position: Position, secret: WordId, earlier: readonly WordId[]): void {
    // A stream for each secret, so its games are the same whichever thread plays them.
    const random = Random.forStream(this.options.seed, secret);
    this.randomGames ??= new RandomGames(this.rules.lexicon);
    this.drawnCount = 0;
    for (let game = 0; game < this.options.repeat; game++) {
      for (const id of earlier) this.keep(id);
      this.randomGames.finish(position, secret, random, this.onDrawn);
    }
    this.log.played.push({ secret, guesses: this.drawn.slice(0, this.drawnCount) });
  }

  private readonly onDrawn: OnGuess = (guess, turn, candidates) => {
    this.keep(guess);
    addCandidates(this.log, turn, candidates);
  };

  private keep(guess: WordId): void {
    if (this.drawnCount === this.drawn.length) {
      const grown = new Uint32Array(this.drawn.length * 2);
      grown.set(this.drawn);
      this.drawn = grown;
    }
    this.drawn[this.drawnCount++] = guess;
  }
}
