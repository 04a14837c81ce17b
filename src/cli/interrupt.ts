import { ExitCode } from './exit-code.js';

/**
 * Runs long work that can stop early. The first Ctrl-C aborts the signal and sets the exit code,
 * so the work can return what it has; a second one ends the process at once.
 */
export async function withInterrupt<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const interrupt = () => {
    if (controller.signal.aborted) process.exit(ExitCode.interrupted);
    process.exitCode = ExitCode.interrupted;
    controller.abort();
  };
  // First out of any `withProgress` that called, whose own hold on the signal would undo this one.
  await undefined;
  process.on('SIGINT', interrupt);
  try {
    return await work(controller.signal);
  } finally {
    process.off('SIGINT', interrupt);
  }
}
