import { describe, expect, test } from 'vitest';
import { runBench } from '../../src/codenames/bench.js';
import { builtInDeck } from '../../src/codenames/deck.js';
import { Match } from '../../src/codenames/game.js';
import { vectorGuesser } from '../../src/codenames/guesser.js';
import { whyIllegal } from '../../src/codenames/legality.js';
import { adviseByVectors } from '../../src/codenames/spymaster.js';

const deck = builtInDeck('en', 'easy').words;
const empty = { opponent: [], neutral: [], assassin: [], covered: [], earlierClues: [] };
const advise = (view, risk = 'medium') => adviseByVectors({ ...empty, ...view }, { risk });

test('joins the words that belong together', () => {
  const { clue } = advise({
    own: ['violin', 'tractor', 'piano', 'moon'],
    opponent: ['cheese', 'shoe', 'river'],
  });
  expect([clue.number, clue.targets.toSorted()]).toEqual([2, ['piano', 'violin']]);
});

test('leaves a pair alone when the assassin is one of their kind', () => {
  const own = ['violin', 'cello', 'apple', 'pear'];
  expect(advise({ own, assassin: ['viola'] }).clue.targets.toSorted()).toEqual(['apple', 'pear']);
  expect(advise({ own, assassin: ['peach'] }).clue.targets.toSorted()).toEqual(['cello', 'violin']);
});

test('through whole games, every clue is legal, new, and for as many of our words as it says', () => {
  for (let seed = 0; seed < 5; seed++) {
    const game = new Match(deck, seed);
    while (!game.outcome) {
      const view = game.keyView;
      const { clue, alternatives } = adviseByVectors(view, { risk: 'medium' });
      for (const { word, number, targets } of [clue, ...alternatives]) {
        expect(
          whyIllegal(
            word,
            game.visible().map((card) => card.word),
            'en',
          ),
        ).toBeUndefined();
        expect(view.earlierClues).not.toContain(word);
        expect(view.own.filter((own) => targets.includes(own))).toHaveLength(number);
      }
      game.giveClue(clue);
      // A miss keeps the same targets on the board, which tempts a repeat.
      game.guess(game.turns.length % 2 ? game.visible('neutral')[0].word : clue.targets[0]);
      if (game.mayPass) game.pass();
    }
  }
});

test('a word alone on the board gets an obvious clue', () => {
  expect(['kitten', 'kitty', 'feline', 'dog', 'pet']).toContain(advise({ own: ['cat'] }).clue.word);
});

test('a covered word is free again', () => {
  const view = { own: ['cat'], earlierClues: [] };
  const { word } = advise(view).clue;
  expect(advise({ ...view, neutral: [word] }).clue.word).not.toBe(word);
  expect(advise({ ...view, covered: [{ word, role: 'neutral' }] }).clue.word).toBe(word);
});

test('more risk goes for more words', () => {
  const boards = Array.from({ length: 20 }, (_, seed) => new Match(deck, seed).keyView);
  const [low, medium, high] = ['low', 'medium', 'high'].map((risk) =>
    boards.reduce((sum, view) => sum + adviseByVectors(view, { risk }).clue.number, 0),
  );
  expect(low).toBeLessThan(medium);
  expect(medium).toBeLessThan(high);
});

test('against a team it reaches further when behind', () => {
  const boards = Array.from({ length: 20 }, (_, seed) => new Match(deck, seed).keyView);
  const reach = (theirs) =>
    boards.reduce((sum, view) => {
      const score = { own: view.own.slice(0, 4), opponent: view.opponent.slice(0, theirs) };
      return (
        sum + adviseByVectors({ ...view, ...score }, { risk: 'medium', difficulty: 'normal' }).clue.number
      );
    }, 0);
  expect(reach(2)).toBeGreaterThan(1.25 * reach(8));
});

describe('against a team', () => {
  const table = { neutral: ['swamp', 'wheat', 'drum', 'flag', 'canyon', 'needle'], assassin: ['server'] };
  const clueFor = (view) =>
    adviseByVectors({ ...empty, ...table, ...view }, { risk: 'medium', difficulty: 'hard' }).clue;

  test('the last card gets a plain clue, not a vague one that is further from the assassin', () => {
    const neutral = ['market', 'empire', 'alphabet', 'date', 'quarter', 'history', 'canvas'];
    const { word } = clueFor({ own: ['eye'], opponent: ['russia'], neutral, assassin: ['sun'] });
    expect(['sight', 'vision', 'blink', 'retina', 'pupil', 'iris']).toContain(word);
  });

  test('a game that is all but lost still gets a clue that can be followed', () => {
    const { word } = clueFor({ own: ['thunder', 'insurance'], opponent: ['tailor'] });
    expect(word).toMatch(/^(storm|lightning|roar|rumble|deductible|coverage|policy|premium)$/);
  });

  test('it reaches for both its cards once the team has only one to go', () => {
    const own = ['snow', 'paper'];
    expect(clueFor({ own, opponent: ['tailor', 'violin'] }).number).toBe(1);
    expect(clueFor({ own, opponent: ['tailor'] }).number).toBe(2);
    expect(clueFor({ own: ['rose', 'blood'], opponent: ['tailor'] }).number).toBe(2);
  });
});

test('joins places', () => {
  const { clue } = advise({ own: ['berlin', 'tokyo', 'new york', 'london'], neutral: ['spoon', 'tiger'] });
  expect(clue).toMatchObject({ word: expect.stringMatching(/^(city|capital)$/), number: 4 });
});

test.each([
  ['crane', 'bulldozer'],
  ['crane', 'flamingo'],
  ['bass', 'salmon'],
  ['bass', 'drum'],
])('reaches the sense of %s that goes with %s', (word, other) => {
  const { clue } = advise({ own: [word, other, 'pillow'], opponent: ['lawyer', 'candle', 'moon'] });
  expect(clue.targets.toSorted()).toEqual([word, other].sort());
});

test('names the words it does not know, and says when it must gamble', () => {
  const { clue, secretNotes } = advise({ own: ['xqzzy', 'moon'], assassin: ['blorft'] });
  expect(clue.targets).toEqual(['moon']);
  expect(secretNotes).toEqual([
    expect.stringContaining('"xqzzy"'),
    expect.stringMatching(/"blorft".*assassin/),
  ]);
  expect(advise({ own: ['xqzzy'] }).clue).toBeUndefined();
  expect(advise({ own: ['café'], assassin: ['cafe'] }).notes).toEqual([expect.stringContaining('gamble')]);
});

test.each([
  ['spy', 'agent'],
  ['trees', 'root'],
  ['dessert', 'ice cream'],
  ['student', 'pupil'],
  ['eye', 'pupil'],
])('the guesser takes %s for %s', async (clue, word) => {
  const { ranking } = await vectorGuesser({
    board: ['hammer', 'agent', 'root', 'ice cream', 'pupil', 'ocean'],
    clue,
  });
  expect(ranking[0].word).toBe(word);
});

test.each([
  ['bowling', 'pin', 'golf'],
  ['violin', 'bow', 'drum'],
  ['poker', 'chip', 'dice'],
])(
  'for %s the guesser sees a second sense of %s, and not just the topic of %s',
  async (clue, word, other) => {
    const { ranking } = await vectorGuesser({ board: [other, word], clue });
    expect(ranking[0].word).toBe(word);
  },
);

test('the guesser says how it read a clue that it does not know', async () => {
  expect(await vectorGuesser({ board: ['hammer', 'zoo'], clue: 'elephnat' })).toMatchObject({
    ranking: [{ word: 'zoo' }, { word: 'hammer' }],
    unknown: ['elephnat'],
    notes: [expect.stringContaining('"elephnat"'), 'It read the clue as "elephant".'],
  });
});

test('the independent guesser wins most games, and the random one next to none', () => {
  const [glove, random] = runBench(deck, { games: 12, seed: 1, risk: 'medium', difficulty: 'easy' });
  expect(glove.wins).toBeGreaterThanOrEqual(9);
  expect(random.wins).toBeLessThanOrEqual(1);
});
