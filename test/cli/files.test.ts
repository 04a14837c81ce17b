import { describe, expect, test } from 'vitest';
import { run, runJson, tempDir, tempFile } from '../helpers/cli.js';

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
    expect(stderr).toContain('read without it');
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

test('update takes --column, and names it without showing an answer', () => {
  const history = tempFile('date,guess,answer\n2024-01-01,crane,plumb\n2024-01-02,slate,vixen\n');
  const args = ['update', '--force', '--history-from', history, '--guesses-from', tempFile('plumb\nvixen\n')];
  const env = { WORDLE_SOLVER_HOME: tempDir() };
  expect(run(args, { env }).stderr).toContain('in "guess" or in "answer". Choose one with --column');
  expect(runJson([...args, '--column', 'answer'], { env }).answers).toBe(2);
  expect(runJson(['--list', 'today', 'vixen:ggggg'], { env }).candidates[0].lastUsed).toBe('2024-01-02');
});

describe('what people keep, through the command', () => {
  const WORDS = ['fjord', 'plumb', 'vixen'];

  test.each([
    ['March 9 PLUMB\nApril 2 VIXEN\nMarch 11 FJORD', [], WORDS],
    ['#401 PLUMB 2025-07-01\n#402 VIXEN 2025-07-02\n#403 FJORD 2025-07-03', [], WORDS],
    ['Day,Date,Wordle\nTue,2025-07-01,plumb\nWed,2025-07-02,vixen\nThu,2025-07-03,fjord', [], WORDS],
    [`let words = [\n"plumb",\n"vixen",\n"fjord",\n];\nexport default words;`, [], WORDS],
    ['{"word":"plumb"}\n{"word":"vixen"}\n{"word":"fjord"}', [], WORDS],
    ['3\nplumb/DG\nvixen/MS\nfjord/S', [], WORDS],
    ['{"2025-07-01":"plumb","2025-07-02":"vixen","2025-07-03":"fjord"}', [], WORDS],
    ['{"plumb":{"seen":true},"vixen":{"seen":false},"fjord":{"seen":true}}', [], WORDS],
    ['{"rare":["xylyl"],"usual":["plumb","vixen","fjord"]}', ['--column', 'usual'], WORDS],
    [
      Buffer.from('e2f0e5ecff0aece5f1f2ee0ae3eef0eee40ae7e5ecebff0a', 'hex'),
      [],
      ['время', 'город', 'земля', 'место'],
    ],
    ['ILICA\nİNCİR', ['--language', 'tr'], ['incir', 'ılıca']],
    ['ήλιος\nΔΗΜΟΣ', [], ['δημος', 'ήλιος']],
    ['sótão\nlouça\nfesta', ['--ignore-accents', 'nacao:bbbgg'], ['sótão']],
    ['20011\n20021', [], ['20011', '20021']],
  ])('%j %j', (content, flags, words) => {
    expect(candidates('--answers', tempFile(content), ...flags).words).toEqual(words);
  });

  test.each([
    ['date,guess,answer\n2025-07-01,irate,plumb\n2025-07-02,soare,vixen', '--column'],
    ['{"rare":["xylyl"],"usual":["plumb","vixen"]}', '--column'],
    ['31 plumb 800\n64 vixen 500\n190 fjord 20', '--count-column'],
  ])('%j is refused, naming %s', (content, flag) => {
    const result = candidates('--answers', tempFile(content), '--prior', 'frequency');
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(`Choose one with ${flag}`) });
  });

  test.each([
    ['BLAME=B....', 'blame:gbbbb'],
    ['SLATE=.l..E', 'slate:bybbg'],
    ['raise.BBBBB.mount.BYBBB', 'raise:bbbbb mount:bybbb'],
    ['slate 🟥🟡🟦🟦🟦', 'slate:gybbb'],
    ['Wordle 1’402 3\\/6\nraise ⬛🟨🟩⬛⬛', 'raise:bygbb'],
    ['Sanuli #90 4/6\nraise ⬛🟨🟩⬛⬛', 'raise:bygbb'],
    ['Wordle 750 -/6\nraise ⬛🟨🟩⬛⬛ 12', 'raise:bygbb'],
    ['raise ⬛🟨🟩⬛⬛\n\nWordleBot\nSkill 80/99\nLuck 55/99\nhttps://example.com/play', 'raise:bygbb'],
  ])('the pasted board %j', (input, rows) => {
    const { board } = JSON.parse(run(['--board', '-', '--json'], { input }).stdout);
    expect(board.map(({ guess, pattern }) => `${guess}:${pattern}`).join(' ')).toBe(rows);
  });
});
