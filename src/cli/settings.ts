import { type GameShape, isDaily } from '../solver/game.js';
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

interface SettableFlags extends Pick<Call, 'typed'> {
  /** Absent in a command that reads no settings. */
  config?: boolean;
  length?: number;
  answers?: unknown;
  history?: unknown;
}

/** The opener setting. Whether the game accepts the word shows only once its lists are loaded. */
export type UsualOpener = { usualOpener?: string };

export const storedSettings = ({ config }: SettableFlags): Settings => (config ? readSettings() : {});

/** The flags, with each setting that no flag beats and that can apply to a game of this shape. */
export function withSettings<Flags extends SettableFlags>(
  flags: Flags,
  shape: GameShape,
  settings: Settings,
): Flags & UsualOpener {
  const { list, hard, opener, prior, top, 'rank-by': rankBy } = settings;
  const isOneBoard = (shape.boards ?? 1) === 1;
  const daily = isDaily({
    ...shape,
    length: flags.length ?? shape.length,
    hasOwnAnswers: Boolean(flags.answers),
  });
  const values = {
    list: daily && list,
    hard: isOneBoard && Boolean(hard),
    ultraHard: isOneBoard && hard === 'ultra' && !flags.typed.has('hard'),
    prior: !flags.history && (prior !== 'history' || daily) && prior,
    top: top === 'all' ? Number.POSITIVE_INFINITY : top,
    rankBy: (rankBy !== 'guesses' || isOneBoard) && rankBy,
    everyday: settings.everyday,
    // Asking for everyday words beats a setting for fewer.
    answersOnly: !flags.typed.has('everyday') && settings['answers-only'],
    highContrast: settings['high-contrast'],
    usualOpener: opener,
  };
  const applying = Object.entries(values).filter(([key, value]) => value && !flags.typed.has(key));
  const hidesAdvice = settings.spoilers === false && !flags.typed.has('spoilers');
  return { ...flags, ...Object.fromEntries(applying), ...(hidesAdvice && { spoilers: false }) };
}
