import type { Command } from 'commander';
import { letterCount } from '../game/word.js';
import { WORDLE_LENGTH } from '../lexicon/built-in.js';
import { type Lexicon, wordId } from '../lexicon/lexicon.js';
import { readSettings, type Settings } from './settings-file.js';
import type { WordleFlags } from './wordle-options.js';

export interface SettingsFlags {
  config?: boolean;
  /** The settings that the command has an option for, less those that a flag has overruled. */
  settings?: Settings;
}

function openSettings(command: Command): Settings {
  const isOpen = ([key, value]: [string, unknown]) => {
    const option = command.options.find(({ long }) => long === `--${key}`);
    if (!option || command.getOptionValueSource(option.attributeName()) === 'cli') return false;
    return option.argChoices?.includes(String(value)) ?? true;
  };
  return Object.fromEntries(Object.entries(readSettings()).filter(isOpen));
}

/** Makes a command read the settings. Call it after its other options are added, and `withSettings` in its action. */
export function addSettingsOptions(command: Command): Command {
  command.optionsGroup('Settings:').option('--no-config', 'ignore the settings that config stored');
  if (command.options.some(({ long }) => long === '--hard'))
    command.option('--no-hard', 'turn the hard setting off for this call');
  return command.optionsGroup('Options:').hook('preAction', () => {
    if (command.getOptionValue('config')) command.setOptionValue('settings', openSettings(command));
  });
}

/** The flags with each setting that can apply. `shape` is what the rows or words given tell of the game. */
export function withSettings<Flags extends SettingsFlags & Partial<WordleFlags>>(
  flags: Flags,
  shape: { boards?: number; length?: number; lexicon?: Lexicon } = {},
): Flags {
  const { list, hard, opener, prior, top, 'rank-by': rankBy } = flags.settings ?? {};
  const length = flags.length ?? shape.length ?? WORDLE_LENGTH;
  const isOneBoard = (shape.boards ?? 1) === 1;
  const isDaily = isOneBoard && length === WORDLE_LENGTH && !flags.answers;
  // Until the words are loaded, the user's own lists may be of another length, or lack the word.
  const accepts = (word: string) =>
    shape.lexicon
      ? wordId(shape.lexicon, word) !== undefined
      : letterCount(word) === length && !flags.answers && !flags.guesses;
  return {
    ...flags,
    ...(list && isDaily && { list }),
    ...(hard && isOneBoard && { hard }),
    ...(opener && accepts(opener) && { opener }),
    ...(prior && !flags.history && (prior !== 'history' || isDaily) && { prior }),
    ...(top && { top: top === 'all' ? Number.POSITIVE_INFINITY : top }),
    ...(rankBy && (rankBy !== 'guesses' || isOneBoard) && { rankBy }),
  };
}
