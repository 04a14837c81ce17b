import { existsSync, readFileSync } from 'node:fs';
import { dataPath } from '../support/paths.js';

export const ENGLISH = 'en';

/** The English name of a language code, or undefined if it is none. */
export function languageName(code: string): string | undefined {
  if (code === ENGLISH) return 'English';
  if (!/^[a-z]{2,3}$/.test(code)) return undefined;
  return new Intl.DisplayNames(ENGLISH, { type: 'language', fallback: 'none' }).of(code);
}

/** A list that ships for some languages. Empty for the others. */
export function builtInList(kind: 'decks' | 'blocked', language: string): string[] {
  const path = dataPath('codenames', kind, `${language}.txt`);
  return existsSync(path) ? readFileSync(path, 'utf8').trimEnd().split('\n') : [];
}
