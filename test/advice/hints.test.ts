import { describe, expect, test } from 'vitest';
import { optimal, review, solve } from '../../src/api.js';
import { builtInWords } from '../../src/lexicon/built-in.js';
import { bruteForce } from '../helpers/brute-force.js';
import { run, runJson, tempFile } from '../helpers/cli.js';
import { plainFeedback } from '../helpers/oracle.js';

const ANSWERS = builtInWords('nyt', 'answers', 5);
const EVERYDAY = new Set([...ANSWERS, ...builtInWords('nyt', 'common', 5)]);

describe('--everyday', () => {
  test('ranks and recommends only words that people know, and says what its proof covers', () => {
    const { ranking, recommended } = runJson(['slate:bbbbb', '--everyday', '--top', 'all']);
    expect(new Set(ranking.map(({ word }) => word))).toEqual(EVERYDAY);
    expect(EVERYDAY.has(recommended)).toBe(true);
    expect(EVERYDAY.has(runJson(['slate:bbbbb']).recommended)).toBe(false);
    expect(run(['crane:bybbb', '--everyday']).stderr).toContain('proven best among everyday words');
  });

  test('has the total of a brute force over those words', async () => {
    const { candidates, optimal: best } = await optimal('crane:bbgbb moist:bbbyb', {
      everyday: true,
      maxGuesses: 5,
    });
    const secrets = candidates.map(({ word }) => word);
    expect(best.total).toBe(bruteForce(false).best(secrets, [...EVERYDAY], 3).total);
  });

  test('holds up an everyday word in a review, where any word may have been played', async () => {
    const { rows } = await review(['crane', 'qajaq', 'furor'], { everyday: true });
    expect(rows.filter(({ best }) => !EVERYDAY.has(best))).toEqual([]);
  });

  test('has the book too', () =>
    expect(runJson(['--everyday']).optimal).toMatchObject({ word: 'slate', proven: true }));
});

describe('hints', () => {
  const answers = ['batch', 'catch', 'latch', 'match'];
  const hint = async (step, board = 'watch:bgggg') =>
    (await optimal(board, { answers, guesses: ['climb'], hint: step })).hint;

  test('count, then give facts with their chances, and then a word', async () => {
    expect(await hint(1)).toBe('Hint 1 of 3: 4 possible words.');
    expect(await hint(2)).toBe(
      'Hint 2 of 3: The answer has no letter twice (75% likely). Letters worth testing: B (25%), L (25%), M (25%).',
    );
    expect(await hint(3)).toMatch(/^Hint 3 of 3: Try (batch|catch|latch|match)\.$/);
    expect(await hint(9)).toBe(await hint(3));
  });

  test('a certain fact has no chance, and one letter at most is given away', async () => {
    expect((await optimal('fuzzy:bbbbb', { answers: ['match'], hint: 2 })).hint).toBe(
      'Hint 2 of 3: The answer has no letter twice. It has the letter A.',
    );
  });

  test('a letter that is hardly likely is not worth testing', async () => {
    const days = ['batch', 'catch', 'match'].map((word, at) => ({ word, date: `2026-03-0${at + 1}` }));
    const { hint } = await optimal('watch:bgggg', { answers, history: days, date: '2026-03-04', hint: 2 });
    expect(hint).toMatch(/worth testing: L \(9\d%\)\.$/);
  });

  test('with every letter found, a place is given', async () => {
    const { hint } = await optimal('angle:gggyy', { answers: ['angel'], hint: 2 });
    expect(hint).toContain('It has E as letter 4.');
  });

  test('a single call prints its step alone, and names an everyday word', () => {
    expect(run(['crane:bybbb', '--hint', '1', '--json'])).toMatchObject({
      stdout: expect.stringMatching(/^\{\s+"hint": "[^"]+"\s+\}\n$/),
      stderr: '',
    });
    expect(EVERYDAY.has(/Try (\w+)/.exec(runJson(['slate:bbbbb', '--hint', '3']).hint)[1])).toBe(true);
  });

  test('a board that no word fits is named', () =>
    expect(run(['raise:ggggy', '--hint', '1']).status).toBe(1));
});

describe('check', () => {
  test.each([
    ['align', [], { accepted: true, fits: true, legal: true }],
    ['clone', ['--hard'], { accepted: true, fits: false, legal: false }],
    ['aviqx', [], { accepted: false, fits: true, legal: true }],
  ])('%s %j', (word, flags, expected) => {
    const { skill } = runJson(['review', 'raise', word, '--answer', 'align', ...flags]).rows[1];
    expect(runJson(['raise:bygbb', '--check', word, ...flags])).toEqual({ word, ...expected, skill });
  });

  test.each(['table', 'tsv'])('as %s names no other word, on either stream', (format) => {
    const excluded = tempFile('match');
    const { stdout, stderr } = run([
      'watch:bgggg',
      '--check',
      'climb',
      '--exclude',
      excluded,
      '--max-guesses',
      '3',
      '--format',
      format,
    ]);
    const fitting = ANSWERS.filter((word) => plainFeedback('watch', word) === 'bgggg');
    expect(stdout).toContain('climb');
    expect(stdout + stderr).not.toMatch(new RegExp([...fitting, '_atch'].join('|')));
  });

  test.each([
    ['-i --no-spoilers --no-journal', 'raise bygbb'],
    ['play --secret align', 'raise'],
  ])('in %s', (command, row) => {
    const { stdout } = run([...command.split(' '), '--json'], { input: `${row}\ncheck agony\n` });
    expect(JSON.parse(stdout.trim().split('\n').at(-1))).toEqual({
      word: 'agony',
      accepted: true,
      fits: false,
      legal: true,
      skill: 99,
    });
  });
});

describe('days', () => {
  const history = [
    '--history',
    tempFile('2022-01-01 rebus\n2022-01-02 boost\n2022-01-03 zzzzz\n2099-01-01 crane\n'),
  ];
  const play = (day, input) => run(['play', '--archive', day, ...history, '--json'], { input });
  const lines = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test.each(['2022-01-02', '197', '#197'])(
    "play --archive %s hides that day's word, and new goes on to the next",
    (day) => {
      const result = play(day, 'give up\nnew\nzzzzz\n');
      expect(lines(result).slice(0, 2)).toMatchObject([
        { answer: 'boost' },
        { answer: 'zzzzz', solved: true },
      ]);
      expect(result.stderr).toContain('2022-01-02, number 197');
    },
  );

  test('its review knows only the days before', () => {
    const [, { rows }] = lines(play('197', 'boost\n'));
    expect(rows).toEqual(runJson(['review', 'boost', ...history, '--date', '2022-01-02']).rows);
  });

  test('random is a past day', () =>
    expect(['rebus', 'boost', 'zzzzz']).toContain(lines(play('random', 'give up\n'))[0].answer));

  test.each([
    ['today', 'is not a past day'],
    ['2099-01-01', 'is not a past day'],
    ['yesterday', 'has no answer for'],
    ['soon', "a puzzle's number"],
  ])('%s is refused', (day, message) =>
    expect(play(day, '')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) }),
  );

  test("the library takes a puzzle's number too", () => {
    const days = [
      { date: '2022-01-01', word: 'rebus' },
      { date: '2022-01-02', word: 'boost' },
    ];
    const used = (date) =>
      solve([], { history: days, date })
        .candidates.filter(({ lastUsed }) => lastUsed)
        .map(({ word }) => word);
    expect([used(196), used(197)]).toEqual([[], ['rebus']]);
  });

  test('a review with no date says when its answer was used', () => {
    expect(runJson(['review', 'boost', ...history]).notes).toContainEqual(
      expect.stringContaining('give --date 2022-01-02'),
    );
  });
});

test.each([
  ['raise bygbb bbbbb', 'Row 1 has several patterns. For several boards, put / between them'],
  ['raise:bygbb/bbbbb clone bbbyb bbbbb', 'Row 2 has several patterns'],
  ['--language es --top 1', 'The built-in words are English'],
])('%s is told what is amiss', (line, message) => expect(run(line.split(' ')).stderr).toContain(message));
