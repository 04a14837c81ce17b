import { advise } from '../../../advice/advice.js';
import { reviewGame } from '../../../advice/review.js';
import { CodedGame } from '../../../env/coded-game.js';
import { WordleEnv } from '../../../env/wordle-env.js';
import { isSolved, type Row } from '../../../game/board.js';
import { feedback } from '../../../game/pattern.js';
import { normalizeWord } from '../../../game/word.js';
import { typedWord, wordId } from '../../../lexicon/lexicon.js';
import { wordMeant } from '../../../solver/corrections.js';
import type { Game } from '../../../solver/game.js';
import { table } from '../../../support/columns.js';
import { InputError } from '../../../support/errors.js';
import { Dice } from '../../../support/random.js';
import { counted, quoted } from '../../../support/text.js';
import type { GameRequest } from '../../game-request.js';
import { hasColour } from '../../output/colour.js';
import { chosenFormat, type Presentation, present, presentNext, toJson } from '../../output/present.js';
import { looks, print, printAside, write } from '../../output/streams.js';
import type { Playable } from '../../prompt.js';
import { reviewPresentation } from '../review/screen.js';
import { hintOn, LAST_HINT } from '../solve/hints.js';

type PlayRequest = GameRequest & { seed?: number; secret?: string };

const RANDOM_SEEDS = 1_000_000;
const LEGEND = '[A] is in its place, (A) is elsewhere, A is not in the word, a is untried.';

/** One practice game after another. The environment keeps the rules, and draws the board and the keyboard. */
export class Practice implements Playable {
  private readonly game: Game;
  private readonly env: WordleEnv;
  private readonly coded: CodedGame;
  private seed: number;
  private secret: string;
  private isDrawn: boolean;
  private board: Row[] = [];
  private isOver = false;
  /** How many hints this turn has had, and the word that they lead to. */
  private hints: { level: number; word?: string } = { level: 0 };

  constructor(private readonly request: PlayRequest) {
    const { game, seed, secret } = request;
    this.game = game;
    // The player is not bound to the words that the solver suggests.
    const anyWord: Game = { ...game, lexicon: { ...game.lexicon, suggests: 'all' } };
    this.env = new WordleEnv({ game: anyWord });
    this.coded = new CodedGame(anyWord);
    this.seed = seed ?? Math.floor(Math.random() * RANDOM_SEEDS);
    this.isDrawn = secret === undefined;
    this.secret = secret === undefined ? this.draw() : this.accepted(secret, '--secret');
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
    this.env.reset({ secret: this.secret });
    [this.board, this.isOver, this.hints] = [[], false, { level: 0 }];
    const day = lexicon.past ? ` --date ${lexicon.past.date}` : '';
    const slash = this.isMove('hint') ? '/' : '';
    this.say(
      `Find a word of ${lexicon.length} letters in ${counted(maxGuesses, 'guess', 'guesses')}${mode === 'easy' ? '' : `, in ${mode} mode`}.`,
      ...(this.isDrawn ? [`To play this one again, add --seed ${this.seed}${day}.`] : []),
      `Type a word, or ${slash}hint, give up or ${slash}help.`,
      ...(this.format === 'table' && !hasColour ? [LEGEND] : []),
    );
    // As TSV or CSV, a game starts with its header.
    if (this.format !== 'json') await present(this.turn(0), this.request);
  }

  async next(): Promise<void> {
    if (!this.isOver && this.board.length > 0) this.say(`The word was ${this.secret}.`);
    // Every game leaves a line, so that a reader such as `head` is never kept waiting.
    if (!this.isOver && this.board.length === 0 && this.format === 'json') write(toJson(this.state(), 0));
    this.seed = (this.seed + 1) >>> 0;
    [this.secret, this.isDrawn] = [this.draw(), true];
    await this.start();
  }

  async move(text: string): Promise<void> {
    this.requireOpen();
    const guess = this.accepted(text, `Guess ${this.board.length + 1}`);
    this.isOver = this.env.step(guess).terminated;
    this.board.push({ guess, pattern: feedback(guess, this.secret, this.game.lexicon) });
    this.hints = { level: 0 };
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
    const level = Math.min(this.hints.level + 1, LAST_HINT);
    // The first hint is a count, which takes no search.
    const wantsOptimal = level === 2;
    const question = { rankBy: 'bits', top: 1, wantsOptimal } as const;
    const advice = await advise(this.game, [this.board], question, this.request.run);
    this.hints = { level, word: wantsOptimal ? advice.recommended?.word : this.hints.word };
    const hint = hintOn(advice, this.hints.word ?? '', level);
    if (this.format === 'json') write(toJson({ hint }, 0));
    else if (this.format === 'table') print([hint]);
    else printAside([hint]);
  }

  private async finish(): Promise<void> {
    const { board, secret, request } = this;
    const result = isSolved(board)
      ? `You found it in ${counted(board.length, 'guess', 'guesses')}.`
      : `The word was ${secret}.`;
    if (this.format === 'table') print([result, '']);
    else if (this.format !== 'json') printAside([result]);
    if (board.length > 0) {
      const review = await reviewGame(this.game, board, secret, request.run);
      // Its notes would take the word for some day's real answer, or repeat those of the lists.
      await presentNext(reviewPresentation({ ...review, notes: [] }, request.quiet), request);
    }
    this.say('Type new for another game, or quit.');
  }

  private draw(): string {
    return this.coded.words[this.coded.drawSecret(new Dice(1, this.seed, 0), 0)];
  }

  private accepted(text: string, where: string): string {
    const { lexicon } = this.game;
    const word = typedWord(lexicon, text, where);
    if (wordId(lexicon, word) !== undefined) return word;
    const meant = wordMeant(lexicon, word);
    throw new InputError(
      `${where}: ${quoted(word)} is no accepted word${meant ? `: did you mean ${meant}?` : '. Try another.'}`,
    );
  }

  private requireOpen(): void {
    if (this.isOver) throw new InputError('This game is over. Type new, or quit.');
  }

  private state() {
    const { board, isOver, secret, game } = this;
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
      screen: () => ['', ...this.env.render({ highContrast: looks.highContrast }).split('\n'), ''],
    };
  }

  private get format() {
    return chosenFormat(this.request);
  }

  private say(...lines: string[]): void {
    if (!this.request.quiet) printAside(lines);
  }
}
