import { type Advice, advise, isOver } from '../../../advice/advice.js';
import { hintedWord, hintOn, LAST_HINT } from '../../../advice/hints.js';
import { adviceDocument } from '../../../advice/solution.js';
import { type Header, headerChoices, headerNotes } from '../../../game/choices.js';
import { gameShape } from '../../../game/game.js';
import type { WrittenGame } from '../../../game/played-game.js';
import { typedWord, wordId } from '../../../lexicon/lexicon.js';
import { sharedRows, toBoards } from '../../../notation/boards.js';
import { boardTokens, type WrittenRow } from '../../../notation/parse-board.js';
import { shareHeaders } from '../../../notation/share-header.js';
import { looksLikePattern, tileShare } from '../../../notation/tile-symbols.js';
import { modeName } from '../../../rules/mode.js';
import { wordMeant } from '../../../solver/corrections.js';
import { InputError } from '../../../support/errors.js';
import { quoted } from '../../../support/text.js';
import { DAILY_QUESTION, yesOrNo } from '../../journal-entry.js';
import { discreet } from '../../output/discretion.js';
import { chosenFormat, toJson } from '../../output/present.js';
import { print, printAside, printNotes, write } from '../../output/streams.js';
import { renderRow } from '../../output/tiles.js';
import type { Playable } from '../../prompt.js';
import { JournalKeeper } from './journal-keeper.js';
import { PastedGrid } from './pasted-grid.js';
import { finishUp, showAdvice } from './reply.js';
import { adviceAfter, readRows, type SolveFlags, type SolveRequest } from './request.js';
import { boardGrid } from './screen.js';
import { problemIn } from './sentences.js';
import { SessionGames } from './session-games.js';

export const GAME_OVER = 'This game is over. Type new, or undo.';

/** One game after another. State changes only once a line has proved good, so a bad one loses nothing. */
export class Session implements Playable {
  readonly journal: JournalKeeper;
  private readonly notesShown = new Set<string>();
  /** How much of this turn the player has asked to see. */
  private hints = 0;
  /** The word that the prompt offers, once the player has seen one. */
  private revealed?: string;
  private rows: readonly WrittenRow[];
  private grid = new PastedGrid();
  private readonly games: SessionGames;

  constructor(
    public request: SolveRequest,
    played: WrittenGame,
    public advice: Advice,
    private readonly flags: SolveFlags,
  ) {
    this.rows = played.rows;
    this.games = new SessionGames(flags, played.mode && played);
    this.journal = new JournalKeeper({ isOn: flags.journal && !flags.secret, quiet: flags.quiet });
  }

  get label(): string {
    if (this.grid.isWaiting) return this.grid.label;
    if (this.journal.isAsking) return DAILY_QUESTION;
    if (isOver(this.advice))
      return this.request.game.boards === 1 ? 'review, new or quit> ' : 'new or quit> ';
    return `row ${this.rows.length + 1}${this.revealed ? ` [${discreet(this.revealed)}]` : ''}> `;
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
          : 'Type review to see how well you played. If you know the answer, add it: review WORD.',
      ]);
    this.journal.follow(advice, flags);
  }

  async show(isTurn = false): Promise<void> {
    const notes = this.unseen(this.advice.notes);
    if (this.format === 'json') write(toJson(adviceDocument(this.advice), 0));
    else await showAdvice({ ...this.advice, notes }, this.request, isTurn);
    if (this.format === 'table') print(['']);
    this.revealed = isOver(this.advice) ? undefined : this.advice.recommended?.word;
  }

  /** "hint bygb" is a row of a four-letter game, but "review buggy" is a command. */
  isMove(line: string): boolean {
    const [word, tiles = ''] = line.split(/\s+/);
    const { lexicon } = this.request.game;
    const takesWords = this.grid.isWaiting || (this.flags.secret !== undefined && !isOver(this.advice));
    if (takesWords && wordId(lexicon, word.toLowerCase()) !== undefined)
      return this.grid.isWaiting || tiles === '';
    return looksLikePattern(tiles) && (tiles.includes('/') || [...tiles].length === word.length);
  }

  async move(line: string, next?: string): Promise<void> {
    const isDaily = this.journal.isAsking ? yesOrNo(line) : undefined;
    if (isDaily !== undefined) return this.journal.answer(isDaily);
    const [header] = shareHeaders(line);
    if (header) await this.startPaste(header);
    if (await this.addToGrid(line, next)) return;
    const tokens = boardTokens(line);
    if (tokens.length === 0) return;
    const isWordAlone = this.flags.secret !== undefined && tileShare(tokens[0]) < 1;
    if (tokens.length > 1 || tokens[0].includes(':') || isWordAlone)
      return this.moveTo(readRows(line, this.flags, this.rows).rows);
    if (!looksLikePattern(tokens[0])) {
      throw new InputError(
        `${quoted(line)} is neither a command nor a row. Give a word with its tiles, as in "raise bygbb", or type help.`,
      );
    }
    return this.addRows([{ word: this.suggestion(this.revealed), tiles: tokens[0] }]);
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
    const { rows } = readRows(isHalf && !this.flags.secret ? row : text, this.flags, this.rows.slice(0, at));
    return this.moveTo([...rows, ...this.rows.slice(at + 1)], this.request, at);
  }

  /** Turns hard mode on or off; without a word, to the other. */
  setHard(setting?: string): Promise<void> {
    const { game } = this.request;
    if (setting !== undefined && !['on', 'off', 'ultra'].includes(setting))
      throw new InputError('Type hard, hard on, hard off or hard ultra.');
    const isOn = setting ? setting !== 'off' : game.mode === 'easy';
    const mode = setting === 'ultra' ? 'ultra-hard' : isOn ? 'hard' : 'easy';
    const request = this.games.withMode(this.request, mode);
    printAside([isOn ? `${modeName(mode)} is on.` : 'Hard mode is off.']);
    return this.moveTo(this.rows, request);
  }

  undo(): Promise<void> {
    if (this.grid.isWaiting) return this.moveTo(this.rows);
    if (this.rows.length === 0) throw new InputError('There is no row to take back. Add one first.');
    return this.moveTo(this.rows.slice(0, -1));
  }

  restart(): Promise<void> {
    this.leaveGame();
    return this.moveTo([]);
  }

  skip(named?: string): Promise<void> {
    const word = named ? typedWord(this.request.game.lexicon, named, 'skip') : this.suggestion(this.revealed);
    printAside([`Leaving out "${word}".`]);
    return this.moveTo(this.rows, this.games.without(this.request, word));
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

  private unseen(notes: readonly string[]): string[] {
    return notes.filter((note) => this.notesShown.size < this.notesShown.add(note).size);
  }

  private leaveGame(header?: Header): void {
    this.journal.leave();
    this.notesShown.clear();
    this.games.header = header;
  }

  /** A paste is a game of its own, and has been played already, so it starts without advice. */
  private async startPaste(header?: Header): Promise<void> {
    if (this.rows.length > 0 && !isOver(this.advice))
      printAside(['The pasted game takes the place of the one under way.']);
    this.leaveGame(header);
    const request = await this.games.startingWith([], this.request);
    const { game, question, run } = request;
    this.advice = await advise(game, toBoards([], game.boards), { ...question, wantsOptimal: false }, run);
    [this.request, this.rows, this.revealed] = [request, [], undefined];
    this.grid = new PastedGrid(Boolean(header));
    const notes = this.unseen(headerNotes(headerChoices(gameShape(game), header), game));
    if (!this.flags.quiet) printNotes(notes);
  }

  /** Whether the line belonged to a pasted grid, as a row or as its words. */
  private async addToGrid(line: string, next?: string): Promise<boolean> {
    const wasWaiting = this.grid.isWaiting;
    const tiles = this.grid.tilesIn(line, next);
    if (tiles) {
      if (!wasWaiting && isOver(this.advice)) await this.startPaste();
      this.grid.addTiles(tiles);
      if (!wasWaiting) printAside(['A shared grid has no words. Type the words that you played, in order.']);
      return true;
    }
    const words = wasWaiting ? this.grid.wordsIn(line) : undefined;
    const rows = words && this.grid.addWords(words);
    if (rows) await this.addRows(rows);
    return words !== undefined;
  }

  private addRows(rows: readonly WrittenRow[]): Promise<void> {
    return this.moveTo(readRows('', this.flags, [...this.rows, ...rows]).rows);
  }

  private suggestion(word: string | undefined): string {
    if (word) return word;
    throw new InputError(isOver(this.advice) ? GAME_OVER : 'No word has been suggested. Type the word too.');
  }

  private tiles(): string[] {
    if (this.request.game.boards > 1) return boardGrid(this.advice.boards, false);
    return this.advice.boards[0].position.board.map(renderRow);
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
    const request =
      this.rows.length === 0 || rows.length === 0 ? await this.games.startingWith(rows, given) : given;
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
    this.grid = new PastedGrid(Boolean(this.games.header));
    await this.start();
    printAside(
      typos.map(
        ({ row, word }) => `Row ${row} is no accepted word: did you mean ${word}? Type "fix ${row} ${word}".`,
      ),
    );
  }
}
