import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InvalidWordError, VectorEnv, WordleEnv } from '../../src/env/index.js';
import { root } from '../helpers/cli.js';
import { isLegal, plainFeedback } from '../helpers/oracle.js';

const COUNT = 3;

// Few letters, so that repeats and wins are common.
const options = fc.integer({ min: 3, max: 7 }).chain((length) =>
  fc.record({
    answers: fc.array(fc.string({ unit: fc.constantFrom(...'abcé'), minLength: length, maxLength: length }), {
      minLength: 1,
      maxLength: 12,
    }),
    hard: fc.boolean(),
    ultraHard: fc.boolean(),
    maxGuesses: fc.integer({ min: 1, max: 7 }),
    reward: fc.constantFrom(
      'sparse',
      'shaped',
      ({ tiles, turn, guess }) => tiles[0] + turn + guess.charCodeAt(1),
    ),
  }),
);

function partOf(array, game) {
  const size = array.length / COUNT;
  return [...array.subarray(game * size, (game + 1) * size)];
}

test('each game of a VectorEnv is a WordleEnv with the next seed', () => {
  const agrees = fc.property(options, fc.nat(), (rules, seed) => {
    const vector = new VectorEnv({ ...rules, count: COUNT });
    const singles = Array.from({ length: COUNT }, () => new WordleEnv(rules));
    vector.reset({ seed });
    for (const [game, single] of singles.entries()) single.reset({ seed: seed + game });
    for (let round = 0; round < 12; round++) {
      const actions = vector.sampleActions();
      const { observation, rewards, terminated, info } = vector.step(actions);
      for (const [game, single] of singles.entries()) {
        const action = single.sampleAction();
        const step = single.step(action);
        const rows = step.observation.board.filter((row) => row[0] >= 0);
        const next = step.terminated ? single.reset().observation : step.observation;
        expect([
          [actions[game], rewards[game], terminated[game], info.won[game], info.turns[game]],
          [vector.words[info.secrets[game]], partOf(info.tiles, game), [...vector.actionMask(game)]],
          [observation.board, observation.guesses, observation.alphabet].map((array) => partOf(array, game)),
        ]).toEqual([
          [action, Math.fround(step.reward), Number(step.terminated), step.info.won ? 1 : 0, rows.length],
          [step.info.secret, rows.at(-1), [...single.actionMask()]],
          [next.board.flat(), next.guesses.flat(), next.alphabet],
        ]);
      }
    }
  });
  fc.assert(agrees, { numRuns: 60 });
});

test('tiles and masks are those of the plain rules', () => {
  const agrees = fc.property(options, fc.nat(), (rules, seed) => {
    const env = new VectorEnv({ ...rules, count: 1 });
    const secret = env.words[seed % env.words.length];
    const { info, terminated } = env.reset({ seed, secrets: [secret] });
    for (const board = []; !terminated[0]; ) {
      const legal = env.words.map((word) =>
        Number(isLegal(rules.ultraHard ? 'ultra' : rules.hard, word, board)),
      );
      expect([...env.actionMask(0)]).toEqual(legal);
      const [action] = env.sampleActions();
      env.step([action]);
      board.push({ guess: env.words[action], pattern: plainFeedback(env.words[action], secret) });
      expect(Array.from(info.tiles, (tile) => 'byg'[tile]).join('')).toBe(board.at(-1).pattern);
    }
  });
  fc.assert(agrees, { numRuns: 200 });
});

test('one refused action leaves every game as it was', () => {
  const env = new VectorEnv({ count: 2, answers: ['apple', 'crane', 'opens'], hard: true });
  env.reset({ secrets: ['apple', 'apple'] });
  const batch = env.step([2, 2]);
  const before = structuredClone(batch);
  for (const actions of [
    [0, 1],
    [0, 3],
    [0, 0.5],
    [0, 'apple'],
  ])
    expect(() => env.step(actions)).toThrow(InvalidWordError);
  expect(() => env.step([0])).toThrow(/2 values/);
  expect(() => env.step([0, 'apple'])).toThrow("a value of type string is not a word's index");
  expect(batch).toEqual(before);
  expect([...env.step([0, 0]).rewards]).toEqual([1, 1]);
});

test.each([{ reward: 'sparse' }, { reward: 'shaped', hard: true, maxGuesses: 2 }])(
  'a step with %j allocates nothing',
  (rules) => {
    // In a process of its own, with a young generation so large that no collection can hide anything.
    const script = `
    import { VectorEnv } from 'wordle-solver/env';
    const env = new VectorEnv({ count: 2000, answersOnly: true, ...${JSON.stringify(rules)} });
    const actions = new Int32Array(env.count);
    const play = (rounds) => { while (rounds--) env.step(env.sampleActions(actions)); };
    env.reset({ seed: 1 });
    play(150);
    const before = process.memoryUsage().heapUsed;
    // Enough rounds that one heap page, which the engine may take once, stays under the limit.
    play(500);
    console.log((process.memoryUsage().heapUsed - before) / (500 * env.count));`;
    const flags = ['--min-semi-space-size=128', '--no-concurrent-recompilation', '--input-type=module'];
    const bytesPerGame = Number(execFileSync(process.execPath, [...flags, '-e', script], { cwd: root }));
    expect(Math.abs(bytesPerGame)).toBeLessThan(0.5);
  },
);
