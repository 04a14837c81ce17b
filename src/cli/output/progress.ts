import { runInNewContext } from 'node:vm';
import { SingleBar } from 'cli-progress';
import type { Report } from '../../advice/engine.js';
import { steadyClock } from '../../support/dates.js';
import { errorCode } from '../../support/errors.js';
import { ExitCode } from '../exit-code.js';
import { terminalOn } from './streams.js';

export interface Progress {
  update: Report;
  stop(): void;
}

const QUIET_MILLISECONDS = 300;

/** If the rest goes at the pace so far. */
export function timeLeft(milliseconds: number, done: number, total: number): string {
  if (done === 0) return '';
  const seconds = Math.ceil(((milliseconds / 1000) * (total - done)) / done);
  return `, about ${seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}

/** A bar on standard error that shows only on a terminal, and only once the work has taken long enough to notice. */
export function startProgress(label: string, flags: { quiet?: boolean }): Progress {
  const startedAt = steadyClock();
  const isWanted = terminalOn('stderr') && !flags.quiet;
  let bar: SingleBar | undefined;
  return {
    update(done, total, detail = '') {
      const spent = steadyClock() - startedAt;
      if (!isWanted || spent < QUIET_MILLISECONDS) return;
      const payload = { left: timeLeft(spent, done, total), detail: detail && `; ${detail}` };
      if (!bar) {
        // `linewrap` cuts a long line; the alternative changes a terminal mode that a kill would leave set.
        const format = `${label} [{bar}] {value}/{total}{left}{detail}`;
        bar = new SingleBar({ format, barsize: 20, clearOnComplete: true, linewrap: true });
        bar.start(total, done, payload);
      }
      bar.setTotal(total);
      bar.update(done, payload);
    },
    stop: () => bar?.stop(),
  };
}

/** Runs work under a bar. Ctrl-C ends the process at once, unless the work has since set up its own answer to it. */
export async function withProgress<Result>(
  label: string,
  flags: { quiet?: boolean },
  work: (report: Report) => Result | Promise<Result>,
): Promise<Result> {
  const progress = startProgress(label, flags);
  // A prompt keeps the terminal in raw mode, where Ctrl-C is only a key that waits to be read.
  const isRaw = terminalOn('stdin')?.isRaw;
  if (isRaw) process.stdin.setRawMode(false);
  // Work inside this work may be what ends the process.
  process.on('exit', progress.stop);
  try {
    // No signal handler runs while a kernel is busy, but this can break into one.
    return await runInNewContext('run()', { run: () => work(progress.update) }, { breakOnSigint: true });
  } catch (error) {
    if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
    process.exit(ExitCode.interrupted);
  } finally {
    process.off('exit', progress.stop);
    progress.stop();
    if (isRaw) process.stdin.setRawMode(true);
  }
}
