import type { Observer, Report } from './engine.js';

// As measured on 50,000 words: the time for each candidate, and how the time spent grows with the work done.
// A search starts with its small groups, which are the slowest for their size.
const SEARCH = { share: 1, power: 2 / 3 };
const RANKING = { share: 0.28, power: 1 };
/** That of the solver's word, and that of the played one. */
const SEARCHES_A_ROW = 2;
const STEPS = 1000;

/** Reports the rankings and searches of a review as one piece of work. `sizes` are the candidates of its rows. */
export class ReviewProgress implements Observer {
  private done = 0;
  private size = 0;
  /** The searches that are expected and not begun. */
  private ahead = 0;

  constructor(
    private readonly sizes: readonly number[],
    private readonly observer: Observer,
    private readonly report: Report,
  ) {}

  startRow(at: number): void {
    this.size = this.sizes[at];
    this.ahead = SEARCHES_A_ROW * this.sizes.slice(at).reduce((sum, size) => sum + size);
  }

  /** Each piece still runs under the observer, which is how Ctrl-C breaks into it, but shows no bar of its own. */
  watch: Observer['watch'] = (label, work) => {
    const { share, power } = label === 'Ranking' ? RANKING : SEARCH;
    const [before, weight] = [this.done, this.size * share];
    this.done += weight;
    if (label !== 'Ranking') this.ahead = Math.max(0, this.ahead - weight);
    const report: Report = (done, total) => {
      const passed = before + weight * (done / total) ** power;
      this.report(Math.round((STEPS * passed) / (this.done + this.ahead)), STEPS);
    };
    return this.observer.watch(label, () => work(report));
  };

  interruptible: Observer['interruptible'] = (work) => this.observer.interruptible(work);
}
