import { Random } from '../support/random.js';
import { type Card, ROLES, type Role } from './card.js';
import { type Difficulty, LEVELS } from './difficulty.js';

const CARDS_BY_ROLE: Record<Role, number> = { own: 9, opponent: 8, neutral: 7, assassin: 1 };
const KEY = ROLES.flatMap((role) => Array<Role>(CARDS_BY_ROLE[role]).fill(role));

export const BOARD_SIZE = KEY.length;

/** `outrun`: the opponent's cards were all covered first. `gifted`: the opposing team met the assassin. */
export type Ending = 'won' | 'gifted' | 'assassin' | 'outrun';

export type Side = 'own' | 'opponent';

/** The number of a clue that allows any number of guesses. */
export const UNLIMITED = Number.POSITIVE_INFINITY;

export interface Clue {
  word: string;
  number: number;
  /** The words it is meant for. A language model may leave them out. */
  targets: string[];
}

/** What a spymaster sees: the visible words by role, and what has happened so far. */
export interface KeyView extends Record<Role, readonly string[]> {
  covered: readonly Card[];
  earlierClues: readonly string[];
}

export const visibleWords = (view: KeyView): string[] => ROLES.flatMap((role) => view[role]);

export interface Guess extends Card {
  /** Why the computer took it: how well it fits which clue, and the word that joins the two. */
  reason?: { clue: string; fit: number; through?: string };
}

export interface Turn {
  side: Side;
  clue: Clue;
  guesses: Guess[];
  /** The card that the computer would have taken next for this clue. */
  runnerUp?: Omit<Guess, 'role'>;
  /** The card that an opponent with no team covered after the turn. */
  opponentCovered?: Card;
}

/** The rules. A move that they forbid is a bug in the caller, and throws. */
export class Match {
  readonly cards: readonly Card[];
  readonly turns: Turn[] = [];
  /** Whose turn it is, or was when the game ended. */
  side: Side = 'own';
  private readonly covered = new Set<Card>();
  /** Fixed at the deal, so that a seed gives the same opponent whatever the player does. */
  private readonly opponentOrder: Card[];
  private openTurn: Turn | undefined;

  constructor(
    deck: readonly string[],
    readonly seed: number,
    readonly difficulty: Difficulty = 'easy',
  ) {
    const random = Random.forStream(seed);
    const words = random.shuffled(deck);
    this.cards = random.shuffled(KEY).map((role, at) => ({ word: words[at], role }));
    this.opponentOrder = random.shuffled(this.visible('opponent'));
  }

  isCovered(card: Card): boolean {
    return this.covered.has(card);
  }

  visible(role?: Role): Card[] {
    return this.cards.filter((card) => !this.isCovered(card) && card.role === (role ?? card.role));
  }

  get outcome(): Ending | undefined {
    if (this.visible('assassin').length === 0) return this.side === 'own' ? 'assassin' : 'gifted';
    if (this.visible('own').length === 0) return 'won';
    return this.visible('opponent').length === 0 ? 'outrun' : undefined;
  }

  /** Zero when it is time for a clue, or the game is over. A clue for zero sets no limit. */
  get guessesLeft(): number {
    if (!this.openTurn) return 0;
    return (this.openTurn.clue.number || UNLIMITED) + 1 - this.openTurn.guesses.length;
  }

  get mayPass(): boolean {
    return (this.openTurn?.guesses.length ?? 0) > 0;
  }

  /** For the spymaster of the side in play, whose cards are `own`. */
  get keyView(): KeyView {
    const [ours, theirs, neutral, assassin] = ROLES.map((role) => this.visible(role).map(({ word }) => word));
    const [own, opponent] = this.side === 'own' ? [ours, theirs] : [theirs, ours];
    const earlierClues = this.turns.map(({ clue }) => clue.word);
    return { own, opponent, neutral, assassin, covered: [...this.covered], earlierClues };
  }

  giveClue(clue: Clue): Turn {
    if (this.openTurn || this.outcome) throw new Error('It is not time for a clue.');
    this.openTurn = { side: this.side, clue, guesses: [] };
    this.turns.push(this.openTurn);
    return this.openTurn;
  }

  guess(word: string, reason?: Guess['reason']): Card {
    const card = this.visible().find((visible) => visible.word === word);
    if (!this.openTurn) throw new Error('There is no clue to guess on.');
    if (!card) throw new Error(`No visible card is "${word}".`);
    this.covered.add(card);
    this.openTurn.guesses.push({ ...card, reason });
    if (card.role !== this.side || this.guessesLeft === 0 || this.outcome) this.endTurn(this.openTurn);
    return card;
  }

  pass(): void {
    if (!this.openTurn || !this.mayPass) throw new Error('A turn takes at least one guess.');
    this.endTurn(this.openTurn);
  }

  private endTurn(turn: Turn): void {
    this.openTurn = undefined;
    if (this.outcome) return;
    if (LEVELS[this.difficulty].rivals) {
      this.side = this.side === 'own' ? 'opponent' : 'own';
      return;
    }
    turn.opponentCovered = this.opponentOrder.find((card) => !this.isCovered(card));
    if (turn.opponentCovered) this.covered.add(turn.opponentCovered);
  }
}
