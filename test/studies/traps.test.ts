import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { newGame } from '../../src/game/game.js';
import { parseBoard } from '../../src/notation/parse-board.js';
import { positionAfter } from '../../src/solver/position.js';
import { trapWarning } from '../../src/solver/trap-warning.js';
import { run, runJson, tempFile } from '../helpers/cli.js';
import { ATCH, listFile } from '../helpers/small-lists.js';

describe('traps', () => {
  test('names the word that tests the most missing letters, and the chance of losing by row', () => {
    const { families } = runJson([
      'traps',
      '--answers',
      listFile(ATCH),
      '--guesses',
      listFile(['blimp', 'below']),
    ]);
    expect(families).toMatchObject([
      {
        shape: '_atch',
        words: ATCH,
        breaker: 'blimp',
        worst: 3,
        lossChanceByRow: [1, 2, 3, 4, 5, 6].map((row) => row / 6),
      },
    ]);
  });

  test('tries the likeliest words first under a prior', () => {
    const answers = tempFile('word,count\nniño,60\nnido,30\nnito,10\n');
    const args = ['--answers', answers, '--prior', 'frequency', '--min-size', '3', '--max-guesses', '2'];
    const [family] = runJson(['traps', ...args]).families;
    expect(family.shape).toBe('ni_o');
    expect(family.lossChance).toBeCloseTo(10 / 40, 12);
  });

  test('leaves out excluded words, and says when there is no family', () => {
    const args = ['--answers', listFile(ATCH), '--exclude', listFile(ATCH.slice(0, 2)), '--format', 'table'];
    expect(run(['traps', ...args])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No 6 answers differ'),
    });
  });
});

describe('the warning', () => {
  const lexicon = loadLexicon();
  const warning = (board, game?) => trapWarning(positionAfter(newGame(lexicon, game), parseBoard(board)));

  test('comes when there are more words than rows', () => {
    expect(warning('catch:bgggg')).toMatch(/6 words fit _atch, with 5 rows left.*tests several/);
    expect(warning('catch:bgggg', { hard: true })).toContain('In hard mode');
    expect(warning('catch:bgggg', { maxGuesses: 2 })).toContain('The last guess is a gamble');
  });

  test.each([
    ['', {}],
    ['raise:bygbb', {}],
    ['catch:bgggg', { maxGuesses: 7 }],
    ['catch:bgggg', { maxGuesses: 1 }],
    ['catch:ggggg', {}],
  ])('does not come for %j with %o', (board, game) => {
    expect(warning(board, game)).toBeUndefined();
  });

  test('is among the notes of solve', () => {
    expect(runJson(['catch:bgggg']).notes).toContainEqual(expect.stringContaining('This is a trap'));
  });
});
