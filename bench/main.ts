// npm run bench -- [section ...] [--peer PATH] [--large DIR] [--history FILE --guesses FILE] [--weighted FILE] [--before DIR] [--seed N]
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { drawGrid } from '../src/cli/output/table.js';
import type { Section } from './measure.js';

const SECTIONS: Record<string, () => Promise<{ bench: Section }>> = {
  solve: () => import('./solve.js'),
  kernel: () => import('./kernel.js'),
  drawn: () => import('./drawn.js'),
  optimal: () => import('./optimal.js'),
  openers: async () => ({ bench: (await import('./optimal.js')).allOpeners }),
  today: () => import('./today.js'),
  traps: () => import('./traps.js'),
  advice: () => import('./advice.js'),
  games: () => import('./games.js'),
  simulate: () => import('./simulate.js'),
  env: () => import('./env.js'),
  codenames: () => import('./codenames.js'),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(
    ['peer', 'large', 'history', 'guesses', 'weighted', 'before', 'seed'].map((name) => [
      name,
      { type: 'string' },
    ]),
  ),
});
const { seed = 1, ...paths } = values;
const options = {
  ...Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, resolve(String(path))])),
  seed: Number(seed),
};

const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`No section "${unknown}". The sections are ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  const results = await (await SECTIONS[name]()).bench(options);
  const rows = results.map(({ work, measured, target = '', met }) => [
    work,
    measured,
    target,
    met === undefined ? '' : met ? 'met' : 'MISSED',
  ]);
  console.log(['', ...drawGrid([[name, 'measured', 'target', ''], ...rows])].join('\n'));
  if (results.some(({ met }) => met === false)) process.exitCode = 1;
}
