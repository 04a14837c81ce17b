import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { kernelFor } from '../kernel/ranking-kernel.js';
import { checksum, fingerprint } from '../lexicon/fingerprint.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { ensureWritableFolder, writeFileAtomic } from '../support/write-file.js';
import { type Measure, type RankedGuess, type Ranking, rowsWhere, TIE } from './ranking.js';

/** Part of the key, so a change of format finds no old file. */
const FORMAT_VERSION = 1;
const HEADER = 'rank,word,bits,remaining,worst,probability';
/** Files kept for each built-in list, and for all custom lists together. */
const FILES_KEPT = 4;
const ABANDONED_MILLISECONDS = 60 * 60 * 1000;

function parseRow(line: string): RankedGuess {
  const [rank, word, bits, remaining, worst, probability] = line.split(',');
  return { rank: +rank, word, bits: +bits, remaining: +remaining, worst: +worst, probability: +probability };
}

const formatRow = ({ rank, word, bits, remaining, worst, probability }: RankedGuess): string =>
  `${rank},${word},${bits},${remaining},${worst},${probability}\n`;

/** The ranking by another measure, with the same ties as a ranking made afresh. */
function reranked(lexicon: Lexicon, byBits: Ranking, rankBy: Measure): Ranking {
  const idOf = new Map(lexicon.words.map((word, id) => [word, id]));
  const rows = rowsWhere(byBits, byBits.size);
  const preference = rows.map(({ word }) => {
    const id = idOf.get(word) ?? 0;
    return lexicon.isAnswer[id] ? id : id + lexicon.words.length;
  });
  rows.sort((a, b) => b.probability - a.probability || preference[a.rank - 1] - preference[b.rank - 1]);
  const order = kernelFor(lexicon).sortDescending(
    Float64Array.from(rows, (row) => -row[rankBy]),
    TIE,
  );
  return {
    size: rows.length,
    wordAt: (index) => rows[order[index]].word,
    at: (index) => ({ ...rows[order[index]], rank: index + 1 }),
  };
}

/** Every opener of one lexicon, ranked by bits, as a CSV file with a checksum beside it. */
export class OpenersCache {
  readonly path: string;
  private readonly checksumPath: string;
  private readonly prefix: string;

  constructor(
    readonly folder: string,
    private readonly lexicon: Lexicon,
  ) {
    this.prefix = `starting_guesses-${lexicon.isCustom ? 'custom' : lexicon.list}-`;
    this.path = join(folder, `${this.prefix}${fingerprint(lexicon)}-v${FORMAT_VERSION}.csv`);
    this.checksumPath = `${this.path}.crc32`;
  }

  exists(): boolean {
    return existsSync(this.path) && existsSync(this.checksumPath);
  }

  /** Undefined if the file is missing or is not as it was written. */
  read(rankBy: Measure): Ranking | undefined {
    let lines: string[];
    try {
      const bytes = readFileSync(this.path);
      if (readFileSync(this.checksumPath, 'utf8').trim() !== this.checksumOf(bytes)) return undefined;
      lines = bytes.toString().split('\n');
    } catch {
      return undefined;
    }
    const byBits: Ranking = {
      size: lines.length - 2,
      wordAt: (index) => lines[index + 1].split(',', 2)[1],
      at: (index) => parseRow(lines[index + 1]),
    };
    return rankBy === 'bits' ? byBits : reranked(this.lexicon, byBits, rankBy);
  }

  /** Throws if a write would fail, before any time is spent on what to write. */
  checkWritable(): void {
    ensureWritableFolder(this.folder);
    // Permission is not enough: the disk may be full.
    const probe = `${this.path}.${process.pid}.tmp`;
    writeFileAtomic(probe, HEADER);
    rmSync(probe, { force: true });
  }

  /** Parallel runs write the same bytes, so the two files agree whichever run ends last. */
  write(byBits: Ranking): void {
    // Spreadsheets need a byte-order mark to read other alphabets.
    let text = `${this.lexicon.alphabet ? '\ufeff' : ''}${HEADER}\n`;
    for (let index = 0; index < byBits.size; index++) text += formatRow(byBits.at(index));
    const bytes = Buffer.from(text);
    writeFileAtomic(this.path, bytes);
    writeFileAtomic(this.checksumPath, `${this.checksumOf(bytes)}\n`);
    this.removeOldFiles();
  }

  /** Covers the key too, so another list's files fail under this one's name. */
  private checksumOf(bytes: Buffer): string {
    return checksum(this.path.slice(this.path.lastIndexOf(this.prefix)), bytes);
  }

  private removeOldFiles(): void {
    const files = readdirSync(this.folder)
      .filter((name) => name.startsWith(this.prefix))
      .map((name) => join(this.folder, name))
      .map((path) => ({ path, age: Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) }))
      .sort((a, b) => a.age - b.age);
    const others = files.filter(({ path }) => path.endsWith('.csv') && path !== this.path);
    const abandoned = files.filter(({ path, age }) => path.endsWith('.tmp') && age > ABANDONED_MILLISECONDS);
    for (const { path } of [...others.slice(FILES_KEPT - 1), ...abandoned]) {
      rmSync(path, { force: true });
      rmSync(`${path}.crc32`, { force: true });
    }
  }
}
