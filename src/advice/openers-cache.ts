import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { kernelFor } from '../kernel/ranking-kernel.js';
import { WORDLE_LENGTH } from '../lexicon/built-in.js';
import { checksum, fingerprint } from '../lexicon/fingerprint.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { newGame, type Position, positionAfter } from '../solver/position.js';
import {
  type Measure,
  mustGuessCandidate,
  type RankedGuess,
  type Ranking,
  rankGuesses,
  rowsWhere,
  TIE,
} from '../solver/ranking.js';
import { plainCause } from '../support/errors.js';
import { quotedPath } from '../support/text.js';
import { ensureWritableFolder, writeFileAtomic } from '../support/write-file.js';
import { type Effort, UNOBSERVED } from './engine.js';

/** Part of the key, so a change of format finds no old file. */
const FORMAT_VERSION = 1;
const NEW_LINE = 0x0a;
const HEADER = 'rank,word,bits,remaining,worst,probability';
/** The checksum covers the name too, so that another list's file fails under this one's name. */
const CHECKSUM_ENDING = '.crc32';
const CUSTOM_FILES_KEPT = 4;
const ABANDONED_MILLISECONDS = 60 * 60 * 1000;

function parseRow(line: string): RankedGuess {
  const [rank, word, bits, remaining, worst, probability] = line.split(',');
  return { rank: +rank, word, bits: +bits, remaining: +remaining, worst: +worst, probability: +probability };
}

const formatRow = ({ rank, word, bits, remaining, worst, probability }: RankedGuess): string =>
  `${rank},${word},${bits},${remaining},${worst},${probability}\n`;

/** Reads only as far as it is asked to, which is mostly ten lines. */
function rankingIn(bytes: Buffer): Ranking {
  const rows: RankedGuess[] = [];
  let start = bytes.indexOf(NEW_LINE) + 1;
  function at(index: number): RankedGuess {
    while (rows.length <= index) {
      const end = bytes.indexOf(NEW_LINE, start);
      rows.push(parseRow(bytes.toString('utf8', start, end)));
      start = end + 1;
    }
    return rows[index];
  }
  const last = parseRow(bytes.toString('utf8', bytes.lastIndexOf(NEW_LINE, -2) + 1));
  return {
    size: last.rank,
    at,
    wordAt: (index) => at(index).word,
    probabilityAt: (index) => at(index).probability,
  };
}

/** The ranking by another measure, with the same ties as a ranking made afresh. */
function reranked(lexicon: Lexicon, byBits: Ranking, rankBy: Measure): Ranking {
  const wordId = new Map(lexicon.words.map((word, id) => [word, id]));
  const rows = rowsWhere(byBits, byBits.size);
  const preference = rows.map(({ word }) => {
    const id = wordId.get(word) ?? 0;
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
    probabilityAt: (index) => rows[order[index]].probability,
    at: (index) => ({ ...rows[order[index]], rank: index + 1 }),
  };
}

/** Every opener of one lexicon, ranked by bits, as a CSV file with a checksum beside it. */
class OpenersCache {
  private readonly prefix: string;

  constructor(
    readonly folder: string,
    private readonly lexicon: Lexicon,
  ) {
    const { isCustom, list, length, answersOnly, weights } = lexicon;
    const kind = `${list}${length}${answersOnly ? 'a' : 'g'}${weights ? 'f' : 'u'}`;
    this.prefix = `starting_guesses-${isCustom ? 'custom' : kind}-v${FORMAT_VERSION}-`;
  }

  private get name(): string {
    return `${this.prefix}${fingerprint(this.lexicon)}.csv`;
  }

  private get path(): string {
    return join(this.folder, this.name);
  }

  /** Whether a built-in list has a file, judged by name alone: hashing the words would slow a mid-game call. */
  exists(): boolean {
    try {
      const names = readdirSync(this.folder).filter((name) => name.startsWith(this.prefix));
      return names.some((name) => names.includes(name + CHECKSUM_ENDING));
    } catch {
      return false;
    }
  }

  /** Undefined if the file is missing or is not as it was written. */
  read(rankBy: Measure): Ranking | undefined {
    let bytes: Buffer;
    try {
      bytes = readFileSync(this.path);
      if (readFileSync(this.path + CHECKSUM_ENDING, 'utf8').trim() !== checksum(this.name, bytes))
        return undefined;
    } catch {
      return undefined;
    }
    const byBits = rankingIn(bytes);
    return rankBy === 'bits' ? byBits : reranked(this.lexicon, byBits, rankBy);
  }

  /** Throws if a write would fail, before any time is spent on what to write. */
  checkWritable(): void {
    ensureWritableFolder(this.folder);
    // Permission is not enough: the disk may be full.
    const probe = join(this.folder, `${this.prefix}${process.pid}.tmp`);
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
    writeFileAtomic(this.path + CHECKSUM_ENDING, `${checksum(this.name, bytes)}\n`);
    this.removeOldFiles();
  }

  private removeOldFiles(): void {
    const files = readdirSync(this.folder)
      .filter((name) => name.startsWith(this.prefix))
      .map((name) => join(this.folder, name))
      .map((path) => ({ path, age: Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) }))
      .sort((a, b) => a.age - b.age);
    const others = files.filter(({ path }) => path.endsWith('.csv') && path !== this.path);
    const abandoned = files.filter(({ path, age }) => path.endsWith('.tmp') && age > ABANDONED_MILLISECONDS);
    for (const { path } of [
      ...others.slice(this.lexicon.isCustom ? CUSTOM_FILES_KEPT - 1 : 0),
      ...abandoned,
    ]) {
      rmSync(path, { force: true });
      rmSync(path + CHECKSUM_ENDING, { force: true });
    }
  }
}

export interface CachedRanking {
  ranking: Ranking;
  notes: string[];
  /** Writes the cache if that is due, which need not keep the player waiting. Returns more notes. */
  afterwards?: () => string[];
}

/** Fewer guess and candidate pairs than this are ranked well within a second. */
const LONG_WORK = 300_000_000;

function unwritableNote(cache: OpenersCache, error: unknown): string {
  const cause = plainCause(error instanceof Error ? (error.cause ?? error) : error);
  return `Cannot write the openers cache in ${quotedPath(cache.folder)}: ${cause}. Set \`cacheDir\`, or use \`cache: false\`.`;
}

/** The ranking of some boards. One empty board's comes from the openers cache, which a first run fills. */
export async function cachedRanking(
  open: readonly Position[],
  rankBy: Measure,
  { cacheFolder, observer }: Effort,
): Promise<CachedRanking> {
  const [
    {
      game: { lexicon },
      board,
      candidates,
    },
  ] = open;
  const isOpening = open.length === 1 && board.length === 0 && !mustGuessCandidate(open);
  const isWanted = isOpening || (open.length === 1 && !lexicon.isCustom && lexicon.length === WORDLE_LENGTH);
  const cache = isWanted && cacheFolder !== undefined ? new OpenersCache(cacheFolder, lexicon) : undefined;
  const stored = isOpening ? cache?.read(rankBy) : undefined;
  const { watch } = candidates.length * lexicon.words.length < LONG_WORK ? UNOBSERVED : observer;
  // The cache holds the ranking by bits, and measuring a long list twice would double the wait.
  const measure = isOpening && cache ? 'bits' : rankBy;
  const made = stored ?? (await watch('Ranking', (report) => rankGuesses(open, measure, report)));
  const ranking = stored || measure === rankBy ? made : reranked(lexicon, made, rankBy);
  if (!cache || stored || (!isOpening && cache.exists())) return { ranking, notes: [] };
  try {
    cache.checkWritable();
  } catch (error) {
    return { ranking, notes: [unwritableNote(cache, error)] };
  }
  const afterwards = () => {
    try {
      cache.write(isOpening ? made : rankGuesses([positionAfter(newGame(lexicon), [])]));
      return [];
    } catch (error) {
      return [unwritableNote(cache, error)];
    }
  };
  return { ranking, notes: [], afterwards };
}
