import type { Advice } from '../../../advice/advice.js';
import type { PlayedGame } from '../../../game/played-game.js';
import { disagreementWith } from '../../../solver/position.js';
import { localDate } from '../../../support/dates.js';
import { saveOnExit } from '../../interrupt.js';
import { isDailyPuzzle, journalEntry, saveGame, whyNotKept } from '../../journal-entry.js';
import { printAside } from '../../output/streams.js';
import type { SolveRequest } from './request.js';

/** What is known of the game under way. */
interface Current {
  /** The day of its first row, since it may end after midnight. */
  startedOn?: string;
  answer?: string;
  isDeclined?: boolean;
  /** The player's own word on whether it was that day's puzzle. */
  saidDaily?: boolean;
}

/** Holds a finished game until the player leaves it, so that a row can still be corrected. */
export class JournalKeeper {
  private current: Current = {};
  private finished?: { game: PlayedGame; isDaily?: boolean };

  constructor(private readonly options: { isOn: boolean; quiet?: boolean }) {}

  /** Whether the player is still to say if the finished game was the daily puzzle. */
  get isAsking(): boolean {
    return this.finished !== undefined && (this.finished.isDaily ?? this.current.saidDaily) === undefined;
  }

  /** Call it whenever the board changes, or the player names the answer. */
  follow({ game, boards }: Advice, { isDayNamed }: SolveRequest, named?: string): void {
    const { current } = this;
    const { board } = boards[0].position;
    const fits = (word?: string) => (word && !disagreementWith(word, board, game.lexicon) ? word : undefined);
    // A mistyped answer must not undo a good one.
    current.answer = fits(named) ?? fits(current.answer);
    current.startedOn = board.length > 0 ? (current.startedOn ?? localDate()) : undefined;
    const day = (isDayNamed && game.date) || (current.startedOn ?? localDate());
    const wasHeld = this.finished !== undefined;
    const isKept = this.options.isOn && !current.isDeclined && !whyNotKept(game, board);
    const entry = isKept && journalEntry(game, board, current.answer, day);
    this.hold(entry ? { game: entry, isDaily: isDailyPuzzle(entry, day, isDayNamed) } : undefined);
    if (isKept && !wasHeld)
      this.say('This game goes into your journal when you leave it. Type forget to keep it out.');
  }

  answer(isDaily: boolean): void {
    this.current.saidDaily = isDaily;
  }

  forget(): void {
    this.current.isDeclined = true;
    this.hold(undefined);
    this.say('This game stays out of your journal.');
  }

  /** Writes the game, if it is finished, and is ready for the next. */
  readonly leave = (): void => {
    const { finished, current } = this;
    this.current = {};
    if (!finished) return;
    const { game, isDaily = current.saidDaily } = finished;
    saveGame(isDaily ? game : { ...game, date: undefined }, this.options.quiet);
    // Only now, so that no signal can end the process before the line is written.
    this.hold(undefined);
  };

  private hold(finished: JournalKeeper['finished']): void {
    this.finished = finished;
    saveOnExit(this.leave, finished !== undefined);
  }

  private say(line: string): void {
    if (!this.options.quiet) printAside([line]);
  }
}
