// npm run bench -- [section ...] [--peer PATH] [--large DIR]
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { renderTable } from '../src/cli/output/table.js';
import type { Section } from './measure.js';

const SECTIONS: Record<string, () => Promise<{ bench: Section }>> = {
  solve: () => import('./solve.js'),
  kernel: () => import('./kernel.js'),
  optimal: () => import('./optimal.js'),
  games: () => import('./games.js'),
  simulate: () => import('./simulate.js'),
  env: () => import('./env.js'),
  codenames: () => import('./codenames.js'),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, large: { type: 'string' } },
});
const options = { peer: values.peer && resolve(values.peer), large: values.large && resolve(values.large) };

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
  console.log(
    [
      '',
      ...renderTable(
        [name, 'measured', 'target', ''].map((title) => ({ title })),
        rows,
      ),
    ].join('\n'),
  );
  if (results.some(({ met }) => met === false)) process.exitCode = 1;
}
