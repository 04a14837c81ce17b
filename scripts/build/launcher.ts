// The build puts this beside the commands' bundles, and bin/ calls it. It loads their chunks with the bytecode
// saved for them, since parsing and compiling them anew would take a fifth of a mid-game call.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Script } from 'node:vm';
import { rerunUnderLimit } from '../../src/cli/rerun.js';

const chunks = new Map<string, { source: Buffer; script: Script; module: { exports: unknown } }>();

const bytecodePath = (path: string): string => `${path}.bytecode`;

/**
 * V8 trusts bytecode: it runs it for any source of the same length, and crashes on it when it is damaged or
 * from another release of Node. So a saved file is this label, the source, and the bytecode twice.
 * Comparing bytes is exact, and takes a tenth of the time that loading node:zlib for a checksum does.
 */
const labelOf = (source: Buffer): Buffer =>
  Buffer.from(`${JSON.stringify([process.versions, process.platform, process.arch, source.length])}\n`);

function savedBytecode(path: string, source: Buffer): Buffer | undefined {
  try {
    const saved = readFileSync(bytecodePath(path));
    const label = labelOf(source);
    const start = label.length + source.length;
    const bytecode = saved.subarray(start, (start + saved.length) >> 1);
    const isSound =
      label.equals(saved.subarray(0, label.length)) &&
      source.equals(saved.subarray(label.length, start)) &&
      bytecode.equals(saved.subarray(start + bytecode.length));
    return isSound ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function load(path: string): unknown {
  const loaded = chunks.get(path);
  if (loaded) return loaded.module.exports;
  const source = readFileSync(path);
  const script = new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename: path,
    cachedData: savedBytecode(path, source),
  });
  const module = { exports: {} };
  chunks.set(path, { source, script, module });
  const requireFromChunk = (id: string) =>
    id.endsWith('.cjs') ? load(resolve(path, '..', id)) : require(id);
  script.runInThisContext()(module.exports, requireFromChunk, module, path, dirname(path));
  return module.exports;
}

export function launch(command: string): void {
  if (!rerunUnderLimit()) load(join(import.meta.dirname, `${command}.cjs`));
}

/** For the build: saves all that has been compiled so far, which includes any bytecode that was loaded. */
export function saveBytecode(): void {
  for (const [path, { source, script }] of chunks) {
    const bytecode = script.createCachedData();
    writeFileSync(bytecodePath(path), Buffer.concat([labelOf(source), source, bytecode, bytecode]));
  }
}
