import { describe, expect, test } from 'vitest';
import { run } from '../../../helpers/cli.js';
import { openTerminal } from '../../../helpers/terminal.js';

const [UP, LEFT, CTRL_C, CTRL_D] = ['\u001b[A', '\u001b[D', '\u0003', '\u0004'];

describe('on a terminal', () => {
  test('a whole game, with line editing and history', async () => {
    const terminal = openTerminal(['-i']);
    await terminal.waitFor('row 1 [');
    terminal.type(`rase bygbb${LEFT.repeat(8)}`);
    await terminal.waitFor('rase bygbb');
    terminal.type('i');
    await terminal.waitFor('ise bygbb');
    terminal.type('\r');
    expect(await terminal.waitFor('row 2 [agony]> ')).toContain('12 possible answers');
    terminal.type('undo\r');
    await terminal.waitFor('row 1 [');
    terminal.type(`${UP}${UP}\r`);
    await terminal.waitFor('row 2 [agony]> ');
    terminal.type('gybyb\r');
    await terminal.waitFor('row 3 [align]> ');
    terminal.type('ggggg\r');
    await terminal.waitFor('Solved in 3 guesses: align.');
    terminal.type('quit\r');
    expect(await terminal.exited).toBe(0);
    expect(terminal.raw()).toContain('\u001b[42m');
  });

  test.each([
    ['Ctrl-C', CTRL_C, 130],
    ['Ctrl-D', CTRL_D, 0],
  ])('%s ends it', async (_, key, status) => {
    const terminal = openTerminal(['-i', 'raise:bygbb']);
    await terminal.waitFor('row 2 [agony]> ');
    terminal.type(key);
    expect(await terminal.exited).toBe(status);
  });

  test('the table is the default, and NO_COLOR is obeyed', async () => {
    const terminal = openTerminal(['raise:bygbb'], { env: { NO_COLOR: '1' } });
    await terminal.exited;
    expect(terminal.raw()).toContain('(A)[I]');
    expect(terminal.raw()).not.toContain('\u001b');
  });
});

describe('from a pipe', () => {
  function play(input) {
    const { stdout, stderr, status } = run(['-i', 'raise:bygbb', '--json'], { input });
    expect(status).toBe(0);
    return {
      states: stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
      stderr,
    };
  }

  test('a bad line loses nothing', () => {
    const { states, stderr } = play('nonsense\nclone bbby\nraise bbbbb\n\nclone bbbyb');
    expect(stderr).toMatch(
      /neither a command nor a row[\s\S]*Row 2: the pattern[\s\S]*The row was not added/,
    );
    expect(states.map(({ board }) => board.length)).toEqual([1, 2]);
  });

  test('skip, list, new and help', () => {
    const { states, stderr } = play('skip\nskip aging\nlist\nnew\nundo\nhelp\nquit\nraise bbbbb\n');
    expect(states[1].bestGuess).toBe('alone');
    expect(states[3].candidates).toHaveLength(11);
    expect(states[3].candidates).not.toContain('aging');
    expect(states.slice(4).map(({ board }) => board)).toEqual([[]]);
    expect(stderr).toMatch(/no row to take back[\s\S]*take back the last row/);
  });
});

describe('in a game', () => {
  const play = (input, ...args) => run(['-i', ...args], { input });
  const states = (input, ...args) =>
    play(input, '--json', ...args)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const rows = ({ board }) => board.map(({ guess, pattern }) => `${guess}:${pattern}`).join(' ');

  test('--opener is the first suggestion', () => {
    expect(rows(states('bybbb', '--opener', 'CRANE')[1])).toBe('crane:bybbb');
  });

  test('a mistyped word gets a question, and a row is corrected without the later ones', () => {
    const input =
      'salet bbbbb\ncuord ygbbb\nfix 2 courd\nionic bgbby\nfix 1 ggggb\nfix 9 bbbbb\nfix 3 pooch bgggg';
    const { stderr } = play(input, '--json');
    expect(stderr).toMatch(/did you mean courd\?[\s\S]*The row was not changed[\s\S]*Give a row from 1 to 3/);
    expect(rows(states('salet bbbbb\ncourd ybbbb\nfuzzy bbbbb\nfix 2 ygbbb\nfix 1 slate').at(-1))).toBe(
      'slate:bbbbb courd:ygbbb fuzzy:bbbbb',
    );
  });

  test('hard, explain, list and share', () => {
    const [, hard, explained, listed, , , shared] = states(
      'hard\nexplain align\nlist\nhard off\nalign ggggg\nshare',
      'raise:bygbb',
    );
    expect(hard.bestGuess).toBe('agila');
    expect(explained.explanation.groups).toHaveLength(9);
    expect(listed.alsoFits).toContain('amigo');
    expect(shared.share).toMatch(/^Wordle 2\/6\n⬛🟨🟩⬛⬛ 12\n/);
    expect(play('list', 'raise:bygbb', '--format', 'table').stdout).toMatch(
      /voila\nOff the answer list.*amigo/,
    );
  });

  test('several boards have no review', () => {
    expect(play('review', 'raise:bygbb/bbbbb').stderr).toContain('several boards is not offered');
  });
});

test('hard mode stays on when the first row is of another length', () => {
  const { stdout } = run(['-i', '--json', '--no-journal', '--top', 'all'], {
    input: 'hard on\nplanet gbbbbb\n',
  });
  const { ranking } = JSON.parse(stdout.trim().split('\n').at(-1));
  expect(new Set(ranking.map(({ word }) => word[0]))).toEqual(new Set(['p']));
});
