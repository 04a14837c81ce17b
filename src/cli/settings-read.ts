// Apart from settings-file.ts, since it loads the decoder, which a call without settings never needs.
import { existsSync, readFileSync } from 'node:fs';
import { decodeText } from '../files/read-text.js';
import { InputError, plainCause } from '../support/errors.js';
import { quotedPath } from '../support/text.js';
import { damagedSettings, parseSettings, type Settings, settingsPath } from './settings-file.js';

/** The file's lines, or none if there is no file. */
export function settingsLines(): string[] {
  const path = settingsPath();
  // Also false in a home that this user may not enter, which must not stop a solve.
  if (!existsSync(path)) return [];
  try {
    return decodeText(readFileSync(path), 'it').text.trimEnd().split('\n');
  } catch (error) {
    throw new InputError(
      `Cannot read ${quotedPath(path)}: ${plainCause(error).replace(/\.$/, '')}. Mend or delete it; --no-config plays without it.`,
    );
  }
}

export function readSettings(): Settings {
  const { settings, faults } = parseSettings(settingsLines());
  if (faults.length > 0) throw damagedSettings(faults[0]);
  return settings;
}
