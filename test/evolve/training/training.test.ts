import { describe, expect, test, vi } from 'vitest';
import { evaluate, Playground } from '../../../src/evolve/model/games.js';
import { Learner } from '../../../src/evolve/model/learner.js';
import { Network } from '../../../src/evolve/model/network.js';
import { Dealer, madeUpOpeners } from '../../../src/evolve/training/dealer.js';
import {
  choosePupilParents,
  chooseSurvivors,
  crossOver,
  mutate,
} from '../../../src/evolve/training/genetics.js';
import { Population } from '../../../src/evolve/training/population.js';
import { bestModel } from '../../../src/evolve/training/run.js';
import { DEFAULT_CHOICES } from '../../../src/evolve/training/settings.js';
import { Teacher } from '../../../src/evolve/training/teacher.js';
import { Random } from '../../../src/support/random.js';
import { randomModel, runOf, someAnswers } from '../../helpers/evolve.js';

const GENES_ONLY = { imitation: false, reinforcement: false };

describe('each part learns on its own', () => {
  // Six blind guesses at 32 words win 19% of games.
  test.each([1, 2])('evolution, seed %d, and the best is never lost', async (seed) => {
    const { history } = await runOf(60, { ...GENES_ONLY, variedOpeners: false, seed, memory: 1.5 });
    const fitness = history.map((record) => record.fitness);
    expect(fitness).toEqual(fitness.toSorted((a, b) => a - b));
    expect(history.at(-1).winRate).toBeGreaterThan(history[0].winRate + 0.15);
  });

  test.each([
    ['imitation', { reinforcement: false, steps: 60 }, 1],
    ['reinforcement', { imitation: false, steps: 200 }, 0.8],
  ])('%s', async (_, choices, winRate) => {
    const run = await runOf(1, { evolution: false, ...choices });
    expect(run.history[0].winRate).toBeLessThan(0.35);
    expect(evaluate(bestModel(run), run.settings.words, 6).winRate).toBeGreaterThanOrEqual(winRate);
  });
});

test('varied openers make a model quicker from a word that it never met', async () => {
  const words = someAnswers(128);
  const guessesFromAdieu = async (variedOpeners) => {
    const run = await runOf(1, {
      evolution: false,
      words,
      shard: 128,
      hidden: 64,
      steps: 150,
      variedOpeners,
    });
    return evaluate(bestModel(run), words, 6, 'adieu').meanGuesses ?? 0;
  };
  expect(await guessesFromAdieu(true)).toBeLessThan((await guessesFromAdieu(false)) - 0.15);
});

test('made-up openers are no known words, and those full of vowels come only in polishing', () => {
  const words = someAnswers(200);
  const madeUp = madeUpOpeners(words);
  const wordKind = ({ opener }) => {
    if (opener === undefined) return 'own';
    if (words.includes(opener)) return 'word';
    const isScramble = words.some((word) => [...word].sort().join() === [...opener].sort().join());
    return isScramble ? 'scramble' : opener.match(/[aeiou]/g).length >= 3 && 'vowels';
  };
  const kindsDealt = (isPolishing) => {
    const dealer = new Dealer(words, madeUp, isPolishing, new Random(1));
    return new Set(Array.from({ length: 100 }, () => wordKind(dealer.deal())));
  };
  expect(kindsDealt(false)).toEqual(new Set(['own', 'word', 'scramble']));
  expect(kindsDealt(true)).toEqual(new Set(['own', 'word', 'scramble', 'vowels']));
  expect(
    Object.values(madeUp)
      .flat()
      .filter((opener) => words.includes(opener)),
  ).toEqual([]);
});

test('in polishing, a pupil descends from the last two and not from a fitter elder', () => {
  const survivors = [9, 1, 9, 1].map((fitness) => ({ fitness, isPupil: fitness === 1 }));
  expect(choosePupilParents(survivors, 0, true, new Random(1))).toEqual([1, 3]);
});

test('the dealer comes back to the secret and the opener of a game that reached the last row', () => {
  const words = someAnswers(1000);
  const dealer = new Dealer(words, { scrambled: [], vowelRich: [] }, false, new Random(1));
  const deals = [
    { secret: words[1], opener: words[2] },
    { secret: words[3], opener: words[4] },
  ];
  const games = [6, 5].map((rows) => ({ moves: new Array(rows), won: true }));
  for (let times = 0; times < 200; times++) dealer.note(deals, games, 6);
  const dealt = Array.from({ length: 1000 }, () => dealer.deal());
  const areCommon = deals.map(({ secret, opener }) => [
    dealt.filter((deal) => deal.secret === secret).length > 100,
    dealt.filter((deal) => deal.opener === opener).length > 100,
  ]);
  expect(areCommon).toEqual([
    [true, true],
    [false, false],
  ]);
});

test.each([
  [6, ['catch', 'match', 'patch']],
  [3, ['clamp', 'plumb']],
])('in a trap, with %d rows in the game, the teacher likes %j best', (maxGuesses, liked) => {
  // After HATCH three words fit. Trying one is quickest, but two rows are enough only with a word that splits them.
  const model = randomModel(['hatch', 'catch', 'match', 'patch', 'clamp', 'plumb']);
  const network = Network.of(model, maxGuesses);
  const playground = new Playground(network, { maxGuesses, reward: 'sparse' });
  const round = playground.play(['catch'], ({ played }) => played.length);
  network.scores(1).fill(0, 1, 6);
  const learner = new Learner(network);
  const favour = vi.spyOn(learner, 'favour');
  new Teacher(network, playground.words, maxGuesses).teach(round, learner, [1]);
  const terms = favour.mock.calls.filter(([slot]) => slot === 1);
  const most = Math.max(...terms.map(([, , amount]) => amount));
  expect(terms.filter(([, , amount]) => amount === most).map(([, word]) => model.words[word])).toEqual(liked);
});

test('words come once the last are mastered, and the population shrinks within its budget', async () => {
  const run = await runOf(4, { words: someAnswers(60), shard: 15, memory: 0.48, steps: 40 });
  const { history } = run;
  expect([...new Set(history.map((record) => record.vocabulary))]).toEqual([15, 30, 60]);
  for (const [at, { vocabulary, population }] of history.entries()) {
    // 500 features and two layers of 32 units, then 38 values a word, at 4 bytes each.
    expect(population).toBe(Math.floor(480_000 / (((500 + 32 + 64) * 32 + vocabulary * 38) * 4)));
    if (at > 0 && vocabulary > history[at - 1].vocabulary)
      expect(history[at - 1].winRate).toBeGreaterThanOrEqual(0.95);
  }
  expect(history.at(-1).population).toBeLessThan(history[0].population);
  expect(run.population.memory.byteLength).toBeLessThanOrEqual(480_000);
});

test('a population that is not good enough gets no more words', async () => {
  const { history } = await runOf(3, { ...GENES_ONLY, words: someAnswers(100), shard: 50 });
  expect(history.map((record) => record.vocabulary)).toEqual([50, 50, 50, 50]);
});

test('two models are enough, and less is refused', async () => {
  expect((await runOf(1, { memory: 0.163, steps: 2 })).history[1].population).toBe(2);
  await expect(runOf(1, { memory: 0.162 })).rejects.toThrow(/cannot hold two models/);
});

test('survivors keep their genes as the population is compacted and spread out', () => {
  const population = new Population(
    { ...DEFAULT_CHOICES, hidden: 32, memory: 1, shard: 8, words: someAnswers(16) },
    8,
  );
  const { length } = population.genes(0);
  for (let place = 0; place < population.size; place++) population.genes(place).fill(place);
  population.keep([1, 2, 7]);
  population.grow(16, 3);
  expect([0, 1, 2].map((place) => [...new Set(population.genes(place).subarray(0, length))])).toEqual([
    [1],
    [2],
    [7],
  ]);
});

test('the best survives first, then pupils, then the next best', () => {
  const individuals = [3, 9, 1, 7, 5].map((fitness) => ({ fitness, isPupil: fitness === 1 }));
  expect([1, 2, 3].map((count) => chooseSurvivors(individuals, count))).toEqual([[1], [1, 2], [1, 2, 3]]);
});

test('a child lies between its parents', () => {
  const child = new Float32Array(2);
  crossOver(Float32Array.of(1, 5), Float32Array.of(2, 5), child, new Random(1));
  expect(Math.abs(child[0] - 1.5)).toBeLessThan(0.5);
  expect(child[1]).toBe(5);
});

test('mutations reach the weights and the free values, a few at a time', () => {
  const model = randomModel(someAnswers(8));
  const before = model.genes.slice();
  const changed = () => [...before.keys()].filter((at) => before[at] !== model.genes[at]);
  const random = new Random(1);
  mutate(model, random);
  expect(changed().length).toBeLessThan(before.length / 10);
  for (let more = 0; more < 10; more++) mutate(model, random);
  expect(new Set(changed().map((at) => at >= before.length - 8 * 38))).toEqual(new Set([false, true]));
});
