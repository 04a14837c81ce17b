// Loads a command's chunks with the bytecode that the build saved for them. Parsing and compiling them
// anew would take a fifth of a mid-game call. V8 ignores bytecode that another version of it wrote.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

const chunks = new Map<string, { script: Script; module: { exports: unknown } }>();

const bytecodePath = (path: string): string => `${path}.bytecode`;

export function launch(path: string): unknown {
  const loaded = chunks.get(path);
  if (loaded) return loaded.module.exports;
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
  const cachedData = existsSync(bytecodePath(path)) ? readFileSync(bytecodePath(path)) : undefined;
  const script = new Script(source, { filename: path, cachedData });
  const module = { exports: {} };
  chunks.set(path, { script, module });
  const requireFromChunk = (id: string) =>
    id.startsWith('.') ? launch(join(dirname(path), id)) : require(id);
  script.runInThisContext()(module.exports, requireFromChunk, module, path, dirname(path));
  return module.exports;
}

/** For the build: saves all that has been compiled so far, which includes any bytecode that was loaded. */
export function saveBytecode(): void {
  for (const [path, { script }] of chunks) writeFileSync(bytecodePath(path), script.createCachedData());
}
