// Builds the package on `npm install`. Plain JavaScript, since it may run before any tool is installed.
//
// `npm install -g git+URL` needs care. npm runs this twice in a temporary clone: in an install that is
// still global, and then to pack the clone. That install skips dev dependencies, and replaces the package's
// global folder with a link to the clone. Dependencies that npm had unpacked there would be lost with the
// folder, which is why package.json bundles them.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const root = realpathSync(join(import.meta.dirname, '..'));
const { npm_config_global, npm_config_location, ...localEnv } = process.env;
const isClone = basename(root).startsWith('git-clone');
const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';

/** @param {string} command */
const runLocally = (command) => execSync(command, { cwd: root, env: localEnv, stdio: ['ignore', 2, 2] });

/** Leaves an empty folder for npm to unpack into, in place of the link to a clone that it will delete. */
function unlinkClone() {
  const prefix = process.env.npm_config_global_prefix ?? '';
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'wordle-solver');
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(link) !== root) return;
  unlinkSync(link);
  mkdirSync(link);
}

// Of a clone's two runs, the packing one does the work.
if (!(isClone && process.env._PACOTE_NO_PREPARE_)) {
  if (!existsSync(join(root, 'node_modules', 'assemblyscript'))) {
    runLocally('npm ci --include=dev --ignore-scripts --no-dry-run');
  }
  runLocally('npm run build');
  if (isClone && isGlobal) unlinkClone();
}
