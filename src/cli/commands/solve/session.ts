import { boardTokens, type WrittenRow, writtenRows } from '../../../game/parse-board.js';
import { looksLikePattern } from '../../../game/tile-symbols.js';
import { parseWord } from '../../../game/word.js';
import { InputError } from '../../../support/errors.js';
import { quoted } from '../../../support/text.js';
import { formatOf } from '../../output/format.js';
import { type Presentation, present, toJson } from '../../output/present.js';
import { print, printAside, textWidth, wrap, write } from '../../output/streams.js';
import type { Game } from './game.js';
import { hintOn, LAST_HINT } from './hints.js';
import { showTurn, suggestionOf, type Turn } from './turn.js';

/** One game after another. State changes only once a line has proved good, so a bad one loses nothing. */
export class Session {
  private readonly notesShown = new Set<string>();
  /** How much of this turn the player has asked to see. */
  private hints = 0;

  constructor(
    private game: Game,
    private rows: readonly WrittenRow[],
    private turn: Turn,
  ) {}

  get label(): string {
    if (this.turn.isOver) return this.game.boards === 1 ? 'review, new or quit> ' : 'new or quit> ';
    const word = this.visibleSuggestion;
    return `row ${this.rows.length + 1}${word ? ` [${word}]` : ''}> `;
  }

  /** Shows a new turn: all of it, or under `--no-spoilers` only the tiles. */
  async start(): Promise<void> {
    const { flags, boards } = this.game;
    const { isOver } = this.turn;
    const isSolved = this.turn.boards.every(({ solved }) => solved);
    if (flags.spoilers || isSolved) await this.show();
    else if (this.format === 'table' && this.rows.length > 0) print(await this.tiles());
    this.turn.afterwards?.();
    if (!isOver || boards > 1 || flags.quiet) return;
    printAside([
      isSolved
        ? 'Type review to see how well you played.'
        : 'No rows are left. Type review and the answer to see how well you played.',
    ]);
  }

  async show(): Promise<void> {
    const notes = (this.turn.presentation.notes ?? []).filter((note) => !this.notesShown.has(note));
    for (const note of notes) this.notesShown.add(note);
    if (this.format === 'json') write(toJson(this.turn.presentation.json(), 0));
    else
      await showTurn({ ...this.turn, presentation: { ...this.turn.presentation, notes } }, this.game.flags);
    if (this.format === 'table') print(['']);
    if (!this.game.flags.spoilers) this.hints = LAST_HINT;
  }

  async addRows(line: string): Promise<void> {
    const tokens = boardTokens(line);
    if (tokens.length === 0) return;
    if (tokens.length > 1 || tokens[0].includes(':')) {
      return this.moveTo([...this.rows, ...writtenRows(line, this.rows.length + 1)]);
    }
    if (!looksLikePattern(tokens[0])) {
      throw new InputError(
        `${quoted(line)} is neither a command nor a row. Give a word with its tiles, as in "raise bygbb", or type help.`,
      );
    }
    return this.moveTo([...this.rows, { word: this.suggestion(this.visibleSuggestion), tiles: tokens[0] }]);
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
      ? parseWord(named, 'skip', this.game.rules.lexicon.length)
      : this.suggestion(this.visibleSuggestion);
    printAside([`Leaving out "${word}".`]);
    return this.moveTo(this.rows, this.game.without(word));
  }

  list(): void {
    const lists = this.turn.boards.map(({ candidates }) => candidates.map(({ word }) => word));
    const lines = lists.map((words, at) =>
      (lists.length > 1 ? [`Board ${at + 1}:`, ...words] : words).join(' '),
    );
    if (this.format === 'json') write(toJson({ candidates: lists.length > 1 ? lists : lists[0] }, 0));
    else if (this.format === 'table') print(lines.flatMap((line) => wrap(line, textWidth())));
    else print(lists.length > 1 ? lines : lists[0]);
  }

  hint(): void {
    const word = this.suggestion(suggestionOf(this.turn));
    this.hints = Math.min(this.hints + 1, LAST_HINT);
    const hint = hintOn(this.turn, word, this.hints);
    if (this.format === 'json') write(toJson({ hint }, 0));
    else print([hint]);
  }

  async review(answer?: string): Promise<void> {
    const { rules, flags, boards } = this.game;
    if (boards > 1) throw new InputError('A review is for a game of one board.');
    if (!this.turn.isOver && !answer)
      throw new InputError('A review would spoil this game. Finish it, or type review and the answer.');
    const { reviewOf } = await import('../review/run.js');
    const secret = answer && parseWord(answer, 'review', rules.lexicon.length);
    await this.present(await reviewOf(rules, this.turn.boards[0].position.board, secret, flags));
  }

  private get format() {
    return formatOf(this.game.flags);
  }

  private get visibleSuggestion(): string | undefined {
    return this.game.flags.spoilers || this.hints === LAST_HINT ? suggestionOf(this.turn) : undefined;
  }

  private suggestion(word: string | undefined): string {
    if (word) return word;
    throw new InputError(
      this.turn.isOver
        ? 'This game is over. Type new, or undo.'
        : 'No word has been suggested. Type the word too.',
    );
  }

  private async tiles(): Promise<string[]> {
    if (this.game.boards > 1) return (await import('./boards-screen.js')).boardGrid(this.turn.boards, false);
    return this.turn.boards[0].position.board.map((await import('../../output/tiles.js')).renderRow);
  }

  /** A stream of results is easier to read as one JSON document a line. */
  private async present(result: Presentation): Promise<void> {
    if (this.format === 'json') write(toJson(result.json(), 0));
    else await present(result, this.game.flags);
  }

  private async moveTo(rows: readonly WrittenRow[], given = this.game): Promise<void> {
    const game = this.rows.length === 0 && rows.length > 0 ? await given.fittedTo(rows) : given;
    const turn = await game.turnAfter(rows);
    if (turn.problem && rows.length > this.rows.length) {
      throw new InputError(`${turn.problem}\nThe row was not added. Type it again, or undo an earlier one.`);
    }
    [this.game, this.rows, this.turn, this.hints] = [game, rows, turn, 0];
    await this.start();
  }
}
