// All that the commands do about Ctrl-C. Where nothing here listens, it ends the process in the system's own way.
import { errorCode } from '../support/errors.js';
import { ExitCode } from './exit-code.js';
import { terminalOn } from './output/streams.js';

let controller: AbortController | undefined;
let stoppableWork = 0;
const savers = new Set<() => void>();

function currentController(): AbortController {
  controller ??= new AbortController();
  return controller;
}

/** Aborts at the first Ctrl-C during work that can stop. */
export const stopSignal = (): AbortSignal => currentController().signal;

/** A Ctrl-C that only cut a search short has not ended the game, so a prompt calls this after each line. */
export function forgetInterruption(): void {
  controller = undefined;
  process.exitCode = undefined;
}

/** Work that can stop gets one chance to return what it has. Otherwise the process ends at once. */
export function interrupt(): void {
  if (stoppableWork === 0 || stopSignal().aborted) process.exit(ExitCode.interrupted);
  process.exitCode = ExitCode.interrupted;
  currentController().abort();
}

function saveAll(): void {
  for (const save of savers) save();
}

function onHangUp(): void {
  // With its terminal gone, Node may fail to exit in the usual way.
  saveAll();
  process.removeAllListeners('SIGHUP').kill(process.pid, 'SIGHUP');
}

const onTerminate = (): void => process.exit(ExitCode.terminated);

/** Signals are caught only while something needs it: a handler has to wait for any search on this thread. */
function updateListeners(): void {
  const listeners = [
    ['SIGINT', interrupt, stoppableWork + savers.size],
    ['SIGHUP', onHangUp, savers.size],
    ['SIGTERM', onTerminate, savers.size],
    ['exit', saveAll, savers.size],
  ] as const;
  for (const [event, listener, needs] of listeners) {
    if (needs === 0) process.off(event, listener);
    else if (!process.listeners(event as NodeJS.Signals).includes(listener)) process.on(event, listener);
  }
}

/** While `isNeeded`, `save` runs however the process ends. */
export function saveOnExit(save: () => void, isNeeded: boolean): void {
  if (isNeeded) savers.add(save);
  else savers.delete(save);
  updateListeners();
}

async function heedingSignal<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  // First out of any `endingAtOnce` that called, whose own hold on the signal would undo this one.
  await undefined;
  stoppableWork++;
  updateListeners();
  try {
    return await work();
  } finally {
    stoppableWork--;
    updateListeners();
  }
}

/** No signal handler runs while a kernel is busy, but this can break into one. */
async function endingAtOnce<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    const { runInNewContext } = process.getBuiltinModule('node:vm');
    return await runInNewContext('work()', { work }, { breakOnSigint: true });
  } catch (error) {
    if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
    process.exit(ExitCode.interrupted);
  }
}

/** Runs long work so that Ctrl-C reaches it. */
export async function interruptible<Result>(
  work: () => Result | Promise<Result>,
  canStop = false,
): Promise<Result> {
  // A prompt keeps the terminal in raw mode, where Ctrl-C is only a key that waits to be read.
  const isRaw = terminalOn('stdin')?.isRaw;
  if (isRaw) process.stdin.setRawMode(false);
  try {
    return await (canStop ? heedingSignal : endingAtOnce)(work);
  } finally {
    if (isRaw) process.stdin.setRawMode(true);
  }
}
