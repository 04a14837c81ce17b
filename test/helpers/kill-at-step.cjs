// Preloaded into a command. It is killed before its change number KILL_AT_STEP in the folder KILL_IN, or halfway through a write.
const fs = require('node:fs');

const { KILL_AT_STEP, KILL_IN } = process.env;
const WRITES = ['writeFileSync', 'appendFileSync'];
const OTHERS = [
  'open',
  'mkdir',
  'rmdir',
  'rm',
  'unlink',
  'utimes',
  'chown',
  'chmod',
  'rename',
  'fsync',
  'truncate',
];
let step = 0;

for (const name of [...WRITES, ...OTHERS.map((other) => `${other}Sync`)]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    const isRead = name === 'openSync' && (rest[0] ?? 'r') === 'r';
    const isStep = name === 'fsyncSync' || (String(path).startsWith(KILL_IN) && !isRead);
    if (isStep && ++step === Number(KILL_AT_STEP)) {
      if (WRITES.includes(name)) real(path, rest[0].slice(0, rest[0].length >> 1));
      process.kill(process.pid, 'SIGKILL');
    }
    return real(path, ...rest);
  };
}
