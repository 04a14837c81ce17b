import { isAscii } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { detectEncoding } from '../files/read-text.js';
import { whileLocked } from '../support/lock.js';
import { iconv } from '../support/on-first-use.cjs';
import { prepareOutputFile, writeFileAtomic } from '../support/write-file.js';
import { asText } from './output/streams.js';
import {
  damagedSettings,
  parseSettings,
  SETTINGS_VERSION,
  settingsLines,
  settingsPath,
  splitLine,
} from './settings-file.js';

const HEADING = [
  '# Settings of wordle-solver. See "wordle-solver config --help".',
  `version = ${SETTINGS_VERSION}`,
];

/** Whether a line is meant for the key, even if its `=` is missing. */
export const isLineOf = (key: string, line: string): boolean =>
  key !== '' && splitLine(line).key.split(/[\s:]/)[0] === key;

function withSetting(before: readonly string[], key: string, value?: string): string[] {
  const first = before.findIndex((line) => isLineOf(key, line));
  const after = before.some(Boolean) ? before.filter((line) => !isLineOf(key, line)) : [...HEADING];
  const comment = /\s*#.*/.exec(before[first] ?? '')?.[0] ?? '';
  if (value !== undefined) after.splice(first < 0 ? after.length : first, 0, `${key} = ${value}${comment}`);
  return after;
}

/** An old code page is only a guess, and writing in it keeps the other lines' bytes even if the guess is wrong. */
function encodingToWrite(path: string, value = ''): string {
  const old = existsSync(path) ? detectEncoding(readFileSync(path)) : 'utf-8';
  return /^utf/i.test(old) || !isAscii(Buffer.from(value)) ? 'utf-8' : old;
}

/**
 * Sets a key, or without a value removes it, and keeps all other lines. A damaged file is changed only if that
 * mends a line. Returns the faults that are left.
 */
export function changeSetting(key: string, value?: string): string[] {
  const path = settingsPath();
  if (value === undefined && !existsSync(path)) return [];
  prepareOutputFile(path, 'WORDLE_SOLVER_HOME');
  return whileLocked(path, () => {
    const before = settingsLines();
    const after = withSetting(before, key, value);
    const old = parseSettings(before).faults;
    const { faults } = parseSettings(after);
    if (faults.length > 0 && faults.length >= old.length) throw damagedSettings(old[0]);
    if (value !== undefined || before.some((line) => isLineOf(key, line)))
      writeFileAtomic(path, iconv().encode(asText(after), encodingToWrite(path, value)));
    return faults;
  });
}
