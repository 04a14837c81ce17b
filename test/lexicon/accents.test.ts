// A played word and the lists may disagree on accents. No right tile is blamed for that.
import { describe, expect, test } from 'vitest';
import { review, solve } from '../../src/index.js';
import { runJson, tempFile } from '../helpers/cli.js';

const plain = { answers: ['arbol', 'labor', 'limon', 'molin', 'perro', 'salon'] };
const accented = { answers: ['árbol', 'labor', 'limón', 'perro', 'salón'] };
const wordsOf = ({ candidates }) => candidates.map(({ word }) => word);

describe('a played word with a letter that the lists lack', () => {
  test.each([
    ['árbol:yyggy', plain, 'labor'],
    ['ÁRBOL:yyggy', plain, 'labor'],
    ['a\u0301rbol:yyggy', plain, 'labor'],
    ['árbol:ggggg', plain, 'arbol'],
    ['salón:bbbyb', plain, 'perro'],
    ['ámbar:ybgbg', plain, 'labor'],
    ['שלום:gggg', { answers: ['שלומ', 'חלומ'] }, 'שלומ'],
  ])('%s is read in their spelling, with a note', (board, lists, answer) => {
    const solution = solve(board, lists);
    expect(wordsOf(solution)).toEqual([answer]);
    expect(solution.notes.join()).toContain('is read as');
  });

  test('stays as it is where nothing shows that the game ignores its accent', () => {
    expect(wordsOf(solve('ñuzca:bbbby', plain))).toContain('salon');
  });

  test('stays as it is where the language counts it as a letter', () => {
    expect(solve('saloñ:ggggb', { ...plain, language: 'es' }).board[0].guess).toBe('saloñ');
  });

  test('gets its tiles in their spelling in a review', async () => {
    const { rows } = await review(['árbol', 'labor'], plain);
    expect(rows.map(({ pattern }) => pattern)).toEqual(['yyggy', 'ggggg']);
    expect((await review(['labor', 'árbol'], plain)).rows[0].pattern).toBe('yyggy');
  });

  test('and from --secret', () => {
    const args = ['--answers', tempFile(plain.answers.join('\n')), 'árbol', '--secret', 'labor'];
    expect(wordsOf(runJson(args))).toEqual(['labor']);
  });
});

describe('lists with letters that the game does not tell apart', () => {
  test.each([
    ['labor:yyggy', accented],
    ['limon:ybbgg', accented],
    ['labor:yyggy árbol:ggggg', accented],
    ['שלומ:bggg', { answers: ['חלום', 'מלכה'] }],
  ])('%s names the option, and no tile', (board, lists) => {
    const { notes, corrections } = solve(board, lists);
    expect(notes.join()).toContain('ignoreAccents');
    expect(corrections).toEqual([]);
    expect(solve(board, { ...lists, ignoreAccents: true }).candidates).toHaveLength(1);
  });

  test('the option is named where only an obscure word fits as it is', () => {
    const { notes, corrections } = solve('labor:yyggy', { ...accented, guesses: ['rlboa'] });
    expect(notes.join()).toContain('ignoreAccents');
    expect(corrections).toEqual([]);
  });

  test('a wrong tile is still found', () => {
    expect(solve('perro:ggggb', accented).corrections).toEqual([{ row: 1, pattern: 'ggggg', count: 1 }]);
  });
});
