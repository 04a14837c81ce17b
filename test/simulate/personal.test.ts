import { expect, test } from 'vitest';
import { readPersonal } from '../../src/files/personal/read-personal.js';
import { summarizeRecord } from '../../src/simulate/personal.js';
import { tempFile } from '../helpers/cli.js';

const read = (text) => readPersonal(tempFile(text), '--personal');

test('seven counts are wins in 1 to 6 and losses, and a loss counts as 7', () => {
  const summary = summarizeRecord(readPersonal('1,5,30,40,15,4,1', '--personal'));
  expect(summary).toMatchObject({ games: 96, total: 367, distribution: [1, 5, 30, 40, 15, 4], failures: 1 });
  // The squares sum to 1,499, so the variance is 1.0104; t is 1.9853.
  expect(summary.interval[1] - summary.mean).toBeCloseTo(1.9853 * Math.sqrt(1.0104 / 96), 4);
});

test('share texts are found among chat, and a puzzle counts once', () => {
  const { counts, notes } = read(
    [
      '[3/6/26, 08:02] Wordle 1,692 4/6*',
      '⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩',
      'nice, I will be there 5/6',
      'Wordle 1.693 X/6',
      'wordle 1\u202f694 3/6 and Wordle 1695 3/6',
      '*Wordle 1,000 🎉 2/6*',
      'Wordle 1.692 4/6',
      'Wordle 1,695 6/6',
      '#Worldle #700 1/6',
      'Wordle 1,696 9/6',
    ].join('\r\n'),
  );
  expect(counts).toEqual([0, 1, 2, 1, 0, 0, 1]);
  expect(notes.join('\n')).toMatch(/line 11: skipped 1 line.*\n.*1 repeat of.*\n.*1 second score.*1,695/);
});

test.each([
  ['a column', '3\n4\n4\nX\n'],
  ['fractions', 'score\n3/6\n4/6*\n4/6\nx/6\n'],
  ['dates', 'Date,Score\n2026-01-01,3\n2026-01-02,4\n2026-01-03,4\n2026-01-04,X\n2026-01-05,\n'],
  ['no header', '1692,3\n1693,4\n1694,4\n1695,7\n'],
  [
    'a spreadsheet',
    '\ufeffMy games;;\r\n;;\r\nPuzzle;Word;Tries\r\n1.692;crane;3,0\r\n1.693;moist;4,0\r\n1.694;input;4,0\r\n1.694;input;4,0\r\n1.695;watch;lost\r\nAverage;;4,5\r\n',
  ],
  ['a column for the outcome', 'guesses\twon\n3\tyes\n4\tyes\n4\tyes\n6\tno\n'],
  ['a histogram', 'guesses,count\n1,0\n2,0\n3,1\n4,2\n5,0\n6,0\nX,1\n'],
  ['rows whose words are names', 'word,score\nscore,3\nguess,4\ntotal,4\ntries,X\nTotal,18\n'],
  ['the same without a header', 'guess,X\nscore,3\ncrane,4\nmoist,4\n'],
  ['JSON', '[{"score":3},{"score":4},{"score":4},{"score":"X"}]'],
  ['the seven counts', '0, 0, 1, 2, 0, 0, 1\n'],
  ['UTF-16', Buffer.from('\ufeffscore\r\n3\r\n4\r\n4\r\nX\r\n', 'utf16le')],
])('scores are read from %s', (_, text) => {
  expect(read(text).counts).toEqual([0, 0, 1, 2, 0, 0, 1]);
});

test.each([
  ['score\n3\n4-Jun\n', 'line 3: "4-Jun" is not a score'],
  ['3\n4\n0\n5\n', 'line 3: "0" is not a score'],
  ['0\n3\n4\n5\n', 'line 1: "0" is not a score'],
  ['3,4\n5,2\n', 'scores could be in column 1 (such as "3") or in column 2 (such as "4"). Choose one'],
  ['1,10\n2,50\n3,30\n4,40\n5,15\n6,9\n', 'and any number of games with `countColumn`'],
  ['good morning\n', 'has no games'],
  ['', 'has no games'],
])('a file that is unclear is refused: %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  ['1,5,30,40,15,4', 'has 6 counts. Give seven'],
  ['1,5,30,-4,15,4,1', '"-4", which is not a count'],
  ['1,5,30,x,15,4,1', '"x", which is not a count'],
  ['0,0,0,0,0,0,0', 'has no games'],
  ['no-such-file.txt', 'it does not exist'],
])('%s is refused', (value, message) => {
  expect(() => readPersonal(value, '--personal')).toThrow(message);
});
