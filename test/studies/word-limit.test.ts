import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { reportPage } from '../../src/report/page.js';
import { readResults } from '../../src/simulate/results/read.js';
import { root, run, runJson, tempDir, tempFile } from '../helpers/cli.js';
import { ANSWERS, ATCH, listFile } from '../helpers/small-lists.js';

const COMMON = readFileSync(join(root, 'data/nyt/common.txt'), 'utf8').trim().split('\n');
const KNOWN = new Set([...ANSWERS, ...COMMON]);
const unusual = (words) => words.filter((word) => !KNOWN.has(word));

const wordsOf = ({ guess, next }) => [guess, ...Object.values(next).flatMap(wordsOf)];

describe('--everyday', () => {
  test.each([
    ['a list of secrets', ['--secrets', listFile(ATCH)]],
    ['real days', ['--history', tempFile('2025-01-01,watch\n2025-01-02,vaunt\n'), '--from', '2025-01-01']],
  ])('holds in a simulation of %s, and stays in its results', (_, games) => {
    const out = tempDir();
    const played = (...flags) => {
      runJson(['simulate', ...games, '--strategy', 'best-guess', '--threads', '1', '--out', out, ...flags]);
      return JSON.parse(readFileSync(join(out, 'games.json'), 'utf8')).games.flatMap(
        ({ guesses }) => guesses,
      );
    };
    expect(unusual(played())).not.toEqual([]);
    expect(unusual(played('--everyday'))).toEqual([]);
    const { summary } = readResults(out);
    expect(summary.settings).toMatchObject({ everyday: true, answersOnly: false });
    expect(reportPage(summary)).toContain('everyday words only');
  });

  test('holds in a tree, which records it and still plays', () => {
    const out = join(tempDir(), 'tree.json');
    const { stderr } = run(['tree', 'slate', '--everyday', '--threads', '1', '--out', out]);
    const tree = JSON.parse(readFileSync(out, 'utf8'));
    expect([tree.everyday, tree.total, unusual(wordsOf(tree.root))]).toEqual([true, 7930, []]);
    expect(stderr).toMatch(/play after slate is proven.*only among listed answers and everyday words/s);
    const played = run(['simulate', '--tree', out, '--strategy', 'tree', '--answers-only', '--no-save']);
    expect(played.stdout).toContain('\t7930\t');
    expect(played.stderr).toContain('despite --answers-only');
  });

  test.each([
    [['openers', '--top', 'all'], 'word'],
    [['openers', '--second', 'crane'], 'bestGuess'],
    [['traps'], 'breaker'],
  ])('holds in %j, which says so', (args, column) => {
    const { stdout, stderr } = run([...args, '--everyday']);
    const [header, ...rows] = stdout
      .trimEnd()
      .split('\n')
      .map((line) => line.split('\t'));
    const words = rows.map((row) => row[header.indexOf(column)]).filter(Boolean);
    expect(words.length).toBeGreaterThan(9);
    expect(unusual(words)).toEqual([]);
    expect(stderr).toContain('only among listed answers and everyday words');
  });

  test('is named as the reason why a word has no rank', () => {
    expect(run(['openers', '--everyday', '--compare', 'salet']).stderr).toContain(
      'because of --everyday: salet',
    );
  });

  test('says when the lists have no such words', () => {
    const { stderr } = run(['simulate', '--everyday', '--answers', listFile(ATCH), '--no-save']);
    expect(stderr).toContain('no everyday words');
  });
});

test('a shard without a cache promises no merge, and its measure is not called idle', () => {
  const flags = ['--answers', listFile(ATCH), '--shard', '1/2', '--rank-by', 'worst', '--threads', '1'];
  const { stderr } = run(['openers', '--exact', '--no-cache', ...flags]);
  expect(stderr).toContain('cannot be merged');
  expect(stderr).not.toMatch(/to merge|no effect/);
});
