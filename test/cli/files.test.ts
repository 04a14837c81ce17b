import { describe, expect, test } from 'vitest';
import { run, runJson, tempFile } from '../support/cli.js';

const candidates = (...args) => {
  const { stdout, ...rest } = run([...args, '--print', 'candidates']);
  return { ...rest, words: stdout.split('\n').filter(Boolean) };
};
const KOI8 = Buffer.from('d3cccfd7cf0acbcec9c7c10a', 'hex');

describe('the flags that say how a file is read', () => {
  const table = tempFile('mine,theirs,old,new\ncrane,pious,1,9\nslate,dumpy,9,1\n');

  test('--column and --count-column take a name or a number', () => {
    expect(candidates('--answers', table, '--column', 'Theirs').words).toEqual(['dumpy', 'pious']);
    const counted = ['--answers', table, '--column', '1', '--prior', 'frequency', '--count-column'];
    expect(candidates(...counted, 'old').words).toEqual(['slate', 'crane']);
    expect(candidates(...counted, '4').words).toEqual(['crane', 'slate']);
    expect(candidates('--answers', table, '--column', 'ours')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no column "ours"'),
    });
  });

  test.each(['mine', '2'])('--column %s passes over a second file that lacks it', (column) => {
    const other = tempFile('crane 5\ndumpy 7\n');
    const { words, stderr } = candidates('--answers', table, '--exclude', other, '--column', column);
    expect(words).toEqual([column === 'mine' ? 'slate' : 'pious']);
    expect(stderr).toContain('read without that flag');
  });

  test('each file takes the first --column that it has', () => {
    const arrays = tempFile('{"kept":["pious","moist"],"used":["crane","moist"]}');
    const args = ['--answers', table, '--column', 'mine', '--exclude', arrays, '--column', 'used'];
    expect(candidates(...args).words).toEqual(['slate']);
  });

  test('--encoding leaves a second file that is UTF-8 alone', () => {
    const args = ['--answers', tempFile(KOI8), '--answers', tempFile('школа\n'), '--encoding', 'koi8-r'];
    expect(candidates(...args).words).toEqual(['книга', 'слово', 'школа']);
  });

  test('they reach histories, secrets, records and decks', () => {
    const history = tempFile('date,mine,theirs\n2024-01-01,crane,zzzzz\n');
    expect(candidates('--history', history, '--column', 'theirs').words).toContain('zzzzz');
    const record = tempFile('ann,bob\n3,5\n4,6\n');
    const files = ['--secrets', table, '--personal', record, '--column', 'theirs', '--column', 'bob'];
    const { strategies } = runJson(['simulate', '--strategy', 'best-guess', '--no-save', ...files]);
    expect(strategies.map(({ games }) => games)).toEqual([2, 2]);
    expect(strategies[1].mean).toBe(5.5);
    const deck = run(['--deck', table, '--column', 'mine'], { bin: 'codenames' });
    expect(deck.stderr).toContain('has 2 usable words');
  });
});

test('repeated lists add up', () => {
  const exclude = ['--exclude', tempFile('amity'), '--exclude', tempFile('align')];
  expect(candidates('raise:bygbb', ...exclude).words).toHaveLength(10);
  const [one, two] = [tempFile('crane\nslate'), tempFile('slate\nmoist')];
  const { ranking } = runJson(['--answers', one, '--guesses', two, '--guesses', tempFile('pious')]);
  expect(ranking.map(({ word }) => word).sort()).toEqual(['crane', 'moist', 'pious', 'slate']);
  const strategy = ['--strategy', 'best-guess', '--strategy', 'random'];
  const { settings, strategies } = runJson([
    'simulate',
    '--answers',
    one,
    '--answers',
    two,
    '--no-save',
    ...strategy,
  ]);
  expect(settings.answers).toBe(`${one}, ${two}`);
  expect(strategies.map(({ games }) => games)).toEqual([3, 3]);
});
