import { buildBundles } from './build/bundles.js';
import { buildBytecode } from './build/bytecode.js';
import { buildTypes } from './build/types.js';
import { buildWasm } from './build/wasm.js';

await Promise.all([buildTypes(), buildBundles(), buildWasm()]);
buildBytecode();
