import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, tempFile } from '../../../helpers/cli.js';
import { openTerminal } from '../../../helpers/terminal.js';

const screen = (line, options) => run([...line.split(' '), '--format', 'table'], options).stdout;
const home = (settings) => ({ WORDLE_SOLVER_HOME: dirname(tempFile(settings, 'settings.conf')) });
const LIST = tempFile('batch catch hatch latch match patch watch climb crane slate');

test('with one word left there is nothing to rank, unless rows are asked for', () => {
  expect(screen('crane:ggggb')).toMatch(/Play this: crank(?!.* rank )/s);
  expect(screen('crane:ggggb --top 2')).toContain(' rank ');
});

test('tied words share a line, unless a number of rows is asked for', () => {
  expect(screen('raise:bygbb')).toMatch(/^>1-10 +agony .* and 9 more, tied$/m);
  expect(screen('raise:bygbb --top 4')).toMatch(/agony.*\n.*alone.*\n.*along.*\n.*clone/);
});

test.each([
  'raise:bygbb --explain',
  'raise:bybbb --rank-by guesses',
  'raise:bygbb/bbbbb/bbbbb',
  'review crane moist input',
  'find _atch --prior frequency',
  'traps',
  `openers --exact --answers ${LIST}`,
  `openers --second crane --answers ${LIST}`,
  `sheet crane --answers ${LIST}`,
  `simulate --answers ${LIST} --no-save`,
  `stats ${tempFile('2026-05-01 crane slate\n2026-05-02 crane match')} --answers ${LIST}`,
])('%s fits 40 columns, with its table in one piece', async (line) => {
  const terminal = openTerminal(line.split(' '), { columns: 40 });
  expect(await terminal.exited).toBe(0);
  // A progress bar has no line of its own.
  const lines = terminal
    .text()
    .replace(/\w[\w ]* \[[=-]+\].*/g, '')
    .split('\n');
  expect(lines.filter((text) => text.length > 40 && !text.includes(LIST))).toEqual([]);
  // Where a row of a table is wrapped, its last figure stands alone.
  expect(lines.filter((text) => /^ {2}[\d.%-]+$/.test(text))).toEqual([]);
});

describe('a turn of -i', () => {
  test.each([80, 50, 40])('fits 24 rows at %i columns', async (columns) => {
    const terminal = openTerminal(['-i', '--no-journal'], { columns });
    await terminal.waitFor('row 1 [');
    for (const [at, row] of ['crane bybbb', 'fuzzy bbbbb', 'jumbo bbbby', 'vivid bbbbb'].entries()) {
      terminal.type(`${row}\r`);
      expect((await terminal.waitFor(`row ${at + 2} [`)).split('\n').length).toBeLessThanOrEqual(24);
    }
    terminal.type('quit\r');
    await terminal.exited;
  });

  test('with an opener starts with that alone', () => {
    expect(screen('-i --opener crane')).toMatch(
      /^Play this: crane\n {2}It is your own opener\.\n\n2,309 possible answers[^\n]*\n\n$/,
    );
  });

  test('shows nothing until asked under the spoilers setting, which leaves a single call as it is', () => {
    const env = home('spoilers = false');
    expect(screen('-i raise:bygbb', { env })).not.toContain('agony');
    expect(screen('-i raise:bygbb --spoilers', { env })).toContain('agony');
    expect(screen('raise:bygbb', { env })).toContain('agony');
  });
});

describe('high contrast', () => {
  const [ORANGE, GREEN] = ['\u001b[48;5;208m', '\u001b[42m'];

  test.each([
    ['raise:bygbb --high-contrast', '', true],
    ['raise:bygbb', 'high-contrast = true', true],
    ['raise:bygbb --no-high-contrast', 'high-contrast = true', false],
    ['play --secret align', 'high-contrast = true', true],
  ])('%s with the settings %j', (line, settings, isOn) => {
    const text = screen(line, { env: { ...home(settings), FORCE_COLOR: '1' }, input: 'raise\n' });
    expect([text.includes(ORANGE), text.includes(GREEN)]).toEqual([isOn, !isOn]);
  });

  test('in a grid to share', () => {
    expect(run('review raise align --share --high-contrast'.split(' ')).stdout).toContain(
      '⬛🟦🟧⬛⬛ 12\n🟧🟧🟧🟧🟧',
    );
  });
});

test.each(['everyday', 'answers-only'])('the setting %s is the default of its flag', (name) => {
  const env = home(`${name} = true`);
  expect(screen('crane:bybbb', { env })).toBe(screen(`crane:bybbb --${name}`));
  expect(screen(`crane:bybbb --no-${name}`, { env })).toBe(screen('crane:bybbb'));
});
