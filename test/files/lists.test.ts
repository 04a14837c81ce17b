import { expect, test } from 'vitest';
import { historyFromBytes } from '../../src/files/read-history-file.js';
import { wordsFromBytes } from '../../src/files/read-word-file.js';
import { requireWords } from '../../src/lexicon/word-list.js';
import { dateOfPuzzle, puzzleOnDate } from '../../src/support/dates.js';

const list = (text, options?) => requireWords(wordsFromBytes(Buffer.from(text), 'list', options));
const history = (text, options?) => historyFromBytes(Buffer.from(text), 'history', options);
const days = (text, options?) => history(text, options).days.map(({ date, word }) => `${date} ${word}`);

test.each([
  ['a checkbox', 'plumb,FALSE\nvixen,FALSE\nfjord,FALSE'],
  ['a checkbox first', 'FALSE;plumb\nTRUE;vixen\nFALSE;fjord'],
  ['a checkbox after a space', 'plumb false\nvixen false\nfjord false'],
  ['a Spanish checkbox', 'plumb;FALSO\nvixen;FALSO\nfjord;VERDADERO'],
  ['tiles', 'plumb,bbbyg\nvixen,ggbbb\nfjord,bbbbb'],
  ['meanings', 'plumb\theavy weight\nvixen\tsly foxes\nfjord\tinlet'],
  ['meanings after a dash', 'plumb - a heavy weight\nvixen - a fox\nfjord - an inlet'],
  ['a remark on one line', 'plumb\nvixen (my usual one)\nfjord'],
  ['notes under a header', 'words,notes\nplumb,heavy\nvixen,quick\nfjord,inlet'],
  ['tags', '[{"text":"plumb","tags":["heavy"]},{"text":"vixen","tags":["quick"]},{"text":"fjord"}]'],
])('%s beside the words adds none', (_, text) =>
  expect(list(text).words).toEqual(['plumb', 'vixen', 'fjord']),
);

test('"false" among other words is a word', () => {
  expect(list('plumb,false\nvixen,fjord').words).toEqual(['plumb', 'false', 'vixen', 'fjord']);
});

test('two columns that may be one list, or a list and its meanings, get a note', () => {
  expect(list('plumb,heavy\nvixen,quick\nfjord,inlet').notes).toEqual([
    expect.stringMatching(/column 1 and of column 2.*`column`/),
  ]);
});

test.each([undefined, ['Words']])('a wrapper inside an array is opened, with the column %j', (column) => {
  expect(list('[{"words":["кот","дом"],"keys":"абвгд"}]', { column }).words).toEqual(['кот', 'дом']);
});

test('Python may write NaN for a count', () => {
  expect([...list('{"plumb": NaN, "vixen": 2, "fjord": 3}').counts().values()]).toEqual([0, 2, 3]);
});

test('rows keep their lines past quoted line breaks, however many there are', () => {
  const rows = `word,count,note\n${'plumb,1,"two\nlines"\n'.repeat(2500)}vixen,many,\n`;
  expect(list(rows).counts).toThrow('line 5002: the count "many"');
});

test.each([
  ['['.repeat(251) + ']'.repeat(251), 'nested over 250 levels'],
  [`[${'[],'.repeat(1_000_000)}[]]`, 'over 1,000,000 arrays'],
])('JSON past a limit is refused: %#', (text, message) => expect(() => list(text)).toThrow(message));

test('brackets in a string are no nesting', () => {
  expect(list(JSON.stringify([{ word: 'plumb', note: `"${'['.repeat(300)}` }])).words).toEqual(['plumb']);
});

test('the first puzzle is number 0, and the game marked number 1,000 on 15 March 2024', () => {
  expect([dateOfPuzzle(0), puzzleOnDate('2024-03-15')]).toEqual(['2021-06-19', 1000]);
});

const DAYS = ['2024-03-15 plumb', '2024-03-16 vixen'];

test.each([
  'puzzle,word\n1000,plumb\n1001,vixen',
  'Wordle No.;Answer\n1.000;PLUMB\n1.001;VIXEN',
  '#1000 plumb\n#1001 vixen',
  'Wordle 1,000: PLUMB\nWordle 1,001: VIXEN',
  'day,puzzle,answer\nMar. 15,1000,plumb\nMar. 16,1001,vixen',
  '15 March #1000 plumb\n16 March #1001 vixen',
  'Wordle #1000 (March 15, 2024): PLUMB\nWordle #1001 (March 16, 2024): VIXEN',
  'PLUMB [2024-03-15]\nVIXEN [2024-03-16]',
  '2024年3月15日 plumb\n2024年3月16日 vixen',
  '{"id":7,"solution":"plumb","print_date":"2024-03-15"}\n{"id":3,"solution":"vixen","print_date":"2024-03-16"}',
  '2024-03-15 crane plumb\n2024-03-16 crane moist vixen',
  '2024-03-15 crane answer=plumb\n2024-03-16 vixen hard',
  'date,guess 1,guess 2,notes\n2024-03-15,crane,plumb,lucky\n2024-03-16,vixen,,great',
])('the days of %j', (text) => expect(days(text)).toEqual(DAYS));

test("a puzzle's number settles the order of day and month", () => {
  expect(days('date,puzzle,word\n4/3/2024,989,plumb')).toEqual(['2024-03-04 plumb']);
  expect(days('date,puzzle,word\n4/3/2024,1019,plumb')).toEqual(['2024-04-03 plumb']);
});

test('numbers that nothing calls puzzles are taken for them with a note, and only if they run like days', () => {
  expect(history('1000 plumb\n1001 vixen').notes).toEqual([
    expect.stringContaining('so the day is 2024-03-15'),
  ]);
  for (const text of ['plumb 500\nvixen 30', '1 plumb\n2 vixen'])
    expect(() => days(text)).toThrow('no dated words');
  expect(days('date,number,word\n2024-03-15,12,plumb\n,13,vixen\n2024-03-17,14,fjord')).toHaveLength(2);
});

test('a day without its year must be that of its puzzle', () => {
  expect(() => days('day,puzzle,word\nMar. 14,1000,plumb')).toThrow(/line 2: .* its puzzle, 2024-03-15/);
});

test('a history that is read as a journal says so, and `column` overrules that', () => {
  const text = '2024-03-15 plumb crane\n2024-03-16 vixen crane moist';
  expect(history(text).notes).toEqual([expect.stringContaining('read as a journal')]);
  expect(days(text, { column: ['2'] })).toEqual(DAYS);
});

// Puzzle 0 was on 2021-06-19, and 1,719 days later is 2026-03-04.
test.each([
  'March 4 (#1719): PLUMB\nMarch 5 (#1720): VIXEN',
  'March 4, 2026: PLUMB\nMarch 5 , 2026: VIXEN',
  'March  4 , 2026,PLUMB\nMarch 5 , 2026,VIXEN',
  'PLUMB [1719]\nVIXEN [1720]',
  '1719. PLUMB\n1720. VIXEN',
  '1719) PLUMB\n1720) VIXEN',
  'day,puzzle,answer\nMar.\u00a04,１７１９,PLUMB\nMar. 5,1720,VIXEN',
  'Wordle #1719 （March 4, 2026）： PLUMB\nWordle #1720 (March 5, 2026): VIXEN',
])('the marks around a day, and their width, do not count in %j', (text) =>
  expect(days(text)).toEqual(['2026-03-04 plumb', '2026-03-05 vixen']),
);

test('a history keeps the powers of its equations', () =>
  expect(days('2026-03-04,3²+1=10')).toEqual(['2026-03-04 3²+1=10']));

test('a long run of rows without a letter or a digit is refused', () => {
  const noise = (rows) => `plumb\n${'*"*\n'.repeat(rows)}vixen\n`;
  expect(list(noise(10_000).repeat(2)).words).toEqual(['plumb', 'vixen']);
  expect(() => list(noise(10_001))).toThrow('over 10,000 rows on end without a letter or a digit');
  expect(list(`plumb,1\n${',\n'.repeat(20_000)}vixen,2`).words).toEqual(['plumb', 'vixen']);
});
