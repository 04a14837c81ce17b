import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { optimalTree } from '../../src/api.js';
import { replay, totalAfter } from '../helpers/brute-force.js';
import { run, runJson, tempDir, tempFile } from '../helpers/cli.js';
import { isHardModeLegal, plainFeedback } from '../helpers/oracle.js';
import { ANSWERS, ATCH, listFile, SAMPLE } from '../helpers/small-lists.js';

function gamesOf(args, file = 'games.json') {
  const out = tempDir();
  const summary = runJson(['simulate', ...args, '--out', out]);
  return { summary, text: readFileSync(join(out, file), 'utf8') };
}

test('the published totals of parse clint and crane spilt', () => {
  const tree = runJson(['tree', 'parse', 'clint']);
  expect(tree).toMatchObject({ total: 8302, proven: true, openers: ['parse', 'clint'] });
  const games = ANSWERS.map((secret) => replay(tree.root, secret));
  expect(games.flat()).toHaveLength(8302);
  expect(games.filter((rows) => rows[1]?.guess !== 'clint')).toEqual([
    [{ guess: 'parse', pattern: 'ggggg' }],
  ]);
  const { strategies } = runJson('simulate --no-save --strategy optimal --opener crane,spilt'.split(' '));
  expect(strategies).toMatchObject([{ opener: 'crane,spilt', total: 8313 }]);
});

test('under a prior, the tree after three words is that of a brute force', () => {
  const words = [...ATCH, ...SAMPLE.slice(0, 6), 'blimp'];
  const countOf = (word) => 1 + ((words.indexOf(word) * 7) % 11);
  const file = tempFile(words.map((word) => `${word},${countOf(word)}\n`).join(''), 'counts.csv');
  const fixed = [SAMPLE[1], 'batch', SAMPLE[3]];
  const tree = runJson(['tree', ...fixed, '--answers', file, '--prior', 'frequency', '--max-guesses', '8']);
  const weight = words.reduce((sum, word) => sum + countOf(word), 0);
  expect(tree.expectedGuesses * weight).toBeCloseTo(totalAfter(fixed, words, words, 8, countOf), 8);
});

test('the library takes an array or text, and the words follow a board', async () => {
  const options = { answers: SAMPLE, board: 'fuzzy:bbbbb' };
  const tree = await optimalTree(['PARSE', 'clint'], options);
  expect(tree.root.guess).toBe('parse');
  expect(new Set(Object.values(tree.root.next).map(({ guess }) => guess))).toEqual(new Set(['clint']));
  expect(await optimalTree('parse, clint', options)).toEqual(tree);
});

test.each([false, true])('every strategy plays them until one wins or is illegal: hard %s', (hard) => {
  const fixed = [SAMPLE[40], SAMPLE[9], SAMPLE[70]];
  const strategies = 'best-guess,random,second-then-random,optimal';
  const { summary, text } = gamesOf([
    ...['--answers', listFile(SAMPLE), '--opener', fixed.join(), '--strategy', strategies],
    ...(hard ? ['--hard'] : []),
  ]);
  expect(summary.settings.opener).toBe(fixed.join());
  const kept = new Set();
  for (const { secret, guesses } of JSON.parse(text).games) {
    const board = guesses.map((guess) => ({ guess, pattern: plainFeedback(guess, secret) }));
    const isLegal = (word, at) => !hard || isHardModeLegal(word, board.slice(0, at));
    const end = fixed.findIndex((word, at) => fixed[at - 1] === secret || !isLegal(word, at));
    const due = end < 0 ? fixed : fixed.slice(0, end);
    kept.add(due.length);
    expect(guesses.slice(0, due.length)).toEqual(due);
    expect(guesses.every(isLegal)).toBe(true);
  }
  expect(kept.size).toBe(3);
});

test('they open games on several boards too', () => {
  const args = ['--answers', listFile(SAMPLE), '--boards', '3', '--games', '5'];
  const { text } = gamesOf([...args, '--opener', `${SAMPLE[0]},${SAMPLE[1]}`], 'boards-games.csv');
  expect(text.split(`,${SAMPLE[0]} ${SAMPLE[1]} `)).toHaveLength(6);
});

test.each([
  ['tree parse parse', '"parse" twice'],
  ['tree raise bygbb', 'without tiles'],
  ['tree parse cat', 'Use a word of 5 letters'],
  ['simulate --opener parse,clint,dough --max-guesses 2', '3 first words do not fit in 2 rows'],
])('%s is refused', (line, message) => {
  expect(run(line.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
