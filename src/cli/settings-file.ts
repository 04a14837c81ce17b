import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText } from '../files/read-text.js';
import { LISTS, PRIORS } from '../lexicon/lexicon.js';
import { parseWord } from '../rules/word.js';
import { MEASURES } from '../solver/ranking.js';
import { InputError, plainCause } from '../support/errors.js';
import { ownPath } from '../support/paths.js';
import { quoted, quotedPath } from '../support/text.js';
import { isAddress, isSource, SOURCE_RULE } from './flag-values.js';

export const SETTINGS_VERSION = 1;

const SWITCH = ['true', 'false'] as const;

/** The values of each setting that has a fixed few. */
export const SETTING_CHOICES = {
  list: LISTS,
  hard: [...SWITCH, 'ultra'],
  everyday: SWITCH,
  'answers-only': SWITCH,
  spoilers: SWITCH,
  'high-contrast': SWITCH,
  prior: PRIORS,
  'rank-by': [...new Set([...MEASURES, 'guesses'] as const)],
} as const;

const SWITCH_WORDS = new Map(Object.entries({ on: 'true', yes: 'true', off: 'false', no: 'false' }));

function choice<Value extends string>(key: string, text: string, choices: readonly Value[]): Value {
  const value = choices.find((name) => name === text.toLowerCase());
  if (value) return value;
  throw new InputError(`${key} cannot be ${quoted(text)}. Give one of ${choices.join(', ')}.`);
}

const onOrOff = (key: string) => (text: string) =>
  choice(key, SWITCH_WORDS.get(text.toLowerCase()) ?? text, SWITCH) === 'true';

/** A file's path is made absolute, since `update` may be run in any folder. */
function source(text: string): string {
  if (!isSource(text)) throw new InputError(SOURCE_RULE);
  if (/[#\r\n]/.test(text))
    throw new InputError('A setting cannot hold # or a line break. Give a path or an address without one.');
  return isAddress(text) ? text : resolve(text);
}

const PARSERS = {
  list: (text: string) => choice('list', text, SETTING_CHOICES.list),
  hard(text: string): boolean | 'ultra' {
    const value = choice('hard', SWITCH_WORDS.get(text.toLowerCase()) ?? text, SETTING_CHOICES.hard);
    return value === 'ultra' ? value : value === 'true';
  },
  opener: (text: string) => parseWord(text, 'opener'),
  prior: (text: string) => choice('prior', text, SETTING_CHOICES.prior),
  top(text: string): number | 'all' {
    if (text.toLowerCase() === 'all') return 'all';
    if (/^\d{1,15}$/.test(text) && Number(text) > 0) return Number(text);
    throw new InputError(`top cannot be ${quoted(text)}. Give a whole number of 1 or more, or "all".`);
  },
  'rank-by': (text: string) => choice('rank-by', text, SETTING_CHOICES['rank-by']),
  everyday: onOrOff('everyday'),
  'answers-only': onOrOff('answers-only'),
  spoilers: onOrOff('spoilers'),
  'high-contrast': onOrOff('high-contrast'),
  'history-from': source,
  'guesses-from': source,
  add: source,
};

export type SettingKey = keyof typeof PARSERS;
export type Settings = { [Key in SettingKey]?: ReturnType<(typeof PARSERS)[Key]> };

export const SETTING_KEYS = Object.keys(PARSERS) as SettingKey[];

export function settingKey(text: string): SettingKey {
  const key = SETTING_KEYS.find((name) => name === text.toLowerCase());
  if (key) return key;
  throw new InputError(`There is no setting ${quoted(text)}. Use one of ${SETTING_KEYS.join(', ')}.`);
}

export const settingValue = (key: SettingKey, text: string) => PARSERS[key](text.trim());

export const settingsPath = (): string => ownPath('settings');

/** `key = value  # comment`. A blank line has an empty key, and one without `=` no value. */
export function splitLine(line: string): { key: string; value?: string } {
  const [key, ...rest] = line.replace(/#.*/s, '').split('=');
  const value = rest.length > 0 ? rest.join('=').trim() : undefined;
  return { key: key.trim().toLowerCase(), value: value?.replace(/^(["'])(.*)\1$/, '$2') };
}

/** The sound lines' settings, and a message for each of the others. */
export function parseSettings(lines: readonly string[]): { settings: Settings; faults: string[] } {
  const settings: Settings = {};
  const faults: string[] = [];
  for (const [at, line] of lines.entries()) {
    const { key, value } = splitLine(line);
    if (key === '' && value === undefined) continue;
    const place = `${quotedPath(settingsPath())}, line ${at + 1}`;
    if (key === 'version' && Number(value) > SETTINGS_VERSION)
      throw new InputError(`${place}: its version is ${value}. Upgrade this program, or delete the file.`);
    try {
      if (value === undefined) throw new InputError(`${quoted(line.trim())} is not "key = value".`);
      if (Object.hasOwn(settings, key)) throw new InputError(`${key} is set twice.`);
      if (key === 'version') choice(key, value, [String(SETTINGS_VERSION)]);
      else Object.assign(settings, { [key]: settingValue(settingKey(key), value) });
    } catch (error) {
      faults.push(`${place}: ${plainCause(error)}`);
    }
  }
  return { settings, faults };
}

export const damagedSettings = (fault: string): InputError =>
  new InputError(
    `${fault}\nMend or delete that line, in an editor or with "wordle-solver config". --no-config plays without the settings.`,
  );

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
