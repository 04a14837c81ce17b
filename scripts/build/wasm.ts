import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface WasmModule {
  /** Written to `dist/wasm/<name>.wasm`. */
  name: string;
  entry: string;
  /** Compile-time constants. */
  constants?: Record<string, number>;
}

const MODULES: WasmModule[] = [
  { name: 'ranking', entry: 'src/kernel/assembly/ranking.ts' },
  { name: 'network', entry: 'src/evolve/model/assembly/network.ts' },
  { name: 'cosines', entry: 'src/codenames/english/assembly/cosines.ts' },
  ...[1, 2, 4].map((bytes) => ({
    name: `search${bytes * 8}`,
    entry: 'src/search/assembly/search.ts',
    constants: { LANE_BYTES: bytes },
  })),
];

const modifiedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isFresh(output: string, entry: string): boolean {
  const folder = dirname(entry);
  const sources = [import.meta.filename, ...readdirSync(folder).map((file) => join(folder, file))];
  return sources.every((source) => modifiedAt(source) < modifiedAt(output));
}

export async function buildWasm(): Promise<void> {
  for (const { name, entry, constants = {} } of MODULES) {
    const output = `dist/wasm/${name}.wasm`;
    if (isFresh(output, entry)) continue;
    const { default: asc } = await import('assemblyscript/asc');
    const { error, stderr } = await asc.main([
      entry,
      // Warning 112 is about vectors crossing to JavaScript, which none of ours do.
      ...['--disableWarning', '112'],
      ...[
        '--outFile',
        output,
        '-O3',
        '--noAssert',
        '--runtime',
        'stub',
        '--enable',
        'simd',
        '--use',
        'abort=',
      ],
      ...Object.entries(constants).flatMap(([key, value]) => ['--use', `${key}=${value}`]),
    ]);
    if (error) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
  }
}
