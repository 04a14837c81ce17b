import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gamesIn, readPersonal } from '../../../src/files/personal/read-personal.js';
import { InputError } from '../../../src/support/errors.js';
import { run, runJson, tempFile } from '../../helpers/cli.js';

const read = (text, options?) => readPersonal(tempFile(text), '--personal', options);
const games = (text, options?) =>
  read(text, options).games.map(({ rows }) => rows.map(({ word }) => word).join(' '));

describe('a log', () => {
  const GAMES = ['irate mound plumb', 'vexed vixen'];

  test.each([
    'date,guess 1,guess 2,guess 3,hard\n2026-03-01,irate,mound,plumb,FALSE\n2026-03-02,vexed,vixen,,FALSE',
    'date,Guess_1,Guess_2,Guess_3,remarks\n2026-03-01,irate,mound,plumb,tough\n2026-03-02,vexed,vixen,,quick',
    'player;answer;third guess;second guess;first guess\nAlice;plumb;plumb;mound;irate\nAlice;vixen;;vixen;vexed',
    'Datum;Versuch 1;Versuch 2;Versuch 3;Laune\n01.03.2026;irate;mound;plumb;prima\n02.03.2026;vexed;vixen;;super',
    'guess1,tiles1,guess2,tiles2,guess3,tiles3\nirate,bbbbb,mound,ybgbb,plumb,ggggg\nvexed,gbggb,vixen,ggggg,,',
    'irate ⬛⬛⬛⬛⬛ mound 🟨⬛🟩⬛⬛ plumb 🟩🟩🟩🟩🟩\nvexed:gbggb vixen:ggggg',
    'date,guess,pattern\n2026-03-01,irate,bbbbb\n2026-03-01,mound,ybgbb\n2026-03-01,plumb,ggggg\n2026-03-02,vexed,gbggb\n2026-03-02,vixen,ggggg',
    'game,attempt,guess\n1,1,irate\n1,2,mound\n1,3,plumb\n2,1,vexed\n2,2,vixen',
    'IRATE\nMOUND\nPLUMB\n\nVEXED\nVIXEN\n',
    '2026-03-01\nirate\nmound\nplumb\n\n2026-03-02\nvexed\nvixen\n',
    '2026-03-01,irate,mound,plumb,FALSE\n2026-03-02,vexed,vixen,,FALSE',
    '2026-03-01 irate mound plumb 3/6\n2026-03-02 vexed vixen 2/6',
    'guess 1,guess 2,answer,score\nirate,mound,plumb,3\nvexed,vixen,vixen,2',
    '[{"date":"2026-03-01","guesses":["irate","mound","plumb"],"mood":"tired"},{"date":"2026-03-02","guesses":["vexed","vixen"]}]',
    'date,guess 1,guess 2,guess 3,notes\n2026-03-01,irate,mound,plumb,tough\n2026-03-02 vexed vixen\n',
    '2026-03-01,irate,mound,plumb\n2026-03-02;vexed;vixen',
  ])('has its games in %j', (text) => expect(games(text)).toEqual(GAMES));

  test('gives the mode in any spelling, but not from a note', () => {
    const text =
      'guess 1,guess 2,Hard mode,notes\nirate,plumb,TRUE,\nirate,plumb,no,hard\nirate,plumb,x,\nirate,plumb,,';
    expect(read(text).games.map(({ mode }) => mode)).toEqual(['hard', 'easy', 'hard', 'easy']);
  });

  test('counts a game as lost that never turns green, though its answer is unknown', () => {
    const { counts, games } = read(`guess,tiles\n${'irate,bbbbb\n'.repeat(6)}`);
    expect([counts, games[0].answer]).toEqual([[0, 0, 0, 0, 0, 0, 1], undefined]);
  });

  test('with only some of its guesses gives its scores', () => {
    expect(read('date,first guess,score\n2026-03-01,irate,4\n2026-03-02,irate,3').counts).toEqual([
      0, 0, 1, 1, 0, 0, 0,
    ]);
  });

  test('under headers that mean nothing says which it took, and `column` chooses', () => {
    const text = 'date,start,finish,mood\n2026-03-01,irate,plumb,tired';
    expect(read(text).notes).toEqual([
      expect.stringContaining('took "start", "finish", "mood" for the guesses'),
    ]);
    expect(games(text, { column: ['start', 'finish'] })).toEqual(['irate plumb']);
  });

  test.each([
    ['2026-03-01,irate,plumb,,tough', 'line 1: a word may be a guess, or of another column'],
    ['2026-03-01,irate,plumb,FALSE', 'line 1: a word may be a guess, or of another column'],
    ['guess 1,guess 2,answer\nirate,mound,plumb', 'line 2: its guesses stop short of the answer'],
    ['guess 1,guess 2,guess 3\nirate,,plumb', 'line 2: a guess is missing'],
    ['irate:bbbby plumb:ggggg', 'line 1: the tiles of guess 1 do not fit'],
    ['date,answer\n2026-03-01,plumb', 'has no column of guesses'],
    ['date guess1 guess2 notes\n2026-03-01 irate plumb tough\n2026-03-02 vixen quick', 'Save it as CSV'],
    ['Daily Octordle #900\n3️⃣4️⃣\n🟥8️⃣', 'another game, "Octordle"'],
    ['not a game at all\n'.repeat(50), /line 1: .*\n.*first of 50 bad lines/],
    ['not a game at all\n'.repeat(100_001), 'over 100,000 rows'],
  ])('is refused with its cause: %#', (text, message) => expect(() => read(text)).toThrow(message));

  test('has the same games with any other columns, in any order and with any delimiter', () => {
    const word = fc.constantFrom(
      'irate',
      'mound',
      'plumb',
      'vexed',
      'false',
      'guess',
      'notes',
      'score',
      'march',
    );
    const game = fc.record({ guesses: fc.uniqueArray(word, { minLength: 1, maxLength: 6 }), other: word });
    const others = fc.subarray(['notes', 'mood', 'weather', 'remarks']);
    const header = others.chain((names) => {
      const all = ['date', ...[1, 2, 3, 4, 5, 6].map((turn) => `guess ${turn}`), ...names];
      return fc.shuffledSubarray(all, { minLength: all.length });
    });
    const log = fc.array(game, { minLength: 1, maxLength: 9 });
    fc.assert(
      fc.property(log, header, fc.constantFrom(',', ';', '\t'), (played, names, delimiter) => {
        const rows = played.map(({ guesses, other }, at) =>
          names.map((name) => {
            if (name === 'date') return `2026-03-1${at}`;
            return name.startsWith('guess') ? (guesses[name.at(-1) - 1] ?? '') : other;
          }),
        );
        const journal = gamesIn([names, ...rows].map((row) => row.join(delimiter)).join('\n'), 'log', {
          outcomeColumn: ['none'],
        });
        expect(journal.flaws).toEqual([]);
        expect(journal.games.map(({ rows }) => rows.map(({ word }) => word))).toEqual(
          played.map(({ guesses }) => guesses),
        );
      }),
      { numRuns: 200 },
    );
  });
});

describe('a chat', () => {
  const MESSAGES = [
    ['Ann Lee', 'Wordle 1,000 4/6'],
    ['Bo', 'Wordle 1,000 2/6*'],
    ['Bo', 'Wordle 1,001 X/6'],
  ];
  const chat = (format) => MESSAGES.map(([who, text]) => format(who, text)).join('\n');

  test.each([
    ['Android', chat((who, text) => `3/15/24, 8:10\u202fAM - ${who}: ${text}\n⬛🟨⬛⬛⬛`)],
    ['an iPhone', chat((who, text) => `\u200e[15.03.24, 08:10:05] ${who}: Look at this:\n${text}`)],
    ['Telegram', chat((who, text) => `${who}, [15.03.2024 08:10]\n${text}\n`)],
    ['Discord', chat((who, text) => `${who} — Today at 8:10 AM\n${text}`)],
    ['Slack', chat((who, text) => `${who}  8:10 AM\n${text}`)],
    ['IRC', chat((who, text) => `08:10 <${who}> ${text}`)],
    ['notes', chat((who, text) => `${who}: ${text}`)],
    ['CSV', `Author,Content\n${chat((who, text) => `${who},"${text}"`)}`],
    ['JSON', JSON.stringify({ messages: MESSAGES.map(([from, text]) => ({ from, text })) })],
    ['a table', 'puzzle,player,score\n1000,Ann Lee,4\n1000,Bo,2*\n1001,Bo,X'],
  ])('from %s lists its players, and gives the games of one', (_, text) => {
    expect(() => read(text)).toThrow('Give `player` one of "Ann Lee", "Bo".');
    expect(read(text, { player: 'bo' }).games).toMatchObject([
      { date: '2024-03-15', rows: { length: 2 }, won: true, mode: 'hard' },
      { date: '2024-03-16', won: false },
    ]);
    expect(() => read(text, { player: 'Cy' })).toThrow('no games of "Cy"');
  });

  test('a table may have a column for each player', () => {
    expect(read('puzzle,Ann,Bo\n1000,4,2\n1001,,X', { player: 'Bo' }).counts).toEqual([0, 1, 0, 0, 0, 0, 1]);
  });

  test('the stars of bold text are not those of hard mode', () => {
    const { games } = read('*Wordle 900 3/6*\n**Wordle 901 3/6***\nWordle 902 3/6*\nWordle 903 3/6');
    expect(games.map(({ mode }) => mode)).toEqual(['easy', 'hard', 'hard', 'easy']);
  });
});

const STATISTICS = {
  currentStreak: 4,
  maxStreak: 6,
  gamesPlayed: 10,
  guesses: { 1: 0, 2: 1, 3: 2, 4: 3, 5: 2, 6: 1, fail: 1 },
};

test.each([
  STATISTICS,
  { 'nyt-wordle-statistics': JSON.stringify(STATISTICS) },
  { data: { stats: { ...STATISTICS, guesses: { one: 0, two: 1, three: 2, four: 3, five: 2, six: 1 } } } },
])("the game's statistics are read from %j", (json) => {
  expect(read(JSON.stringify(json))).toEqual({
    counts: [0, 1, 2, 3, 2, 1, 1],
    streaks: { streak: 4, longestStreak: 6 },
    notes: [],
  });
});

test('scores count though their days are unclear', () => {
  const { counts, notes } = read('date,score\n1/2/2026,3\n1/3/2026,4');
  expect([counts, notes]).toEqual([[0, 0, 1, 1, 0, 0, 0], [expect.stringContaining('days are left out')]]);
});

test('any text is either a record or an input error', () => {
  const unit = fc.constantFrom(
    ...'"[]{}:,;\t\n\n #/3X',
    'plumb',
    'guess 1',
    'score',
    'bbbbb',
    '2026-03-01',
    'Wordle 900 3/6',
  );
  fc.assert(
    fc.property(fc.string({ unit, size: 'medium' }), (text) => {
      try {
        read(text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 500 },
  );
});

describe('through the commands', () => {
  test.each([
    [JSON.stringify(STATISTICS), { games: 10, wins: 9, mean: 4, streak: 4 }, 'only totals'],
    ['puzzle,score\n900,X\n901,2\n902,5', { games: 3, wins: 2, mean: 3.5, streak: 2 }, 'Without the words'],
    ['score\n2\n5', { games: 2, wins: 2, mean: 3.5, lastDate: null }, 'gives no streak'],
  ])('stats gives the figures of %j, and names those that it cannot', (input, figures, missing) => {
    expect(runJson(['stats', '-'], { input })).toMatchObject(figures);
    expect(run(['stats', '-', '--format', 'table'], { input }).stdout).toContain(missing);
  });

  test('stats and simulate take the same player from a log', () => {
    const log = tempFile('player,guess 1,guess 2\nAnn,irate,plumb\nBo,plumb,\nAnn,mound,plumb');
    const flags = ['--player', 'Ann', '--answers', tempFile('irate mound plumb')];
    expect(runJson(['stats', log, ...flags])).toMatchObject({ games: 2, mean: 2 });
    const { strategies } = runJson([
      'simulate',
      '--strategy',
      'random',
      '--no-save',
      '--personal',
      log,
      ...flags,
    ]);
    expect(strategies[1]).toMatchObject({ games: 2, mean: 2 });
  });
});

test.each([
  ['ko', '사랑 사람'],
  ['ko', 'ㅅㅏㄹㅏㅇ ㅅㅏㄹㅏㅁ'],
  ['th', 'กำแพง ทำงาน'],
])('a log in %s has its words as a list has them: %s', (language, words) =>
  expect(games(`2026-03-01 ${words}`, { language })).toEqual([words]),
);

test("Python's False after a lone game is no guess", () =>
  expect(() => read('2026-03-01,irate,plumb,False')).toThrow('a word may be a guess, or of another column'));

test('a table with a column for each player names the option that chooses one', () =>
  expect(() => read('date,Ann,Bob\n2026-03-01,4,3\n2026-03-02,X,5')).toThrow(/"Ann".*"Bob".*`player`/));
