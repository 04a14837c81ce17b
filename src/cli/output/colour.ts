import { Chalk } from 'chalk';
import { wantsColour } from '../../support/colour.js';
import { flagGroup, type Values } from '../definition.js';

/** Every command takes it. */
export const COLOUR = flagGroup('Output:', {
  color: { takes: '<when>', help: 'beats NO_COLOR and FORCE_COLOR', choices: ['auto', 'always', 'never'] },
});

export const colour = new Chalk({ level: 0 });

export const hasColour = (): boolean => colour.level > 0;

/** `auto` asks the terminal alone. Without the flag, the environment has its say too. */
export function useColour(when: Values<typeof COLOUR.flags>['color']): void {
  const isOn =
    when === undefined
      ? wantsColour()
      : when === 'auto'
        ? wantsColour({ TERM: process.env.TERM })
        : when === 'always';
  colour.level = isOn ? 1 : 0;
}
