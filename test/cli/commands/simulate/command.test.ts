import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { readModel } from '../../../../src/evolve/model/model-file.js';
import { feedback } from '../../../../src/rules/pattern.js';
import { endedProcess, root, run, runJson, tempDir, tempFile } from '../../../helpers/cli.js';
import { ATCH, listFile, SAMPLE } from '../../../helpers/small-lists.js';
import { openTerminal } from '../../../helpers/terminal.js';

const FILES = ['games.csv', 'games.json', 'summary.csv', 'summary.json'];

const contentsOf = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

function saved(args) {
  const cwd = tempDir();
  const summary = runJson(['simulate', ...args], { cwd });
  return { summary, files: contentsOf(join(cwd, 'results')), folder: join(cwd, 'results') };
}

describe('results', () => {
  test('hold every game, the same in CSV and JSON, and add up to the summary', () => {
    const words = [...SAMPLE, ...ATCH, 'niños'];
    const { summary, files } = saved([
      '--answers',
      listFile(words),
      '--repeat',
      '12',
      '--seed',
      '9',
      '--max-guesses',
      '4',
    ]);
    expect(Object.keys(files)).toEqual(FILES);
    expect(JSON.parse(files['summary.json'])).toMatchObject(summary);
    const { games, settings, version } = JSON.parse(files['games.json']);
    expect({ version, ...settings }).toMatchObject({
      version: 1,
      repeat: 12,
      seed: 9,
      maxGuesses: 4,
      hard: false,
    });
    expect(parse(files['games.csv'])).toEqual([
      ['strategy', 'secret', 'repeat', 'score', 'won', 'guesses'],
      ...games.map((game) => Object.values({ ...game, guesses: game.guesses.join(' ') }).map(String)),
    ]);
    for (const { guesses, secret, score, won } of games) {
      expect([guesses.at(-1), score, won]).toEqual([secret, guesses.length, guesses.length <= 4]);
    }
    const sheet = parse(files['summary.csv'], { columns: true });
    expect(sheet.map((row) => row.strategy)).toEqual(['best-guess', 'best-answer', 'minimax', 'random']);
    summary.strategies.forEach(({ name, total, failures, trapShare }, at) => {
      const own = games.filter(({ strategy }) => strategy === name);
      const lost = own.filter(({ won }) => !won);
      expect(own).toHaveLength(new Set(words).size * (name === 'random' ? 12 : 1));
      expect([total, failures]).toEqual([own.flatMap(({ guesses }) => guesses).length, lost.length]);
      expect(trapShare).toBe(
        lost.length > 0 ? lost.filter(({ secret }) => ATCH.includes(secret)).length / lost.length : null,
      );
      expect(sheet[at]).toMatchObject({ total: String(total), seed: '9', maxGuesses: '4' });
    });
  });

  test('show that second-then-random follows the cheat sheet, and then plays words that fit', () => {
    const list = ['--answers', listFile([...SAMPLE, 'raise'])];
    const { sheet } = runJson(['openers', '--second', 'raise', ...list]);
    const { files } = saved([
      ...list,
      '--strategy',
      'second-then-random',
      '--opener',
      'raise',
      '--repeat',
      '3',
    ]);
    for (const { secret, guesses } of JSON.parse(files['games.json']).games) {
      const row = sheet.find(({ pattern }) => pattern === feedback('raise', secret));
      expect([guesses[0], guesses[1] ?? null]).toEqual(['raise', row.bestAnswer]);
      guesses.forEach((guess, turn) => {
        for (const earlier of guesses.slice(0, turn))
          expect(feedback(earlier, guess)).toBe(feedback(earlier, secret));
      });
    }
  });

  test('depend on the seed alone', () => {
    const args = ['--answers', listFile(SAMPLE), '--strategy', 'random', '--seed'];
    const games = (...rest) => saved([...args, ...rest]).files['games.csv'];
    const first = games('3', '--threads', '1');
    expect(games('3', '--threads', '4')).toBe(first);
    expect(games('4')).not.toBe(first);
  });

  test("cannot make a formula of a file's name", () => {
    const cwd = tempDir();
    writeFileSync(join(cwd, '=1+1.txt'), ATCH.join('\n'));
    runJson(['simulate', '--answers', '=1+1.txt'], { cwd });
    expect(parse(readFileSync(join(cwd, 'results/summary.csv')), { columns: true })[0].answers).toBe(
      "'=1+1.txt",
    );
  });

  test('survive an interrupted run, which shows progress first', async () => {
    const { files, folder } = saved(['--answers', listFile(ATCH)]);
    const terminal = openTerminal([
      ...['simulate', '--strategy', 'random', '--repeat', '700', '--threads', '1'],
      ...['--answers', join(root, 'data/nyt/guesses.txt'), '--out', folder],
    ]);
    await terminal.waitFor('Playing');
    terminal.type('\x03');
    expect(await terminal.exited).toBe(130);
    expect(terminal.text()).toContain('Nothing was saved');
    expect(contentsOf(folder)).toEqual(files);
  });

  test('keep links and modes, and clear the drafts of killed runs', () => {
    const out = tempDir();
    const elsewhere = tempFile('', 'games.csv');
    symlinkSync(elsewhere, join(out, 'games.csv'));
    writeFileSync(join(out, 'summary.json'), '', { mode: 0o600 });
    writeFileSync(join(out, `games.json.${endedProcess()}-abc123.tmp`), 'half');
    runJson(['simulate', '--answers', listFile(ATCH), '--out', out]);
    expect(readdirSync(out).sort()).toEqual([...FILES].sort());
    expect(readFileSync(elsewhere, 'utf8')).toContain('watch');
    expect(statSync(join(out, 'summary.json')).mode & 0o777).toBe(0o600);
  });

  test.each([
    ['games.csv', '1'],
    ['boards-games.csv', '2'],
  ])("never replace someone else's %s", (name, boards) => {
    const out = tempDir();
    writeFileSync(join(out, name), 'home,away\n');
    const { status, stderr } = run(['simulate', '--boards', boards, '--out', out]);
    expect([status, contentsOf(out)]).toEqual([2, { [name]: 'home,away\n' }]);
    expect(stderr).toContain('games.csv" is not a file that simulate wrote');
  });
});

test('secrets that the game would refuse are skipped with a note', () => {
  const secrets = tempFile(
    '\ufeffDate,Answer\r\n2024-01-01,GIZMO\r\n2024-01-02,zzzzz\r\n2024-01-03,Crane\r\n',
    'past.csv',
  );
  const { stdout, stderr } = run(['simulate', '--strategy', 'best-answer', '--secrets', secrets, '--json']);
  expect(
    JSON.parse(stdout)
      .strategies[0].hardest.map(({ word }) => word)
      .sort(),
  ).toEqual(['crane', 'gizmo']);
  expect(stderr).toMatch(/skipped 1 word that the game does not accept.*zzzzz/);
});

test('the screen has a table, histograms and findings, within 80 columns', () => {
  const args = ['--answers', listFile(ATCH), '--strategy', 'best-answer', '--personal', '0,0,2,1,0,0,1'];
  const { stdout } = run(['simulate', ...args, '--format', 'table']);
  expect(stdout).toMatch(/best-answer +batch +7 +4\.0000 +1 +85\.7%/);
  expect(stdout).toMatch(/personal +4 +4\.2500/);
  expect(stdout).toMatch(/ X +1 +14\.3% +█+/);
  expect(stdout).toContain('best-answer: watch in 7, patch in 6');
  expect(stdout).toContain('best-answer: 1 of 1 loss (100%)');
  expect(stdout).toContain('a lost game counts as 7 guesses');
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('the widest table still fits 80 columns', () => {
  const args = [
    '--answers',
    listFile(SAMPLE),
    '--prior',
    'frequency',
    '--repeat',
    '1000',
    '--max-guesses',
    '2',
  ];
  const { stdout } = run([
    'simulate',
    ...args,
    '--strategy',
    'second-then-random',
    '--format',
    'table',
    '--no-save',
    '-q',
  ]);
  expect(stdout).toMatch(/^ strategy .* by prior +lost\n second-then-random .{0,60}\n$/);
});

const folderInTheWay = tempDir();
mkdirSync(join(folderInTheWay, 'summary.json'));

test.each([
  [['--strategy', 'constructor'], 'There is no strategy "constructor". Use one or more of best-guess'],
  [['--opener', 'raisr'], '--opener: "raisr" is not an accepted guess'],
  [['--opener', 'cat'], 'Use a word of 5 letters'],
  [['--repeat', '0'], 'Give a whole number of 1 or more'],
  [['--repeat', '5000'], 'Give --repeat at most 4330'],
  [['--secrets', tempFile('zzzzz')], 'has no word that the game accepts'],
  [['--out', join(tempFile(''), 'results')], 'Give --out another path'],
  [['--out', folderInTheWay], 'it is not a plain file'],
])('bad input is refused before any game: %#', (args, message) => {
  const { status, stdout, stderr } = run(['simulate', ...args]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});

test('--model plays that model, and --secret gives its board', () => {
  const path = join(root, 'test/fixtures/evolve/model-v1.bin');
  const model = readModel(path);
  const flags = ['simulate', '--answers', listFile(model.words), '--model', path, '--no-save'];
  const [{ source, failures, games }] = runJson([
    ...flags,
    '--strategy',
    'network',
    '--max-guesses',
    '2',
  ]).strategies;
  const { winRate } = runJson(['evolve', 'eval', '--model', path, '--max-guesses', '2']);
  expect([source, 1 - failures / games]).toEqual([path, expect.closeTo(winRate, 9)]);
  const secret = model.words[3];
  const [, { name, board }] = runJson([...flags, '--strategy', 'minimax', '--secret', secret]).strategies;
  expect(name).toBe('network');
  expect(board).toEqual(board.map(({ guess }) => ({ guess, pattern: feedback(guess, secret) })));
  expect(board.length).toBeGreaterThan(0);
});

test('the network says what it is taught first, and which secrets it cannot play', () => {
  const path = join(root, 'test/fixtures/evolve/model-v1.bin');
  const answers = listFile([...readModel(path).words, 'qqa', 'qqb']);
  const lists = ['--answers', answers, '--guesses', listFile(['qqc']), '--secrets', listFile(['qqa', 'qqc'])];
  const notes = (strategy) =>
    run(['simulate', ...lists, '--model', path, '--strategy', strategy, '--no-save']).stderr;
  expect(notes('network')).toMatch(/first learns the 2 answers.*does not know 1 secret \(qqc\)/s);
  expect(notes('network')).not.toContain('other words');
  expect(notes('minimax')).toContain('other words are tried by minimax.');
});
