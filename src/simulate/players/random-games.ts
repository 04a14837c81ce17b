import type { Lexicon, WordId, WordIds } from '../../lexicon/lexicon.js';
import type { Position } from '../../solver/position.js';
import type { Random } from '../../support/random.js';
import { canMask, FittingSet } from './fitting-set.js';

/** Told of each guess: the word, its row from 0, and how many candidates there were. */
export type OnGuess = (guess: WordId, row: number, candidates: number) => void;

/** A shortcut for the simulator's loop: the same random games from the same numbers, on sets of bits, over ten times as fast. */
export class RandomGames {
  private readonly fitting: FittingSet | undefined;
  /** Each answer's place in the answer list, by id. */
  private readonly places: Uint32Array;
  private loaded: WordIds | undefined;

  constructor(private readonly lexicon: Lexicon) {
    this.fitting = canMask(lexicon) ? new FittingSet(lexicon) : undefined;
    this.places = new Uint32Array(lexicon.words.length);
    lexicon.answers.forEach((id, place) => {
      this.places[id] = place;
    });
  }

  /** Plays any word that still fits until the secret is found. False, with nothing played, where it cannot. */
  finish(position: Position, secret: WordId, random: Random, onGuess: OnGuess): boolean {
    const { fitting, places, lexicon } = this;
    // Any other secret makes the pool widen.
    if (!fitting || !lexicon.isAnswer[secret] || lexicon.excluded.has(secret)) return false;
    if (this.loaded !== position.candidates) fitting.startFrom(position.candidates.map((id) => places[id]));
    this.loaded = position.candidates;
    fitting.restart();
    for (let row = position.board.length; ; row++) {
      const { size } = fitting;
      const guess = fitting.at(random.below(size));
      onGuess(lexicon.answers[guess], row, size);
      if (guess === places[secret]) return true;
      fitting.narrow(guess, places[secret]);
    }
  }
}
