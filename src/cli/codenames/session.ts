// One game, as a conversation with the player.
import { folded, wordsMatching } from '../../codenames/card.js';
import type { Clue, Game, Turn } from '../../codenames/game.js';
import { ModelFault } from '../../codenames/llm/chat.js';
import type { Spymaster } from '../../codenames/spymaster.js';
import { counted, listed, quoted } from '../../support/text.js';
import { print, printAside, printNotes } from '../output/streams.js';
import { openPrompt } from '../prompt.js';
import { boardLines, clueLine, endLines, historyLines, rulesLines, verdictLine } from './screen.js';

const QUIT = ['quit', 'exit'];

export class Session {
  private readonly prompt = openPrompt();
  private hasLeft = false;

  constructor(
    private readonly game: Game,
    private readonly spymaster: Spymaster,
    private readonly isQuiet: boolean,
  ) {}

  async play(): Promise<void> {
    try {
      print(rulesLines());
      while (!this.game.outcome && !this.hasLeft) {
        print(boardLines(this.game));
        const clue = await this.nextClue();
        if (clue) await this.playTurn(this.game.giveClue(clue));
      }
      print(endLines(this.game));
    } finally {
      this.prompt.close();
    }
  }

  /** The next line, or undefined once the player has left. */
  private async ask(label: string): Promise<string | undefined> {
    const line = await this.prompt.ask(label);
    this.hasLeft = line === undefined || QUIT.includes(this.commandIn(line));
    return this.hasLeft ? undefined : line;
  }

  /** A card called PASS wins over the command, which is then `/pass`. */
  private commandIn(line: string): string {
    const isCard = this.game.visible().some(({ word }) => folded(word) === folded(line));
    return isCard ? '' : line.toLowerCase().replace(/^\//, '');
  }

  /** With no offline spymaster to stand in for a failing model, the game waits for the player. */
  private async nextClue(): Promise<Clue | undefined> {
    while (!this.hasLeft) {
      try {
        const { clue, notes } = await this.spymaster(this.game.keyView);
        if (!this.isQuiet) printNotes(notes);
        if (!clue) throw new ModelFault('The offline spymaster has no clue for these words.');
        return clue;
      } catch (error) {
        if (!(error instanceof ModelFault) || (error.isLasting && this.game.turns.length === 0)) throw error;
        printAside([error.message, 'Press Enter to ask again, or type quit.']);
        await this.ask('> ');
      }
    }
    return undefined;
  }

  private async playTurn(turn: Turn): Promise<void> {
    print([clueLine(turn.clue)]);
    while (this.game.guessesLeft > 0) {
      const left = counted(this.game.guessesLeft, 'guess', 'guesses');
      const line = await this.ask(`${left} left${this.game.mayPass ? ', or pass' : ''}> `);
      if (line === undefined) return;
      print(this.respondTo(line, turn.clue));
    }
    if (turn.opponentCovered) print([`The opponent covers ${turn.opponentCovered.word.toUpperCase()}.`]);
  }

  private respondTo(line: string, clue: Clue): string[] {
    if (line === '') return [];
    switch (this.commandIn(line)) {
      case 'help':
      case '?':
        return rulesLines();
      case 'board':
        return [...boardLines(this.game), clueLine(clue)];
      case 'clues':
        return historyLines(this.game);
      case 'pass':
        if (!this.game.mayPass) return ['Make at least one guess before you pass.'];
        this.game.pass();
        return [];
      default:
        return [this.guess(line)];
    }
  }

  private guess(line: string): string {
    const { game } = this;
    const visible = game.visible().map(({ word }) => word);
    // RAIN, once covered, must not count as the start of RAINBOW.
    const covered = game.cards.find((card) => game.isCovered(card) && folded(card.word) === folded(line));
    if (covered) return `${covered.word.toUpperCase()} is already covered.`;
    const matches = wordsMatching(line, visible);
    if (matches.length === 1) return verdictLine(game.guess(matches[0]));
    if (matches.length > 1)
      return `That could be ${listed(
        matches.map((word) => word.toUpperCase()),
        3,
      )}. Type more letters.`;
    return `No visible card starts with ${quoted(line, 20)}. Try again, or type help.`;
  }
}
