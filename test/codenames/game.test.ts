import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { summarize } from '../../src/codenames/bench.js';
import { wordsMatching } from '../../src/codenames/card.js';
import { builtInDeck } from '../../src/codenames/deck.js';
import { Match } from '../../src/codenames/game.js';

const deck = builtInDeck('en', 'easy').words;
const clueFor = (number) => ({ word: 'clue', number, targets: [] });
const guessA = (game, role) => game.guess(game.visible(role)[0].word);

function gameWithClue(number) {
  const game = new Match(deck, 1);
  game.giveClue(clueFor(number));
  return game;
}

describe('the deal', () => {
  test('is 25 different words: 9 ours, 8 theirs, 7 neutral and the assassin', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const game = new Match(deck, seed);
        expect(new Set(game.cards.map(({ word }) => word)).size).toBe(25);
        expect(['own', 'opponent', 'neutral', 'assassin'].map((role) => game.visible(role).length)).toEqual([
          9, 8, 7, 1,
        ]);
      }),
    );
  });

  test('follows the seed', () => {
    expect(new Match(deck, 5).cards).toEqual(new Match(deck, 5).cards);
    expect(new Match(deck, 5).cards).not.toEqual(new Match(deck, 6).cards);
  });
});

describe('a turn', () => {
  test('allows one guess more than the number', () => {
    const game = gameWithClue(2);
    for (const left of [3, 2, 1]) {
      expect(game.guessesLeft).toBe(left);
      guessA(game, 'own');
    }
    expect(() => guessA(game, 'own')).toThrow('no clue');
  });

  test('takes a guess before a pass, and then the opponent covers a card', () => {
    const game = gameWithClue(2);
    expect(() => game.pass()).toThrow('at least one guess');
    guessA(game, 'own');
    game.pass();
    expect([game.guessesLeft, game.visible('opponent').length]).toEqual([0, 7]);
  });

  test.each([
    ['neutral', 7],
    ['opponent', 6],
  ])('ends on a card that is %s', (role, opponentLeft) => {
    const game = gameWithClue(3);
    guessA(game, role);
    expect([game.guessesLeft, game.visible('opponent').length, game.outcome]).toEqual([
      0,
      opponentLeft,
      undefined,
    ]);
  });

  test('has no limit after a clue for zero', () => {
    const game = gameWithClue(0);
    for (let found = 0; found < 9; found++) guessA(game, 'own');
    expect(game.outcome).toBe('won');
  });

  test('refuses a covered card and a second clue', () => {
    const game = gameWithClue(2);
    const { word } = guessA(game, 'own');
    expect(() => game.guess(word)).toThrow('No visible card');
    expect(() => game.giveClue(clueFor(1))).toThrow('not time');
    expect(game.guessesLeft).toBe(2);
  });
});

/** Each turn is a list of the roles to guess. */
function played(...turns) {
  const game = new Match(deck, 1);
  for (const roles of turns) {
    game.giveClue(clueFor(9));
    for (const role of roles) guessA(game, role);
    if (game.mayPass) game.pass();
  }
  return game;
}

const singles = (count) => Array(count).fill(['own']);

describe('the end', () => {
  test('the assassin loses at once', () => {
    const game = played(['own', 'assassin']);
    expect([game.outcome, game.guessesLeft, game.visible('opponent').length]).toEqual(['assassin', 0, 8]);
  });

  test('the ninth card wins, even in the eighth turn', () => {
    expect(played(...singles(7), ['own', 'own']).outcome).toBe('won');
  });

  test('the opponent finishes after eight rounds, or sooner with our help', () => {
    expect(played(...singles(7)).outcome).toBeUndefined();
    expect(played(...singles(8)).outcome).toBe('outrun');
    expect(played(...singles(7), ['opponent']).outcome).toBe('outrun');
    expect(played(...Array(4).fill(['opponent'])).outcome).toBe('outrun');
  });

  test('the benchmark counts what happened', () => {
    const games = [
      played(...singles(7), ['own', 'own']),
      played(['own', 'assassin']),
      played(Array(9).fill('own')),
      played(...singles(8)),
    ];
    expect(summarize('x', games)).toMatchObject({
      winRate: 0.5,
      assassinRate: 0.25,
      meanTurns: 4.5,
      guesses: 28,
      rightGuesses: 27,
      clues: 18,
    });
  });
});

test.each([
  ['RAIN', ['rain']],
  ['rainb', ['rainbow']],
  ['ra', ['rain', 'rainbow']],
  ['ECO', ['école']],
  ['fuss', ['fuß']],
  ['icec', ['ice cream']],
  ['rian', []],
  ['-', []],
])('typing %s means %j', (typed, expected) => {
  expect(wordsMatching(typed, ['rain', 'rainbow', 'école', 'fuß', 'ice cream'])).toEqual(expected);
});
