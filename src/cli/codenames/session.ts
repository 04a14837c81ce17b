// One game, as a conversation with the player. What differs with the player's role is in roles.ts.
import { setTimeout } from 'node:timers/promises';
import { folded } from '../../codenames/card.js';
import type { Match, Turn } from '../../codenames/game.js';
import type { Guesser } from '../../codenames/guesser.js';
import { ModelFault } from '../../codenames/llm/chat.js';
import type { Spymaster, Suggestion } from '../../codenames/spymaster.js';
import { playRivals } from '../../codenames/team.js';
import { printNotes, terminalOn } from '../output/streams.js';
import { openPrompt } from '../prompt.js';
import { boardLines, clueLine, endLines, historyLines, rulesLines, show, verdictLine } from './screen.js';

const QUIT = ['quit', 'exit'];
/** On a terminal the computer's guesses come one by one, so that they can be followed. */
const PAUSE_MS = 600;

export interface Players {
  spymaster: Spymaster;
  /** A language model to guess for a player who gives the clues. Default: the offline guesser. */
  guesser?: Guesser;
  language: string;
}

export abstract class Session {
  protected readonly prompt = openPrompt();
  protected hasLeft = false;
  protected abstract readonly seesKey: boolean;

  constructor(
    protected readonly game: Match,
    protected readonly players: Players,
    private readonly isQuiet: boolean,
  ) {}

  protected abstract howToPlay(): string[];

  /** Plays our side's turn, unless the player leaves. */
  protected abstract playTurn(): Promise<void>;

  async play(): Promise<void> {
    const { game } = this;
    try {
      show(rulesLines(game, this.howToPlay()));
      while (!game.outcome && !this.hasLeft) {
        show(boardLines(game, this.seesKey));
        await this.playTurn();
        if (!this.hasLeft) await this.playOpponent();
      }
      show(endLines(game, !this.seesKey, this.players.language));
    } finally {
      this.prompt.close();
    }
  }

  private async playOpponent(): Promise<void> {
    const covered = this.game.turns.at(-1)?.opponentCovered;
    if (covered) show([`The opponent covers ${covered.word.toUpperCase()}.`]);
    const turn = playRivals(this.game);
    if (!turn) return;
    show(['', clueLine(turn)]);
    await this.showGuesses(turn);
  }

  protected async showGuesses({ guesses }: Turn): Promise<void> {
    for (const guess of guesses) {
      if (terminalOn('stdout')) await setTimeout(PAUSE_MS);
      show([verdictLine(guess)]);
    }
  }

  protected async suggestion(): Promise<Suggestion> {
    const suggestion = await this.players.spymaster(this.game.keyView);
    this.note(suggestion.notes);
    return suggestion;
  }

  /** The message of a model's fault that is worth another try. Any other error ends the game. */
  protected passingFault(error: unknown): string {
    if (error instanceof ModelFault && !(error.kind === 'lasting' && this.game.turns.length === 0))
      return error.message;
    throw error;
  }

  protected note(notes: readonly string[]): void {
    if (!this.isQuiet) printNotes(notes);
  }

  /** The player's next move, past the commands that every role has. Undefined once the player has left. */
  protected async ask(label: string): Promise<string | undefined> {
    const { game } = this;
    const line = await this.prompt.ask(label);
    const command = line === undefined ? 'quit' : this.commandIn(line);
    this.hasLeft = QUIT.includes(command);
    if (this.hasLeft) return undefined;
    const openTurn = game.guessesLeft > 0 ? game.turns.slice(-1) : [];
    if (command === 'help' || command === '?') show(rulesLines(game, this.howToPlay()));
    else if (command === 'board') show([...boardLines(game, this.seesKey), ...openTurn.map(clueLine)]);
    else if (command === 'clues') show(game.turns.length > 0 ? historyLines(game) : ['No clues yet.']);
    else return line;
    return this.ask(label);
  }

  /** A card called PASS wins over the command, which is then `/pass`. */
  protected commandIn(line: string): string {
    const isCard = !this.seesKey && this.game.visible().some(({ word }) => folded(word) === folded(line));
    return isCard ? '' : line.toLowerCase().replace(/^\//, '');
  }
}
