// Builds the package on `npm install`. Plain JavaScript, since it may run before any tool is installed.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';

const root = realpathSync(join(import.meta.dirname, '..'));
const { npm_config_cache: cache, npm_config_global_prefix: prefix } = process.env;

/** @param {string} args */
const npm = (args) =>
  execSync(`npm ${args} --global=false --location=project`, { cwd: root, stdio: ['ignore', 2, 2] });

/** @param {string} path */
const resolved = (path) => (existsSync(path) ? realpathSync(path) : path);

// To install from git, npm clones into its cache and runs this script twice.
const isClone = cache !== undefined && root.startsWith(resolved(cache) + sep);

// A global install leaves the build's tools out.
if (!existsSync(join(root, 'node_modules', 'rolldown')))
  npm('ci --include=dev --ignore-scripts --no-dry-run');
if (!isClone || !existsSync(join(root, 'dist'))) npm('run build');

// For `npm install -g git+URL`, npm links the global folder to the clone, deletes the clone,
// and then unpacks into the dead link. An empty folder in its place lets that succeed.
if (isClone && prefix) {
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'wordle-solver');
  if (resolved(folder) === root) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}
