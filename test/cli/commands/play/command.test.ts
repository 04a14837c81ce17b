import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cleanEnv, launcher, run, tempDir, tempFile } from '../../../helpers/cli.js';

const LISTS = [
  ...['--answers', tempFile('input 1000\nunfit 1\nalign 1\nsquad 1\n')],
  ...['--guesses', tempFile('crane moist')],
];
const play = (input: string, ...flags: string[]) => run(['play', ...flags], { input });
const documents = (input: string, ...flags: string[]) =>
  play(input, '--json', ...flags)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const drawn = (games: number, ...flags: string[]) =>
  documents('give up\nnew\n'.repeat(games), ...flags).map(({ answer }) => answer);

test('a game ends in its review, hides the word until then, and stays out of the journal', () => {
  const env = { WORDLE_SOLVER_HOME: tempDir() };
  const { stdout } = run(['play', '--secret', 'INPUT', '--json', '--answers-only'], {
    env,
    input: 'salet\ninput\n',
  });
  const [first, second, review] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first).toEqual({
    board: [{ guess: 'salet', pattern: 'bbbbg' }],
    solved: false,
    rowsLeft: 5,
    answer: null,
  });
  expect(second).toMatchObject({ solved: true, answer: 'input' });
  expect(review.rows.map(({ guess }) => guess)).toEqual(['salet', 'input']);
  expect(readdirSync(env.WORDLE_SOLVER_HOME)).toEqual([]);
});

test('a refused word takes no row', () => {
  const { stdout, stderr } = play('crane\ncuord\ncran\nmoist\nunfit\n', '--secret', 'input', '--hard');
  expect(stdout).toBe('row\tguess\tpattern\n1\tcrane\tbbbyb\n2\tunfit\tygbyg\n');
  expect(stderr).toMatch(/did you mean courd\?[\s\S]*has 4 letters[\s\S]*needs the letter "n"/);
});

test('the table has the board and the keyboard, and a lost game names its word', () => {
  const { stdout, stderr } = play(
    'moist\ncrane\n',
    '--secret',
    'input',
    '--max-guesses',
    '1',
    '--format',
    'table',
    ...LISTS,
  );
  expect(stdout).toContain(' M  O (I) S [T]');
  expect(stdout).toContain(' q  w  e  r [T] y  u (I) O  p');
  expect(stdout).toContain('The word was input.');
  expect(stderr).toContain('This game is over');
});

test('hints give away more each time, and start again each row', () => {
  const hints = documents('hint\nmoist\nhint\nhint\nhint\n', '--secret', 'squad', ...LISTS).flatMap(
    ({ hint }) => hint ?? [],
  );
  expect(hints).toEqual([
    'Hint 1 of 3: 4 possible words, and 2 less likely.',
    'Hint 1 of 3: 1 possible word.',
    'Hint 2 of 3: The answer has no letter twice. It has the letter A.',
    'Hint 3 of 3: Try squad.',
  ]);
});

test('a command that is a word of the game needs a slash', () => {
  const [row, hint] = documents('hint\n/hint\n', '--secret', 'tale');
  expect([row.board[0].guess, Object.keys(hint)]).toEqual(['hint', ['hint']]);
});

test('a seed repeats a game, and each next game adds 1', () => {
  const words = drawn(4, '--seed', '7');
  expect(new Set(words).size).toBe(4);
  expect(drawn(2, '--seed', '9')).toEqual(words.slice(2));
});

test('the word is drawn by the prior', () => {
  const inputs = (...flags) =>
    drawn(40, '--seed', '1', ...LISTS, ...flags).filter((word) => word === 'input').length;
  expect(inputs('--prior', 'frequency')).toBeGreaterThan(37);
  expect(inputs()).toBeLessThan(20);
});

test("the draw knows nothing of the puzzle's day or later", () => {
  const after = (future: string) =>
    drawn(20, '--seed', '1', '--date', '2026-05-02', '--history', tempFile(`2026-05-01 align\n${future}`));
  expect(after('2026-05-02 input\n2026-05-03 zesty\n')).toEqual(after(''));
});

test('a secret that could not be guessed is refused', () => {
  expect(play('', '--secret', 'inptu')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean input?'),
  });
});

test.each(['', '--json', '--no-header 2>&1'])('endless new games end when the reader leaves: %s', (flags) => {
  const line = `yes new | "${process.execPath}" "${launcher()}" play ${flags} | head -n 1`;
  const { status, stdout } = spawnSync('sh', ['-c', line], {
    env: cleanEnv(),
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 100_000,
  });
  expect([status, stdout.split('\n').length]).toEqual([0, 2]);
});
