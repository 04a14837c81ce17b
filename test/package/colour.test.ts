import { expect, test } from 'vitest';
import { run } from '../support/cli.js';
import { openTerminal } from '../support/terminal.js';

const GREEN_TILE = '\u001b[42m';

test.each([
  ...['alacritty', 'foot', 'tmux', 'a-terminal-of-tomorrow'].map((TERM) => [{ TERM }, true]),
  [{ TERM: 'dumb' }, false],
  [{ TERM: '' }, true],
  [{ TERM: 'dumb', FORCE_COLOR: '' }, false],
  [{ TERM: 'foot', NO_COLOR: '1', FORCE_COLOR: '' }, false],
  [{ TERM: 'foot', FORCE_COLOR: '' }, true],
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

test.each([
  [{}, false],
  [{ FORCE_COLOR: '' }, false],
  [{ CI: 'true', GITHUB_ACTIONS: 'true' }, false],
  [{ FORCE_COLOR: '1' }, true],
])('colour in a pipe with %j: %s', (env, isColoured) => {
  const { stdout } = run(['raise:bygbb', '--format', 'table'], { env: { TERM: 'foot', ...env } });
  expect(stdout).toContain(isColoured ? GREEN_TILE : '(A)[I]');
});
