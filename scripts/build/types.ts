import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { LIBRARIES } from './bundles.js';

/** Writes the declarations of the library's entry points. Checking the types is left to `npm run lint`. */
export async function buildTypes(): Promise<void> {
  rmSync('dist/types', { recursive: true, force: true });
  await promisify(execFile)(process.execPath, [
    'node_modules/typescript/bin/tsc',
    ...Object.values(LIBRARIES),
    ...['--ignoreConfig', '--noCheck', '--declaration', '--emitDeclarationOnly', '--types', 'node'],
    ...['--stripInternal', '--module', 'nodenext', '--rootDir', 'src', '--outDir', 'dist/types'],
  ]);
}
