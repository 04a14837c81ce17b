import type { Random } from '../../support/random.js';
import { type BoardView, viewOf } from '../model/features.js';
import { GAMES_AT_ONCE, type Game, Playground, type Round } from '../model/games.js';
import { Learner } from '../model/learner.js';
import { tellingBoard } from '../model/mind-reading.js';
import type { Network } from '../model/network.js';
import type { Lesson } from './settings.js';
import { Teacher } from './teacher.js';

/** Each secret is played this often, so that luck with the secret can be told from good play. */
const TRIES = 4;
/** What makes a quick win worth more than a slow one. */
const DISCOUNT = 0.9;

const returnOf = ({ moves }: Game): number =>
  moves.reduceRight((later, { reward }) => reward + DISCOUNT * later, 0);

/** REINFORCE: favours a game's moves by how far it beat the other tries at its secret. */
function reinforce({ games }: Round, learner: Learner, weight: number): void {
  for (let first = 0; first < games.length; first += TRIES) {
    const tries = games.slice(first, first + TRIES);
    const returns = tries.map(returnOf);
    const mean = returns.reduce((sum, value) => sum + value) / TRIES;
    tries.forEach(({ moves }, at) => {
      for (const { stop, word } of moves) learner.favour(stop.slot, word, weight * (returns[at] - mean));
    });
  }
}

/** The chance of a random word after the opener. Without it, a model learns its own few lines by heart. */
const WANDERING = 0.2;
const TELLING_BOARDS = 64;
/** Stronger, and words learnt later lose to the old ones; weaker, and they crowd the old ones out. */
const TIE = 0.25;
const REWARD_WEIGHT = 10;
/** Adam starts afresh in each generation, and its first steps are rough. */
const WARM_UP_STEPS = 10;

export const slotsNeeded = (maxGuesses: number): number => GAMES_AT_ONCE * maxGuesses + TELLING_BOARDS;

/** Fine-tunes whichever model the network has loaded, on that model's own games. */
export class Tutor {
  private readonly playground: Playground;
  private readonly teacher: Teacher;
  private readonly tellingBoards: BoardView[] = [];

  constructor(
    private readonly network: Network,
    maxGuesses: number,
  ) {
    this.playground = new Playground(network, { maxGuesses, reward: 'sparse' });
    this.teacher = new Teacher(network, maxGuesses);
  }

  /** With both imitation and reinforcement, they take turns. */
  fineTune({ rate, imitation, reinforcement }: Lesson, steps: number, random: Random): void {
    const learner = new Learner(this.network);
    for (let step = 0; step < steps; step++) {
      if (imitation && !(reinforcement && step % 2 === 1)) this.imitate(learner, random);
      else this.practise(learner, random);
      learner.backpropagate();
      learner.descend(rate * Math.min(1, (step + 1) / WARM_UP_STEPS));
    }
  }

  private imitate(learner: Learner, random: Random): void {
    const { network } = this;
    const { words } = network;
    const round = this.playground.play(this.drawSecrets(1, random), ({ slot, played }) => {
      const word =
        played.length > 0 && random.fraction() < WANDERING ? random.below(words.length) : undefined;
      return word === undefined || played.includes(word) ? learner.sample(slot, random) : word;
    });
    this.teacher.teach(round, learner);
    // Mind-reading works on unseen words because the model has practised it on the words it knows.
    for (let drawn = 0; drawn < TELLING_BOARDS; drawn++) {
      const word = random.below(words.length);
      this.tellingBoards[word] ??= viewOf(tellingBoard(words[word]));
      const slot = network.add(this.tellingBoards[word]);
      learner.favour(slot, word, 1);
      learner.tie(slot, word, TIE);
    }
    network.score();
  }

  private practise(learner: Learner, random: Random): void {
    const round = this.playground.play(this.drawSecrets(TRIES, random), ({ slot }) =>
      learner.sample(slot, random),
    );
    reinforce(round, learner, REWARD_WEIGHT);
  }

  private drawSecrets(copies: number, random: Random): string[] {
    const distinct = Array.from({ length: GAMES_AT_ONCE / copies }, () => random.pick(this.network.words));
    return distinct.flatMap((secret) => new Array<string>(copies).fill(secret));
  }
}
