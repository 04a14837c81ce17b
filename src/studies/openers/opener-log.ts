import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksum, fingerprint } from '../../lexicon/fingerprint.js';
import { NO_WIN } from '../../search/searcher.js';
import type { Game } from '../../solver/position.js';
import { plainCause } from '../../support/errors.js';
import { quotedPath } from '../../support/text.js';

const FORMAT_VERSION = 1;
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
 * The results of `openers --exact`, a line each: word, `=` or `>=`, total and checksum, between tabs.
 * Each process appends to a file of its own and reads them all, so shards can share a folder,
 * and a line that a kill cut short is only work to do again.
 */
export class OpenerLog {
  private readonly prefix: string;
  private readonly noWinFrom: number;
  private readonly path: string;

  constructor(
    private readonly folder: string,
    { lexicon, hard, maxGuesses }: Game,
    writer: string,
  ) {
    const key = `${fingerprint(lexicon)}-${hard ? 'hard' : 'easy'}-${maxGuesses}`;
    this.prefix = `exact_openers-v${FORMAT_VERSION}-${key}-`;
    this.noWinFrom = lexicon.weights ? NO_WIN : LEAST_NO_WIN;
    this.path = join(folder, `${this.prefix}${writer}.tsv`);
  }

  read(): OpenerCost[] {
    return readdirSync(this.folder)
      .filter((name) => name.startsWith(this.prefix))
      .flatMap((name) => readFileSync(join(this.folder, name), 'utf8').split(/\r?\n/))
      .flatMap((line) => {
        const [word, relation, total] = line.split('\t');
        const cost = { word, total: Number(total), isExact: relation === '=' };
        if (line !== this.logLine(cost)) return [];
        return cost.total >= this.noWinFrom ? { ...cost, total: NO_WIN } : cost;
      });
  }

  /** The line break comes first, to close any line that was cut. */
  append(cost: OpenerCost): void {
    try {
      appendFileSync(this.path, `\n${this.logLine(cost)}`);
    } catch (error) {
      throw new Error(
        `Cannot save progress to ${quotedPath(this.path)}: ${plainCause(error)}. Mend that and run again to resume.`,
      );
    }
  }

  private logLine({ word, total, isExact }: OpenerCost): string {
    const text = `${word}\t${isExact ? '=' : '>='}\t${total}`;
    return `${text}\t${checksum(this.prefix, text)}`;
  }
}
