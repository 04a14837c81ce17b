import { expect, test } from 'vitest';
import { endLines, reasonLines } from '../../../src/cli/codenames/screen.js';
import { builtInDeck } from '../../../src/codenames/deck.js';
import { Match, UNLIMITED } from '../../../src/codenames/game.js';
import { whyIllegal } from '../../../src/codenames/legality.js';
import { guessFor, guessInOrder } from '../../../src/codenames/team.js';

const deck = builtInDeck('en', 'easy').words;

/** The reasons for a turn that took CAT, and left DOG with this fit. */
const reasons = (number, fit) =>
  reasonLines({
    clue: { word: 'pet', number },
    guesses: [{ word: 'cat', role: 'own' }],
    runnerUp: { word: 'dog', reason: { clue: 'pet', fit } },
  }).join('\n');

test('a card is called too faint only if it was', () => {
  expect(reasons(UNLIMITED, 0.3)).toContain('too faint');
  // The turn ended since the game was won.
  expect(reasons(UNLIMITED, 0.6)).not.toContain('too faint');
});

test('the card that a clue for zero warns of is not called next', () => {
  expect(reasons(0, 0.6)).toContain('Nearest to PET was DOG');
});

function ending(role, isGuesser, language) {
  const game = new Match(deck, 3);
  game.giveClue({ word: 'all', number: UNLIMITED, targets: [] });
  guessInOrder(game, game.keyView[role]);
  return endLines(game, isGuesser, language).join('\n');
}

test('the end names who met the assassin, and offers only a level that can be played', () => {
  expect(ending('assassin', true, 'en')).toContain('you met');
  expect(ending('assassin', false, 'en')).toContain('your guesser met');
  expect(ending('own', true, 'en')).toContain('--difficulty normal');
  expect(ending('own', true, 'fr')).not.toContain('--difficulty');
});

test('a guesser that says how it read a clue plays by that reading', () => {
  const picks = (word) => {
    const game = new Match(deck, 3);
    const turn = game.giveClue({ word, number: 1, targets: [] });
    guessFor(game, turn);
    return turn.guesses.map((guess) => [guess.word, guess.reason.fit]);
  };
  expect(picks('elephnat')).toEqual(picks('elephant'));
});

test('a ruling by spelling alone claims no kinship', () => {
  expect(whyIllegal('achat', ['chat'], 'fr')).toContain('looks like a compound of');
});
