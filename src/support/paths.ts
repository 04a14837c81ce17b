import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';

// This file runs from several depths: as source, and inside each bundle.
function findPackageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : findPackageRoot(dirname(folder));
}

const packageRoot = findPackageRoot(import.meta.dirname);

export const packagePath = (...parts: string[]): string => join(packageRoot, ...parts);

export const dataPath = (...parts: string[]): string => packagePath('data', ...parts);

export const wasmPath = (name: string): string => packagePath('dist', 'wasm', `${name}.wasm`);

/** The bundle of the source file `<name>.worker.ts`. */
export const workerPath = (name: string): string => packagePath('dist', 'workers', `${name}.cjs`);

/** The system's usual folders for this program. */
export const userFolders = () => envPaths('wordle-solver', { suffix: '' });

/** A file of the user's: settings are `config`, and downloads and the journal are `data`. */
export const homePath = (kind: 'config' | 'data', name: string): string =>
  join(process.env.WORDLE_SOLVER_HOME || userFolders()[kind], name);
