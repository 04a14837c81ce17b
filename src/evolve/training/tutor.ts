import type { Random } from '../../support/random.js';
import { type BoardView, boardView } from '../model/features.js';
import { type Episode, GAMES_AT_ONCE, Playground, type Round, type Stop } from '../model/games.js';
import { Learner } from '../model/learner.js';
import { tellingBoard } from '../model/mind-reading.js';
import type { Network } from '../model/network.js';
import { type Deal, Dealer, type MadeUpOpeners, madeUpOpeners } from './dealer.js';
import type { Lesson, TrainingSettings } from './settings.js';
import { Teacher } from './teacher.js';

/** Each deal is played this often, so that luck with the deal can be told from good play. */
const TRIES = 4;
/** What makes a quick win worth more than a slow one. */
const DISCOUNT = 0.9;

const discountedReward = ({ moves }: Episode): number =>
  moves.reduceRight((later, { reward }) => reward + DISCOUNT * later, 0);

/** REINFORCE: favours a game's moves by how far it beat the other tries at its deal. */
function reinforce({ games }: Round, deals: readonly Deal[], learner: Learner, weight: number): void {
  for (let first = 0; first < games.length; first += TRIES) {
    const tries = games.slice(first, first + TRIES);
    const returns = tries.map(discountedReward);
    const mean = returns.reduce((sum, value) => sum + value) / TRIES;
    const dealtMoves = deals[first].opener === undefined ? 0 : 1;
    tries.forEach(({ moves }, at) => {
      for (const { stop, word } of moves.slice(dealtMoves))
        learner.favour(stop.slot, word, weight * (returns[at] - mean));
    });
  }
}

/** The chance of a random word after the opener. Without it, a model learns its own few lines by heart. */
const WANDERING = 0.1;
const TELLING_BOARDS = 32;
/** Stronger, and words learnt later lose to the old ones; weaker, and they crowd the old ones out. */
const TIE = 0.25;
const REWARD_WEIGHT = 10;
/** Adam starts afresh in each generation, and its first steps are rough. */
const WARM_UP_STEPS = 10;

/** What each row counts for. A game is lost in its late rows, which few games reach; the second has many good words. */
const POLISHING_WEIGHTS = [1, 0.5, 1, 2, 3];
/** Rewards are a noisy guide: given every other step, they undo what imitation gains. */
const REINFORCE_EVERY = 5;

export const slotsNeeded = (maxGuesses: number): number => GAMES_AT_ONCE * maxGuesses + TELLING_BOARDS;

/** Fine-tunes whichever model the network has loaded, on that model's own games. */
export class Tutor {
  private readonly playground: Playground;
  private readonly teacher: Teacher;
  private readonly madeUp?: MadeUpOpeners;
  private readonly tellingBoards: BoardView[] = [];

  constructor(
    private readonly network: Network,
    private readonly settings: TrainingSettings,
  ) {
    const { maxGuesses, variedOpeners } = settings;
    this.madeUp = variedOpeners ? madeUpOpeners(network.words) : undefined;
    this.playground = new Playground(network, {
      maxGuesses,
      reward: 'sparse',
      otherWords: Object.values(this.madeUp ?? {}).flat(),
    });
    this.teacher = new Teacher(network, this.playground.words, maxGuesses);
  }

  /** With both imitation and reinforcement, most steps imitate. */
  fineTune({ rate, imitation, reinforcement, isPolishing }: Lesson, random: Random): void {
    const learner = new Learner(this.network);
    const { steps } = this.settings;
    const dealer = new Dealer(this.network.words, this.madeUp, isPolishing, random);
    for (let step = 0; step < steps; step++) {
      if (imitation && !(reinforcement && (step + 1) % REINFORCE_EVERY === 0))
        this.imitate(learner, dealer, isPolishing, random);
      else this.practise(learner, dealer, random);
      learner.backpropagate();
      learner.descend(rate * Math.min(1, (step + 1) / WARM_UP_STEPS));
    }
  }

  private imitate(learner: Learner, dealer: Dealer, isPolishing: boolean, random: Random): void {
    const { network } = this;
    const { words } = network;
    const { round } = this.play(dealer, 1, ({ slot, played }) => {
      const word =
        played.length > 0 && random.fraction() < WANDERING ? random.below(words.length) : undefined;
      return word === undefined || played.includes(word) ? learner.sample(slot, random) : word;
    });
    this.teacher.teach(round, learner, isPolishing ? POLISHING_WEIGHTS : [1]);
    // Mind-reading works on unseen words because the model has practised it on the words it knows.
    for (let drawn = 0; drawn < TELLING_BOARDS; drawn++) {
      const word = random.below(words.length);
      this.tellingBoards[word] ??= boardView(tellingBoard(words[word]));
      const slot = network.add(this.tellingBoards[word]);
      learner.favour(slot, word, 1);
      learner.tie(slot, word, TIE);
    }
    network.score();
  }

  private practise(learner: Learner, dealer: Dealer, random: Random): void {
    const { round, deals } = this.play(dealer, TRIES, ({ slot }) => learner.sample(slot, random));
    reinforce(round, deals, learner, REWARD_WEIGHT);
  }

  private play(dealer: Dealer, tries: number, choose: (stop: Stop) => number) {
    const distinct = Array.from({ length: GAMES_AT_ONCE / tries }, () => dealer.deal());
    const deals = distinct.flatMap((deal) => new Array<Deal>(tries).fill(deal));
    const round = this.playground.play(
      deals.map(({ secret }) => secret),
      (stop, game) => {
        const { opener } = deals[game];
        return opener && !stop.previous ? this.playground.wordPlace(opener) : choose(stop);
      },
    );
    dealer.note(deals, round.games, this.settings.maxGuesses);
    return { round, deals };
  }
}
