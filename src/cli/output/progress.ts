import { SingleBar } from 'cli-progress';
import { terminalOn } from './streams.js';

export interface Progress {
  update(done: number, total: number, detail?: string): void;
  stop(): void;
}

const QUIET_MILLISECONDS = 1000;

/** A bar on standard error that shows only on a terminal, and only once the work has taken a second. */
export function startProgress(label: string, flags: { quiet?: boolean }): Progress {
  const startedAt = performance.now();
  const isWanted = terminalOn('stderr') && !flags.quiet;
  let bar: SingleBar | undefined;
  return {
    update(done, total, detail = '') {
      if (!isWanted || performance.now() - startedAt < QUIET_MILLISECONDS) return;
      if (!bar) {
        // `linewrap` cuts a long line; the alternative changes a terminal mode that a kill would leave set.
        const format = `${label} [{bar}] {value}/{total} {detail}`;
        bar = new SingleBar({ format, barsize: 20, clearOnComplete: true, linewrap: true });
        bar.start(total, done, { detail });
      }
      bar.setTotal(total);
      bar.update(done, { detail });
    },
    stop: () => bar?.stop(),
  };
}
