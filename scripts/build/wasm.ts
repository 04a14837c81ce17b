import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

interface WasmModule {
  /** Written to `dist/wasm/<name>.wasm`. */
  name: string;
  entry: string;
  /** Compile-time constants. */
  constants?: Record<string, number>;
}

const searchKernels = (isChecked: boolean): WasmModule[] =>
  [1, 2, 4].map((bytes) => ({
    name: `search${bytes * 8}${isChecked ? '-checked' : ''}`,
    entry: 'src/search/assembly/search.ts',
    constants: { LANE_BYTES: bytes, CHECKED: Number(isChecked) },
  }));

/** For the tests: with assertions, and with switches for the search's shortcuts. */
export const CHECKED_KERNELS = searchKernels(true);

const MODULES: WasmModule[] = [
  { name: 'ranking', entry: 'src/kernel/assembly/ranking.ts' },
  { name: 'network', entry: 'src/evolve/model/assembly/network.ts' },
  { name: 'cosines', entry: 'src/codenames/english/assembly/cosines.ts' },
  ...searchKernels(false),
];

const modifiedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isFresh(output: string, entry: string): boolean {
  const folder = dirname(entry);
  const sources = [import.meta.filename, ...readdirSync(folder).map((file) => join(folder, file))];
  return sources.every((source) => modifiedAt(source) < modifiedAt(output));
}

export const outputPath = ({ name }: WasmModule): string => `dist/wasm/${name}.wasm`;

export function compilerArguments(module: WasmModule): string[] {
  const { entry, constants = {} } = module;
  return [
    ...[entry, '--outFile', outputPath(module)],
    // Warning 112 is about vectors crossing to JavaScript, which none of ours do.
    ...['--disableWarning', '112', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='],
    // The tests of wider lanes are too small to repay the optimiser's time.
    ...(constants.CHECKED && constants.LANE_BYTES > 1 ? [] : ['-O3']),
    ...(constants.CHECKED ? [] : ['--noAssert']),
    ...Object.entries(constants).flatMap(([key, value]) => ['--use', `${key}=${value}`]),
  ];
}

async function compile(module: WasmModule): Promise<void> {
  if (isFresh(outputPath(module), module.entry)) return;
  await promisify(execFile)(process.execPath, [
    'node_modules/assemblyscript/bin/asc.js',
    ...compilerArguments(module),
  ]);
}

export async function buildWasm(modules = MODULES): Promise<void> {
  await Promise.all(modules.map(compile));
}
