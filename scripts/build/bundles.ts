import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'rolldown';

const COMMANDS = { 'wordle-solver': 'src/cli/wordle-solver.ts', codenames: 'src/cli/codenames.ts' };
export const LIBRARIES = { index: 'src/index.ts', env: 'src/env/index.ts' };

/** Needed at start-up, where loose modules load too slowly. Other dependencies stay in node_modules. */
const BUNDLED = ['commander', 'chalk', 'cli-table3', 'env-paths'];

const manifest: { dependencies: Record<string, string> } = JSON.parse(readFileSync('package.json', 'utf8'));
const external = Object.keys(manifest.dependencies)
  .filter((name) => !BUNDLED.includes(name))
  .map((name) => new RegExp(`^${name}(/|$)`));

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => [basename(file, '.worker.ts'), join('src', file)]);

/** Lighter stand-ins for two imports of our dependencies, each worth a twentieth of a mid-game call. */
const STAND_INS: Record<string, { importer: string; code: string }> = {
  // commander needs it only to run subcommands as programs of their own, and ours are not.
  'node:child_process': {
    importer: 'commander',
    code: `exports.spawn = (...args) => process.getBuiltinModule('node:child_process').spawn(...args);`,
  },
  // Measuring any text at all first compiles a large expression for emoji.
  'string-width': {
    importer: 'cli-table3',
    code: `module.exports = (text) => (/^[ -~]*$/.test(text) ? text.length : require('string-width')(text));`,
  },
};

const standIns: Plugin = {
  name: 'stand-ins',
  resolveId: (id, importer) =>
    STAND_INS[id] && importer?.includes(STAND_INS[id].importer) ? `\0${id}` : null,
  load: (id) => (id.startsWith('\0') ? STAND_INS[id.slice(1)]?.code : null),
};

/** CommonJS, because Node starts it faster. Each `import()` becomes a chunk that loads on demand. */
async function buildCommonJs(name: string, entry: string, dir: string): Promise<void> {
  await build({
    input: { [name]: entry },
    platform: 'node',
    external,
    plugins: [standIns],
    output: {
      dir,
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: `${name}/[name].cjs`,
      dynamicImportInCjs: false,
      comments: { jsdoc: false },
    },
  });
}

export async function buildBundles(): Promise<void> {
  for (const dir of ['cli', 'workers', 'lib']) rmSync(join('dist', dir), { recursive: true, force: true });
  await Promise.all([
    ...Object.entries(COMMANDS).map(([name, entry]) => buildCommonJs(name, entry, 'dist/cli')),
    buildCommonJs('launch', 'src/cli/launch.ts', 'dist/cli'),
    ...workers.map(([name, entry]) => buildCommonJs(name, entry, 'dist/workers')),
    build({ input: LIBRARIES, platform: 'node', external, output: { dir: 'dist/lib', format: 'esm' } }),
  ]);
}
