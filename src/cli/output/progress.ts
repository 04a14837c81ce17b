import { SingleBar } from 'cli-progress';
import { steadyClock } from '../../support/dates.js';
import type { Report, TrackOptions } from '../../support/run.js';
import { interruptible } from '../interrupt.js';
import { terminalOn } from './streams.js';

interface Progress {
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
function startProgress(label: string, flags: { quiet?: boolean }): Progress {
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
        const format = `${label}${total > 0 ? ' [{bar}] {value}/{total}{left}' : ''}{detail}`;
        bar = new SingleBar({ format, barsize: 20, clearOnComplete: true, linewrap: true });
        bar.start(total, done, payload);
      }
      bar.setTotal(total);
      bar.update(done, payload);
    },
    stop: () => bar?.stop(),
  };
}

/** Runs long work under a bar. */
export async function withProgress<Result>(
  label: string,
  flags: { quiet?: boolean },
  work: (report: Report) => Result | Promise<Result>,
  { canStop }: TrackOptions = {},
): Promise<Result> {
  const progress = startProgress(label, flags);
  // Ctrl-C may end the process from inside the work.
  process.on('exit', progress.stop);
  try {
    return await interruptible(() => work(progress.update), canStop);
  } finally {
    process.off('exit', progress.stop);
    progress.stop();
  }
}
