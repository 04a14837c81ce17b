import { describe, expect, test } from 'vitest';
import { builtInDeck } from '../../src/codenames/deck.js';
import { Match, UNLIMITED } from '../../src/codenames/game.js';
import { vectorGuesser } from '../../src/codenames/guesser.js';
import { guessFor, playRivals } from '../../src/codenames/team.js';

const deck = builtInDeck('en', 'normal').words;
const giveClue = (game, word, number) => game.giveClue({ word, number, targets: [] });

/** A game after our first turn, in which we found one card. */
function atTheirTurn(seed, difficulty = 'normal') {
  const game = new Match(deck, seed, difficulty);
  giveClue(game, 'clue', 1);
  game.guess(game.visible('own')[0].word);
  game.pass();
  return game;
}

describe('the opposing team', () => {
  test('takes its turn in place of a covered card, and sees its own cards as ours', () => {
    const game = atTheirTurn(1);
    expect(game.side).toBe('opponent');
    expect(game.keyView.own).toEqual(
      game.cards.filter(({ role }) => role === 'opponent').map(({ word }) => word),
    );
  });

  test.each([
    ['opponent', 'opponent', undefined],
    ['own', 'own', undefined],
    ['neutral', 'own', undefined],
    ['assassin', 'opponent', 'gifted'],
  ])('after it takes a card that is %s, the side in play is %s', (role, side, outcome) => {
    const game = atTheirTurn(1);
    giveClue(game, 'other', 2);
    game.guess(game.visible(role)[0].word);
    expect([game.side, game.outcome]).toEqual([side, outcome]);
  });

  test('errs at times but not wildly, finds more when hard, and plays the same again for a seed', () => {
    const guesses = (difficulty) =>
      Array.from({ length: 40 }, (_, seed) => playRivals(atTheirTurn(seed, difficulty)).guesses).flat();
    const [normal, hard] = [guesses('normal'), guesses('hard')];
    const found = (all) => all.filter(({ role }) => role === 'opponent').length;
    expect(found(normal)).toBeLessThan(normal.length);
    expect(found(normal)).toBeGreaterThan(0.6 * normal.length);
    expect(found(hard)).toBeGreaterThan(found(normal));
    expect(normal.filter(({ role }) => role === 'assassin')).toEqual([]);
    expect(guesses('normal')).toEqual(normal);
  });

  test('errs only toward the next likeliest card', async () => {
    let mistakes = 0;
    for (let seed = 0; seed < 40; seed++) {
      const game = atTheirTurn(seed);
      const board = game.visible().map(({ word }) => word);
      const { clue, guesses } = playRivals(game);
      const likeliest = (await vectorGuesser({ board, clue: clue.word })).ranking.map(({ word }) => word);
      for (const [at, { word }] of guesses.entries()) expect(likeliest.slice(at, at + 2)).toContain(word);
      if (guesses.at(-1).word === likeliest[clue.number]) mistakes++;
    }
    expect(mistakes).toBeGreaterThan(3);
  });
});

describe("the computer's guesser", () => {
  /** An easy game in which these words are ours, and the other cards are tools and furniture. */
  function gameWith(...own) {
    const others =
      `hammer chisel wrench pliers shovel ladder bucket sofa wardrobe curtain carpet shelf stool lamp drawer
      cushion mattress blanket towel broom mop crate rake hinge latch`.split(/\s+/);
    const game = new Match(others, 1);
    for (const [at, word] of own.entries()) game.visible('own')[at].word = word;
    return game;
  }
  const guessed = (game, word, number) => {
    const turn = giveClue(game, word, number);
    guessFor(game, turn);
    return turn.guesses.map((guess) => guess.word).sort();
  };

  test('stops when no card fits, and comes back to a clue with the extra guess', () => {
    const game = gameWith('violin', 'lemon', 'mango');
    expect(guessed(game, 'orchestra', 2)).toEqual(['violin']);
    giveClue(game, 'fruit', 2);
    game.guess('lemon');
    game.pass();
    game.visible('own')[1].word = 'saturn';
    expect(guessed(game, 'planet', 1)).toEqual(['mango', 'saturn']);
  });

  test('takes every clear card for an unlimited clue, and those of an unfinished one', () => {
    const game = gameWith('violin', 'cello', 'flute', 'lemon');
    giveClue(game, 'fruit', 1);
    game.guess(game.visible('neutral')[0].word);
    expect(guessed(game, 'orchestra', UNLIMITED)).toEqual(['cello', 'flute', 'lemon', 'violin']);
  });

  test('keeps away from a clue for zero', () => {
    const game = gameWith('lemon', 'violin');
    giveClue(game, 'fruit', 1);
    game.guess(game.visible('neutral')[0].word);
    expect(guessed(game, 'orchestra', 0)).toEqual(['lemon']);
  });
});
