import { type Advice, isOver } from '../../../advice/advice.js';
import { journalLine } from '../../../files/journal.js';
import { addToJournal } from '../../../files/journal-file.js';
import { DEFAULT_MAX_GUESSES } from '../../../game/board.js';
import type { PlayedGame } from '../../../game/played-game.js';
import { gameShape, isDaily } from '../../../solver/game.js';
import { disagreementWith } from '../../../solver/notes.js';
import { localDate } from '../../../support/dates.js';
import { plainCause } from '../../../support/errors.js';
import { saveOnExit } from '../../interrupt.js';
import { printAside, printNotes } from '../../output/streams.js';
import type { SolveFlags } from './request.js';

/** Holds a finished game until the player leaves it, so that a row can still be corrected. */
export class JournalKeeper {
  /** Of the game under way. Its day is that of its first row, since it may end after midnight. */
  private current: { date?: string; answer?: string; isDeclined?: boolean } = {};
  private finished?: PlayedGame;
  private lacksAnswer = false;

  constructor(private readonly flags: SolveFlags) {}

  /** Of the game under way, or of one that starts now. */
  get day(): string {
    return this.current.date ?? this.flags.date ?? localDate();
  }

  /** Call it whenever the board changes, or the player names the answer. */
  follow(advice: Advice, named?: string): void {
    const { game } = advice;
    const { lexicon, maxGuesses } = game;
    const { board } = advice.boards[0].position;
    const fitsJournal =
      isDaily(gameShape(game)) && maxGuesses === DEFAULT_MAX_GUESSES && board.length <= maxGuesses;
    const isKept = this.flags.journal && !this.current.isDeclined && fitsJournal && isOver(advice);
    const guesses = board.map(({ guess }) => guess);
    // A mistyped answer must not undo a good one.
    if (named && !disagreementWith(named, board, lexicon)) this.current.answer = named;
    const answer = advice.solved ? guesses.at(-1) : this.current.answer;
    if (board.length > 0) this.current.date = this.day;
    const wasHeld = this.finished !== undefined;
    const fits = isKept && answer !== undefined && !disagreementWith(answer, board, lexicon);
    this.hold(
      fits
        ? {
            date: this.current.date,
            rows: guesses.map((word) => ({ word })),
            answer,
            won: advice.solved,
            mode: game.mode,
          }
        : undefined,
    );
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

  private hold(entry: PlayedGame | undefined): void {
    this.finished = entry;
    saveOnExit(this.leave, entry !== undefined);
  }

  private say(line: string): void {
    if (!this.flags.quiet) printAside([line]);
  }
}
