import { expect, test } from 'vitest';
import { run } from '../support/cli.js';
import { openTerminal } from '../support/terminal.js';

const GREEN_TILE = '\u001b[42m';

test.each([
  ...['alacritty', 'foot', 'tmux', 'a-terminal-of-tomorrow'].map((TERM) => [{ TERM }, true]),
  [{ TERM: 'dumb' }, false],
  [{ TERM: '' }, false],
  [{ TERM: 'dumb', FORCE_COLOR: '1' }, true],
  [{ TERM: 'foot', NO_COLOR: '1' }, false],
  [{ TERM: 'foot', NO_COLOR: '' }, true],
  [{ TERM: 'foot', NO_COLOR: '1', FORCE_COLOR: '1' }, true],
  [{ TERM: 'foot', FORCE_COLOR: '0' }, false],
])('colour on a terminal with %j: %s', async (env, isColoured) => {
  const terminal = openTerminal(['raise:bygbb'], { env: { COLORTERM: undefined, ...env } });
  expect(await terminal.exited).toBe(0);
  expect(terminal.raw().includes(GREEN_TILE)).toBe(isColoured);
});

test('a pipe gets no colour, whatever the terminal', () =>
  expect(run(['raise:bygbb', '--format', 'table'], { env: { TERM: 'foot' } }).stdout).toContain('(A)[I]'));
