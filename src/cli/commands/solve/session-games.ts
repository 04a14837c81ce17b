import type { Header } from '../../../game/choices.js';
import { newGame } from '../../../game/game.js';
import { withWordList } from '../../../lexicon/lexicon.js';
import type { WrittenRow } from '../../../notation/parse-board.js';
import { type Mode, modeFields } from '../../../rules/mode.js';
import { localDate } from '../../../support/dates.js';
import { resolveChoices, runFor } from '../../game-request.js';
import { type SolveFlags, type SolveRequest, shapeOfRows, solveRequest } from './request.js';

function inMode(request: SolveRequest, mode: Mode): SolveRequest {
  const { game } = request;
  return mode === game.mode
    ? request
    : { ...request, game: newGame(game.lexicon, { ...game, ...modeFields(mode) }) };
}

/** Chooses each game of a session, from the flags, its own header, and what the player has changed for all. */
export class SessionGames {
  private mode?: Mode;
  private readonly skipped = new Set<string>();

  constructor(
    private readonly flags: SolveFlags,
    /** Of the game under way, if that was pasted with one. */
    public header?: Header,
  ) {}

  withMode(request: SolveRequest, mode: Mode): SolveRequest {
    const changed = inMode(request, mode);
    this.mode = mode;
    return changed;
  }

  /** A word that the game refuses is not its answer either, in this game or the next. */
  without(request: SolveRequest, word: string): SolveRequest {
    this.skipped.add(word);
    return this.withoutSkipped(request);
  }

  /** A game may start on another day than the last, with a row of another length, or with a pattern for each of several boards. */
  async startingWith(rows: readonly WrittenRow[], last: SolveRequest): Promise<SolveRequest> {
    const { boards, lexicon, date } = last.game;
    const shape = rows.length > 0 ? shapeOfRows(rows, this.flags) : { boards, length: lexicon.length };
    const layers = { header: this.header, session: { mode: this.mode } };
    const { mode = 'easy', date: named } = resolveChoices(this.flags, shape, layers);
    const day = named ?? (lexicon.past && localDate());
    // The lists are read again only for other words, since a file may be a pipe.
    const hasSameWords = shape.boards === boards && shape.length === lexicon.length && day === date;
    if (hasSameWords) return inMode({ ...last, isDayNamed: named !== undefined }, mode);
    return this.withoutSkipped(await solveRequest(this.flags, shape, layers));
  }

  private withoutSkipped(request: SolveRequest): SolveRequest {
    const { game } = request;
    const words = game.lexicon.words.filter((word) => !this.skipped.has(word));
    if (words.length === game.lexicon.words.length) return request;
    const run = runFor({ ...this.flags, cache: false });
    return { ...request, game: { ...game, lexicon: withWordList(game.lexicon, words) }, run };
  }
}
