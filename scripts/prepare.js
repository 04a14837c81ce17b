// Builds the package on `npm install`. Plain JavaScript, since it may run before any tool is installed.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const root = realpathSync(join(import.meta.dirname, '..'));
const { npm_config_global, npm_config_location, ...localEnv } = process.env;

/** @param {string} command */
const runLocally = (command) => execSync(command, { cwd: root, env: localEnv, stdio: ['ignore', 2, 2] });

// `npm install -g git+URL` prepares a temporary clone in global mode, which skips dev dependencies.
if (!existsSync(join(root, 'node_modules', 'assemblyscript'))) {
  runLocally('npm ci --include=dev --ignore-scripts --no-dry-run');
}
runLocally('npm run build');

// That mode also links the global folder to the clone, which npm is about to delete. The run that
// packs the clone puts an empty folder there, for the package to be unpacked into.
const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';
const isPackingClone = root.includes('git-clone') && !process.env._PACOTE_NO_PREPARE_;
if (isGlobal && isPackingClone) {
  const prefix = process.env.npm_config_global_prefix ?? '';
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'wordle-solver');
  if (lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(link) === root) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
