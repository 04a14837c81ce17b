import { ROLES } from '../src/codenames/card.js';
import { builtInDeck } from '../src/codenames/deck.js';
import { Match } from '../src/codenames/game.js';
import { againstStartUp, commandLine, type Section } from './measure.js';

export const bench: Section = () => {
  const deck = builtInDeck('en', 'normal').words;
  let seed = 0;
  const clueForNewBoard = () => {
    const view = new Match(deck, seed++).keyView;
    return commandLine(['clue', ...ROLES.flatMap((role) => [`--${role}`, view[role].join()])], 'codenames');
  };
  return [againstStartUp('a clue for a full board', clueForNewBoard, 10)];
};
