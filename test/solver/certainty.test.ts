import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise } from '../../src/advice/advice.js';
import { checkTyped } from '../../src/cli/commands/solve/hints.js';
import { picksIn, picksTable, reasonToPlay } from '../../src/cli/commands/solve/picks.js';
import { boardSentences } from '../../src/cli/commands/solve/sentences.js';
import { loadGame } from '../../src/files/load-game.js';
import { optimal, review } from '../../src/index.js';
import { positionAfter } from '../../src/solver/position.js';
import { UNWATCHED } from '../../src/support/run.js';
import { root } from '../helpers/cli.js';
import { plainFeedback } from '../helpers/oracle.js';

const listOf = (name) =>
  readFileSync(join(root, 'data/nyt', `${name}.txt`), 'utf8')
    .trim()
    .split('\n');
const [ANSWERS, GUESSES] = ['answers', 'guesses'].map(listOf);
const listed = new Set(ANSWERS);
const OFF_LIST = GUESSES.filter((word) => !listed.has(word));
const game = loadGame({});

const rowsFor = (words, secret) => words.map((guess) => ({ guess, pattern: plainFeedback(guess, secret) }));
const fits = (word, board) => board.every(({ guess, pattern }) => plainFeedback(guess, word) === pattern);

/** A secret from off the list, after rows that leave few words. */
const games = fc
  .record({
    secret: fc.oneof(fc.constantFrom(...listOf('common')), fc.constantFrom(...OFF_LIST)),
    words: fc.uniqueArray(fc.constantFrom(...ANSWERS), { minLength: 2, maxLength: 4 }),
  })
  .map(({ secret, words }) => ({ secret, board: rowsFor(words, secret) }));

test('no hint says without a hedge what is false of a secret from off the list', async () => {
  const seen = { sure: 0, hedged: 0 };
  await fc.assert(
    fc.asyncProperty(games, async ({ secret, board }) => {
      const [count, facts] = await Promise.all(
        [1, 2].map(async (hint) => (await optimal(board, { hint })).hint),
      );
      const [, likely, others = '0'] = /([\d,]+) possible words?(?:, and ([\d,]+) less likely)?/.exec(count);
      expect(Number(likely) + Number(others.replace(',', ''))).toBe(
        GUESSES.filter((word) => fits(word, board)).length,
      );
      const claims = [
        [/answer has a letter twice\./, () => new Set(secret).size < 5],
        [/answer has no letter twice\./, () => new Set(secret).size === 5],
        [/It has the letter (\w)\./, (letter) => secret.includes(letter)],
        [/It has (\w) as letter (\d)\./, (letter, place) => secret[place - 1] === letter],
      ];
      for (const [claim, isTrue] of claims) {
        const [said, ...parts] = claim.exec(facts) ?? [];
        if (said)
          expect(isTrue(...parts.map((part) => part.toLowerCase())), `${secret}: ${facts}`).toBe(true);
        if (said) seen.sure++;
      }
      if (facts.includes('probably')) seen.hedged++;
    }),
    { numRuns: 120 },
  );
  expect(Math.min(seen.sure, seen.hedged)).toBeGreaterThan(5);
});

test('the screen claims nothing that a secret from off the list makes false', async () => {
  let misled = 0;
  await fc.assert(
    fc.asyncProperty(games, async ({ secret, board }) => {
      const question = { rankBy: 'bits', top: 1, wantsOptimal: true, wantsOutlooks: true };
      const advice = await advise(game, [board], question, UNWATCHED);
      const picks = picksIn(advice);
      const text = [
        ...boardSentences(advice),
        ...picksTable(advice, picks),
        reasonToPlay(advice, picks[0], 'bits'),
      ].join('\n');
      expect(/The answer is (\w+)/.exec(text)?.[1] ?? secret).toBe(secret);
      if (advice.boards[0].candidates.some(({ word }) => word === secret)) return;
      misled++;
      expect(text).toMatch(/also fitting|fits? too/);
      expect(text).not.toMatch(/100%|proven best\.|No other word|sure/);
      const check = await checkTyped(advice.open[0], secret, UNWATCHED);
      expect(check.summary()[0]).toMatch(
        /fits your tiles, and is less likely for being off the answer list\.(?!.*guess)/,
      );
    }),
    { numRuns: 60 },
  );
  expect(misled).toBeGreaterThan(10);
});

test('a fact that every candidate shares is hedged while another word fits', async () => {
  // The answer was indie.
  expect((await optimal('crane:bbbyg moist:bbybb', { hint: 2 })).hint).toContain(
    'It probably has the letter G.',
  );
  expect(positionAfter(game, rowsFor(['crane', 'moist'], 'indie')).pool).toBe('answers');
});

test('a word that wins from off the list is no blunder, and is left out of the skill', async () => {
  const { rows, skill, verdict } = await review(['slate', 'auloi', 'aloha']);
  expect(rows[2].offList).toBe(true);
  expect(skill).toBe(rows[1].skill);
  expect(verdict).toMatch(/aloha fitted and won.*left out of the skill/);
  expect(verdict).not.toMatch(/Row 3|cost/);
});

test('a review does not say that a word which fitted could not win, without saying against what', async () => {
  const { verdict } = await review(['slate', 'auloi', 'aloha'], { answer: 'along', maxGuesses: 3 });
  expect(verdict).toContain('aloha fitted, but was no likely answer');
});
