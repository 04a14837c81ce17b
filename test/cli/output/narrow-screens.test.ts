import { describe, expect, test } from 'vitest';
import { run, tempFile } from '../../helpers/cli.js';
import { openTerminal } from '../../helpers/terminal.js';

const LIST = tempFile('batch catch hatch latch match patch watch climb crane slate');

/** All that a command prints on a terminal. `typed` is given at its first prompt. */
async function shown(line, columns, typed = '') {
  const terminal = openTerminal(line.split(' '), { columns });
  if (typed) {
    await terminal.waitFor('> ');
    terminal.type(`${typed}\rquit\r`);
  }
  expect(await terminal.exited).toBe(0);
  return terminal.text();
}

const tooLong = (text, columns) => text.split('\n').filter((line) => line.length > columns);

describe('at 40 columns', () => {
  test.each([
    ['raise:bbbbb --rank-by worst', / rank +word .*worst/],
    ['openers --rank-by worst --top 2', / rank +word .*worst/],
    [`openers --second crane --answers ${LIST} --hard --second-by legal`, /word .*still legal\n \w{5} .*%\n/],
    [
      `openers --second crane --answers ${LIST} --hard --second-by remaining`,
      /word .*left if played.*\n \w{5} /,
    ],
  ])('%s keeps the column that ranks', async (line, heading) => {
    expect(await shown(line, 40)).toMatch(heading);
  });

  test('a ranking that was asked for is shown, however long the rest is', async () => {
    const rows = 'crane:ybybb moist:bbbby fuzzy:bbbbb watch:bgggg';
    expect(await shown(`${rows} --rank-by guesses`, 40)).toMatch(/ rank +word .*guesses/);
  });

  test('the figures of a long word stand under it, below their headings', async () => {
    const text = await shown('review information personality --list english', 40);
    expect(text).toMatch(
      / after +best .*luck\n +I {2}N {2}F.* N *\n +2 +[a-z]{11} .*\(\d+\) +\d+\n +P {2}E/m,
    );
  });

  test('a review explains only what its table shows', async () => {
    expect(await shown('review crane moist input --hard', 40)).not.toMatch(/Cost is|~/);
    expect(await shown('review crane moist input', 80)).toContain('Cost is in guesses.');
  });

  test('a manual breaks between words', async () => {
    const text = await shown('play --help', 40);
    expect(tooLong(text, 40)).toEqual([]);
    expect(text).toMatch(/^ {2}--secret <word>\n {6}the first game's word$/m);
  });
});

test('the help of a prompt keeps its two columns', async () => {
  expect(await shown('play', 50, 'help')).toContain(
    `hint${' '.repeat(9)}give away a little more: the count,\n${' '.repeat(13)}some facts, a word\n`,
  );
});

describe('what a player is told', () => {
  const table = (line, input) => run([...line.split(' '), '--format', 'table'], { input }).stdout;
  const PAST = 'rebus boost truss siege tiger banal slump crank gorge query drink favor';
  const days = PAST.split(' ').map((word, at) => `2022-01-${10 + at} ${word}`);
  // A note on the same file would be given only once a day.
  const history = () => `--history ${tempFile(days.join('\n'))}`;

  test('list gives the days of a few repeats, and only the words of many', () => {
    const listed = (rows) => table(`-i --no-spoilers ${history()} --date 2022-01-22 ${rows}`, 'list\n');
    expect(listed('crane:ggggb')).toContain('Repeats: crank (2022-01-17).');
    expect(listed('--no-journal')).toMatch(/Repeats: (?:[a-z]{5},\s){11}[a-z]{5}\./);
  });

  test('a word that the mode refuses gets no praise', () => {
    expect(table('crane:bybbb --hard --check pilot')).toMatch(/needs the letter "r"\.\n$/);
  });

  test('a game of one row has no skill to show', () => {
    expect(table('review crane')).toMatch(/crane\. Luck \d+, out of 99\.\nOnly the opener was played/);
  });

  test.each(['2022-01-12', 'random'])('play --archive %s says nothing of the days after', async (day) => {
    expect(await shown(`play --archive ${day} ${history()}`, 80, 'help')).not.toContain('lacks');
  });

  test('empty tiles are as wide as Korean ones', () => {
    const text = table(`play --answers ${tempFile('사랑 사람')} --language ko --secret 사람`, '');
    expect(text).toMatch(/^ *· {3}· {3}· {3}· {3}·$/m);
  });
});
