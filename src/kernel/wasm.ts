import { readFileSync } from 'node:fs';
import { flagsForLimit } from '../support/address-limit.js';
import { wasmPath } from '../support/paths.js';

const PAGE_BYTES = 1 << 16;

const modules = new Map<string, WebAssembly.Module>();

/** The kernels compiled so far. A worker that adopts them starts with code that V8 has already optimised. */
export const compiledKernels = (): ReadonlyMap<string, WebAssembly.Module> => modules;

export function adoptKernels(compiled: ReadonlyMap<string, WebAssembly.Module>): void {
  for (const [name, module] of compiled) modules.set(name, module);
}

/** What every kernel exports. */
export interface KernelExports {
  memory: WebAssembly.Memory;
  /** The first byte after the kernel's own static data. */
  heapBase(): number;
}

/** V8 refuses memory with a RangeError that names no fix. */
function claimMemory<Result>(claim: () => Result): Result {
  try {
    return claim();
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const flags = flagsForLimit();
    const fix =
      flags.length === 0
        ? 'Use shorter word lists, or free some memory.'
        : `Lift the limit of "ulimit -v". Under it, a program that uses the library must start Node with ${flags.join(' ')}.`;
    throw new Error(`The system refused the memory that this needs. ${fix}`, { cause });
  }
}

/** A new instance of a kernel, with a memory of its own. `Exports` must match its AssemblyScript source. */
export function instantiate<Exports extends KernelExports>(
  name: string,
  imports?: WebAssembly.Imports,
): Exports {
  const module = modules.get(name) ?? new WebAssembly.Module(readFileSync(wasmPath(name)));
  modules.set(name, module);
  return claimMemory(() => new WebAssembly.Instance(module, imports).exports as unknown as Exports);
}

/**
 * Gives each named buffer a place in the kernel's memory, and returns the addresses.
 * Sizes are generous at no cost: the system lends a page only when it is first touched.
 */
export function allocate<Name extends string>(
  kernel: KernelExports,
  sizes: Record<Name, number>,
): Record<Name, number> {
  const addresses = { ...sizes };
  let end = kernel.heapBase();
  for (const name in sizes) {
    addresses[name] = Math.ceil(end / 64) * 64;
    end = addresses[name] + sizes[name];
  }
  const missing = end - kernel.memory.buffer.byteLength;
  if (missing > 0) claimMemory(() => kernel.memory.grow(Math.ceil(missing / PAGE_BYTES)));
  return addresses;
}
