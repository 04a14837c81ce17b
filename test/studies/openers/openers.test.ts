import { expect, test } from 'vitest';
import { optimal } from '../../../src/api.js';
import { feedback } from '../../../src/rules/pattern.js';
import { run, runJson } from '../../helpers/cli.js';
import { ANSWERS, listFile, mean, SAMPLE } from '../../helpers/small-lists.js';

const list = ['--answers', listFile(SAMPLE)];

const fitsAll = (guesses, word, secret) =>
  guesses.every((guess) => feedback(guess, word) === feedback(guess, secret));

test('second words are measured as playing every game would, with the openers pooled', () => {
  const openers = [SAMPLE[10], SAMPLE[50]];
  const { secondWords } = runJson(['openers', ...list, '--second', openers.join(','), '--top', 'all']);
  const games = openers.flatMap((opener) => SAMPLE.map((secret) => ({ opener, secret })));
  for (const { word, fits, remainingIfFits, remaining } of secondWords.slice(0, 6)) {
    const left = ({ opener, secret }) =>
      opener === secret ? 0 : SAMPLE.filter((other) => fitsAll([opener, word], other, secret)).length;
    const fitting = games.filter(
      ({ opener, secret }) => opener !== secret && fitsAll([opener], word, secret),
    );
    expect(fits).toBeCloseTo(fitting.length / games.length, 12);
    expect(remainingIfFits).toBeCloseTo(mean(fitting.map(left)), 9);
    expect(remaining).toBeCloseTo(mean(games.map(left)), 9);
  }
  const shares = secondWords.map(({ fits }) => fits.toFixed(9));
  expect(shares).toEqual(shares.toSorted().reverse());
});

test('--second-by prints the second words in place of the sheet', () => {
  const { stdout } = run([
    'openers',
    ...list,
    '--second',
    SAMPLE[10],
    '--second-by',
    'remaining',
    '--top',
    'all',
  ]);
  const [header, ...rows] = stdout
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  expect(header).toEqual(['rank', 'word', 'fits', 'remainingIfFits', 'remaining', 'legal']);
  const left = rows.map((row) => Number(row[4]));
  expect(left).toHaveLength(SAMPLE.length);
  expect(left).toEqual(left.toSorted((a, b) => a - b));
});

test('the screen shows the best, the worst and the mean', () => {
  const { stdout } = run(['openers', '--answers-only', '--top', '1', '--format', 'table']);
  expect(stdout).toMatch(/1 +raise +5\.8783.*\n +…\n.*\n.*\n *2309 +fuzzy +2\.3044.*\n\nMean: /);
});

test('--compare gives true ranks, and names a word that is filtered out', () => {
  const { stdout, stderr } = run(['openers', '--no-repeats', '--compare', 'raise,fuzzy', '--no-header']);
  expect(stdout).toMatch(/^3\traise\t5\.8783.*\n$/);
  expect(stderr).toMatch(/Not ranked.*fuzzy/);
});

test.each([
  [['--second', 'raisr'], '--second: "raisr" is not an accepted guess'],
  [['--second', 'raise', '--exact', '--shortlist', '3'], 'Leave one out'],
  [['--second', 'raise', '--exact', '--second-by', 'fits'], 'Leave one out'],
  [['--second-by', 'fits'], '--second-by goes with --second'],
  [['--no-repeats', '--answers', listFile(['mamma', 'sassy'])], 'Leave out --no-repeats'],
])('bad input is refused: %#', (args, message) => {
  const { status, stderr } = run(['openers', ...args]);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});

test('--second says what it ranks by, and with --exact gives the words that the solver would', async () => {
  const words = [...ANSWERS.filter((_, at) => at % 9 === 0), 'fuzzy'];
  const args = ['openers', '--answers', listFile(words), '--second', 'fuzzy'];
  expect(run(args).stderr).toContain('ranked by bits');
  const { sheet, rankedBy } = runJson([...args, '--exact']);
  expect(rankedBy).toBe('guesses');
  for (const { pattern, word } of sheet) {
    const live = await optimal([{ guess: 'fuzzy', pattern }], { answers: words });
    expect(word).toBe(live.optimal?.word ?? null);
  }
  expect(sheet.some(({ word, bestGuess }) => word !== bestGuess)).toBe(true);
});

// The counts are from a plain loop over the 16,163 games.
test('legal is the share of games in which the mode allows a second word', () => {
  const second = ['openers', '--second', 'raise,arise,irate,arose,alter,saner,later', '--second-by', 'legal'];
  const { secondWords } = runJson([...second, '--hard', '--answers-only', '--compare', 'count,moist,north']);
  expect(secondWords.map(({ word, legal }) => [word, Math.round(legal * 16_163)])).toEqual([
    ['moist', 2689],
    ['north', 2610],
    ['count', 1753],
  ]);
  const [easy] = runJson(['openers', '--second', 'raise', '--answers-only']).secondWords;
  expect(easy.legal).toBe(1);
});
