import { describe, expect, test } from 'vitest';
import { WordleEnv } from '../../src/env/index.js';
import { feedback, optimalTree, parseBoard, review, scoreGuess, solve } from '../../src/index.js';
import { run, runJson, tempFile } from '../helpers/cli.js';

const listOf = (words) => ['--answers', tempFile(words.replaceAll(' ', '\n'))];
const wordsIn = (rows) => rows.map(({ word }) => word);

describe('letter case', () => {
  const turkish = [...listOf('ILICA İNCİR ŞİMDİ'), '--language', 'tr'];

  test('follows the language in lists, rows and typed words', () => {
    const { board, candidates, ranking } = runJson([...turkish, 'ILICA:bbbyb', '--compare', 'İNCİR']);
    expect([board[0].guess, ...wordsIn(candidates), ...wordsIn(ranking)]).toEqual([
      'ılıca',
      'incir',
      'incir',
    ]);
    expect(runJson(['tree', 'ILICA', ...turkish]).root.guess).toBe('ılıca');
    expect(runJson(['review', 'ILICA', 'İNCİR', ...turkish]).rows[0].pattern).toBe('bbbyb');
    expect(parseBoard('ILICA=IlI..', 5, { language: 'tr' })[0].pattern).toBe('gygbb');
  });

  test('and in the capitals of tiles', () => {
    expect(run([...turkish, 'incir:ggggg', '--format', 'table']).stdout).toContain('[İ][N][C][İ][R]');
  });

  test('a Turkish list without it gets a note, and a code that is none is refused', () => {
    expect(run(turkish.slice(0, 2)).stderr).toContain('give --language tr');
    expect(run(['--language', 'turkish'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('code'),
    });
    expect(() => solve('', { language: 'tr_' })).toThrow('Give a language code');
  });
});

test('a final sigma prints as the list spells it, and shares its tile', () => {
  const greek = listOf('ήλιος σώμας ώριμο');
  const { board, candidates } = runJson([...greek, 'ήλιοσ:ggggg']);
  expect([board[0].guess, ...wordsIn(candidates)]).toEqual(['ήλιος', 'ήλιος']);
  expect(feedback('σώμας', 'ήλιος')).toBe('bbbbg');
  expect(feedback('σώμαα', 'ήλιος')).toBe('ybbbb');
  expect(runJson(['traps', '--min-size', '2', ...listOf('τόνος μόνος')]).families[0].shape).toBe('_όνος');
});

describe('ignoring accents', () => {
  const answers = ['sótão', 'pátio', 'louça', 'nação', 'ração', 'razão', 'festa'];
  const bare = ['sotao', 'patio', 'louca', 'nacao', 'racao', 'razao', 'festa'];
  const options = { answers, ignoreAccents: true };
  const flags = [...listOf(answers.join(' ')), '--ignore-accents'];

  test.each([
    ['Portuguese', 'ação', 'acao', undefined, 'gggg'],
    ['Greek', 'ήλιος', 'σηλιο', undefined, 'yyyyy'],
    ['Hebrew', 'שלום', 'מלון', undefined, 'bggy'],
    ['Spanish keeps ñ', 'cañón', 'canon', 'es', 'ggbgg'],
    ['Russian keeps й', 'ёйх', 'еих', undefined, 'gbg'],
  ])('%s', (_, guess, secret, language, tiles) => {
    expect(feedback(guess, secret, { language, ignoreAccents: true })).toBe(tiles);
  });

  test('a typed word is the listed one', async () => {
    expect(runJson([...flags, 'SOTAO:ggggg'])).toMatchObject({
      solved: true,
      board: [{ guess: 'sótão' }],
      notes: [],
    });
    expect(wordsIn(runJson([...flags, 'nacao:bgggg']).candidates)).toEqual(['ração']);
    expect(wordsIn(runJson([...flags, '--compare', 'louca']).ranking)).toEqual(['louça']);
    expect(scoreGuess('patio', [], options)).toMatchObject({ word: 'pátio', probability: 1 / 7 });
    expect((await optimalTree('racao', options)).root.guess).toBe('ração');
    expect(solve('', { ...options, exclude: ['louca'] }).candidates).toHaveLength(6);
    expect(solve('cafés:ggggg', { ignoreAccents: true }).board[0].guess).toBe('cafes');
  });

  test('hard mode and contradictions compare as the tiles do', () => {
    const hard = solve('patio:bgbbg nação:bgggg', { ...options, hard: true });
    expect(hard.notes).toEqual([]);
    expect(wordsIn(hard.candidates)).toEqual(['ração']);
    expect(solve('pátio:bgbbg nação:bbbbg', options).notes.at(-1)).toContain('disagree');
    expect(solve('pátio:bgbbg mamão:ggggg', options).notes.join()).not.toContain('disagree');
  });

  test('a review prints the listed words', async () => {
    const { answer, rows } = await review(['patio', 'racao'], options);
    expect([answer, ...rows.map(({ guess, pattern }) => `${guess}:${pattern}`)]).toEqual([
      'ração',
      'pátio:bgbbg',
      'ração:ggggg',
    ]);
  });

  test.each([[[]], [['--hard']], [['--boards', '2']]])(
    'simulate %j plays as on the list without accents',
    (game) => {
      const totals = (list) =>
        runJson(['simulate', '--no-save', '--opener', 'patio', ...list, ...game]).strategies.map(
          ({ mean }) => mean,
        );
      expect(totals(flags)).toEqual(totals(listOf(bare.join(' '))));
    },
  );

  test('the environment has the bare letters', () => {
    const env = new WordleEnv({ ...options, hard: true });
    env.reset({ secret: 'racao' });
    expect(env.step('patio').observation.board[0]).toEqual([0, 2, 0, 0, 2]);
    expect(env.step('nação').observation.guesses[1]).toEqual([13, 0, 2, 0, 14]);
  });

  test('words with the same tiles are one, with the first spelling and both counts', () => {
    const list = tempFile('sábia 2\nsabiá 3\nfesta 5\n');
    const { candidates, ranking, notes } = runJson([
      '--answers',
      list,
      '--guesses',
      tempFile('sabia'),
      '--ignore-accents',
      '--prior',
      'frequency',
    ]);
    expect(candidates).toEqual([
      { word: 'festa', probability: 0.5 },
      { word: 'sábia', probability: 0.5 },
    ]);
    expect(ranking).toHaveLength(2);
    expect(notes.join()).toContain('sabiá as sábia');
  });

  test('the cache of openers tells the two games apart', () => {
    const list = listOf('ábc ádf aeg');
    const worst = (...flag) => runJson([...list, ...flag, '--compare', 'ábc']).ranking[0].worst;
    expect([worst(), worst('--ignore-accents')]).toEqual([1, 2]);
  });
});

describe('a row in two notations', () => {
  const NOTE = 'Row 1: "Y...." is read as ybbbb';

  test.each([
    [['YOUNG=Y....']],
    [['-i', 'YOUNG=Y....']],
    [['YOUNG=Y..../Y....']],
    [['tree', '--board', 'YOUNG=Y....']],
    [['review', 'YOUNG=Y....']],
  ])('has its note in %j', (args) =>
    expect(run([...args, ...listOf('happy silly young')]).stderr).toMatch(
      /Row 1: "Y[./Y]+" is read as ybbbb/,
    ),
  );

  test('and in the library', () => {
    expect(solve('YOUNG=Y....').notes[0]).toContain(NOTE);
    expect(parseBoard('YOUNG=Y....')[0].note).toContain(NOTE);
  });
});

test.each(['xcdex 🟦🟦🟦🟦🟦', '🟦🟦🟦🟦🟦'])('in a French game, a later line %s is all grey', (line) => {
  const input = `aaazz 🟥🟥🟥🟦🟦\n${line}\n`;
  const { stdout } = run(
    ['-i', '--json', ...listOf('aaabb aaacc aaadd aaaee'), '--guesses', tempFile('xcdex')],
    { input },
  );
  expect(JSON.parse(stdout.trim().split('\n').at(-1)).board.map(({ pattern }) => pattern)).toEqual([
    'gggbb',
    'bbbbb',
  ]);
});
