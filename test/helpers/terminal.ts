import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { cleanEnv, launcher } from './cli.js';

const shellQuote = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/** Runs a built command on a real pseudo-terminal, which the system's `script` provides. */
export function openTerminal(args, { bin, env, columns = 80 } = {}) {
  const command = [process.execPath, launcher(bin), ...args].map(shellQuote).join(' ');
  const line = `stty cols ${columns} rows 24; exec ${command}`;
  const scriptArgs =
    process.platform === 'linux' ? ['-qefc', line, '/dev/null'] : ['-q', '/dev/null', 'sh', '-c', line];
  const child = spawn('script', scriptArgs, {
    env: cleanEnv({ TERM: 'xterm-256color', SHELL: '/bin/sh', ...env }),
  });
  let raw = '';
  let seen = 0;
  let ended = false;
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    raw += chunk;
  });
  const exited = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status) => {
      ended = true;
      resolve(status);
    });
  });
  const text = () => stripVTControlCharacters(raw).replaceAll('\r', '');
  return {
    exited,
    text,
    raw: () => raw,
    type: (keys) => child.stdin.write(keys),
    /** Waits until `expected` appears in output not yet waited for, and returns the output up to it. */
    async waitFor(expected) {
      for (const deadline = Date.now() + 30_000; ; ) {
        const at = text().indexOf(expected, seen);
        if (at >= 0) {
          const from = seen;
          seen = at + expected.length;
          return text().slice(from, seen);
        }
        if (ended || Date.now() > deadline)
          throw new Error(`the command did not print "${expected}":\n${text()}`);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    },
  };
}
