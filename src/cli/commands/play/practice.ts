import { askHint } from '../../../advice/hints.js';
import { reviewGame } from '../../../advice/review.js';
import { WordleEnv } from '../../../env/wordle-env.js';
import type { Game } from '../../../game/game.js';
import { wordId } from '../../../lexicon/lexicon.js';
import { isSolved, type Row } from '../../../rules/board.js';
import { feedback } from '../../../rules/pattern.js';
import { normalizeWord } from '../../../rules/word.js';
import { positionAfter } from '../../../solver/position.js';
import { table } from '../../../support/columns.js';
import { InputError } from '../../../support/errors.js';
import { counted } from '../../../support/text.js';
import { hasColour } from '../../output/colour.js';
import { paragraph } from '../../output/layout.js';
import { chosenFormat, type Presentation, present, presentNext, toJson } from '../../output/present.js';
import { looks, print, printAside, write } from '../../output/streams.js';
import type { Playable } from '../../prompt.js';
import { reviewPresentation } from '../review/screen.js';
import { checkTyped, hintPresentation } from '../solve/hints.js';
import { acceptedWord, type Deal, type Dealer, type PlayRequest } from './dealer.js';

const LEGEND = '[A] is in its place, (A) is elsewhere, A is not in the word, a is untried.';

/** The player is not bound to the words that the solver suggests. */
const environmentFor = (game: Game): WordleEnv =>
  new WordleEnv({ game: { ...game, lexicon: { ...game.lexicon, suggests: 'all' } } });

/** One practice game after another. The environment keeps the rules, and draws the board and the keyboard. */
export class Practice implements Playable {
  private round = 0;
  private deal: Deal;
  private env: WordleEnv;
  private board: Row[] = [];
  private isOver = false;
  /** How many hints this turn has had. */
  private hints = 0;

  constructor(
    private readonly request: PlayRequest,
    private readonly dealer: Dealer,
  ) {
    this.deal = dealer(0);
    this.env = environmentFor(this.deal.game);
  }

  private get game(): Game {
    return this.deal.game;
  }

  get notes(): readonly string[] {
    return this.game.lexicon.notes;
  }

  get label(): string {
    return this.isOver ? 'new or quit> ' : `guess ${this.board.length + 1}> `;
  }

  /** Whether a line is a word to play, even if it is a command's name too. */
  isMove(line: string): boolean {
    const { lexicon } = this.game;
    return !this.isOver && wordId(lexicon, normalizeWord(line, lexicon)) !== undefined;
  }

  async start(): Promise<void> {
    const { lexicon, mode, maxGuesses } = this.game;
    this.env.reset({ secret: this.deal.secret });
    [this.board, this.isOver, this.hints] = [[], false, 0];
    const slash = this.isMove('hint') ? '/' : '';
    this.say(
      `Find a word of ${lexicon.length} letters in ${counted(maxGuesses, 'guess', 'guesses')}${mode === 'easy' ? '' : `, in ${mode} mode`}.`,
      ...(this.deal.remark ? [this.deal.remark] : []),
      `Type a word to play it. Also: ${slash}hint, check WORD, give up, ${slash}help.`,
      ...(this.format === 'table' && !hasColour() ? [LEGEND] : []),
    );
    // As TSV or CSV, a game starts with its header.
    if (this.format !== 'json') await present(this.turn(0), this.request);
  }

  async next(): Promise<void> {
    const deal = this.dealer(this.round + 1);
    if (!this.isOver && this.board.length > 0) this.say(`The word was ${this.deal.secret}.`);
    // Every game leaves a line, so that a reader such as `head` is never kept waiting.
    if (!this.isOver && this.board.length === 0 && this.format === 'json') write(toJson(this.state(), 0));
    if (deal.game !== this.game) this.env = environmentFor(deal.game);
    [this.deal, this.round] = [deal, this.round + 1];
    await this.start();
  }

  async move(text: string): Promise<void> {
    this.requireOpen();
    const guess = acceptedWord(this.game, text, `Guess ${this.board.length + 1}`);
    this.isOver = this.env.step(guess).terminated;
    this.board.push({ guess, pattern: feedback(guess, this.deal.secret, this.game.lexicon) });
    this.hints = 0;
    await presentNext(this.turn(1), { ...this.request, header: false });
    if (this.isOver) await this.finish();
  }

  async giveUp(): Promise<void> {
    this.requireOpen();
    this.isOver = true;
    if (this.format === 'json') write(toJson(this.state(), 0));
    await this.finish();
  }

  async hint(): Promise<void> {
    this.requireOpen();
    const hint = await askHint(this.game, [this.board], ++this.hints, this.request.run);
    await this.showHelp(hintPresentation(hint));
  }

  async check(typed?: string): Promise<void> {
    this.requireOpen();
    const { game, board, request } = this;
    await this.showHelp(await checkTyped(positionAfter(game, board), typed, request.run));
  }

  /** TSV and CSV hold only the games, so there help goes to standard error. */
  private async showHelp(help: Presentation): Promise<void> {
    if (this.format === 'json' || this.format === 'table') await presentNext(help, this.request);
    else printAside(help.summary?.() ?? []);
  }

  private async finish(): Promise<void> {
    const { board, request } = this;
    const { secret } = this.deal;
    const result = isSolved(board)
      ? `You found it in ${counted(board.length, 'guess', 'guesses')}.`
      : `The word was ${secret}.`;
    if (this.format === 'table') print([...paragraph(result), '']);
    else if (this.format !== 'json') printAside([result]);
    if (board.length > 0) {
      const review = await reviewGame(this.game, board, { answer: secret }, request.run);
      // Its notes would take the word for some day's real answer, or repeat those of the lists.
      await presentNext(reviewPresentation({ ...review, notes: [] }, request.quiet), request);
    }
    this.say('Type new for another game, or quit.');
  }

  private requireOpen(): void {
    if (this.isOver) throw new InputError('This game is over. Type new, or quit.');
  }

  private state() {
    const { board, isOver } = this;
    const { game, secret } = this.deal;
    return {
      board,
      solved: isSolved(board),
      rowsLeft: game.maxGuesses - board.length,
      answer: isOver ? secret : null,
    };
  }

  /** The game so far. TSV and CSV have only its last few rows. */
  private turn(newRows: number): Presentation {
    const { board } = this;
    const rows = board.map((row, at) => ({ row: at + 1, ...row })).slice(board.length - newRows);
    return {
      json: () => this.state(),
      table: () => table([{ name: 'row' }, { name: 'guess' }, { name: 'pattern' }], rows),
      screen: () => [
        '',
        ...this.env.render({ colour: hasColour(), highContrast: looks.highContrast }).split('\n'),
        '',
      ],
    };
  }

  private get format() {
    return chosenFormat(this.request);
  }

  private say(...lines: string[]): void {
    if (!this.request.quiet) printAside(lines);
  }
}
