import { flagsForLimit } from '../support/address-limit.js';
import { ExitCode } from './exit-code.js';

/**
 * Under `ulimit -v`, hands the whole call to a second Node that fits, and returns true.
 * This comes before any work: a kernel may be refused only after the input has been used up.
 */
export function rerunUnderLimit(): boolean {
  const flags = flagsForLimit();
  if (flags.every((flag) => process.execArgv.includes(flag))) return false;
  const child = process
    .getBuiltinModule('node:child_process')
    .spawn(process.execPath, [...flags, ...process.execArgv, ...process.argv.slice(1)], { stdio: 'inherit' });
  // A terminal sends its Ctrl-C to both processes, and a second one would mean "stop without saving".
  const isOnTerminal = [0, 1, 2].some(process.getBuiltinModule('node:tty').isatty);
  process.on('SIGINT', () => isOnTerminal || child.kill('SIGINT'));
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  child.on('error', ({ message }) => {
    console.error(`Error: Cannot start Node again (${message}). Lift the limit of "ulimit -v".`);
    process.exit(ExitCode.failed);
  });
  child.on('exit', (code, signal) => {
    process.exitCode = code ?? ExitCode.failed;
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  });
  return true;
}
