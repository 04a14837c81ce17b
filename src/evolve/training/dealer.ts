import { Random } from '../../support/random.js';
import type { Episode } from '../model/games.js';

/** What a practice game starts from. */
export interface Deal {
  readonly secret: string;
  /** Without one, the model opens as it likes. */
  readonly opener?: string;
}

const OWN_OPENER_SHARE = 0.25;
/** Of the other openers. */
const SCRAMBLED_SHARE = 0.25;
/** Of the other openers, while polishing. */
const VOWEL_SHARE = 0.5;
/** The chance that a secret, and apart from it an opener, comes from a game that reached the last row. */
const HARD_SHARE = 0.3;
/** Hard games are drawn as if there were at least this many, so that the first few are not drilled. */
const FEW_HARD_GAMES = 200;

const VOWELS = 'aeiou';

/** Strings that are not in the vocabulary, up to one of each kind for each of its words. */
export interface MadeUpOpeners {
  /** They put letters where few words have them. */
  readonly scrambled: readonly string[];
  /** All vowels but a letter or two. People like such openers, which leave long games, and few answers are like them. */
  readonly vowelRich: readonly string[];
}

export function madeUpOpeners(words: readonly string[]): MadeUpOpeners {
  const random = new Random(0);
  const taken = new Set(words);
  const isNew = (word: string) => !taken.has(word) && taken.add(word);
  const scrambled = words.map((word) => random.shuffled(word).join('')).filter(isNew);
  const vowelRich = words.map((word) => {
    const consonants = random.shuffled(word).filter((letter) => !VOWELS.includes(letter));
    const letters = [
      ...consonants.slice(0, random.fraction() < 0.75 ? 1 : 2),
      ...random.shuffled(VOWELS),
      ...word,
    ];
    return random.shuffled(letters.slice(0, word.length)).join('');
  });
  return { scrambled, vowelRich: vowelRich.filter(isNew) };
}

/** Draws the secrets and openers of one lesson, and comes back to those that the model found hard. */
export class Dealer {
  private readonly hard: Deal[] = [];

  constructor(
    private readonly vocabulary: readonly string[],
    /** Without them, the model always opens as it likes. */
    private readonly madeUp: MadeUpOpeners | undefined,
    private readonly isPolishing: boolean,
    private readonly random: Random,
  ) {}

  deal(): Deal {
    const { random, vocabulary, madeUp } = this;
    const secret = this.hardDeal()?.secret ?? random.pick(vocabulary);
    if (!madeUp || random.fraction() < OWN_OPENER_SHARE) return { secret };
    const takes = (openers: readonly string[], share: number) =>
      openers.length > 0 && random.fraction() < share;
    let openers = vocabulary;
    if (this.isPolishing && takes(madeUp.vowelRich, VOWEL_SHARE)) openers = madeUp.vowelRich;
    else if (takes(madeUp.scrambled, SCRAMBLED_SHARE)) openers = madeUp.scrambled;
    const drawn = random.pick(openers);
    return { secret, opener: this.hardDeal()?.opener ?? drawn };
  }

  note(deals: readonly Deal[], games: readonly Episode[], maxGuesses: number): void {
    this.hard.push(...deals.filter((_, game) => games[game].moves.length === maxGuesses));
  }

  private hardDeal(): Deal | undefined {
    if (this.random.fraction() >= HARD_SHARE) return undefined;
    return this.hard.at(this.random.below(Math.max(this.hard.length, FEW_HARD_GAMES)));
  }
}
