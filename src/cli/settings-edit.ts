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

/** Comments are the user's own, so each stays, even when the setting before it goes. */
function withSetting(before: readonly string[], key: string, value?: string): string[] {
  const lines = before.some(Boolean) ? before : HEADING;
  const first = lines.findIndex((line) => isLineOf(key, line));
  const setting = value === undefined ? [] : [`${key} = ${value}`];
  if (first < 0) return [...lines, ...setting];
  return lines.flatMap((line, at) => {
    if (!isLineOf(key, line)) return line;
    const comment = /\s*#.*/.exec(line)?.[0] ?? '';
    return [...(at === first ? setting : []), comment].join('').trim() || [];
  });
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
