// The settings as the lowest layer of a call's choices.
import type { Order } from '../advice/advice.js';
import type { Header } from '../game/choices.js';
import { type GameShape, isDaily } from '../game/game.js';
import type { ListName, Prior } from '../lexicon/lexicon.js';
import { type Call, flagGroup } from './definition.js';
import { readSettings, type Settings } from './settings-file.js';

const turnsOff = (setting: string) =>
  ({ isNegated: true, help: `turn the ${setting} setting off for this call` }) as const;

export const SETTINGS = flagGroup('Settings:', {
  config: { isNegated: true, help: 'ignore the settings that config stored' },
  hard: { ...turnsOff('hard'), undoes: 'ultraHard' },
  everyday: turnsOff('everyday'),
  answersOnly: turnsOff('answers-only'),
  highContrast: turnsOff('high-contrast'),
});

/** How a reply looks. They bear on no game. */
export interface Preferences {
  top?: number;
  rankBy?: Order;
  spoilers?: boolean;
  highContrast?: boolean;
  /** The opener setting. Whether the game accepts the word shows only once its lists are loaded. */
  usualOpener?: string;
}

/** All that more than one layer may choose. */
export interface Choices extends Header, Preferences {
  list?: ListName;
  prior?: Prior;
  everyday?: boolean;
  answersOnly?: boolean;
}

/** Each setting that can apply to a game of this shape. A history of the user's own sets the prior. */
export function settingChoices(shape: GameShape, hasOwnHistory: boolean): Choices {
  const settings = readSettings();
  const { list, hard, prior, top, 'rank-by': rankBy } = settings;
  const isOneBoard = (shape.boards ?? 1) === 1;
  return {
    list: isDaily(shape) ? list : undefined,
    mode: !isOneBoard || !hard ? undefined : hard === 'ultra' ? 'ultra-hard' : 'hard',
    prior: hasOwnHistory || (prior === 'history' && !isDaily(shape)) ? undefined : prior,
    top: top === 'all' ? Number.POSITIVE_INFINITY : top,
    rankBy: rankBy !== 'guesses' || isOneBoard ? rankBy : undefined,
    everyday: settings.everyday,
    answersOnly: settings['answers-only'],
    spoilers: settings.spoilers,
    highContrast: settings['high-contrast'],
    usualOpener: settings.opener,
  };
}

/** The settings that change a game, as flags, each with the flags that would have beaten it. */
function gameSettings({ list, hard, prior, everyday, 'answers-only': answersOnly }: Settings) {
  return [
    { flag: list && list !== 'nyt' && `--list ${list}`, rivals: ['list', 'answers', 'length', 'boards'] },
    { flag: hard && (hard === 'ultra' ? '--ultra-hard' : '--hard'), rivals: ['hard', 'ultraHard', 'boards'] },
    { flag: prior && prior !== 'uniform' && `--prior ${prior}`, rivals: ['prior', 'history'] },
    { flag: answersOnly ? '--answers-only' : everyday && '--everyday', rivals: ['everyday', 'answersOnly'] },
  ];
}

/** Studies read no settings, so that anybody can repeat them. A player who has some is told so. */
export function passedOverNotes({ typed }: Call): string[] {
  let settings: Settings;
  try {
    settings = readSettings();
  } catch {
    return [];
  }
  const flags = gameSettings(settings).flatMap(({ flag, rivals }) =>
    flag && !rivals.some((key) => typed.has(key)) ? flag : [],
  );
  return flags.length > 0 ? [`This command reads no settings. To use yours, add ${flags.join(' ')}.`] : [];
}
