import { buildBundles } from './build/bundles.js';
import { buildBytecode } from './build/bytecode.js';
import { buildManuals } from './build/manuals.js';
import { buildTypes } from './build/types.js';
import { buildWasm } from './build/wasm.js';

await Promise.all([buildTypes(), buildBundles(), buildWasm(), buildManuals()]);
buildBytecode();
