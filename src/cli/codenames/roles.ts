// Our side's turn, with the player as guesser or as spymaster.
import { folded, tidied, wordsMatching } from '../../codenames/card.js';
import { english, isKnownWord } from '../../codenames/english/model.js';
import { type Clue, UNLIMITED } from '../../codenames/game.js';
import { wordsToGuess } from '../../codenames/guesser.js';
import { whyIllegal } from '../../codenames/legality.js';
import { ModelFault } from '../../codenames/llm/chat.js';
import { guessFor, guessInOrder } from '../../codenames/team.js';
import { InputError } from '../../support/errors.js';
import { counted, listed, quoted } from '../../support/text.js';
import { withFlagNames } from '../output/flag-names.js';
import { printAside } from '../output/streams.js';
import { clueLine, clueLines, reasonLines, show, verdictLine } from './screen.js';
import { Session } from './session.js';

class GuesserSession extends Session {
  protected readonly seesKey = false;

  protected howToPlay(): string[] {
    const commands = ['pass', 'board', 'clues', 'help', 'quit'].map((command) => this.toType(command));
    return [`Type a word or its first letters. Also: ${listed(commands)}.`];
  }

  /** With a card called PASS in view, the bare word would guess it. */
  private toType(command: string): string {
    return this.commandIn(command) || `/${command}`;
  }

  protected async playTurn(): Promise<void> {
    const { game } = this;
    const clue = await this.nextClue();
    await this.prompt.forgetTyped();
    if (clue) show([clueLine(game.giveClue(clue))]);
    while (game.guessesLeft > 0 && !this.hasLeft) {
      const left = counted(game.guessesLeft, 'guess', 'guesses');
      const line = await this.ask(`${left} left${game.mayPass ? `, or ${this.toType('pass')}` : ''}> `);
      if (!line) continue;
      if (this.commandIn(line) !== 'pass') show([this.guess(line)]);
      else if (game.mayPass) game.pass();
      else show(['Make at least one guess before you pass.']);
    }
  }

  /** With no offline spymaster to stand in for a failing model, the game waits for the player. */
  private async nextClue(): Promise<Clue | undefined> {
    while (!this.hasLeft) {
      try {
        const { clue } = await this.suggestion();
        if (!clue) throw new ModelFault('The offline spymaster has no clue for these words.');
        return clue;
      } catch (error) {
        printAside([this.passingFault(error), `Press Enter to ask again, or type ${this.toType('quit')}.`]);
        await this.ask('> ');
      }
    }
    return undefined;
  }

  private guess(line: string): string {
    const { game } = this;
    const visible = game.visible().map(({ word }) => word);
    // RAIN, once covered, must not count as the start of RAINBOW.
    const covered = game.cards.find((card) => game.isCovered(card) && folded(card.word) === folded(line));
    if (covered) return `${covered.word.toUpperCase()} is already covered.`;
    const matches = wordsMatching(line, visible);
    if (matches.length === 1) return verdictLine(game.guess(matches[0]));
    const names = matches.map((word) => word.toUpperCase());
    if (matches.length > 1) return `That could be ${listed(names, 3)}. Type more letters.`;
    return `No visible card starts with ${quoted(line, 20)}. Try again, or type ${this.toType('help')}.`;
  }
}

/** `ocean 2`, `OCEAN - 2` or `ocean: unlimited`. */
const TYPED_CLUE = /^(.*?\p{L}\p{M}*)(?: ?[-–—:,] | ?[–—:,]|-| |(?=\d))(\d+|unlimited|infinity|∞)$/u;

class SpymasterSession extends Session {
  protected readonly seesKey = true;

  protected howToPlay(): string[] {
    return [
      'You see the key, and the computer guesses. Cards in lower case are covered.',
      'Type a word and a number, as in ocean 2. Also: hint, board, clues, help, quit.',
    ];
  }

  protected async playTurn(): Promise<void> {
    await this.prompt.forgetTyped();
    while (!this.hasLeft) {
      const line = await this.ask('Your clue> ');
      if (!line) continue;
      const clue = this.commandIn(line) === 'hint' ? await this.hint() : this.clueIn(line);
      try {
        if (typeof clue !== 'string') return await this.give(clue);
        show([clue]);
      } catch (error) {
        printAside([this.passingFault(error), 'Give the clue again, or type quit.']);
      }
    }
  }

  private async give(clue: Clue): Promise<void> {
    const { game } = this;
    const board = game.visible().map(({ word }) => word);
    const number = clue.number === UNLIMITED ? undefined : clue.number;
    const answer = await this.players.guesser?.({ board, clue: clue.word, number });
    this.note(answer?.notes ?? []);
    const turn = game.giveClue(clue);
    if (answer?.source === 'llm') guessInOrder(game, wordsToGuess(answer.ranking, clue.number));
    else guessFor(game, turn);
    await this.showGuesses(turn);
    if (answer?.source !== 'llm') show(reasonLines(turn));
  }

  private async hint(): Promise<string> {
    try {
      const { clue, alternatives } = await this.suggestion();
      return clue ? clueLines([clue, ...alternatives]).join('\n') : 'No hint comes to mind.';
    } catch (error) {
      if (error instanceof ModelFault || error instanceof InputError)
        return `No hint: ${withFlagNames(error.message)}`;
      throw error;
    }
  }

  /** The clue, or why it cannot be given. A refusal costs nothing. */
  private clueIn(line: string): Clue | string {
    const [, word, count] = TYPED_CLUE.exec(tidied(line)) ?? [];
    if (!word) return 'Type one word and a number, as in ocean 2.';
    const number = /\d/.test(count) ? Number(count) : UNLIMITED;
    const left = this.game.visible('own').length;
    // A model is not told the earlier clues, so a clue for zero would leave it nothing to go by.
    const least = this.players.guesser ? 1 : 0;
    if (number < least || (number > left && number !== UNLIMITED))
      return `You have ${counted(left, 'card')} left. Give a number from ${least} to ${left}, or unlimited.`;
    const visible = this.game.visible().map((card) => card.word);
    const objection = whyIllegal(word, visible, this.players.language);
    if (objection) return `Not allowed: ${objection}`;
    if (this.players.guesser || isKnownWord(word)) return { word, number, targets: [] };
    const reading = english().likelyReading(word)?.match(/^\S+$/);
    return `Your guesser does not know ${quoted(word)}. ${reading ? `Did you mean ${quoted(reading[0])}?` : 'Try another word.'}`;
  }
}

export const SESSIONS = { guesser: GuesserSession, spymaster: SpymasterSession };
