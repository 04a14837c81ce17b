import { type Advice, isOver } from '../../../advice/advice.js';
import { type JournalGame, journalLine } from '../../../files/journal.js';
import { addToJournal } from '../../../files/journal-file.js';
import { DEFAULT_MAX_GUESSES } from '../../../game/board.js';
import { WORDLE_LENGTH } from '../../../lexicon/built-in.js';
import { disagreementWith } from '../../../solver/notes.js';
import { localDate } from '../../../support/dates.js';
import { plainCause } from '../../../support/errors.js';
import { ExitCode } from '../../exit-code.js';
import { printAside, printNotes } from '../../output/streams.js';
import type { SolveFlags } from './flags.js';

/** Holds a finished game until the player leaves it, so that a row can still be corrected. */
export class JournalKeeper {
  /** Of the game under way. Its day is that of its first row, since it may end after midnight. */
  private current: { date?: string; answer?: string; isDeclined?: boolean } = {};
  private finished?: JournalGame;
  private lacksAnswer = false;

  constructor(private readonly flags: SolveFlags) {}

  /** Call it whenever the board changes, or the player names the answer. */
  follow(advice: Advice, named?: string): void {
    const { lexicon, hard, maxGuesses } = advice.game;
    const { board } = advice.boards[0].position;
    const isDaily =
      advice.boards.length === 1 &&
      lexicon.length === WORDLE_LENGTH &&
      maxGuesses === DEFAULT_MAX_GUESSES &&
      board.length <= maxGuesses &&
      !this.flags.answers;
    const isKept = this.flags.journal && !this.current.isDeclined && isDaily && isOver(advice);
    const guesses = board.map(({ guess }) => guess);
    // A mistyped answer must not undo a good one.
    if (named && !disagreementWith(named, board, lexicon)) this.current.answer = named;
    const answer = advice.solved ? guesses.at(-1) : this.current.answer;
    if (board.length > 0) this.current.date ??= this.flags.date ?? localDate();
    const wasHeld = this.finished !== undefined;
    const fits = isKept && answer !== undefined && !disagreementWith(answer, board, lexicon);
    this.hold(fits ? { date: this.current.date, guesses, answer, hard } : undefined);
    this.lacksAnswer = isKept && !fits && !advice.solved;
    if (fits && !wasHeld)
      this.say('This game goes into your journal when you leave it. Type forget to keep it out.');
    if (this.lacksAnswer && !named)
      this.say('A lost game goes into your journal once review or share has its answer.');
  }

  forget(): void {
    this.current.isDeclined = true;
    this.lacksAnswer = false;
    this.hold(undefined);
    this.say('This game stays out of your journal.');
  }

  /** Writes the game, if it is finished, and is ready for the next. */
  readonly leave = (): void => {
    const { finished, lacksAnswer } = this;
    [this.current, this.lacksAnswer] = [{}, false];
    if (lacksAnswer) this.say('Without its answer, the game stays out of your journal.');
    if (!finished) return;
    try {
      const isNew = addToJournal(finished);
      this.say(
        isNew
          ? 'Saved in your journal. "wordle-solver stats" sums it up.'
          : 'Your journal has this game already.',
      );
    } catch (error) {
      printNotes([`The game is not in your journal. ${plainCause(error)} Its line is:`]);
      printAside([journalLine(finished)]);
    }
    // Only now, so that no signal can end the process before the line is written.
    this.hold(undefined);
  };

  /** Signals are caught only while a game is held: a handler would have to wait for any search. */
  private hold(current: JournalGame | undefined): void {
    if (Boolean(current) !== Boolean(this.finished)) {
      const listen = current ? 'on' : 'off';
      process[listen]('exit', this.leave);
      for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process[listen](signal, this.onSignal);
    }
    this.finished = current;
  }

  private readonly onSignal = (signal?: NodeJS.Signals): void => {
    if (signal === 'SIGHUP') {
      // With its terminal gone, Node may fail to exit in the usual way.
      this.leave();
      process.kill(process.pid, signal);
    } else if (signal === 'SIGTERM') process.exit(ExitCode.terminated);
    // Another listener is a search, and then Ctrl-C only cuts that short.
    else if (process.listenerCount('SIGINT') === 1) process.exit(ExitCode.interrupted);
  };

  private say(line: string): void {
    if (!this.flags.quiet) printAside([line]);
  }
}
