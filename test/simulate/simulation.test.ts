import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/game/game.js';
import { wordsWithIds } from '../../src/lexicon/lexicon.js';
import { feedback } from '../../src/rules/pattern.js';
import { confidenceInterval } from '../../src/simulate/interval.js';
import { planSimulation } from '../../src/simulate/plan.js';
import { RandomGames } from '../../src/simulate/players/random-games.js';
import { STRATEGIES } from '../../src/simulate/players/strategies.js';
import { simulate } from '../../src/simulate/simulate.js';
import { summarizePlayer } from '../../src/simulate/summary.js';
import { positionAfter } from '../../src/solver/position.js';
import { rankGuesses } from '../../src/solver/ranking.js';
import { UNWATCHED } from '../../src/support/run.js';
import { ATCH, mean, SAMPLE } from '../helpers/small-lists.js';

async function play(game, strategy, { secrets, threads, ...request } = {}) {
  const source = secrets && { name: 'secrets', entries: secrets.map((text) => ({ text })), notes: [] };
  const plan = await planSimulation(game, {
    strategies: [strategy],
    secrets: source,
    repeat: 1,
    seed: 1,
    ...request,
  });
  if (threads) plan.trials[0].usesWorkers = true;
  return (await simulate(plan, { ...UNWATCHED, threads }))[0];
}

const playAndSum = async (game, strategy, options?) =>
  summarizePlayer(game, await play(game, strategy, options), new Set());

/** One game as a player would have it: the top of the ranking, asked for afresh on each board. */
function advisedGame(game, secret, rankBy, opener?) {
  const board = [];
  while (board.at(-1)?.guess !== secret) {
    const guess =
      (board.length === 0 && opener) || rankGuesses([positionAfter(game, board)], rankBy).wordAt(0);
    board.push({ guess, pattern: feedback(guess, secret) });
  }
  return board.map(({ guess }) => guess);
}

const lists = (letters, length) =>
  fc.uniqueArray(
    fc
      .array(fc.constantFrom(...letters), { minLength: length, maxLength: length })
      .map((word) => word.join('')),
    { minLength: 2, maxLength: 80, size: 'max' },
  );

describe('the simulator', () => {
  test('plays the games that a player would get, whatever the rules and wherever the secret is from', async () => {
    const choices = fc.record({
      words: lists('abcde', 4),
      hard: fc.boolean(),
      answersOnly: fc.boolean(),
      prior: fc.constantFrom('uniform', 'frequency'),
      maxGuesses: fc.integer({ min: 1, max: 6 }),
      strategy: fc.constantFrom('best-guess', 'minimax'),
    });
    const property = fc.asyncProperty(choices, async ({ words, strategy, ...options }) => {
      const answers = words.slice(0, words.length / 2 + 1);
      const game = newGame(
        loadLexicon({ ...options, answers, guesses: words, exclude: answers.slice(1, 3) }),
        options,
      );
      const { played } = await play(game, strategy, { secrets: words });
      expect(played.map(({ guesses }) => wordsWithIds(game.lexicon, guesses))).toEqual(
        words.map((secret) => advisedGame(game, secret, strategy === 'minimax' ? 'worst' : 'bits')),
      );
    });
    await fc.assert(property, { numRuns: 25 });
  });

  test('widens to everyday words, then to all, for secrets off the answer list', async () => {
    const game = newGame(loadLexicon());
    const secrets = ['gizmo', 'geode', 'ragas', 'evoke'];
    const { played } = await play(game, 'best-guess', {
      secrets,
      opener: 'slate',
    });
    expect(played.map(({ guesses }) => wordsWithIds(game.lexicon, guesses))).toEqual(
      secrets.map((secret) => advisedGame(game, secret, 'bits', 'slate')),
    );
  });
});

describe('random games', () => {
  test.each([
    ['abc', 5],
    ['abcdef', 3],
    ['añb', 7],
    ['ab', 12],
  ])('on sets of bits are the games of the plain way: %s, %i letters', async (letters, length) => {
    const property = fc.asyncProperty(lists(letters, length), fc.nat(), async (answers, seed) => {
      const game = newGame(loadLexicon({ answers }));
      const shortcut = vi.spyOn(RandomGames.prototype, 'finish');
      const fast = await play(game, 'random', { seed, repeat: 2 });
      expect(shortcut).not.toHaveReturnedWith(false);
      shortcut.mockReturnValue(false);
      const plain = await play(game, 'random', { seed, repeat: 2 });
      shortcut.mockRestore();
      expect(fast).toEqual(plain);
    });
    await fc.assert(property, { numRuns: 12 });
  });

  test('find a word of a family of seven in 1 to 7 guesses alike', async () => {
    const result = await playAndSum(newGame(loadLexicon({ answers: ATCH })), 'random', { repeat: 1000 });
    for (const count of result.distribution) expect(Math.abs(count - 1000)).toBeLessThan(110);
    expect(result.failures).toBe(result.distribution[6]);
    expect(result.wordsLeft).toEqual([7, 6, 5, 4, 3, 2, 1]);
    // Such scores have a mean of 4 and a variance of 4.
    expect(result.interval[1] - result.mean).toBeCloseTo(1.96 * Math.sqrt(4 / 7000), 2);
  });

  test('have an interval that holds the true mean about 95 times in 100', async () => {
    const game = newGame(loadLexicon({ answers: ATCH }));
    const holds = [];
    for (let seed = 0; seed < 300; seed++) {
      const [low, high] = (await playAndSum(game, 'random', { repeat: 4, seed })).interval;
      holds.push(Number(low <= 4 && 4 <= high));
    }
    expect(Math.abs(mean(holds) - 0.95)).toBeLessThan(0.04);
  });
});

test.each([
  [1, 12.706],
  [3, 3.182],
  [10, 2.228],
  [120, 1.98],
])("intervals use Student's t for %i degrees of freedom", (degrees, quantile) => {
  expect(confidenceInterval(50, 1, degrees, degrees)[1] - 50).toBeCloseTo(quantile, 2);
});

test.each([
  ['random', 3],
  ['best-guess', 2],
])('%s gives the same games on %i worker threads as on none', async (strategy, threads) => {
  const game = newGame(loadLexicon({ answersOnly: true }));
  const options = {
    secrets: wordsWithIds(game.lexicon, game.lexicon.answers.slice(0, 300)),
    repeat: 3,
    seed: 5,
  };
  const alone = await play(game, strategy, options);
  expect(await play(game, strategy, { ...options, threads })).toEqual(alone);
});

test('the mean is also weighed by the prior', async () => {
  const lexicon = loadLexicon({ answers: ['about', 'abort'], prior: 'frequency' });
  const [abort, about] = lexicon.weights;
  const result = await playAndSum(newGame(lexicon), 'best-answer');
  expect(result).toMatchObject({ opener: 'about', mean: 1.5 });
  expect(result.weightedMean).toBeCloseTo((about + 2 * abort) / (about + abort), 12);
});

describe('a strategy added to the registry', () => {
  afterEach(() => delete STRATEGIES.stubborn);
  const game = newGame(loadLexicon({ answers: SAMPLE }));
  const register = (word, traits = {}) => {
    STRATEGIES.stubborn = { summary: '', load: async () => ({ choose: () => word }), ...traits };
  };

  test.each([
    [{ stopsAtLastRow: true }, 7],
    [{}, 101],
  ])('that never finds the secret is stopped, and given one guess more: %o', async (traits, score) => {
    register(SAMPLE[0], traits);
    const lost = SAMPLE.length - 1;
    expect(await playAndSum(game, 'stubborn')).toMatchObject({
      distribution: [1],
      failures: lost,
      unsolved: lost,
      total: 1 + lost * score,
    });
  });

  test('may not play a word that the game refuses', async () => {
    register('zzzzz');
    await expect(play(game, 'stubborn')).rejects.toThrow('"zzzzz", which is not an accepted guess');
  });
});
