import { existsSync } from 'node:fs';
import { todayPath } from '../../files/today.js';
import { storedIfSound } from '../../files/today-write.js';
import { builtInWords, WORDLE_LENGTH } from '../../lexicon/built-in.js';
import { letterCount } from '../../rules/word.js';
import { table } from '../../support/columns.js';
import { InputError } from '../../support/errors.js';
import { counted, printable } from '../../support/text.js';
import { defineCommand, flagGroup, type Values } from '../definition.js';
import { chosenFormat, OUTPUT, type OutputFlags, present } from '../output/present.js';
import { print, printNotes } from '../output/streams.js';
import { drawGrid } from '../output/table.js';
import { changeSetting, isLineOf } from '../settings-edit.js';
import {
  readSettings,
  SETTING_KEYS,
  type SettingKey,
  settingKey,
  settingsLines,
  settingsPath,
  settingValue,
} from '../settings-file.js';

const CHANGES = flagGroup('Settings:', {
  key: { isArgument: true, takes: '[key]', help: '', offers: SETTING_KEYS },
  value: { isArgument: true, takes: '[value]', help: '' },
  unset: { takes: '<key>', help: 'remove a setting', offers: SETTING_KEYS },
  path: { help: 'print the path of the settings file', conflicts: ['unset'] },
});

type ConfigFlags = Values<typeof CHANGES.flags> & OutputFlags;

const EXAMPLES = [
  'wordle-solver config hard true',
  'wordle-solver config',
  'wordle-solver config --unset hard',
];

const MANUAL = `
With no key it lists the settings, and with a key alone it prints that one.

Settings, each the default of the flag of its name:
  list      nyt, original, english or today
  hard      true, false or ultra
  opener    your first word
  prior     uniform, frequency or history
  top       a number of rows, or all
  rank-by   bits, remaining, worst or guesses
  everyday, answers-only, high-contrast   true or false
  spoilers  false makes --interactive show nothing until asked
  history-from, guesses-from, add   a file or an address, for update

Only solving, the playing commands and update read them. A flag beats a
setting, --no-hard turns that one off, and --no-config ignores all. A setting
gives way where it cannot apply, as hard does on several boards.`;

function list(flags: ConfigFlags, notes: string[] = []): Promise<void> {
  const settings = readSettings();
  const file = `File: ${printable(settingsPath())}`;
  return present(
    {
      notes,
      json: () => settings,
      table: () =>
        table(
          [{ name: 'key' }, { name: 'value' }],
          Object.entries(settings).map(([key, value]) => ({ key, value })),
        ),
      summary: () => [file],
      screen: () => [
        ...drawGrid(SETTING_KEYS.map((key) => [key, printable(String(settings[key] ?? '(not set)'))])),
        ...(flags.quiet ? [] : ['', file]),
      ],
    },
    flags,
  );
}

/** What would surprise the user at the next solve. */
function warnings(key: SettingKey, value: string): string[] {
  if ((value === 'today' || value === 'history') && key !== 'opener' && !existsSync(todayPath()))
    return ['This needs the past answers, which are not stored yet. Run "wordle-solver update".'];
  if (key !== 'opener') return [];
  if (letterCount(value) !== WORDLE_LENGTH)
    return [
      `"${value}" has ${counted(letterCount(value), 'letter')}, so a game of five letters will not use it.`,
    ];
  const isAccepted =
    builtInWords('nyt', 'guesses', WORDLE_LENGTH).includes(value) || storedIfSound()?.guesses.includes(value);
  return isAccepted ? [] : [`"${value}" is not a word that Wordle is known to accept. Check its spelling.`];
}

async function change(key: string, value: string | undefined, flags: ConfigFlags, notes: string[] = []) {
  const faults = changeSetting(key, value);
  if (chosenFormat(flags) === 'json' && faults.length === 0) return list(flags, notes);
  if (flags.quiet) return;
  printNotes([...notes, ...faults.slice(0, 1)]);
  if (chosenFormat(flags) === 'table') print([printable(`${key} is ${value ?? 'not set'}.`)]);
}

async function configure(flags: ConfigFlags): Promise<void> {
  const { key: name, value: text } = flags;
  if (name !== undefined && (flags.path || flags.unset !== undefined))
    throw new InputError(`${flags.path ? '--path' : '--unset KEY'} stands alone. Leave out the other words.`);
  if (flags.path) return print([settingsPath()]);
  if (flags.unset !== undefined) {
    // A mistyped key in the file must be removable too.
    const key = flags.unset.toLowerCase();
    return change(
      settingsLines().some((line) => isLineOf(key, line)) ? key : settingKey(key),
      undefined,
      flags,
    );
  }
  if (name === undefined) return list(flags);
  const key = settingKey(name);
  if (text !== undefined) {
    const value = String(settingValue(key, text));
    return change(key, value, flags, warnings(key, value));
  }
  const value = readSettings()[key];
  if (chosenFormat(flags) === 'json') print([JSON.stringify({ [key]: value ?? null })]);
  else if (value !== undefined) print([printable(String(value))]);
  else if (!flags.quiet) printNotes([`${key} is not set.`]);
}

export const command = defineCommand({
  description: 'Show or change the settings, so that a daily game needs no flags.',
  examples: EXAMPLES,
  manual: MANUAL,
  groups: [CHANGES, OUTPUT],
  run: configure,
});
