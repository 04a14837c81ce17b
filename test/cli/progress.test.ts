import { expect, test } from 'vitest';
import { timeLeft } from '../../src/cli/output/progress.js';
import { tempFile } from '../support/cli.js';
import { openTerminal } from '../support/terminal.js';

const wordOf = (number) =>
  [...(1_000_000 + number * 50).toString(26)]
    .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
    .join('');
const large = [
  '--answers',
  tempFile(Array.from({ length: 200_000 }, (_, at) => wordOf(at)).join('\n')),
  '--no-cache',
];

async function interrupt(terminal) {
  expect(await terminal.waitFor(' left')).toMatch(/\d+\/\d+, about \d+ (s|min) left$/);
  const seen = terminal.text().length;
  terminal.type('\x03');
  expect(await terminal.exited).toBe(130);
  expect(terminal.text().slice(seen)).not.toMatch(/Best guess|Error/);
}

test('the time left follows the pace so far', () => {
  expect([timeLeft(2000, 1, 4), timeLeft(60_000, 10, 40), timeLeft(2000, 0, 4)]).toEqual([
    ', about 6 s left',
    ', about 3 min left',
    '',
  ]);
});

test('a long ranking shows the time left, and Ctrl-C ends it', () => interrupt(openTerminal(large)));

test('so it does between two prompts', async () => {
  const terminal = openTerminal([...large, '-i', `${wordOf(0)}:ggggg`]);
  await terminal.waitFor('quit> ');
  terminal.type('new\r');
  await interrupt(terminal);
});
