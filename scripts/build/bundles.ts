import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { build, type OutputOptions, type Plugin } from 'rolldown';
import { BUNDLED } from '../../src/support/paths.js';
import { writeNotices } from './notices.js';

const require = createRequire(import.meta.url);

const COMMANDS = { 'wordle-solver': 'src/cli/wordle-solver.ts', codenames: 'src/cli/codenames.ts' };
export const LIBRARIES = { index: 'src/index.ts', env: 'src/env/index.ts' };

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => [basename(file, '.worker.ts'), join('src', file)]);

const ON_FIRST_USE = 'src/support/on-first-use.cjs';
const lateLibraries = readFileSync(ON_FIRST_USE, 'utf8').match(/(?<=require\(')[^']+/g) ?? [];

/** Each is a file of its own in dist/vendor, so that a call reads only those that it uses. */
const keepLateLibrariesApart: Plugin = {
  name: 'late-libraries',
  resolveId: (id, importer) =>
    importer === resolve(ON_FIRST_USE) ? { id: `../vendor/${id}.cjs`, external: true } : null,
};

/** Bundles all that `input` uses, and returns the files taken in. Each `import()` becomes a chunk. */
async function bundle(input: Record<string, string>, output: OutputOptions): Promise<string[]> {
  const built = await build({
    input,
    platform: 'node',
    plugins: [keepLateLibrariesApart],
    makeAbsoluteExternalsRelative: false,
    checks: { bundlerTimings: false },
    onLog(level, log, print) {
      // Nothing is installed beside the bundles, so an import left out of them would fail for users.
      print(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
    },
    output: { comments: { jsdoc: false }, ...output },
  });
  return built.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** A bundler that makes CommonJS empties `import.meta`, and the library would then die before it could say why. */
const REFUSE_COMMON_JS = `if (!import.meta.url) throw new Error(${JSON.stringify(BUNDLED)});`;

/** CommonJS, because Node starts it faster. */
const bundleCommonJs = (name: string, dir: string, input: Record<string, string>): Promise<string[]> =>
  bundle(input, {
    dir,
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: `${name}.[name].cjs`,
    dynamicImportInCjs: false,
    // Each start reads and compares the whole source, and V8 keeps ASCII in half the memory.
    minify: { codegen: { asciiOnly: true } },
  });

export async function buildBundles(): Promise<void> {
  for (const dir of ['cli', 'workers', 'lib', 'vendor'])
    rmSync(join('dist', dir), { recursive: true, force: true });
  const modules = await Promise.all([
    ...Object.entries(COMMANDS).map(([name, entry]) => bundleCommonJs(name, 'dist/cli', { [name]: entry })),
    bundleCommonJs('launch', 'dist/cli', { launch: 'scripts/build/launcher.ts' }),
    bundleCommonJs(
      'shared',
      'dist/vendor',
      Object.fromEntries(lateLibraries.map((name) => [name, require.resolve(name)])),
    ),
    ...workers.map(([name, entry]) => bundleCommonJs(name, 'dist/workers', { [name]: entry })),
    bundle(LIBRARIES, { dir: 'dist/lib', format: 'esm', banner: REFUSE_COMMON_JS }),
  ]);
  writeNotices('dist/THIRD-PARTY-NOTICES.txt', modules.flat());
}
