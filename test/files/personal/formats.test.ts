import { describe, expect, test } from 'vitest';
import { journalLine } from '../../../src/files/journal.js';
import { gamesIn } from '../../../src/files/personal/read-personal.js';
import { wordsPlayed } from '../../../src/game/played-game.js';

const read = (text: string) => gamesIn(text, 'journal');
const SIX = 'match patch batch hatch watch latch';

describe("the journal's own lines", () => {
  const OWN = [
    '2026-05-01 crane moist input hard',
    '2026-05-02 slate',
    `2026-05-03 ${SIX} lost`,
    `2026-05-04 ${SIX} answer=catch ultra-hard`,
    `2026-05-05 ${SIX.replaceAll('tch', 'tch:bgggg')} lost hard`,
    '2026-05-06 crane false',
    '2026-05-06 plumb',
  ];

  test.each([
    '',
    'My games\n',
    'crane\nmoist\ninput\n\nslate\ninput\n',
    '2026-03-01 irate\nmound\nplumb\n',
    'Wordle 1,700 3/6*\n\n🟨⬛🟨⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩\n',
    '1,5,30,40,15,4,1\n',
    'date,score\n2026-03-01,4\n2026-03-02,X\n',
    'date,guess,pattern\n2026-03-01,irate,bbbbb\n2026-03-01,plumb,ggggg\n',
    'date;guess 1;guess 2;notes\n',
  ])('read back line by line after %j, and change nothing above', (earlier) => {
    const before = read(earlier === 'My games\n' ? '' : earlier);
    const after = read(`${earlier}${OWN.join('\n')}\n`);
    expect([after.flaws, after.totals]).toEqual([[], before.totals]);
    expect(after.games.slice(0, -OWN.length)).toEqual(before.games);
    expect(after.games.slice(-OWN.length).map(journalLine)).toEqual(OWN);
  });

  test('a loss counts without its answer', () =>
    expect(read(`2026-05-03 ${SIX} LOST`).games).toMatchObject([{ won: false, answer: undefined }]));

  test.each([
    '2026-05-01 crane:bbbyb input:ggggg lost',
    '2026-05-01 crane moist answer=moist lost',
    'date,score\n2026-05-01,input',
    'Wordle 1,700 3/6\n2026-05-01 crane inpu',
    'Wordle 1,7O0 3/6 input\n🟩🟩🟩🟩🟩\nWordle 1,701 3/6',
  ])('%j has a bad line, and no message shows a word', (text) => {
    const { flaws, notes } = read(text);
    expect(flaws).toHaveLength(1);
    expect([...flaws, ...notes].join().replace('2026-05-01 crane moist input', '')).not.toMatch(
      /crane|moist|inpu/,
    );
  });
});

describe('Scoredle', () => {
  const GRID = ['⬛⬛⬛🟨⬛', '⬛⬛⬛🟨⬛', '🟩🟩🟩🟩🟩'];
  const post = (words: string[]) =>
    `Scoredle 3/6*\n\n14,855\n${GRID.map((tiles, at) => `${tiles} ${words[at] ?? ''} ${[510, 8][at] ?? ''}`).join('\n')}\n`;
  const WORDS = ['crane', 'holts', 'unfit'];

  test('has Wordle games, with their star', () => {
    const { games, flaws } = read(post([]) + post([]).replace('3/6*', 'X/6'));
    expect([games, flaws]).toMatchObject([
      [
        { won: true, mode: 'hard', rows: { length: 3 } },
        { won: false, mode: 'easy' },
      ],
      [],
    ]);
  });

  test.each(['WORD', '>!WORD!<', '||WORD||'])('gives its words, written as %s', (form) => {
    const [game] = read(post(WORDS.map((word) => form.replace('WORD', word.toUpperCase())))).games;
    expect([wordsPlayed(game), game.answer, game.mode]).toEqual([WORDS, 'unfit', 'hard']);
  });

  test("beside the game's own text of the same game, it is one game", () =>
    expect(read(`Wordle 1,000 3/6*\n${GRID.join('\n')}\n\n${post(WORDS)}`).games).toMatchObject([
      { date: '2024-03-15', answer: 'unfit' },
    ]));

  test('chat below a grid is not taken for its words', () =>
    expect(read(`Wordle 1,000 3/6\n${GRID.join('\n')}\ngreat\nlucky\nsuper`).games.map(wordsPlayed)).toEqual([
      [],
    ]));
});

test('a share text in a remark does not hide the table around it', () =>
  expect(read('date,score,notes\n2026-03-01,4,\n2026-03-02,3,Wordle 1717 3/6').games).toHaveLength(2));

test.each(['crane\n', '2026-05-01 crane\n', 'Wordle 900 3/6\n', '"Mar 4, 2026",3\n'])(
  'too many rows of %j are refused',
  (row) => expect(read(row.repeat(100_001)).flaws).toEqual([expect.stringContaining('over 100,000 rows')]),
);

test.each([
  'date,guesses,rating\n2026-03-01,irate plumb,5\n2026-03-02,vexed vixen,4',
  'date,guess,tiles,left\n2026-03-01,irate,bbbbb,5\n2026-03-01,plumb,ggggg,3\n2026-03-02,vexed,gbggb,6\n2026-03-02,vixen,ggggg,4',
  '2026-03-01 irate:bbbbb\n2026-03-01 plumb:ggggg\n2026-03-02 vexed:gbggb\n2026-03-02 vixen:ggggg',
  'Games of player 2\n2026-03-01 irate plumb\n2026-03-02 vexed vixen',
  '2026-03-01 irate plumb true\n2026-03-02 vexed vixen false',
])('%j is a log of two games', (text) =>
  expect(read(text).games.map(wordsPlayed).join(' ')).toBe('irate,plumb vexed,vixen'),
);
