import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { dataPath } from '../../src/support/paths.js';

/** Loads a source package. They are installed beside this script, not with the project. */
export const loadSource = createRequire(import.meta.url);

export const sourceText = (...parts: string[]): string =>
  readFileSync(join(import.meta.dirname, 'node_modules', ...parts), 'utf8');

export function writeData(name: string, content: string | Uint8Array): void {
  mkdirSync(dirname(dataPath(name)), { recursive: true });
  writeFileSync(dataPath(name), content);
}

/** Writes the lines sorted, each once. */
export function writeList(name: string, lines: Iterable<string>): void {
  const sorted = [...new Set(lines)].sort();
  writeData(name, `${sorted.join('\n')}\n`);
  console.log(`data/${name}: ${sorted.length} lines`);
}
