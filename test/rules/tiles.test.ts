import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { kernelFor } from '../../src/kernel/ranking-kernel.js';
import { parseBoard } from '../../src/notation/parse-board.js';
import { contradictionIn } from '../../src/rules/contradictions.js';
import { brokenRule } from '../../src/rules/mode.js';
import { feedback, patternCode, patternFromCode } from '../../src/rules/pattern.js';
import { isLegal, plainFeedback, wordLists } from '../helpers/oracle.js';

test.each([
  ['opens', 'apple', 'bgybb'],
  ['speed', 'abide', 'bbyby'],
  ['speed', 'erase', 'ybyyb'],
  ['speed', 'steal', 'gbgbb'],
  ['speed', 'crepe', 'bygyb'],
  ['allee', 'label', 'yyygb'],
  ['eerie', 'there', 'ybybg'],
  ['geese', 'those', 'bbbgg'],
  ['lolly', 'allow', 'yygbb'],
  ['mamma', 'maxim', 'ggybb'],
  ['sassy', 'gloss', 'ybbgb'],
  ['spasm', 'stage', 'gbgbb'],
])('%s on %s gives %s', (guess, secret, tiles) => {
  expect(feedback(guess, secret)).toBe(tiles);
  expect(plainFeedback(guess, secret)).toBe(tiles);
  const [code] = kernelFor(loadLexicon({ answers: [secret] })).patterns(guess, Uint32Array.of(0));
  expect(patternFromCode(code, 5)).toBe(tiles);
});

test('a pattern and its code are inverses', () => {
  expect(patternCode('gybbb')).toBe(5);
  fc.assert(
    fc.property(
      fc.stringMatching(/^[byg]{3,12}$/),
      (tiles) => patternFromCode(patternCode(tiles), tiles.length) === tiles,
    ),
  );
});

describe('hard mode', () => {
  test.each([
    ['cacti:ggyyb', 'caput', 'needs 2 copies of "c"'],
    ['alley:byybb', 'slows', 'needs 2 copies of "l"'],
    ['raise:bygbb', 'about', 'needs "i" as letter 3'],
    ['tarse:bgbby', 'pagle', undefined],
    ['raise:bybbb', 'raise', undefined],
  ])('after %s, %s: %s', (board, word, violation) => {
    expect(brokenRule('hard', parseBoard(board), word)).toBe(violation);
  });

  test.each([
    ['raise:bygbb', 'about', 'needs "i" as letter 3'],
    ['raise:bygbb', 'cling', 'needs the letter "a"'],
    ['raise:bygbb', 'friar', 'cannot have the letter "r", which was grey'],
    ['raise:bygbb', 'faint', 'cannot have "a" as letter 2, where it was not green'],
    ['speed:bbybb', 'elite', 'cannot have 2 copies of "e", since one was grey'],
    ['speed:bbybb', 'other', 'cannot have "e" as letter 4, where it was not green'],
    ['raise:bygbb', 'align', undefined],
  ])('ultra, after %s, %s: %s', (board, word, violation) => {
    expect(brokenRule('ultra-hard', parseBoard(board), word)).toBe(violation);
  });

  test.each([
    ['hard', true],
    ['ultra-hard', 'ultra'],
  ])('%s agrees with the plain rule', (mode, hard) => {
    fc.assert(
      fc.property(wordLists('abc', 4, 4, 4), ([secret, word, ...played]) => {
        const board = played.map((guess) => ({ guess, pattern: plainFeedback(guess, secret) }));
        return (brokenRule(mode, board, word) === undefined) === isLegal(hard, word, board);
      }),
      { numRuns: 500 },
    );
  });
});

describe('contradictions', () => {
  test.each([
    ['raise:ggggy', 'No secret can give row 1: the yellow "e" has no other place to go.'],
    ['speed:bbbyb', 'a grey "e" comes before a yellow one'],
    ['raise:gbbbb clone:gbbbb', 'Rows 1 and 2 disagree on whether letter 1 is "r".'],
    ['raise:bbbbb clone:bbbby', 'Rows 1 and 2 disagree on whether the answer has the letter "e".'],
  ])('%s', (board, reason) => expect(contradictionIn(parseBoard(board))).toContain(reason));

  test('are never found in a real game', () => {
    fc.assert(
      fc.property(wordLists('abcd', 5, 2, 5), ([secret, ...played]) => {
        return (
          contradictionIn(played.map((guess) => ({ guess, pattern: plainFeedback(guess, secret) }))) ===
          undefined
        );
      }),
      { numRuns: 1000 },
    );
  });
});
