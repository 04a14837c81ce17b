import { fingerprint } from '../../lexicon/fingerprint.js';
import { USUAL_STEPS } from '../../lexicon/prior.js';
import { NO_WIN, type SearchSetup } from '../../search/searcher.js';
import { type Cache, checksum, type Shelf } from '../../support/cache.js';
import { plainCause } from '../../support/errors.js';
import { quotedPath } from '../../support/text.js';

/** Under equal weights, any total from this one on stands for no sure win. */
const LEAST_NO_WIN = 2 ** 28;

/** What is known of an opener's total. */
export interface OpenerCost {
  word: string;
  total: number;
  /** Otherwise the total is a lower bound. */
  isExact: boolean;
}

/**
 * The progress of a proof of the best openers, a line a word: the word, `=` or `>=`, and its total.
 * Each process appends to a file of its own and reads them all, so shards can share a folder.
 */
export class OpenerLog {
  private readonly shelf: Shelf;
  private readonly noWinFrom: number;

  constructor(
    private readonly cache: Cache,
    { game: { lexicon, mode, maxGuesses }, weights }: SearchSetup,
    private readonly writer: string,
  ) {
    // Totals are in the units of the search's weights. The lexicon settles those, unless they are finer than usual.
    const units = weights?.some((weight) => weight > USUAL_STEPS) ? checksum(weights) : '';
    this.shelf = {
      name: `exact_openers-v1-${fingerprint(lexicon)}${units}-${mode}-${maxGuesses}`,
      ending: 'tsv',
    };
    this.noWinFrom = lexicon.weights ? NO_WIN : LEAST_NO_WIN;
  }

  read(): OpenerCost[] {
    return this.cache.readLogs(this.shelf).map((line) => {
      const [word, relation, total] = line.split('\t');
      return {
        word,
        total: Number(total) >= this.noWinFrom ? NO_WIN : Number(total),
        isExact: relation === '=',
      };
    });
  }

  append({ word, total, isExact }: OpenerCost): void {
    try {
      this.cache.appendToLog(this.shelf, this.writer, `${word}\t${isExact ? '=' : '>='}\t${total}`);
    } catch (error) {
      throw new Error(
        `Cannot save progress in ${quotedPath(this.cache.folder)}: ${plainCause(error)}. Mend that and run again to resume.`,
      );
    }
  }
}
