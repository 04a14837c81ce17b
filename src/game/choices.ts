// A game is chosen in layers: the settings, a pasted header, the options of a call, and what a session has changed.
import type { Mode, ModeOptions } from '../rules/mode.js';
import { type GameShape, isDaily } from './game.js';
import type { PlayedGame } from './played-game.js';

/** Each choice comes from the last layer that makes it. */
export function resolve<Choices extends object>(...layers: (Choices | undefined)[]): Choices {
  const made = layers.flatMap((layer) => Object.entries(layer ?? {}));
  return Object.fromEntries(made.filter(([, value]) => value !== undefined)) as Choices;
}

/** Undefined where the options leave the mode to a lower layer. */
export function modeIn({ hard, ultraHard }: ModeOptions): Mode | undefined {
  if (ultraHard) return 'ultra-hard';
  return hard === undefined ? undefined : hard ? 'hard' : 'easy';
}

export type Header = Pick<PlayedGame, 'date' | 'mode'>;

/** What a played game's header can say of a game of this shape. */
export const headerChoices = (shape: GameShape, { date, mode }: Header = {}): Header => ({
  date: isDaily(shape) ? date : undefined,
  mode: (shape.boards ?? 1) === 1 ? mode : undefined,
});

/** Says which of the header's choices held. */
export function headerNotes(header: Header, chosen: Header): string[] {
  const taken = [
    header.date !== undefined && header.date === chosen.date && `the puzzle of ${header.date}`,
    header.mode !== undefined && header.mode === chosen.mode && `${header.mode} mode`,
  ].filter(Boolean);
  return taken.length > 0 ? [`Taken from the game's header: ${taken.join(', and ')}.`] : [];
}
