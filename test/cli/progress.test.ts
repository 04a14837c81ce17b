import { expect, test } from 'vitest';
import { advise } from '../../src/advice/advice.js';
import { ReviewProgress } from '../../src/advice/review-progress.js';
import { timeLeft } from '../../src/cli/output/progress.js';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/solver/game.js';
import { UNWATCHED } from '../../src/support/run.js';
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

test('so does a review, in one bar that is gone afterwards', async () => {
  const terminal = openTerminal(['review', wordOf(0), wordOf(1), ...large]);
  await interrupt(terminal);
  expect(new Set(terminal.text().match(/[A-Z][a-z]+(?= \[)/g))).toEqual(new Set(['Reviewing']));
  expect(terminal.raw().split(' left').at(-1)).toContain('\x1b[2K');
});

test("a review's bar weighs each search by its candidates, and runs on from one to the next", async () => {
  const shown = [];
  const progress = new ReviewProgress([920, 80], UNWATCHED, (done, total) => shown.push(done / total));
  for (const row of [0, 1]) {
    progress.startRow(row);
    for (const _piece of ['ranking', 'best', 'played'])
      await progress.run.track('Searching', (report) => report(1, 8));
  }
  // An eighth of a search's candidates take a quarter of its time. Three pieces are of 920, and three of 80.
  expect(shown).toEqual([230, 1150, 2070, 2780, 2860, 2940].map((done) => expect.closeTo(done / 3000, 2)));
});

test('a ranking between two prompts ends too', async () => {
  const terminal = openTerminal([...large, '-i', `${wordOf(0)}:ggggg`]);
  await terminal.waitFor('quit> ');
  terminal.type('new\r');
  await interrupt(terminal);
});
