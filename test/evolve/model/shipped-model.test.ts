import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evaluate } from '../../../src/evolve/model/games.js';
import { readModel, SHIPPED_MODEL } from '../../../src/evolve/model/model-file.js';
import { run, runJson, tempDir, tempFile } from '../../helpers/cli.js';
import { listOf } from '../../helpers/evolve.js';

const unseen = tempFile(
  listOf('common')
    .filter((_, at) => at % 3 === 2)
    .slice(0, 300)
    .join('\n'),
);
const simulate = (...flags) => ['simulate', '--strategy', 'network', '--no-save', ...flags];

function taught(...flags) {
  const out = join(tempDir(), 'taught.bin');
  expect(runJson(['evolve', 'teach', '--words', unseen, '--out', out, ...flags])).toMatchObject({
    added: 300,
  });
  return (...secrets) => runJson(['evolve', 'eval', '--model', out, ...secrets]).winRate;
}

test('it is small and meets its targets, in the environment and in simulate alike', () => {
  const { games, winRate, meanGuesses } = runJson(['evolve', 'eval']);
  expect(statSync(SHIPPED_MODEL).size).toBeLessThan(2_000_000);
  expect(games).toBe(2309);
  expect(winRate).toBeGreaterThanOrEqual(0.998);
  expect(meanGuesses).toBeLessThanOrEqual(3.55);
  const [{ distribution }] = runJson(simulate()).strategies;
  const guesses = distribution.slice(0, 6).reduce((sum, wins, at) => sum + wins * (at + 1), 0);
  expect(guesses).toBe(Math.round(games * winRate * meanGuesses));
});

test.each(['slate', 'crane', 'audio', 'adieu', 'salet', 'ouija'])(
  'from %s it loses under one game in a hundred',
  (opener) => {
    const model = readModel();
    expect(evaluate(model, model.words, 6, opener).winRate).toBeGreaterThan(0.99);
  },
);

test('eval --opener plays as simulate does, from a word that the model does not have', () => {
  const { opener, games, winRate, meanGuesses } = runJson(['evolve', 'eval', '--opener', 'ADIEU']);
  const wins = runJson(simulate('--opener', 'adieu')).strategies[0].distribution.slice(0, 6);
  expect(opener).toBe('adieu');
  expect(Math.round(games * winRate)).toBe(wins.reduce((sum, count) => sum + count));
  expect(Math.round(games * winRate * meanGuesses)).toBe(
    wins.reduce((sum, count, at) => sum + count * (at + 1), 0),
  );
});

test.each([
  ['cat', /Use a word of 5 letters/],
  ['niños', /letters a to z/],
])('eval refuses the opener %s', (opener, message) => {
  expect(run(['evolve', 'eval', '--opener', opener])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test('teach shows the board that it imagined, and no board where it imagined none', () => {
  const teach = (...flags) =>
    run(
      ['evolve', 'teach', '--words', '-', '--out', join(tempDir(), 'taught.bin'), '--show-boards', ...flags],
      { input: 'gizmo apple' },
    );
  expect(teach('--format', 'table').stdout).toMatch(/^The board for gizmo:\n {2}\(O\)\(G\)\(I\)\(Z\)\(M\)\n/);
  const board = ['ogizm', 'mogiz', 'zmogi', 'izmog'].map((guess) => ({ guess, pattern: 'yyyyy' }));
  expect(JSON.parse(teach('--json').stdout).boards).toEqual([{ word: 'gizmo', board }]);
  const { stdout, stderr } = teach('--json', '--init', 'zero');
  expect(JSON.parse(stdout)).not.toHaveProperty('boards');
  expect(stderr).toContain('--show-boards has no effect');
});

test('mind-reading teaches it 300 unseen words and spares the old ones; a zero start does not', () => {
  const winRateOn = taught();
  expect(winRateOn('--secrets', unseen)).toBeGreaterThan(0.9);
  expect(winRateOn('--list', 'nyt')).toBeGreaterThan(0.98);
  expect(taught('--init', 'zero')('--secrets', unseen)).toBeLessThan(0.7);
});

test('a secret that it was not taught is a lost game, with a note', () => {
  const { stdout, stderr } = run(['--json', 'evolve', 'eval', '--secrets', '-'], { input: 'gizmo\n' });
  expect(JSON.parse(stdout)).toEqual({ games: 1, winRate: 0, meanGuesses: null });
  expect(stderr).toMatch(/cannot play 1 secret \(gizmo\)/);
});

test('teach skips known words, and replaces a file only with --force', () => {
  const out = tempFile('earlier');
  const teach = ['evolve', 'teach', '--words', tempFile('Apple\r\ngizmo\r\ngizmo\r\n'), '--out', out];
  expect(run(teach).status).toBe(2);
  expect(readFileSync(out, 'utf8')).toBe('earlier');
  expect(runJson([...teach, '--force'])).toMatchObject({ added: 1, vocabulary: 2310 });
});

test('simulate fits it to another list, and refuses rules that it cannot play', () => {
  expect(runJson(simulate('--answers', tempFile('apple\ngizmo\n'))).strategies[0]).toMatchObject({
    total: 3,
    failures: 0,
  });
  expect(run(simulate('--hard')).status).toBe(2);
  expect(run(simulate('--answers', tempFile('cat\ndog\n'))).stderr).toMatch(/5 letters, not 3/);
});
