import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gamesIn, readRecord } from '../../../src/files/personal/read-personal.js';
import { run, runJson, tempFile } from '../../helpers/cli.js';
import { drawnTable } from '../../helpers/drawn-tables.js';

const counts = (text: string, options?) => readRecord(tempFile(text), 'stats', options).counts;
/** Wins in 4 and 3, and a game of six guesses. */
const table = (name: string, cells: string, scores = '4 3 6') =>
  [
    `date,guesses,${name}`,
    ...scores.split(' ').map((score, at) => `2026-03-0${at + 1},${score},${cells.split(' ')[at]}`),
  ].join('\n');
const LOST = [0, 0, 1, 1, 0, 0, 1];
const WON_IN_SIX = [0, 0, 1, 1, 0, 1, 0];

test('a drawn table gives its true figures, or a question whose answer gives them', () => {
  const seen = { read: 0, asked: 0 };
  fc.assert(
    fc.property(drawnTable, ({ text, counts: truth }) => {
      const read = (options) => {
        const { games, totals, flaws } = gamesIn(text, 'record', options);
        const scores = games.map(({ rows, won }) => (won ? rows.length : 7));
        return {
          flaws,
          counts: totals?.counts ?? truth.map((_, at) => scores.filter((score) => score === at + 1).length),
        };
      };
      const { flaws, counts } = read({});
      seen[flaws.length > 0 ? 'asked' : 'read']++;
      if (flaws.length === 0) return void expect(counts).toEqual(truth);
      expect(flaws[0]).toMatch(/give `outcomeColumn|Choose one with `column`|name it with `countColumn`/);
      if (!flaws[0].includes('outcomeColumn')) return;
      const answers = ['none', ...text.split(/[,;\t|"\n]/, 60).map((name) => name.trim())];
      expect(answers.some((name) => String(read({ outcomeColumn: [name] }).counts) === String(truth))).toBe(
        true,
      );
    }),
    { numRuns: 300 },
  );
  expect(seen.read).toBeGreaterThan(2 * seen.asked);
});

test.each([
  table('status', 'WIN WIN FAIL'),
  table('wie war es', 'Won win Lost'),
  table('success', 'TRUE TRUE FALSE'),
  table('lost', '0 0 1'),
  table('failed', '  x'),
  table('wins', '1 1 0'),
  table('wins', '11 12 12'),
  table('won', 'x x '),
  table('result', 'gewonnen gewonnen verloren'),
  table('solved', ':white_check_mark: :white_check_mark: :x:', '4 3 -'),
  table('notes', ' lucky lost'),
  table('games', '101 102 103', '4 3 X'),
  'guesses,games\n4,101\n3,102\nX,103',
  'date,guesses,wins\n1 Mar 2026,4,1\n2 Mar 2026,3,1\n3 Mar 2026,6,0',
  'failed\tguesses\n\t4\nx\t6\n\t3',
  'Versuche,Ort\n4/6,Bus\n3/6,Bus\nlost,Bus',
  'guesses,wins\n4,1\n3,1\n6,0',
  'guesses,lost\n4,no\n3,no\n6,yes',
  'guesses,count\n1,0\n2,0\n3,1\n4,1\n5,0\n6,0\nX,1\nTotal,3',
  'guesses,wins\n3,1\n4,1\n5,0\n6,0\nX,1',
  'g1,g2,g3,g4,g5,g6,Lösung\nirate,mound,vexed,plumb,,,plumb\nirate,mound,vixen,,,,vixen\nirate,mound,vexed,plumb,vixen,gawky,fjord',
])('the loss is found in %j', (text) => expect(counts(text)).toEqual(LOST));

test.each([
  table('device', 'phone laptop tablet'),
  table('notes', '  phew'),
  table('hard', 'no no yes'),
  table('seconds', '95 40 310'),
  table('games', '101 102 103'),
  table('lost', 'no no no'),
  table('bot', '4 4 2'),
])('no loss is made up in %j', (text) => expect(counts(text)).toEqual(WON_IN_SIX));

test.each([
  ['geschafft', 'ja ja nein'],
  ['weekend', '0 0 1'],
  ['streak', '7 8 0'],
  ['so far', '11 12 12'],
])('%s may be the outcome, so the user says', (name, cells) => {
  const text = table(name, cells);
  expect(() => counts(text)).toThrow(`line 4: "${name}" may say that this game was lost`);
  expect(counts(text, { outcomeColumn: [name] })).toEqual(LOST);
  expect(counts(text, { outcomeColumn: ['none'] })).toEqual(WON_IN_SIX);
});

test('the flag is named as it is typed, and works', () => {
  const input = table('geschafft', 'ja ja nein');
  expect(run(['stats', '-'], { input })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--outcome-column "geschafft".*--outcome-column none/s),
  });
  expect(runJson(['stats', '-', '--outcome-column', '3'], { input })).toMatchObject({ games: 3, wins: 2 });
});

test.each([
  [table('won', 'yes yes yes', '4 3 '), 'line 4: the game has no score'],
  [table('word', 'plumb vixen fjord', '4 3 -'), 'line 4 has no score, so its game was lost or not played'],
  [table('score', '3 4 1', '4 3 6'), 'could be in "score" (such as "3") or in "guesses" (such as "4")'],
  ['guesses,games\n4,101\n5,102', 'name it with `countColumn`'],
  ['guesses,Anzahl\n1,0\n2,4\n3,20\n4,31\n5,9\n6,2', 'name it with `countColumn`'],
])('%j is asked about', (text, message) => expect(() => counts(text)).toThrow(message));

test('an answer beside a score under unknown headers is no game won in one', () =>
  expect(counts('Datum,Wort,Versuche\n2026-03-01,plumb,4\n2026-03-02,vixen,3\n2026-03-03,fjord,X')).toEqual(
    LOST,
  ));
