import { type Advice, isOver } from '../../../advice/advice.js';
import { hintedWord, hintOn, LAST_HINT } from '../../../advice/hints.js';
import { adviceDocument } from '../../../advice/solution.js';
import { sharedRows } from '../../../game/boards.js';
import { modeName } from '../../../game/mode.js';
import { boardTokens, type WrittenRow, writtenRows } from '../../../game/parse-board.js';
import { looksLikePattern } from '../../../game/tile-symbols.js';
import { typedWord, withWordList, wordId } from '../../../lexicon/lexicon.js';
import { wordMeant } from '../../../solver/corrections.js';
import { newGame } from '../../../solver/game.js';
import { InputError } from '../../../support/errors.js';
import { quoted } from '../../../support/text.js';
import { runFor } from '../../game-request.js';
import { chosenFormat, toJson } from '../../output/present.js';
import { print, printAside, write } from '../../output/streams.js';
import { renderRow } from '../../output/tiles.js';
import type { Playable } from '../../prompt.js';
import { JournalKeeper } from './journal.js';
import { finishUp, showAdvice } from './reply.js';
import { adviceAfter, type SolveFlags, type SolveRequest, shapeOfRows, solveRequest } from './request.js';
import { boardGrid } from './screen.js';
import { problemIn } from './sentences.js';

export const GAME_OVER = 'This game is over. Type new, or undo.';

/** One game after another. State changes only once a line has proved good, so a bad one loses nothing. */
export class Session implements Playable {
  readonly journal: JournalKeeper;
  private readonly notesShown = new Set<string>();
  /** How much of this turn the player has asked to see. */
  private hints = 0;
  private readonly skipped = new Set<string>();
  /** The word that the prompt offers, once the player has seen one. */
  private revealed?: string;

  constructor(
    public request: SolveRequest,
    private rows: readonly WrittenRow[],
    public advice: Advice,
    /** With the player's later choices, for a first row that turns out to be of another game. */
    private flags: SolveFlags,
  ) {
    this.journal = new JournalKeeper(flags);
  }

  get label(): string {
    if (isOver(this.advice))
      return this.request.game.boards === 1 ? 'review, new or quit> ' : 'new or quit> ';
    return `row ${this.rows.length + 1}${this.revealed ? ` [${this.revealed}]` : ''}> `;
  }

  /** Shows a new turn: all of it, or under `--no-spoilers` only the tiles. */
  async start(): Promise<void> {
    const { request: flags, advice } = this;
    if (flags.spoilers || advice.solved) await this.show(true);
    else if (this.format === 'table' && this.rows.length > 0) print(this.tiles());
    finishUp(advice, flags);
    if (isOver(advice) && this.request.game.boards === 1 && !flags.quiet)
      printAside([
        advice.solved
          ? 'Type review to see how well you played, or share.'
          : 'No rows are left. Type review and the answer to see how well you played.',
      ]);
    this.journal.follow(advice);
  }

  async show(isTurn = false): Promise<void> {
    const notes = this.advice.notes.filter((note) => !this.notesShown.has(note));
    for (const note of notes) this.notesShown.add(note);
    if (this.format === 'json') write(toJson(adviceDocument(this.advice), 0));
    else await showAdvice({ ...this.advice, notes }, this.request, isTurn);
    if (this.format === 'table') print(['']);
    this.revealed = this.advice.recommended?.word;
  }

  /** "hint bygb" is a row of a four-letter game, but "review buggy" is a command. */
  isMove(line: string): boolean {
    const [word, tiles = ''] = line.split(/\s+/);
    return looksLikePattern(tiles) && (tiles.includes('/') || [...tiles].length === word.length);
  }

  async move(line: string): Promise<void> {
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
      writtenRows('', this.flags, [...this.rows, { word: this.suggestion(this.revealed), tiles: tokens[0] }]),
    );
  }

  /** Corrects the word of a row, its tiles or both, and keeps the later rows. */
  fix([number = '', ...parts]: readonly string[]): Promise<void> {
    const at = Number(number.replace(/:$/, '')) - 1;
    const old = this.rows[at];
    if (!old || parts.length === 0) {
      const which =
        this.rows.length === 0
          ? 'There is no row to correct. Add one first.'
          : `Give a row from 1 to ${this.rows.length} and its word or tiles, as in "fix 1 bygbb".`;
      throw new InputError(which);
    }
    const text = parts.join(' ');
    const [half, ...more] = boardTokens(text);
    const isHalf = more.length === 0 && !half.includes(':');
    const isTiles =
      looksLikePattern(half) && wordId(this.request.game.lexicon, half.toLowerCase()) === undefined;
    const row = isTiles ? `${old.word}:${half}` : `${half}:${old.tiles}`;
    const rows = writtenRows(isHalf ? row : text, this.flags, this.rows.slice(0, at));
    return this.moveTo([...rows, ...this.rows.slice(at + 1)], this.request, at);
  }

  /** Turns hard mode on or off; without a word, to the other. */
  setHard(setting?: string): Promise<void> {
    const { game } = this.request;
    if (setting !== undefined && !['on', 'off', 'ultra'].includes(setting))
      throw new InputError('Type hard, hard on, hard off or hard ultra.');
    const chosen = {
      hard: setting ? setting !== 'off' : game.mode === 'easy',
      ultraHard: setting === 'ultra',
    };
    const changed = newGame(game.lexicon, { ...game, ...chosen });
    this.flags = { ...this.flags, ...chosen, typed: new Set([...this.flags.typed, 'hard']) };
    printAside([chosen.hard ? `${modeName(changed.mode)} is on.` : 'Hard mode is off.']);
    return this.moveTo(this.rows, { ...this.request, game: changed });
  }

  undo(): Promise<void> {
    if (this.rows.length === 0) throw new InputError('There is no row to take back. Add one first.');
    return this.moveTo(this.rows.slice(0, -1));
  }

  restart(): Promise<void> {
    this.journal.leave();
    this.notesShown.clear();
    return this.moveTo([]);
  }

  /** A word that the game refuses is not its answer either, in this game or the next. */
  skip(named?: string): Promise<void> {
    const word = named ? typedWord(this.request.game.lexicon, named, 'skip') : this.suggestion(this.revealed);
    printAside([`Leaving out "${word}".`]);
    this.skipped.add(word);
    return this.moveTo(this.rows, this.withoutSkipped(this.request));
  }

  /** The next step of this turn's hints. The last names a word, which the prompt then offers. */
  nextHint(): string {
    if (isOver(this.advice)) throw new InputError(GAME_OVER);
    this.hints = Math.min(this.hints + 1, LAST_HINT);
    if (this.hints === LAST_HINT) this.revealed ??= hintedWord(this.advice);
    return hintOn(this.advice, this.hints);
  }

  get format() {
    return chosenFormat(this.flags);
  }

  private suggestion(word: string | undefined): string {
    if (word) return word;
    throw new InputError(isOver(this.advice) ? GAME_OVER : 'No word has been suggested. Type the word too.');
  }

  private tiles(): string[] {
    if (this.request.game.boards > 1) return boardGrid(this.advice.boards, false);
    return this.advice.boards[0].position.board.map(renderRow);
  }

  private withoutSkipped(request: SolveRequest): SolveRequest {
    const { game } = request;
    const words = game.lexicon.words.filter((word) => !this.skipped.has(word));
    if (words.length === game.lexicon.words.length) return request;
    const run = runFor({ ...this.flags, cache: false });
    return { ...request, game: { ...game, lexicon: withWordList(game.lexicon, words) }, run };
  }

  /** A game may start on a later day than the last, with a row of another length, or with a pattern for each of several boards. */
  private async requestFor(rows: readonly WrittenRow[], last: SolveRequest): Promise<SolveRequest> {
    const { boards, lexicon, date = this.journal.day } = last.game;
    const shape = rows.length > 0 ? shapeOfRows(rows, this.flags) : { boards, length: lexicon.length };
    const isSame = shape.boards === boards && shape.length === lexicon.length && date === this.journal.day;
    return isSame ? last : this.withoutSkipped(await solveRequest(this.flags, shape));
  }

  /** Questions on the words that the lists lack, from this row on. They are used all the same. */
  private typosIn({ game: { lexicon }, boards }: Advice, from: number): { row: number; word: string }[] {
    return sharedRows(boards.map(({ position }) => position.board)).flatMap(({ guess }, at) => {
      const word =
        at >= from && wordId(lexicon, guess) === undefined && wordMeant(lexicon, guess, this.revealed);
      return word ? { row: at + 1, word } : [];
    });
  }

  /** `changed` is the first row that is new. */
  private async moveTo(
    rows: readonly WrittenRow[],
    given = this.request,
    changed = this.rows.length,
  ): Promise<void> {
    const request = this.rows.length === 0 || rows.length === 0 ? await this.requestFor(rows, given) : given;
    const advice = await adviceAfter(request, rows);
    const problem = problemIn(advice);
    const typos = this.typosIn(advice, changed);
    if (problem && changed < rows.length) {
      const advised =
        changed < this.rows.length
          ? 'The row was not changed.'
          : 'The row was not added. Type it again, or correct an earlier one with fix.';
      const questions = typos.map(({ row, word }) => `Row ${row} is no accepted word: did you mean ${word}?`);
      throw new InputError([problem, ...questions, advised].join('\n'));
    }
    [this.request, this.rows, this.advice, this.hints, this.revealed] = [request, rows, advice, 0, undefined];
    await this.start();
    printAside(
      typos.map(
        ({ row, word }) => `Row ${row} is no accepted word: did you mean ${word}? Type "fix ${row} ${word}".`,
      ),
    );
  }
}
