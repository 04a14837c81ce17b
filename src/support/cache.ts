import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureWritableFolder, writeFileAtomic } from './write-file.js';

export function checksum(...parts: (string | NodeJS.ArrayBufferView)[]): string {
  // Loaded here, since a mid-game call never gets this far.
  const { crc32 } = process.getBuiltinModule('node:zlib');
  return parts
    .reduce<number>((sum, part) => crc32(part, sum), 0)
    .toString(16)
    .padStart(8, '0');
}

/** Files that hold the same sort of result. Each is named `<name>-<key>.<ending>`. */
export interface Shelf {
  /** With the format's version, so that a change of format finds no old file. */
  name: string;
  ending: string;
  /** A new file pushes out all but so many, itself included. Default: none is removed. */
  kept?: number;
}

const CHECKSUM_ENDING = '.crc32';
/** No write takes this long, so an older draft is that of a run that was killed. */
const ABANDONED_MILLISECONDS = 60 * 60 * 1000;

/**
 * Results that can be worked out again. What is not as it was written counts as missing: a whole file has a checksum
 * beside it, and each line of a log ends in one. Checksums cover the name, so that nothing passes for another key's.
 */
export class Cache {
  constructor(readonly folder: string) {}

  /** Whether the shelf has any file, judged by names alone. */
  has(shelf: Shelf): boolean {
    return this.namesOn(shelf).some((name, _, names) => names.includes(name + CHECKSUM_ENDING));
  }

  read(shelf: Shelf, key: string): Buffer | undefined {
    const { name, path } = this.file(shelf, key);
    try {
      const bytes = readFileSync(path);
      return readFileSync(path + CHECKSUM_ENDING, 'utf8').trim() === checksum(name, bytes)
        ? bytes
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** Parallel runs write the same bytes, so the file and its checksum agree whichever run ends last. */
  write(shelf: Shelf, key: string, text: string): void {
    const { name, path } = this.file(shelf, key);
    ensureWritableFolder(this.folder);
    writeFileAtomic(path, text);
    writeFileAtomic(path + CHECKSUM_ENDING, `${checksum(name, text)}\n`);
    this.removeOldFiles(shelf, name);
  }

  /** For what only spares somebody a repeat, and is not worth a message if it cannot be written. */
  writeIfAble(shelf: Shelf, key: string, text: string): void {
    try {
      this.write(shelf, key, text);
    } catch {}
  }

  /** Throws if a write would fail, before any time is spent on what to write. */
  checkWritable(shelf: Shelf): void {
    ensureWritableFolder(this.folder);
    // Permission is not enough: the disk may be full.
    const probe = join(this.folder, `${shelf.name}-${process.pid}.tmp`);
    try {
      writeFileSync(probe, 'probe');
    } finally {
      rmSync(probe, { force: true });
    }
  }

  /** The sound lines of all logs on a shelf. */
  readLogs(shelf: Shelf): string[] {
    return this.namesOn(shelf)
      .flatMap((name) => readFileSync(join(this.folder, name), 'utf8').split(/\r?\n/))
      .flatMap((line) => {
        const text = line.slice(0, line.lastIndexOf('\t'));
        return line === withChecksum(shelf, text) ? text : [];
      });
  }

  /** The line break comes first, to close any line that a kill cut short. */
  appendToLog(shelf: Shelf, key: string, line: string): void {
    appendFileSync(this.file(shelf, key).path, `\n${withChecksum(shelf, line)}`);
  }

  private file(shelf: Shelf, key: string): { name: string; path: string } {
    const name = `${shelf.name}-${key}.${shelf.ending}`;
    return { name, path: join(this.folder, name) };
  }

  private namesOn(shelf: Shelf): string[] {
    try {
      return readdirSync(this.folder).filter((name) => name.startsWith(`${shelf.name}-`));
    } catch {
      return [];
    }
  }

  private removeOldFiles(shelf: Shelf, newest: string): void {
    const { ending, kept = Number.POSITIVE_INFINITY } = shelf;
    const files = this.namesOn(shelf)
      .filter((name) => name !== newest && !name.endsWith(CHECKSUM_ENDING))
      .map((name) => join(this.folder, name))
      .map((path) => ({ path, age: Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) }))
      .sort((a, b) => a.age - b.age);
    const older = files.filter(({ path }) => path.endsWith(`.${ending}`));
    const abandoned = files.filter((file) => !older.includes(file) && file.age > ABANDONED_MILLISECONDS);
    for (const { path } of [...older.slice(kept - 1), ...abandoned]) {
      rmSync(path, { force: true });
      rmSync(path + CHECKSUM_ENDING, { force: true });
    }
  }
}

const withChecksum = ({ name }: Shelf, text: string): string => `${text}\t${checksum(`${name}-`, text)}`;
