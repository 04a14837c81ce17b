import { afterEach, describe, expect, test, vi } from 'vitest';
import { gamesIn } from '../../../src/files/personal/read-personal.js';
import { historyFromBytes, slipsInDates } from '../../../src/files/read-history-file.js';
import { wordsFromBytes } from '../../../src/files/read-word-file.js';
import { requireWords, selectWords } from '../../../src/lexicon/word-list.js';

const source = (text: string, options?) => wordsFromBytes(Buffer.from(text), 'list', options);
const list = (text: string, options?) => requireWords(source(text, options));
const days = (text: string) => historyFromBytes(Buffer.from(text), 'history').days.map(({ date }) => date);
const WORDS = ['plumb', 'vixen', 'fjord'];

describe('checkboxes and labels', () => {
  test.each([
    'plumb;TRUE\nvixen;FALSE\nfjord;FALSE',
    'Plumb,true\nVixen,false\nFjord,false',
    'TRUE\tplumb\nFALSE\tvixen\nFALSE\tfjord',
    'plumb;ja\nvixen;nein\nfjord;nein',
    'plumb,finished\nvixen,ready\nfjord,ready',
    'plumb;FALSE\nvixen;;FALSE\n;fjord;FALSE',
    'plumb;FALSE\nvixen,FALSE\nfjord;TRUE',
    'FALSE,plumb\n,FALSE,vixen\nFALSE,fjord',
    'word,used\nplumb,FALSE\n,vixen,FALSE\nfjord,TRUE\nFALSE',
    `plumb,FALSE\nvixen,TRUE\nfjord,FALSE\n${',FALSE\n'.repeat(80)}`,
    `Wort,benutzt\nplumb,FALSE\nvixen,TRUE\nfjord,FALSE\n${',FALSE\n'.repeat(8)}`,
  ])('%j has three words', (text) => expect(list(text).words).toEqual(WORDS));

  test.each([';FALSE\n;TRUE\n;FALSE', 'word,used\n,FALSE\n,FALSE', 'FALSE,\nFALSE,\nFALSE,'])(
    '%j has none',
    (text) => expect(selectWords(source(text)).words).toEqual([]),
  );

  test('the word "false" may have a checkbox', () =>
    expect(list('plumb,FALSE\nfalse,TRUE\nvixen,FALSE').words).toEqual(['plumb', 'false', 'vixen']));
});

describe('headings between the words', () => {
  test.each([
    'Round 2',
    'Round two',
    'Extra words',
    'bonus:',
    '**Level #2**',
    'ROUND 2',
    'week 2',
    '== extra ==',
    'extra\n-----',
    'hard words to learn',
  ])('%j is skipped and named', (heading) =>
    expect(list(`plumb\nvixen\n\n${heading}\nfjord`)).toMatchObject({
      words: WORDS,
      notes: [expect.stringContaining('on line 4')],
    }),
  );

  test.each(['Round 1\nplumb\nvixen\nRound 2\nfjord', 'Round 1,\nplumb,\nvixen,\n,\nRound 2,\nfjord,'])(
    '%j',
    (text) => expect(list(text).words).toEqual(WORDS),
  );

  test.each(['round 2', 'Bonus'])('%j may be a word, so it is asked about', (line) =>
    expect(() => list(`plumb\nvixen\n\n${line}\nfjord`)).toThrow(
      `line 4: "${line}" may be a heading or a word`,
    ),
  );
});

describe('ranks', () => {
  const counts = (numbers: number[], header = '', options?) => {
    const rows = numbers.map((number, at) => `plum${'abcdefgh'[at]},${number}`);
    const found = list(header + rows.join('\n'), options).counts();
    return found && [...found.values()];
  };

  test.each(['', 'Wort,Platz\n'])('1, 2, 3 under %j are no counts', (header) =>
    expect(counts([1, 2, 3], header)).toBeUndefined(),
  );

  test.each([[[3, 1, 4, 2]], [[1, 2, 2, 4, 5]], [[3, 8, 9, 14, 20, 21, 33, 40]]])(
    '%j may be either',
    (numbers) => {
      expect(() => counts(numbers)).toThrow('may hold counts, or ranks');
      expect(counts(numbers, '', { countColumn: ['2'] })).toEqual(numbers);
      expect(counts(numbers, 'word,count\n')).toEqual(numbers);
    },
  );
});

describe('days', () => {
  afterEach(() => vi.unstubAllEnvs());
  const MARCH = ['2026-03-01', '2026-03-02', '2026-03-03'];
  const dated = (dates: string[]) => dates.map((date, at) => `${date},${WORDS[at]}`).join('\n');

  test.each(['.', '/', '-'])('no puzzle is older than the game, so 26%s03 starts with its year', (mark) =>
    expect(days(dated(MARCH.map((date) => date.slice(2).replaceAll('-', mark))))).toEqual(MARCH),
  );

  test('dots leave the order open where another gives one day after the other', () => {
    expect(() => days(dated(['26.03.23', '26.03.24']))).toThrow('may be 2023-03-26 or 2026-03-23');
    expect(days(dated(['23.03.26', '24.03.26']))).toEqual(['2026-03-23', '2026-03-24']);
  });

  test('a day before the first puzzle is named', () => {
    expect(() => days('26-Mar-01,plumb')).toThrow('is not a day');
    expect(slipsInDates([{ date: '2016-03-01', word: 'plumb' }], 'It')).toEqual([
      expect.stringContaining('before the first puzzle'),
    ]);
  });

  test.each([
    ['Europe/Berlin', '2026-04-30T22:00:00.000Z'],
    ['Asia/Kolkata', '2026-04-30 18:30:00+00:00'],
    ['America/Los_Angeles', '2026-05-01T00:00:00Z'],
    ['America/Los_Angeles', '2026-05-01T04:00:00Z'],
    ['Asia/Tokyo', '2026-05-01T23:30:00-05:00'],
  ])('in %s, %s is the first of May', (zone, moment) => {
    vi.stubEnv('TZ', zone);
    expect(days(`${moment},plumb`)).toEqual(['2026-05-01']);
  });

  test('what may be midnight elsewhere is asked about', () => {
    vi.stubEnv('TZ', 'UTC');
    expect(() => days('2026-04-30T22:00:00Z,plumb')).toThrow('may be 2026-04-30 or 2026-05-01');
  });

  test('a game belongs to the day on which it was played here', () => {
    vi.stubEnv('TZ', 'America/New_York');
    expect(gamesIn('date,score\n2026-05-02T01:12:09Z,4', 'log').games[0].date).toBe('2026-05-01');
  });

  const MAP = Object.fromEntries(MARCH.map((date, at) => [date, WORDS[at]]));
  test.each([
    { meta: { count: 3, first_date: MARCH[0] }, answers: MAP },
    { about: { owner: 'alice' }, games: MAP, links: { about: 'x' } },
    { info: { count: 3 }, data: { total: 3, byDay: MAP } },
    { solution: 'fjord', past: MAP },
  ])('a map of days is found in %j', (json) => {
    expect(days(JSON.stringify(json))).toEqual(MARCH);
    expect(list(JSON.stringify(json)).words).toEqual(WORDS);
  });

  test('of two parts that could hold the words, the user chooses', () => {
    const text = '{"meta":{"size":2},"weights":{"plumb":3,"vixen":1}}';
    expect(() => list(text)).toThrow('in "meta" or in "weights"');
    expect(list(text, { column: ['weights'] }).words).toEqual(['plumb', 'vixen']);
  });
});
