import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksum, fingerprint } from '../lexicon/fingerprint.js';
import type { Rules } from '../solver/position.js';

const FORMAT_VERSION = 1;

/** What is known of an opener's total. */
export interface Finding {
  word: string;
  total: number;
  /** Otherwise the total is a lower bound. */
  isExact: boolean;
}

/**
 * The findings of `openers --exact`, a line each: word, `=` or `>=`, total and checksum, between tabs.
 * Each process appends to a file of its own and reads them all, so shards can share a folder,
 * and a line that a kill cut short is only work to do again.
 */
export class OpenerLog {
  private readonly prefix: string;
  readonly path: string;

  constructor(
    private readonly folder: string,
    { lexicon, hard, maxGuesses }: Rules,
    writer: string,
  ) {
    const key = `${fingerprint(lexicon)}-${hard ? 'hard' : 'easy'}-${maxGuesses}`;
    this.prefix = `exact_openers-v${FORMAT_VERSION}-${key}-`;
    this.path = join(folder, `${this.prefix}${writer}.tsv`);
  }

  read(): Finding[] {
    return readdirSync(this.folder)
      .filter((name) => name.startsWith(this.prefix))
      .flatMap((name) => readFileSync(join(this.folder, name), 'utf8').split(/\r?\n/))
      .flatMap((line) => {
        const [word, relation, total] = line.split('\t');
        const finding = { word, total: Number(total), isExact: relation === '=' };
        return line === this.lineOf(finding) ? [finding] : [];
      });
  }

  /** The line break comes first, to close any line that was cut. */
  append(finding: Finding): void {
    appendFileSync(this.path, `\n${this.lineOf(finding)}`);
  }

  private lineOf({ word, total, isExact }: Finding): string {
    const text = `${word}\t${isExact ? '=' : '>='}\t${total}`;
    return `${text}\t${checksum(this.prefix, text)}`;
  }
}
