import { feedback } from '../game/pattern.js';
import type { Lexicon, WordId, WordIds } from '../lexicon/lexicon.js';
import { advance, type Position } from '../solver/position.js';
import type { Random } from '../support/random.js';
import { canMask, FittingSet } from './fitting-set.js';

/** Told of each guess: the word, its row from 0, and how many candidates it was drawn from. */
export type OnGuess = (guess: WordId, turn: number, candidates: number) => void;

/** Plays any word that still fits until the secret is found. The plain way, for every secret and list. */
export function finishAtRandom(start: Position, secret: WordId, random: Random, onGuess: OnGuess): void {
  const { words } = start.game.lexicon;
  for (let position = start; ; ) {
    const id = random.pick(position.candidates);
    onGuess(id, position.board.length, position.candidates.length);
    if (id === secret) return;
    position = advance(position, {
      guess: words[id],
      pattern: feedback(words[id], words[secret], start.game.lexicon),
    });
  }
}

/** Plays the same games as `finishAtRandom` from the same numbers, on sets of bits where it can. */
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

  finish(position: Position, secret: WordId, random: Random, onGuess: OnGuess): void {
    const { fitting, places, lexicon } = this;
    // Any other secret makes the pool widen.
    if (!fitting || !lexicon.isAnswer[secret] || lexicon.excluded.has(secret)) {
      finishAtRandom(position, secret, random, onGuess);
      return;
    }
    if (this.loaded !== position.candidates) fitting.startFrom(position.candidates.map((id) => places[id]));
    this.loaded = position.candidates;
    fitting.restart();
    for (let turn = position.board.length; ; turn++) {
      const { size } = fitting;
      const guess = fitting.at(random.below(size));
      onGuess(lexicon.answers[guess], turn, size);
      if (guess === places[secret]) return;
      fitting.narrow(guess, places[secret]);
    }
  }
}
