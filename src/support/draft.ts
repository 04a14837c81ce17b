import { closeSync, fsyncSync, lstatSync, openSync, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode } from './errors.js';
import { stubbornFs } from './on-first-use.cjs';

/** No write takes this long, so such a draft's process id has passed to another program. */
const ABANDONED_MILLISECONDS = 24 * 60 * 60 * 1000;
/** How long a virus scanner or an indexer may hold a file, which on Windows stops a rename. */
const HELD_MILLISECONDS = 3000;
/** So much of a file's name starts its draft's, which must fit in 255 bytes too. */
const NAME_LENGTH = 70;

const DRAFT_ENDING = /\.(?<pid>\d+)-\w+\.tmp$/;

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

function isAbandoned(draft: string): boolean {
  const written = lstatSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const pid = Number(DRAFT_ENDING.exec(draft)?.groups?.pid);
  return Date.now() - written > ABANDONED_MILLISECONDS || !isRunning(pid);
}

/** A file's next content, which lies beside it until it is whole. It starts empty, and must be closed. */
export class Draft {
  readonly path: string;
  private readonly stem: string;
  private readonly old: Stats | undefined;

  constructor(private readonly file: string) {
    this.stem = join(dirname(file), basename(file).slice(0, NAME_LENGTH));
    this.path = `${this.stem}.${process.pid}-${Math.random().toString(36).slice(2, 8)}.tmp`;
    this.old = statSync(file, { throwIfNoEntry: false });
    closeSync(openSync(this.path, 'wx', this.old?.mode));
    process.on('exit', this.close);
    this.removeOthers(isAbandoned);
  }

  /** Removes the file's other drafts, which can then never replace it. */
  removeOthers(isUnwanted: (draft: string) => boolean = () => true): void {
    const folder = dirname(this.file);
    let names: string[] = [];
    // A folder may take files and yet refuse to list them.
    try {
      names = readdirSync(folder).filter((name) => DRAFT_ENDING.test(name));
    } catch {}
    for (const draft of names.map((name) => join(folder, name)))
      if (draft !== this.path && draft.replace(DRAFT_ENDING, '') === this.stem && isUnwanted(draft))
        stubbornFs().attempt.unlinkSync(draft);
  }

  /** Puts the draft in the file's place, with the file's mode and owner. */
  publish(): void {
    const { attempt, retry } = stubbornFs();
    const patience = () => ({ timeout: HELD_MILLISECONDS });
    const descriptor = retry.openSync(patience())(this.path, 'r+');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    if (this.old) {
      attempt.chownSync(this.path, this.old.uid, this.old.gid);
      attempt.chmodSync(this.path, this.old.mode);
    }
    retry.renameSync(patience())(this.path, this.file);
  }

  /** Removes the draft, unless it was published. */
  readonly close = (): void => {
    process.off('exit', this.close);
    stubbornFs().attempt.unlinkSync(this.path);
  };
}
