import { existsSync, readFileSync } from 'node:fs';
import { dataPath } from '../support/paths.js';

export const ENGLISH = 'en';

/** A list that ships for some languages. Empty for the others. */
export function builtInList(kind: 'decks' | 'blocked', name: string): string[] {
  const path = dataPath('codenames', kind, `${name}.txt`);
  return existsSync(path) ? readFileSync(path, 'utf8').trimEnd().split('\n') : [];
}
