import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type OutputOptions, type Plugin } from 'rolldown';
import { writeNotices } from './notices.js';

const COMMANDS = { 'wordle-solver': 'src/cli/wordle-solver.ts', codenames: 'src/cli/codenames.ts' };
export const LIBRARIES = { index: 'src/index.ts', env: 'src/env/index.ts' };

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => [basename(file, '.worker.ts'), join('src', file)]);

/** Lighter stand-ins for some imports, each worth a twentieth of a mid-game call or more. */
const STAND_INS: Record<string, { importer: string; code: string }> = {
  // commander needs it only to run subcommands as programs of their own, and ours are not.
  'node:child_process': {
    importer: 'commander',
    code: `exports.spawn = (...args) => process.getBuiltinModule('node:child_process').spawn(...args);`,
  },
  // cli-progress needs it only once a bar shows, and most work ends before that.
  readline: {
    importer: 'cli-progress',
    code: `module.exports = new Proxy({}, { get: (_, name) => process.getBuiltinModule('node:readline')[name] });`,
  },
  // chalk asks it whether to use colour, which we decide ourselves.
  'node:tty': { importer: 'chalk', code: 'exports.isatty = () => false;' },
};

const standIns: Plugin = {
  name: 'stand-ins',
  resolveId: (id, importer) =>
    STAND_INS[id] && importer?.includes(STAND_INS[id].importer) ? `\0${id}` : null,
  load: (id) => (id.startsWith('\0') ? STAND_INS[id.slice(1)]?.code : null),
};

/** Bundles all that `input` uses, and returns the files taken in. Each `import()` becomes a chunk. */
async function bundle(input: Record<string, string>, output: OutputOptions): Promise<string[]> {
  const built = await build({
    input,
    platform: 'node',
    checks: { bundlerTimings: false },
    plugins: [standIns],
    onLog(level, log, print) {
      // Nothing is installed beside the bundles, so an import left out of them would fail for users.
      print(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
    },
    output: { comments: { jsdoc: false }, ...output },
  });
  return built.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** Plain `require` also makes each of Node's modules ready for `import`, which loads all their lazy parts. */
const QUICK_REQUIRE = 'require = ((plain) => (id) => process.getBuiltinModule(id) ?? plain(id))(require);';

/** CommonJS, because Node starts it faster. */
const bundleCommonJs = (name: string, entry: string, dir: string, intro?: string): Promise<string[]> =>
  bundle(
    { [name]: entry },
    {
      dir,
      intro,
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: `${name}/[name].cjs`,
      dynamicImportInCjs: false,
      // Each start reads and compares the whole source, and V8 keeps ASCII in half the memory.
      minify: { codegen: { asciiOnly: true } },
    },
  );

export async function buildBundles(): Promise<void> {
  for (const dir of ['cli', 'workers', 'lib']) rmSync(join('dist', dir), { recursive: true, force: true });
  const modules = await Promise.all([
    ...Object.entries(COMMANDS).map(([name, entry]) => bundleCommonJs(name, entry, 'dist/cli')),
    bundleCommonJs('launch', 'src/cli/launch.ts', 'dist/cli', QUICK_REQUIRE),
    ...workers.map(([name, entry]) => bundleCommonJs(name, entry, 'dist/workers')),
    bundle(LIBRARIES, { dir: 'dist/lib', format: 'esm' }),
  ]);
  writeNotices('dist/THIRD-PARTY-NOTICES.txt', modules.flat());
}
