import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gamesIn } from '../../src/files/personal/read-personal.js';
import { historyFromBytes, readHistoryFiles } from '../../src/files/read-history-file.js';
import { InputError } from '../../src/support/errors.js';
import { tempFile } from '../helpers/cli.js';

const read = (text, options?) => historyFromBytes(Buffer.from(text), 'history', options);
const sortedDays = (text, options?) => read(text, options).days.map(({ date, word }) => `${date} ${word}`);
const DAYS = ['2025-03-04 plumb', '2025-02-17 march'];

test.each([
  'Past answers, 2025\n\nDate;Puzzle;Word\n04.03.2025;1354;PLUMB\n;;\n17.02.2025;1339;MARCH\n',
  '#1354 PLUMB 3/4/25\n#1339 MARCH 2/17/25',
  'plumb,4/3/2025\nmarch,17/2/2025',
  'Tuesday, March 4th, 2025 - plumb\nMonday, February 17th, 2025 - march',
  'Tue 4 Mar 2025: plumb\nMon 17 Feb 2025: march',
  'PLUMB 4 March 2025\nMARCH 17 February 2025',
  'date,word\n"Tuesday, March 4, 2025",plumb\n"Monday, February 17, 2025",march',
  'date,word\nMar 4, 2025,plumb\nFeb 17, 2025,march',
  '04-Mar-25\tplumb\n17-Feb-25\tmarch',
  'Date,Puzzle,Word\n45720,1354,plumb\n45705,1339,march',
  'plumb;45720,75\nmarch;45705,0',
  '20250304,plumb\n20250217,march',
  '2025-03-04 00:00:00 plumb\n2025-02-17 00:00:00 march',
  '3/4/2025 12:00:00 AM,plumb\n2/17/2025 12:00:00 AM,march',
  '4. 3. 2025 plumb\n17. 2. 2025 march',
  '{"results":[{"date":"2025-03-04","number":1,"word":"plumb"},{"date":"2025-02-17","number":2,"word":"march"}]}',
  '{"print_date":"2025-03-04T23:30:00-05:00","solution":"plumb","editor":"Alice"}\n{"print_date":"2025-02-17T00:00:00.000Z","solution":"march","editor":"Bruno"}',
  '{"2025-03-04":"plumb","2025-02-17":"march"}',
  '{"plumb":{"date":"2025-03-04"},"march":{"date":"2025-02-17"}}',
])('reads %j', (text) => expect(sortedDays(text)).toEqual(DAYS));

test('a file gives its lines, and words of any length', () => {
  expect(
    readHistoryFiles([tempFile('date,word\n\n2025-03-04,Cat\n2025-03-05,planet')], '--history').days,
  ).toEqual([
    { date: '2025-03-04', word: 'cat', line: 3 },
    { date: '2025-03-05', word: 'planet', line: 4 },
  ]);
});

test('dots put the day first', () => expect(sortedDays('04.03.25 plumb')).toEqual([DAYS[0]]));

test.each([
  [
    '3/3/2025 plumb\n3/4/2025 vixen',
    /line 2: "3\/4\/2025" may be 2025-04-03 or 2025-03-04. Write dates as YYYY-MM-DD/,
  ],
  ['2025-02-28 plumb\n2025-02-29 vixen', /line 2: "2025-02-29" is not a day/],
  ['2025-13-01 plumb\n2025-02-27 vixen', /line 1: "2025-13-01" is not a day/],
  ['13/1/2025 plumb\n14/1/2025 plumb\n1/15/2025 vixen', /line 3: "1\/15\/2025" is not a day/],
  ['[{"date":"2025-04-31","word":"plumb"}]', /item 1: "2025-04-31"/],
  ['March 4 plumb\nMarch 5 vixen', /line 1: .* with its year/],
  ['2025-03-04,plumb\n2025-03-05 vixen,\n2025-03-06,plumb\n2025-03-07,plumb', /line 2: the date is not/],
  ['2025-03-04 plumb vixen\n2025-03-05 vixen plumb', /column 2 or in column 3. Choose one with `column`/],
  ['from,to,word\n2025-03-04,2025-03-05,plumb', /"from" or in "to"/],
  ['date,puzzle\n2025-03-04,1354\n2025-03-05,1355', /has no dated words/],
  ['date,puzzle,word', /has no dated words/],
  ['plumb\nvixen', /has no dated words/],
  ['[{"date":"2025-03-04","word":"plumb"},{"word":"vixen', /cut short/],
])('refuses %j, and shows no word', (text, message) => {
  expect(() => read(text)).toThrow(message);
  expect(() => read(text)).not.toThrow(/plumb|vixen/);
});

test('notes name lines, never words', () => {
  const { notes, days } = read(
    'Up to vixen\n2025-03-04,plumb\n,vixen\n2025-03-06,vixen?\n2025-03-07,march\n2025-03-08,count',
  );
  expect(days).toHaveLength(3);
  expect(notes).toEqual([
    'history: skipped line 1, as a header.',
    'history: skipped 2 records without a date and a word, line 3 first.',
  ]);
});

test('every spelling of the dates gives the same days, or an input error if the order is open', () => {
  const date = fc.date({ min: new Date('2021-06-19'), max: new Date('2030-01-01'), noInvalidDate: true });
  const days = fc.array(fc.tuple(date, fc.constantFrom('plumb', 'march', 'april', 'guess')), {
    minLength: 1,
    maxLength: 30,
  });
  const formats = [
    ...['en-US', 'en-GB'].flatMap((locale) =>
      ['full', 'long', 'medium', 'short'].map((style) => [locale, style]),
    ),
    ...['de-DE', 'sv-SE', 'ja-JP'].map((locale) => [locale, 'short']),
  ].map(([locale, dateStyle]) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' }));
  const layouts = [
    (day, word) => `${day} ${word}`,
    (day, word) => `"${day}",${word}`,
    (day, word) => `${word.toUpperCase()};${day}`,
  ];
  fc.assert(
    fc.property(days, fc.constantFrom(...formats), fc.constantFrom(...layouts), (days, format, layout) => {
      const text = days.map(([day, word]) => layout(format.format(day), word)).join('\n');
      const mayBeOpen =
        /\b\d\d?\/\d\d?\/\d/.test(text) &&
        days.every(([day]) => day.getUTCDate() <= 12 || day.getUTCDate() > 20);
      try {
        expect(sortedDays(text)).toEqual(
          days.map(([day, word]) => `${day.toISOString().slice(0, 10)} ${word}`),
        );
      } catch (error) {
        if (!(mayBeOpen && error instanceof InputError && error.message.includes('may be'))) throw error;
      }
    }),
    { numRuns: 300 },
  );
});

test.each([
  '2026-05-01 irate plumb\n2026-05-14 guess march answer=count hard',
  'My Wordle journal,,,,\n5/1/2026,irate,plumb,,\n,,,,\n5/14/2026,guess,march,answer=count,hard',
  'Date\tGame\n01.05.2026\tIRATE PLUMB\n14.05.2026\tGUESS MARCH ANSWER=COUNT HARD',
  '"2026-05-01 irate plumb",\n"2026-05-14 guess march answer=count hard",',
  '46143 irate plumb\n46156 guess march answer=count hard',
  'Friday, May 1, 2026 irate plumb\nThursday, May 14, 2026 guess march answer=count hard',
])('a journal is read from %j', (text) => {
  expect(gamesIn(text, 'journal')).toMatchObject({
    games: [
      {
        date: '2026-05-01',
        rows: [{ word: 'irate' }, { word: 'plumb' }],
        answer: 'plumb',
        won: true,
        mode: 'easy',
      },
      {
        date: '2026-05-14',
        rows: [{ word: 'guess' }, { word: 'march' }],
        answer: 'count',
        won: false,
        mode: 'hard',
      },
    ],
    flaws: [],
  });
});

test.each([
  'irate plumb\n2026-05-14 irate march hard\n2026-05-15 count\n2026-05-16 irate count answer=vixen',
  'irate plumb\nirate march hard\ncount\nirate count answer=vixen',
])('a record needs no date: %j', (text) => {
  const { games } = gamesIn(text, 'journal');
  expect(games).toHaveLength(4);
  expect(games[0]).toEqual({
    date: undefined,
    rows: [{ word: 'irate' }, { word: 'plumb' }],
    answer: 'plumb',
    won: true,
    mode: 'easy',
  });
});
