import { describe, expect, test } from 'vitest';
import { gameToReview, readPlayedGame } from '../../src/game/played-game.js';
import { review, solve } from '../../src/index.js';
import { formatBoard } from '../../src/rules/board.js';

const GRID = '⬜⬜⬜🟨⬜\n⬜⬜🟨⬜🟩\n🟩🟩🟩🟩🟩';
const GAME = 'crane:bbbyb moist:bbybg input:ggggg';
const read = (text) => readPlayedGame(text, { allowsWordsAlone: true });

test.each([
  `${GRID}\n\nCRANE → my usual start\nMOIST → hoped for more vowels here\nINPUT → a toss-up with unfit`,
  `1. crane: my usual start\n2. moist: hoped for a green\n3. input: lucky\n${GRID}`,
  `Tough one today, I thought!\n${GRID}\nCrane - as ever\nMoist (by habit)\nInput`,
  `${GRID}\ncrane as always\nmoist for the vowels\ninput on a hunch`,
  'Scoredle 3/6\n\n14,855\n⬛⬛⬛🟨⬛ 510\n⬛⬛🟨⬛🟩 8\n🟩🟩🟩🟩🟩\ncrane moist input',
  '⬜⬜⬜🟨⬜ CRANE → my usual start\n⬜⬜🟨⬜🟩 MOIST (no green yet)\n🟩🟩🟩🟩🟩 INPUT - phew',
  'crane:bbbyb moist input',
])('%j is the game crane, moist, input', (text) => {
  expect(formatBoard(gameToReview(read(text)).board)).toBe(GAME);
});

test('sentences beside a grid are not taken for its words', () => {
  expect(() => read(`${GRID}\nTough one this morning\nNever saw it coming\nMaybe better tomorrow`)).toThrow(
    'without its word',
  );
});

describe('a header', () => {
  test.each([
    ['Wordle 1,410 3/6*', { date: '2025-04-29', mode: 'hard', won: true }],
    ['**Wordle 1.410 X/6**', { date: '2025-04-29', mode: 'easy', won: false }],
    ['Wordle 1 000 🎉 3/6', { date: '2024-03-15', mode: 'easy', won: true }],
    ['Scoredle 3/6*', { date: undefined, mode: 'hard', won: true }],
  ])('%s tells %j', (header, told) => {
    expect(read(`${header}\ncrane moist input`)).toMatchObject(told);
  });

  test('of a lost game does not make its last word the answer', () => {
    const lost = read('Wordle 1,410 X/6\nmatch patch batch hatch watch latch');
    expect(() => gameToReview(lost)).toThrow('Name its answer');
    expect(gameToReview(lost, 'catch').board.at(-1).pattern).toBe('bgggg');
  });

  test('that counts other rows than the game has is named', () => {
    expect(() => gameToReview(read('Wordle 1,410 4/6\ncrane moist input'))).toThrow('says 4 guesses');
  });

  test('chooses the mode in the library, unless an option does', async () => {
    const [row, paste] = ['slate:bbyyb', 'Wordle 1,410 4/6*\nslate:bbyyb'];
    expect(solve(paste).ranking).toEqual(solve(row, { hard: true }).ranking);
    expect(solve(paste, { hard: false }).ranking).toEqual(solve(row).ranking);
    expect(solve(paste).notes).toEqual([expect.stringMatching(/header.*2025-04-29.*hard mode/)]);
  });

  test('chooses the day of a history', async () => {
    const history = [{ date: '2025-04-29', word: 'input' }];
    const kind = (text) => solve(text, { history }).candidates.find(({ word }) => word === 'input').kind;
    expect([kind('Wordle 1,410 3/6\ncrane:bbbyb'), kind('Wordle 1,411 3/6\ncrane:bbbyb')]).toEqual([
      'unused',
      'repeat',
    ]);
    expect((await review(`Wordle 1,410 3/6\n${GAME}`)).answer).toBe('input');
  });
});
