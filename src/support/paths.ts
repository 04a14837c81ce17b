import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import envPaths from 'env-paths';

// This file runs from several depths: as source, and inside each bundle.
function findPackageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : findPackageRoot(dirname(folder));
}

let packageRoot: string | undefined;

export const BUNDLED =
  'wordle-solver cannot find its word lists and kernels, since it was bundled into another program. Tell the bundler that "wordle-solver" is external, and install it beside that program.';

export function packagePath(...parts: string[]): string {
  if (packageRoot === undefined) {
    const root = findPackageRoot(import.meta.dirname);
    if (!existsSync(join(root, 'data', 'opening-book.json'))) throw new Error(BUNDLED);
    packageRoot = root;
  }
  return join(packageRoot, ...parts);
}

export const dataPath = (...parts: string[]): string => packagePath('data', ...parts);

export const wasmPath = (name: string): string => packagePath('dist', 'wasm', `${name}.wasm`);

/** The bundle of the source file `<name>.worker.ts`. */
export const workerPath = (name: string): string => packagePath('dist', 'workers', `${name}.cjs`);

const XDG_FOLDERS = ['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME'];

/** The system's usual folders for this program. */
export function userFolders() {
  // The XDG specification says to ignore a relative path, which env-paths would use.
  const relative = XDG_FOLDERS.map((name) => [name, process.env[name] ?? '']).filter(
    ([, folder]) => folder !== '' && !isAbsolute(folder),
  );
  for (const [name] of relative) delete process.env[name];
  const folders = envPaths('wordle-solver', { suffix: '' });
  Object.assign(process.env, Object.fromEntries(relative));
  return folders;
}

/** What this program keeps for its user. */
export const OWN_FILES = {
  settings: { folder: 'config', name: 'settings.conf' },
  lists: { folder: 'data', name: 'today.json' },
  journal: { folder: 'data', name: 'journal.txt' },
} as const;

export type OwnFile = keyof typeof OWN_FILES;

export function ownPath(file: OwnFile): string {
  const { folder, name } = OWN_FILES[file];
  return join(process.env.WORDLE_SOLVER_HOME || userFolders()[folder], name);
}
