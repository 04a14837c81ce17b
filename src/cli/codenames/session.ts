// One game, as a conversation with the player. What differs with the player's role is in roles.ts.
import { setTimeout } from 'node:timers/promises';
import { folded } from '../../codenames/card.js';
import type { Match, Turn } from '../../codenames/game.js';
import type { Spymaster, Suggestion } from '../../codenames/spymaster.js';
import { playRivals } from '../../codenames/team.js';
import { print, printNotes, terminalOn } from '../output/streams.js';
import { openPrompt } from '../prompt.js';
import { boardLines, clueLine, endLines, historyLines, rulesLines, verdictLine } from './screen.js';

const QUIT = ['quit', 'exit'];
/** On a terminal the computer's guesses come one by one, so that they can be followed. */
const PAUSE_MS = 600;

export abstract class Session {
  private readonly prompt = openPrompt();
  protected hasLeft = false;
  protected abstract readonly howToPlay: string[];
  protected abstract readonly seesKey: boolean;

  constructor(
    protected readonly game: Match,
    private readonly spymaster: Spymaster,
    private readonly isQuiet: boolean,
  ) {}

  /** Plays our side's turn, unless the player leaves. */
  protected abstract playTurn(): Promise<void>;

  async play(): Promise<void> {
    const { game } = this;
    try {
      print(rulesLines(game, this.howToPlay));
      while (!game.outcome && !this.hasLeft) {
        print(boardLines(game, this.seesKey));
        await this.playTurn();
        if (!this.hasLeft) await this.playOpponent();
      }
      print(endLines(game, !this.seesKey));
    } finally {
      this.prompt.close();
    }
  }

  private async playOpponent(): Promise<void> {
    const covered = this.game.turns.at(-1)?.opponentCovered;
    if (covered) print([`The opponent covers ${covered.word.toUpperCase()}.`]);
    const turn = playRivals(this.game);
    if (!turn) return;
    print(['', clueLine(turn)]);
    await this.showGuesses(turn);
  }

  protected async showGuesses({ guesses }: Turn): Promise<void> {
    for (const guess of guesses) {
      if (terminalOn('stdout')) await setTimeout(PAUSE_MS);
      print([verdictLine(guess)]);
    }
  }

  protected async suggestion(): Promise<Suggestion> {
    const suggestion = await this.spymaster(this.game.keyView);
    if (!this.isQuiet) printNotes(suggestion.notes);
    return suggestion;
  }

  /** The player's next move, past the commands that every role has. Undefined once the player has left. */
  protected async ask(label: string): Promise<string | undefined> {
    const { game } = this;
    const line = await this.prompt.ask(label);
    const command = line === undefined ? 'quit' : this.commandIn(line);
    this.hasLeft = QUIT.includes(command);
    if (this.hasLeft) return undefined;
    const openTurn = game.guessesLeft > 0 ? game.turns.slice(-1) : [];
    if (command === 'help' || command === '?') print(rulesLines(game, this.howToPlay));
    else if (command === 'board') print([...boardLines(game, this.seesKey), ...openTurn.map(clueLine)]);
    else if (command === 'clues') print(game.turns.length > 0 ? historyLines(game) : ['No clues yet.']);
    else return line;
    return this.ask(label);
  }

  /** A card called PASS wins over the command, which is then `/pass`. */
  protected commandIn(line: string): string {
    const isCard = !this.seesKey && this.game.visible().some(({ word }) => folded(word) === folded(line));
    return isCard ? '' : line.toLowerCase().replace(/^\//, '');
  }
}
