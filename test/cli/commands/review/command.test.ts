import { describe, expect, test } from 'vitest';
import { optimal, review as reviewGame } from '../../../../src/index.js';
import { bruteForce } from '../../../helpers/brute-force.js';
import { run, runJson, tempFile } from '../../../helpers/cli.js';
import { plainFeedback, plainGroups } from '../../../helpers/oracle.js';
import { openTerminal } from '../../../helpers/terminal.js';

const review = (line) => runJson(['review', ...line.split(' ')]);

describe('costs', () => {
  test('opening with raise costs 95/2309 guesses, and salet nothing', () => {
    const { rows, skill } = review('raise agony align');
    expect(rows[0]).toMatchObject({ before: 2309, after: 12, best: 'salet', cost: 95 / 2309, proven: true });
    expect(rows[0].expectedAfter).toBeCloseTo(60.7445, 4);
    expect(rows[0].skill).toBeLessThan(99);
    expect(skill).toBe(99);
    expect(review('salet input').rows[0]).toMatchObject({ cost: 0, skill: 99, proven: true });
  });

  test('equally good words get equal skill, and a worse one less', () => {
    const second = (word) => review(`crane ${word} court`).rows[1];
    const [court, glory, fuzzy] = [review('crane court').rows[1], second('glory'), second('fuzzy')];
    for (const row of [court, glory]) expect(row).toMatchObject({ before: 9, cost: 0, skill: 99 });
    expect(fuzzy.cost).toBeGreaterThan(0);
    expect(fuzzy.skill).toBe(Math.floor(99 * 4 ** -fuzzy.cost));
  });

  test('agree with brute force on a list with no book', () => {
    const words = 'batch catch hatch latch match patch watch blimp clamp champ march birch'.split(' ');
    const brute = bruteForce(false);
    const { rows } = runJson(['review', 'birch', 'hatch', 'watch', '--answers', tempFile(words.join(' '))]);
    let left = words;
    for (const [at, row] of rows.entries()) {
      const lost =
        brute.afterGuess(row.guess, left, words, 6 - at).total - brute.best(left, words, 6 - at).total;
      expect(row).toMatchObject({ before: left.length, cost: lost / left.length, proven: true });
      left = plainGroups(row.guess, left).get(row.pattern);
    }
  });

  test('are marked until --exact proves them', () => {
    const [quick, exact] = [review('ouija input'), review('ouija input --exact')].map(({ rows }) => rows[0]);
    expect([quick.proven, exact.proven]).toEqual([false, true]);
    expect(review('adieu input --exact').rows[0]).toMatchObject({ cost: (8346 - 7897) / 2309, proven: true });
    expect(quick.cost).toBeGreaterThanOrEqual(exact.cost);
  });
});

describe('fairness', () => {
  test.each([
    ['salet', 'mooch', {}],
    ['audio', 'cheer', {}],
    ['crane', 'tarse', {}],
    ['slate', 'watch', { hard: true }],
    ['raise', 'gizmo', { prior: 'frequency' }],
  ])('following the advice from %s to %s scores 99: %j', async (opener, answer, options) => {
    const board = [{ guess: opener, pattern: plainFeedback(opener, answer) }];
    while (board.length < 6 && board.at(-1).guess !== answer) {
      const guess = (await optimal(board, options)).recommended ?? answer;
      board.push({ guess, pattern: plainFeedback(guess, answer) });
    }
    const { skill, rows, solverGame } = await reviewGame(board, { ...options, answer });
    expect([skill, ...rows.slice(1).map((row) => row.skill)]).toEqual(board.map(() => 99));
    expect(solverGame).toEqual(board);
  });

  test('a forced guess earns no skill', () => {
    const { rows, skill, solverGame } = review('adieu story squad');
    expect(rows.map(({ forced }) => forced)).toEqual([false, false, true]);
    expect(skill).toBe(Math.floor(99 * 4 ** (-1 / 3)));
    expect(rows.map(({ left }) => left?.length)).toEqual([6, 1, 1]);
    expect(solverGame[1].guess).toBe(rows[1].best);
  });

  test('the share text has the number of a known day', () => {
    // The game numbered the puzzle of 15 March 2024 as 1,000.
    expect(run(['review', 'salet', 'input', '--share', '--date', '2024-03-15']).stdout).toMatch(
      /^Wordle 1,000 2\/6\n/,
    );
  });
});

test('luck is the percentile of the outcome, ties counted half', () => {
  // Of the six _atch words, "batch" wins against one and leaves five against the rest.
  expect(review('catch batch').rows[1].luck).toBe(Math.round((99 * (5 + 1 / 2)) / 6));
  expect(review('catch batch match').rows[1].luck).toBe(Math.round((99 * (5 / 2)) / 6));
});

test('a lost hard-mode game names the word that gave up the sure win', () => {
  const { rows, solved, answer, verdict } = review(
    'salet hatch batch match patch catch --answer watch --hard',
  );
  expect({ solved, answer }).toEqual({ solved: false, answer: 'watch' });
  expect(rows[1]).toMatchObject({ forfeitsWin: true, cost: null, bestWinChance: 1, proven: true });
  expect(rows[1].skill).toBeLessThan(50);
  expect(verdict).toMatch(
    /Row 2 mattered most: hatch .* risked losing \d+ games in 100, where \w+ finds every likely answer/,
  );
});

test.each([
  ['gizmo', 'common'],
  ['ragas', 'guesses'],
  ['tarse', 'guesses'],
])('the answer %s is in the pool %s', (answer, pool) => {
  const result = review(`salet ${answer}`);
  expect(result).toMatchObject({ answer, pool, solved: true });
  expect(result.notes.join().includes('not a listed answer')).toBe(pool !== 'answers');
});

test('rows with tiles give the same review as words', () => {
  expect(runJson(['review', '--board', 'salet:bbygg', '--answer', 'fleet'])).toEqual(
    review('salet --answer fleet'),
  );
  expect(review('salet:bbygg').answer).toBeNull();
});

test('--share gives the words left and no letter of any word', () => {
  expect(run(['review', 'raise', 'agony', 'align', '--share']).stdout).toMatch(
    /^Wordle 3\/6\n⬛🟨🟩⬛⬛ 12\n🟩🟨⬛🟨⬛ 1\n🟩🟩🟩🟩🟩\nSkill 99, luck \d+\n$/,
  );
});

test.each([
  [['raise:bygbb', 'clone:bbbbb', '--answer', 'align'], 2, /Row 2 disagrees with the answer "align"/],
  [['input', 'crane', '--answer', 'input'], 2, /Row 2 comes after the win/],
  [['crane', 'cat'], 2, /Row 2: "cat" has 3 letters/],
  [['crane', 'input', '--max-guesses', '1'], 2, /Set --max-guesses/],
  [['raise:bygbb/bbbbb'], 2, /several boards is not offered/],
  [[], 2, /no game to review/],
  [['raise:ggggy'], 1, /No secret can give row 1/],
])('refuses %j', (args, status, message) => {
  expect(run(['review', ...args])).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('--no-spoilers shows nothing until asked, and the review is offered at the end', async () => {
  const terminal = openTerminal(['-i', '--no-spoilers']);
  await terminal.waitFor('row 1> ');
  terminal.type('raise bygbb\r');
  await terminal.waitFor('row 2> ');
  expect(terminal.text()).not.toMatch(/salet|soare|agony|align|12/);
  for (const hint of ['12 possible words', 'Letters worth', 'Try agony']) {
    terminal.type('hint\r');
    await terminal.waitFor(hint);
  }
  await terminal.waitFor('row 2 [agony]> ');
  terminal.type('gybyb\r');
  expect(await terminal.waitFor('row 3> ')).not.toContain('align');
  terminal.type('align ggggg\r');
  await terminal.waitFor('Type review');
  terminal.type('review\r');
  await terminal.waitFor('Solved in 3 guesses: align. Skill 99');
  terminal.type('quit\r');
  expect(await terminal.exited).toBe(0);
});
