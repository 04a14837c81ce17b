import { type Advice, documentOf, isOver, recommendationOf } from '../../../advice/advice.js';
import { reviewGame } from '../../../advice/review.js';
import { boardTokens, type WrittenRow, writtenRows } from '../../../game/parse-board.js';
import { looksLikePattern } from '../../../game/tile-symbols.js';
import { typedWord, withWordList } from '../../../lexicon/lexicon.js';
import { InputError } from '../../../support/errors.js';
import { quoted } from '../../../support/text.js';
import { formatOf, type Presentation, present, toJson } from '../../output/present.js';
import { reviewPresentation } from '../../output/review.js';
import { print, printAside, textWidth, wrap, write } from '../../output/streams.js';
import { renderRow } from '../../output/tiles.js';
import type { SolveFlags } from './flags.js';
import { adviceAfter, type Game, gameFor } from './game.js';
import { hintOn, LAST_HINT } from './hints.js';
import { finishUp, showAdvice } from './reply.js';
import { boardGrid } from './screen.js';
import { problemIn } from './sentences.js';

/** One game after another. State changes only once a line has proved good, so a bad one loses nothing. */
export class Session {
  private readonly notesShown = new Set<string>();
  /** How much of this turn the player has asked to see. */
  private hints = 0;

  constructor(
    private game: Game,
    private rows: readonly WrittenRow[],
    private advice: Advice,
    private readonly flags: SolveFlags,
  ) {}

  get label(): string {
    if (isOver(this.advice)) return this.game.boards === 1 ? 'review, new or quit> ' : 'new or quit> ';
    const word = this.visibleSuggestion;
    return `row ${this.rows.length + 1}${word ? ` [${word}]` : ''}> `;
  }

  /** Shows a new turn: all of it, or under `--no-spoilers` only the tiles. */
  async start(): Promise<void> {
    const { flags, advice } = this;
    if (flags.spoilers || advice.solved) await this.show();
    else if (this.format === 'table' && this.rows.length > 0) print(this.tiles());
    finishUp(advice, flags);
    if (!isOver(advice) || this.game.boards > 1 || flags.quiet) return;
    printAside([
      advice.solved
        ? 'Type review to see how well you played.'
        : 'No rows are left. Type review and the answer to see how well you played.',
    ]);
  }

  async show(): Promise<void> {
    const notes = this.advice.notes.filter((note) => !this.notesShown.has(note));
    for (const note of notes) this.notesShown.add(note);
    if (this.format === 'json') write(toJson(documentOf(this.advice), 0));
    else await showAdvice({ ...this.advice, notes }, this.game.flags);
    if (this.format === 'table') print(['']);
    if (!this.flags.spoilers) this.hints = LAST_HINT;
  }

  async addRows(line: string): Promise<void> {
    const tokens = boardTokens(line);
    if (tokens.length === 0) return;
    if (tokens.length > 1 || tokens[0].includes(':')) {
      return this.moveTo(writtenRows(line, this.flags, this.rows));
    }
    if (!looksLikePattern(tokens[0])) {
      throw new InputError(
        `${quoted(line)} is neither a command nor a row. Give a word with its tiles, as in "raise bygbb", or type help.`,
      );
    }
    return this.moveTo(
      writtenRows('', this.flags, [
        ...this.rows,
        { word: this.suggestion(this.visibleSuggestion), tiles: tokens[0] },
      ]),
    );
  }

  undo(): Promise<void> {
    if (this.rows.length === 0) throw new InputError('There is no row to take back. Add one first.');
    return this.moveTo(this.rows.slice(0, -1));
  }

  restart(): Promise<void> {
    this.notesShown.clear();
    return this.moveTo([]);
  }

  /** A word that the game refuses is not its answer either, in this game or the next. */
  skip(named?: string): Promise<void> {
    const word = named
      ? typedWord(this.game.rules.lexicon, named, 'skip')
      : this.suggestion(this.visibleSuggestion);
    printAside([`Leaving out "${word}".`]);
    const { rules, effort } = this.game;
    return this.moveTo(this.rows, {
      ...this.game,
      rules: {
        ...rules,
        lexicon: withWordList(
          rules.lexicon,
          rules.lexicon.words.filter((other) => other !== word),
        ),
      },
      effort: { ...effort, cacheFolder: undefined },
    });
  }

  list(): void {
    const lists = this.advice.boards.map(({ candidates }) => candidates.map(({ word }) => word));
    const lines = lists.map((words, at) =>
      (lists.length > 1 ? [`Board ${at + 1}:`, ...words] : words).join(' '),
    );
    if (this.format === 'json') write(toJson({ candidates: lists.length > 1 ? lists : lists[0] }, 0));
    else if (this.format === 'table') print(lines.flatMap((line) => wrap(line, textWidth())));
    else print(lists.length > 1 ? lines : lists[0]);
  }

  hint(): void {
    const word = this.suggestion(recommendationOf(this.advice));
    this.hints = Math.min(this.hints + 1, LAST_HINT);
    const hint = hintOn(this.advice, word, this.hints);
    if (this.format === 'json') write(toJson({ hint }, 0));
    else print([hint]);
  }

  async review(answer?: string): Promise<void> {
    const { rules, effort, boards } = this.game;
    if (boards > 1) throw new InputError('A review is for a game of one board.');
    if (!isOver(this.advice) && !answer)
      throw new InputError('A review would spoil this game. Finish it, or type review and the answer.');
    const secret = answer && typedWord(rules.lexicon, answer, 'review');
    const review = await reviewGame(rules, this.advice.boards[0].position.board, secret, effort);
    await this.present(reviewPresentation(review, this.flags.quiet));
  }

  private get format() {
    return formatOf(this.flags);
  }

  private get visibleSuggestion(): string | undefined {
    return this.flags.spoilers || this.hints === LAST_HINT ? recommendationOf(this.advice) : undefined;
  }

  private suggestion(word: string | undefined): string {
    if (word) return word;
    throw new InputError(
      isOver(this.advice)
        ? 'This game is over. Type new, or undo.'
        : 'No word has been suggested. Type the word too.',
    );
  }

  private tiles(): string[] {
    if (this.game.boards > 1) return boardGrid(this.advice.boards, false);
    return this.advice.boards[0].position.board.map(renderRow);
  }

  /** A stream of results is easier to read as one JSON document a line. */
  private async present(result: Presentation): Promise<void> {
    if (this.format === 'json') write(toJson(result.json(), 0));
    else await present(result, this.flags);
  }

  private async moveTo(rows: readonly WrittenRow[], given = this.game): Promise<void> {
    const game = this.rows.length === 0 && rows.length > 0 ? await gameFor(rows, this.flags, given) : given;
    const advice = await adviceAfter(game, rows);
    const problem = problemIn(advice);
    if (problem && rows.length > this.rows.length) {
      throw new InputError(`${problem}\nThe row was not added. Type it again, or undo an earlier one.`);
    }
    [this.game, this.rows, this.advice, this.hints] = [game, rows, advice, 0];
    await this.start();
  }
}
