import { buildWasm, CHECKED_KERNELS } from '../../scripts/build/wasm.js';

export const setup = () => buildWasm(CHECKED_KERNELS);
