import { existsSync } from 'node:fs';
import { packagePath } from '../support/paths.js';
import type { WordleFlags } from './wordle-options.js';

/** Where caches go, or undefined under `--no-cache`. */
export async function cacheFolder(
  flags: Pick<WordleFlags, 'cache' | 'cacheDir'>,
): Promise<string | undefined> {
  if (!flags.cache) return undefined;
  const chosen = flags.cacheDir || process.env.WORDLE_SOLVER_CACHE_DIR;
  if (chosen) return chosen;
  const isCheckout = existsSync(packagePath('src'));
  if (isCheckout) return packagePath('cache');
  const { default: envPaths } = await import('env-paths');
  return envPaths('wordle-solver', { suffix: '' }).cache;
}
