import { partOf, type Report, type Run } from '../support/run.js';

/** A ranking, a search for the solver's word, and one for the word played. Each takes time in proportion to the candidates. */
const PIECES_A_ROW = 3;
/** A search starts with its small groups, which are the slowest for their size. As measured on 50,000 words. */
const PACE = 2 / 3;
const STEPS = 1000;

/** Reports the rankings and searches of a review as one piece of work. `sizes` are the candidates of its rows. */
export class ReviewProgress {
  /** For the rankings and searches. */
  readonly run: Run;
  private done = 0;
  private size = 0;
  /** The pieces that are expected and not begun. */
  private ahead = 0;

  constructor(
    private readonly sizes: readonly number[],
    whole: Run,
    private readonly report: Report,
  ) {
    this.run = { ...whole, track: (...call) => partOf(whole, this.startPiece()).track(...call) };
  }

  startRow(at: number): void {
    this.size = this.sizes[at];
    this.ahead = PIECES_A_ROW * this.sizes.slice(at).reduce((sum, size) => sum + size);
  }

  private startPiece(): Report {
    const { done: before, size } = this;
    this.done += size;
    this.ahead = Math.max(0, this.ahead - size);
    return (done, total) => {
      const passed = before + size * (done / total) ** PACE;
      this.report(Math.round((STEPS * passed) / (this.done + this.ahead)), STEPS);
    };
  }
}
