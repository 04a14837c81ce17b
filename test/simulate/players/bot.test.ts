import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readResults } from '../../../src/simulate/results/read.js';
import { cleanEnv, launcher, root, run, runJson, tempDir, tempFile } from '../../helpers/cli.js';
import { ATCH, listFile } from '../../helpers/small-lists.js';

const list = ['--answers', listFile([...ATCH, 'nymph']), '--secrets', listFile(ATCH)];

/** A bot that starts a child of its own, logs what it reads, and runs `turn` on each `board`. */
function botOf(turn) {
  const folder = tempDir();
  const script = tempFile(
    `const fs = require('fs');
    const words = ${JSON.stringify(ATCH)};
    process.chdir(${JSON.stringify(folder)});
    const child = require('child_process').spawn('sleep', ['100'], { stdio: ['ignore', 1, 2] });
    child.unref();
    fs.writeFileSync('pids', process.pid + ',' + child.pid);
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      fs.appendFileSync('log', line + '\\n');
      const { board } = JSON.parse(line);
      ${turn}
    }).on('close', () => fs.writeFileSync('farewell', ''));`,
    'bot.cjs',
  );
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return {
    flags: ['--bot', `"${process.execPath}" "${script}"`],
    wrote: (name) => existsSync(join(folder, name)),
    heard: () =>
      read('log')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    /** A zombie has ended, and only waits for the system to notice. */
    living: () =>
      read('pids')
        .split(',')
        .filter((pid) =>
          /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout),
        ),
  };
}

const IN_ORDER = "process.stdout.write(words[board.length].toUpperCase() + '\\r\\n');";

test('a bot plays whole games beside our strategies, gives up at the last row, and may end by itself', () => {
  const bot = botOf(IN_ORDER);
  const out = tempDir();
  const secrets = ['--secrets', listFile(ATCH.toReversed())];
  runJson([
    'simulate',
    ...list,
    ...secrets,
    ...bot.flags,
    '--strategy',
    'best-answer',
    '--repeat',
    '2',
    '--out',
    out,
  ]);
  expect(readResults(out).summary.strategies).toMatchObject([
    {
      name: 'bot',
      source: bot.flags[1],
      opener: 'batch',
      games: 14,
      total: 56,
      distribution: [2, 2, 2, 2, 2, 2],
      unsolved: 2,
    },
    { name: 'best-answer', games: 7 },
  ]);
  expect(readFileSync(join(out, 'games.csv'), 'utf8')).toContain(
    `bot,watch,2,7,false,${ATCH.slice(0, 6).join(' ')}\n`,
  );
  expect(bot.heard().slice(0, 2)).toEqual([{ board: [] }, { board: [{ guess: 'batch', pattern: 'bgggg' }] }]);
  expect(bot.heard().filter(({ board }) => board.length === 0)).toHaveLength(14);
  expect([bot.wrote('farewell'), bot.living()]).toEqual([true, []]);
});

test('on real days it is told the date, and after fixed words it has still seen the empty board', () => {
  const bot = botOf(IN_ORDER);
  const history = tempFile('2020-03-10,batch\n2020-03-11,hatch\n2020-03-12,latch\n', 'past.csv');
  const flags = [
    '--history',
    history,
    '--from',
    '2020-03-11',
    '--opener',
    'nymph,watch',
    '--strategy',
    'bot',
  ];
  const { strategies } = runJson(['simulate', ...list.slice(0, 2), ...bot.flags, ...flags, '--no-save']);
  expect(strategies.map(({ days }) => days)).toEqual([
    [
      { date: '2020-03-11', answer: 'hatch', guesses: ['nymph', 'watch', 'hatch'] },
      { date: '2020-03-12', answer: 'latch', guesses: ['nymph', 'watch', 'hatch', 'latch'] },
    ],
  ]);
  expect(bot.heard()[3]).toEqual({ board: [], date: '2020-03-12' });
});

test.each([
  ['hangs', 'for (;;);', 'gives no word in 2 s', ['--bot-timeout', '2']],
  ['dies', "throw new Error('lost \\x1b[2J');", /exit code 1[\s\S]*lost \\u001b\[2J/],
  ['floods its output', "for (;;) try { fs.writeSync(1, 'x'.repeat(999)); } catch {}", 'floods its output'],
  [
    'floods its errors',
    "for (;;) try { fs.writeSync(2, 'x\\n'.repeat(999)); } catch {}",
    'floods its standard error',
  ],
  ['writes two lines', "console.log('thinking\\ncatch');", '"thinking", then "catch"'],
  ['writes no word', "console.log('I say catch');", '"I say catch", which is not a word'],
  ['plays an unknown word', "console.log('zzzzz');", '"zzzzz", which is not an accepted guess'],
  ['breaks hard mode', "console.log('nymph');", '"nymph", which is not legal in hard mode', ['--hard']],
])('a bot that %s is stopped and named', (_, fault, message, flags = []) => {
  const bot = botOf(`if (board.length === 0) console.log('batch'); else { ${fault} }`);
  const { status, stdout, stderr } = run(['simulate', ...list, ...bot.flags, ...flags, '--no-save']);
  expect([status, stdout, bot.living()]).toEqual([2, '', []]);
  expect(stderr).toMatch(/^Error: The bot .*bot\.cjs.* fails on the answer "catch", after batch:bgggg: it /);
  expect(stderr).toMatch(message);
  expect(stderr.length).toBeLessThan(4000);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', null],
  ['SIGKILL', null],
])('%s leaves no process behind', async (signal, status) => {
  const bot = botOf('for (;;);');
  const args = [launcher(), 'simulate', ...list, ...bot.flags, '--bot-timeout', '100', '--no-save'];
  const child = spawn(process.execPath, args, { env: cleanEnv(), stdio: 'ignore' });
  const patience = { timeout: 30_000 };
  await expect.poll(() => bot.wrote('log'), patience).toBe(true);
  expect(bot.living()).toHaveLength(2);
  child.kill(signal);
  expect((await once(child, 'exit'))[0]).toBe(status);
  await expect.poll(bot.living, patience).toEqual([]);
});

test.each([
  [['--bot', 'no-such-bot-here'], /exit code 127[\s\S]*not found/],
  [['--strategy', 'bot'], /Name it with --bot/],
  [['--bot', 'x', '--boards', '2'], /for one board/],
])('%j is refused', (flags, message) => {
  expect(run(['simulate', ...list, ...flags, '--no-save'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test('the bot of the docs runs as pasted', () => {
  const docs = readFileSync(join(root, 'docs/strategies.md'), 'utf8');
  const [, source, commands] = /```python\n(.*?)```\s+```sh\n(.*?)\n```/s.exec(docs);
  const cwd = dirname(tempFile(source, 'my_bot.py'));
  const script = `${commands.replaceAll('wordle-solver', `"${process.execPath}" "${launcher()}"`)} --secret about --json`;
  const { stdout } = spawnSync('sh', ['-ec', script], { cwd, env: cleanEnv(), encoding: 'utf8' });
  const [{ board }] = JSON.parse(stdout).strategies;
  expect([board[0].guess, board.at(-1).guess]).toEqual(['aback', 'about']);
});
