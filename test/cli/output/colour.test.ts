import { expect, test } from 'vitest';
import { run } from '../../helpers/cli.js';
import { openTerminal } from '../../helpers/terminal.js';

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

test.each([
  ['raise:bygbb --color always', { NO_COLOR: '1' }, true],
  ['raise:bygbb --color never', { FORCE_COLOR: '1' }, false],
  ['raise:bygbb --color auto', { FORCE_COLOR: '1' }, false],
  ['--color always play --secret align', { FORCE_COLOR: '0' }, true],
  ['play --secret align --color never', { FORCE_COLOR: '1' }, false],
])('%s in a pipe with %j has colour: %s', (line, env, isColoured) => {
  const { status, stdout } = run([...line.split(' '), '--format', 'table'], { env, input: 'raise\n' });
  expect([status, stdout.includes(GREEN_TILE)]).toEqual([0, isColoured]);
});
