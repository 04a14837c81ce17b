import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { reportPage } from '../../src/report/page.js';
import { findLeads, oneGame } from '../../src/simulate/leads.js';
import { leadParagraphs } from '../../src/simulate/results/lead-wording.js';
import { readResults } from '../../src/simulate/results/read.js';
import { Random } from '../../src/support/random.js';
import { root, run, runJson, tempDir, tempFile } from '../helpers/cli.js';
import { listFile, mean, SAMPLE } from '../helpers/small-lists.js';

const player = (name, scores) => ({
  name,
  opener: null,
  hasChance: false,
  repeat: 1,
  puzzles: scores.map(oneGame),
});
const leadOf = (basis, ...scores) =>
  findLeads(
    scores.map((own, at) => player('abc'[at], own)),
    basis,
  )[0];
const SAMPLED = { sample: true };

const said = (lead, strategies = []) =>
  leadParagraphs({ settings: { from: '2025-01-01' }, strategies, leads: [lead] })
    .flatMap(({ text, items = [] }) => [text, ...items])
    .join('\n');

const pageText = (folder) =>
  parseHTML(reportPage(readResults(folder).summary)).document.querySelector('main').textContent;

describe('a lead on a sample', () => {
  test("has the paired interval of Student's sleep data", () => {
    const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
    const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
    // The unpaired interval, -0.205 to 3.365, would name no winner.
    expect(leadOf(SAMPLED, second, first)).toMatchObject({
      name: 'b',
      winner: true,
      rivals: [
        {
          difference: expect.closeTo(1.58, 9),
          interval: [expect.closeTo(0.7001, 2), expect.closeTo(2.4599, 2)],
          exact: false,
        },
      ],
    });
  });

  test('names no winner on a few days that agree', () => {
    const even = new Array(33).fill(3);
    const lead = leadOf(SAMPLED, even, [4, 4, 4, 4, ...even.slice(4)]);
    expect(lead.rivals[0].interval[0]).toBeGreaterThan(0);
    expect(said(lead)).toMatch(/no clear winner.*differ on only 4 days/s);
    expect(leadOf(SAMPLED, [3, 3], [4, 4])).toMatchObject({ winner: false, rivals: [{ interval: null }] });
  });

  test('seldom names a winner among equal players', () => {
    const random = new Random(1);
    const days = () => Array.from({ length: 33 }, () => 2 + random.below(4));
    const winners = Array.from({ length: 1000 }, () => leadOf(SAMPLED, days(), days(), days()).winner);
    expect(mean(winners.map(Number))).toBeLessThan(0.05);
  });
});

describe('a lead on all the answers', () => {
  test('is exact, however small, and a tie has no winner', () => {
    expect(said(leadOf({ sample: false }, [3, 5, 3], [4, 2, 4]))).toMatch(
      /b takes the fewest.*a: 0\.333 more.*is exact/s,
    );
    expect(said(leadOf({ sample: false }, [3, 5], [4, 4], [5, 5]))).toContain('a and b tie');
  });

  test('follows the prior', () => {
    const lead = leadOf({ sample: false, weights: [9, 1] }, [2, 6], [3, 3]);
    expect(lead).toMatchObject({ name: 'a', rivals: [{ difference: expect.closeTo(3 - 2.4, 9) }] });
    expect(said(lead)).toMatch(/a takes the fewest.*by the prior/);
  });

  test('is uncertain only by the chance in repeated games', () => {
    // Games of 3, 3, 5, 5 and of 7, 7, 9, 9: each mean has a variance of 1/3, and t is 2.447 at 6 degrees.
    const puzzles = [
      { total: 16, squares: 68 },
      { total: 32, squares: 260 },
    ];
    const lucky = { name: 'b', opener: null, hasChance: true, repeat: 4, puzzles };
    const [{ interval, exact }] = findLeads([player('a', [4, 2]), lucky], { sample: false })[0].rivals;
    expect([exact, interval[1]]).toEqual([false, expect.closeTo(3 + 2.447 * Math.sqrt(1 / 6), 2)]);
  });

  test('does not hide that the leader loses more', () => {
    const strategies = ['a', 'b'].map((name, at) => ({ name, opener: null, games: 2, failures: 1 - at }));
    expect(said(leadOf({ sample: false }, [1, 7], [5, 5]), strategies)).toContain('lost more often than b');
  });
});

describe('simulate --compare', () => {
  const list = ['--answers', listFile([...SAMPLE, 'crane', 'slate'])];
  const gamesIn = (out, name = 'games.csv') => parse(readFileSync(join(out, name)), { columns: true });

  test('plays what --opener would, and compares the openers of each strategy', () => {
    const out = tempDir();
    const flags = ['simulate', ...list, '--strategy', 'best-guess,random'];
    const summary = runJson([...flags, '--compare', 'crane,SLATE,crane', '--out', out]);
    const [crane, slate] = ['crane', 'slate'].map(
      (opener) => runJson([...flags, '--opener', opener, '--no-save']).strategies,
    );
    expect(summary.strategies).toEqual([crane[0], slate[0], crane[1], slate[1]]);
    expect(summary.leads.map(({ name, rivals: [rival] }) => [name, rival.exact, rival.difference])).toEqual([
      ['best-guess', true, expect.closeTo(Math.abs(crane[0].mean - slate[0].mean), 9)],
      ['random', false, expect.closeTo(Math.abs(crane[1].mean - slate[1].mean), 9)],
    ]);
    for (const { guesses, opener } of gamesIn(out)) expect(guesses.split(' ')[0]).toBe(opener);
    const page = pageText(out);
    expect(page).toContain('(exact)');
    expect(page).toContain('random from slate');
  });

  test('on real days gives the paired interval and no winner, on the screen and in any report', () => {
    const out = tempDir();
    const days = SAMPLE.slice(0, 31).map((word, at) => `2025-01-${String(at + 1).padStart(2, '0')},${word}`);
    const { stdout, stderr } = run([
      ...['simulate', ...list, '--history', tempFile(days.join('\n'), 'past.csv'), '--prior', 'uniform'],
      ...['--from', '2025-01-01', '--strategy', 'best-answer', '--compare', 'crane,slate'],
      ...['--out', out, '--format', 'table', '--threads', '1'],
    ]);
    const scores = gamesIn(out).map(({ score }) => Number(score));
    const gaps = days.map((_, at) => scores[at] - scores[at + 31]);
    const gap = mean(gaps);
    const margin = 2.0423 * Math.sqrt(mean(gaps.map((one) => (one - gap) ** 2)) / 30);
    const interval = `${(Math.abs(gap) - margin).toFixed(3)} to ${(Math.abs(gap) + margin).toFixed(3)}`;
    const page = pageText(out);
    // As results were saved before they had leads.
    const path = join(out, 'summary.json');
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), leads: undefined }));
    expect(stderr).toBe('');
    for (const text of [stdout.replace(/\s+/g, ' '), page, pageText(out)]) {
      expect(text).toContain(`95% interval ${interval}`);
      expect(text).toContain('no clear winner');
      expect(text).not.toContain('fewest');
    }
  });

  test('takes some of the answers for a sample, and so games on several boards', () => {
    const out = tempDir();
    const flags = ['simulate', ...list, '--strategy', 'best-guess', '--compare', 'crane,slate', '--out', out];
    for (const sample of [
      ['--secrets', listFile(SAMPLE.slice(9))],
      ['--boards', '2', '--games', '9', '--threads', '1'],
    ])
      expect(runJson([...flags, ...sample]).leads).toMatchObject([
        { sample: true, rivals: [{ exact: false }] },
      ]);
    expect(gamesIn(out, 'boards-games.csv').at(-1).opener).toBe('slate');
  });

  test('plays many openers on threads without a warning', () => {
    const openers = ['--compare', SAMPLE.slice(0, 11).join()];
    const flags = ['--boards', '2', '--games', '1', '--threads', '1', '--no-save', '-q'];
    expect(run(['simulate', ...list, ...openers, ...flags])).toMatchObject({ status: 0, stderr: '' });
  });

  test.each([
    [['--compare', 'crane,slatx'], '--compare: "slatx" is not an accepted guess'],
    [['--compare', 'crane,slate', '--opener', 'raise'], '--opener'],
  ])('refuses %j', (args, message) => {
    expect(run(['simulate', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

test('a report of results that hold no differences names no winner', () => {
  const page = pageText(join(root, 'test/fixtures/results-v1'));
  expect(page).toContain('saved without the differences');
  expect(page).not.toContain('fewest');
});
