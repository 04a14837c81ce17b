import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type OutputOptions } from 'rolldown';
import { writeNotices } from './notices.js';

const COMMANDS = { 'wordle-solver': 'src/cli/wordle-solver.ts', codenames: 'src/cli/codenames.ts' };
export const LIBRARIES = { index: 'src/index.ts', env: 'src/env/index.ts' };

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.worker.ts'))
  .map((file) => [basename(file, '.worker.ts'), join('src', file)]);

/** Bundles all that `input` uses, and returns the files taken in. Each `import()` becomes a chunk. */
async function bundle(input: Record<string, string>, output: OutputOptions): Promise<string[]> {
  const built = await build({
    input,
    platform: 'node',
    checks: { bundlerTimings: false },
    onLog(level, log, print) {
      // Nothing is installed beside the bundles, so an import left out of them would fail for users.
      print(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
    },
    output: { comments: { jsdoc: false }, ...output },
  });
  return built.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** CommonJS, because Node starts it faster. */
const bundleCommonJs = (name: string, entry: string, dir: string): Promise<string[]> =>
  bundle(
    { [name]: entry },
    {
      dir,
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
    bundleCommonJs('launch', 'scripts/build/launcher.ts', 'dist/cli'),
    ...workers.map(([name, entry]) => bundleCommonJs(name, entry, 'dist/workers')),
    bundle(LIBRARIES, { dir: 'dist/lib', format: 'esm' }),
  ]);
  writeNotices('dist/THIRD-PARTY-NOTICES.txt', modules.flat());
}
