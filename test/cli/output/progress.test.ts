import { expect, test } from 'vitest';
import { advise } from '../../../src/advice/advice.js';
import { timeLeft } from '../../../src/cli/output/progress.js';
import { loadLexicon } from '../../../src/files/load-lexicon.js';
import { newGame } from '../../../src/game/game.js';
import { tempFile } from '../../helpers/cli.js';
import { openTerminal } from '../../helpers/terminal.js';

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

test('a default search reports its progress once it turns out to be long', async () => {
  async function reportsAfter(guess) {
    const shares = [];
    const run = {
      track: async (label, work) => work((done, total) => label === 'Searching' && shares.push(done / total)),
    };
    await advise(
      newGame(loadLexicon()),
      [[{ guess, pattern: 'bbbbb' }]],
      { rankBy: 'bits', top: 1, wantsOptimal: true },
      run,
    );
    return shares;
  }
  expect(await reportsAfter('raise')).toEqual([]);
  const shares = await reportsAfter('fuzzy');
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.5);
});

test('a long ranking shows the time left, and Ctrl-C ends it', () => interrupt(openTerminal(large)));

test('a long review says which row it is at, in one line that is gone afterwards', async () => {
  const terminal = openTerminal(['review', wordOf(0), wordOf(1), ...large]);
  expect(await terminal.waitFor('row 1 of 2')).toContain('Reviewing');
  terminal.type('\x03');
  expect(await terminal.exited).toBe(130);
  expect(terminal.raw().split('row 1 of 2').at(-1)).toContain('\x1b[2K');
});

test('a ranking between two prompts ends too', async () => {
  const terminal = openTerminal([...large, '-i', `${wordOf(0)}:ggggg`]);
  await terminal.waitFor('quit> ');
  terminal.type('new\r');
  await interrupt(terminal);
});
