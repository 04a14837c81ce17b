import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { fingerprint } from '../../src/lexicon/fingerprint.js';
import { parseBoard } from '../../src/notation/parse-board.js';
import { feedback } from '../../src/rules/pattern.js';
import { run, runJson, tempFile } from '../helpers/cli.js';

const listOf = (words) => ['--answers', tempFile(`${words.replaceAll(' ', '\n')}\n`)];
const candidates = (...args) => run([...args, '--print', 'candidates']).stdout.trim();

describe('equations', () => {
  const list = listOf('2+5=7 9-2=7 3+4=7 8/2=4 2*3=6');

  test.each([
    ['2+5=7:ybbgg', '2+5=7:ybbgg'],
    ['2+5=7 🟪⬛⬛🟩🟩, 8/2=4 00220', '2+5=7:ybbgg 8/2=4:bbggb'],
    ['ybbgg 2+5=7', '2+5=7:ybbgg'],
    ['nerdlegame 728 2/6\n\n🟪⬛⬛🟩🟩\n🟩🟩🟩🟩🟩\n2+5=7\n9-2=7', '2+5=7:ybbgg 9-2=7:ggggg'],
    ['108/12:bygbbb\n2-1-10 bbbbbb', '108/12:bygbbb 2-1-10:bbbbbb'],
    ['(1+2)*3:gbbbbbb', '(1+2)*3:gbbbbbb'],
    ['* 2+5=7 🟪⬛⬛🟩🟩\n* 9-2=7 🟩🟩🟩🟩🟩', '2+5=7:ybbgg 9-2=7:ggggg'],
    ['1. 2+5=7 - ybbgg\n2. 9-2=7 -> ggggg', '2+5=7:ybbgg 9-2=7:ggggg'],
    ['[13/02/2026, 08:10:05] Ann: 🟪⬛⬛🟩🟩 ||2+5=7||', '2+5=7:ybbgg'],
    ['`2*3=6` bbbgb', '2*3=6:bbbgb'],
    // The notations that use the same signs.
    ['12345=01200', '12345:bygbb'],
    ['34567-01200 67890=-----', '34567:bygbb 67890:bbbbb'],
    ['Wordle 1,692 4/6*\n91/99\ncrane=bybbb', 'crane:bybbb'],
  ])('%j is %s', (text, rows) => {
    expect(
      parseBoard(text)
        .map(({ guess, pattern }) => `${guess}:${pattern}`)
        .join(' '),
    ).toBe(rows);
  });

  test('a list of them is played', () => {
    expect(candidates(...list, '2+5=7:ybbgg')).toBe('9-2=7');
    const { rows } = runJson(['review', '8/2=4', '9-2=7', ...list]);
    expect(rows.map(({ pattern }) => pattern)).toEqual(['bbggb', 'ggggg']);
  });

  test('brackets are signs, and a header or a count is none', () => {
    const file = tempFile('equation,count\n(1+2)*3,5\n3*(1+2),2\n9-(3-3),1\n', 'list.csv');
    expect(candidates('--answers', file).split('\n')).toEqual(['(1+2)*3', '3*(1+2)', '9-(3-3)']);
  });

  test('one that starts like a date is no date', () => {
    expect(candidates(...listOf('10-2-3=5 12/2/3=2')).split('\n')).toEqual(['10-2-3=5', '12/2/3=2']);
  });

  // Each opener tells the other two apart, so the games take 1, 2 and 2 guesses.
  describe.each(['10-2-3=5 12+35=47 9*8-2=70', '-(1+20) (1+2)*3 100/4-2'])('a tree of %s', (words) => {
    test.each(['csv', 'tsv', 'csv --no-header'])('is read back from %s', (format) => {
      const [game, [opener]] = [listOf(words), words.split(' ')];
      const { stdout } = run(['tree', ...game, '--format', ...format.split(' '), '--', opener]);
      const played = ['simulate', ...game, '--strategy', 'tree', '--tree', tempFile(stdout), '--no-save'];
      expect(runJson(played).strategies[0].total).toBe(5);
    });
  });
});

describe('Korean', () => {
  const list = [...listOf('사람 바람 가방 사랑 하늘 구름'), '--language', 'ko'];

  test('a consonant is the same tile at either end of a syllable', () => {
    // ㅁㅏㄴㅜㄹ against ㄴㅏㄹㅡㅁ
    expect(feedback('마눌', '나름', { language: 'ko' })).toBe('ygyby');
  });

  test('a tile is a jamo, and words keep their syllables', () => {
    expect(candidates(...list, '사랑:ggggb')).toBe('사람');
    expect(candidates(...list, `${'사랑'.normalize('NFD')}:ggggb`)).toBe('사람');
    expect(runJson(['tree', '사랑', ...list]).root.next.ggggb.guess).toBe('사람');
    expect(run(['review', '사랑', '사람', '--format', 'table', ...list]).stdout).toContain(
      '[ㅅ][ㅏ][ㄹ][ㅏ] ㅇ',
    );
  });

  test('what is saved for a game of syllables is not used for one of jamo', () => {
    const answers = ['고구마', '바나나'];
    const [syllables, jamo] = [undefined, 'ko'].map((language) =>
      fingerprint(loadLexicon({ answers, language })),
    );
    expect(jamo).not.toBe(syllables);
  });

  test('without the language a tile is a syllable', () => {
    expect(candidates(...listOf('고구마 고양이 강아지'), '고구마:gbb')).toBe('고양이');
  });
});

test('Thai tiles can leave out the marks above and below', () => {
  const list = [...listOf('ดินสอ ดนตรี หมอน ทะเล'), '--language', 'th'];
  expect(candidates(...list, '--ignore-accents', 'ดนตรี:ggbb')).toBe('ดินสอ');
  expect(candidates(...list, 'ดนตรี:bgbb')).toBe('ดินสอ');
});
