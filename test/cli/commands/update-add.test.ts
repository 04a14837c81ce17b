import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root, run, runJson, tempDir, tempFile } from '../../helpers/cli.js';
import {
  GUESSES_FILE,
  homeWith,
  inHome,
  listen,
  preloading,
  read,
  start,
} from '../../helpers/stored-lists.js';
import { openTerminal } from '../../helpers/terminal.js';

// An invented history: the listed answers in alphabetical order, from the first puzzle on.
const WORDS = readFileSync(join(root, 'data/nyt/answers.txt'), 'utf8').trim().split('\n');
const DAYS = WORDS.slice(0, 400).map((word, at) => ({
  date: new Date(Date.UTC(2021, 5, 19 + at)).toISOString().slice(0, 10),
  word,
}));
const between = (first, last) => DAYS.filter(({ date }) => date >= first && date <= last);
const asFile = (days) => tempFile(days.map(({ date, word }) => `${date},${word}\n`).join(''));

// Today is 2022-05-01, and the source stopped four months ago.
const CLOCK = { ...preloading('fake-clock.cjs'), FAKE_NOW: tempFile('2022-05-01T12:00') };
const OLD = between('2021-06-19', '2021-12-31');
const GAP = between('2022-01-01', '2022-04-30');
const SOURCES = ['--history-from', asFile(OLD), '--guesses-from', GUESSES_FILE];

let asked = [];
let special = {};
const site = await listen((request, reply) => {
  const date = request.url.slice(1, 11);
  asked.push(date);
  const answer = special[date]?.shift();
  if (answer) return answer(reply);
  const { word } = DAYS.find((day) => day.date === date);
  reply.end(JSON.stringify({ id: 7, solution: word, print_date: date, editor: 'Editor' }));
});
const BY_DAY = `${site.url}/{date}.json`;
const status = (code, retryAfter) => (reply) =>
  reply.writeHead(code, retryAfter && { 'retry-after': retryAfter }).end();

/** A store of these days, as version 1 wrote it. */
function newStore(days = OLD, replies = {}) {
  [asked, special] = [[], replies];
  const guesses = readFileSync(GUESSES_FILE, 'utf8').trim().replaceAll('\n', ' ');
  const home = homeWith({
    'today.json': JSON.stringify({ format: 'wordle-solver-today', version: 1, guesses, days }),
  });
  const waitsFile = tempFile('');
  const options = inHome(home, { ...CLOCK, FAKE_WAITS: waitsFile, WORDLE_SOLVER_CACHE_DIR: tempDir() });
  const begin = (...args) => start(['update', ...args, '--timeout', '3600', '--json'], options);
  return {
    home,
    options,
    begin,
    async update(...args) {
      const result = await begin(...args).ended;
      expect(result.stdout + result.stderr).not.toMatch(
        new RegExp(`\\b(${GAP.map(({ word }) => word).join('|')})\\b`),
      );
      return result;
    },
    days: () => JSON.parse(read(home, 'today.json')).days.map(({ date, word }) => ({ date, word })),
    waits: () => readFileSync(waitsFile, 'utf8').trim().split('\n').map(Number),
    notes: () => runJson(['raise:bygbb', '--list', 'today'], options).notes,
  };
}

describe('an address with {date}', () => {
  test('makes a store that is four months behind current, and a plain update keeps it so', async () => {
    const store = newStore();
    expect(store.notes()).toEqual([
      'The stored history lacks 120 answers since 2021-12-31. Run "wordle-solver update".',
    ]);
    const behind = /lacks 120 answers since 2021-12-31\. Its source was behind.* update --add '\S+\{date\}/;
    expect((await store.update(...SOURCES)).stderr).toMatch(behind);
    expect(store.notes()).toEqual([expect.stringMatching(behind)]);

    const current = { guesses: 12_947, answers: 316, lastDate: '2022-04-30' };
    expect(JSON.parse((await store.update('--add', BY_DAY)).stdout)).toEqual({ ...current, added: 120 });
    expect(asked).toEqual(GAP.map(({ date }) => date));
    expect(store.waits()).toEqual(GAP.map(() => 250));

    const plain = await store.update(...SOURCES);
    expect([JSON.parse(plain.stdout), /lacks/.test(plain.stderr)]).toEqual([current, false]);
    expect([store.days(), store.notes()]).toEqual([[...OLD, ...GAP], []]);
    expect(JSON.parse((await store.update('--add', BY_DAY)).stdout).added).toBe(0);
    expect(asked).toHaveLength(120);
  });

  const HOLES = ['2022-01-05', '2022-04-29', '2022-04-30'];
  const nearlyAll = between('2022-01-01', '2022-05-03').filter(({ date }) => !HOLES.includes(date));

  test.each([
    ['404 Not Found', status(404)],
    ['429 Too Many', status(429)],
    ['429, and asks to be left alone for 2 seconds', status(429, '2')],
    ['left alone for 120 minutes', status(503, '7200')],
    ['not JSON', (reply) => reply.end('error')],
    ['not JSON', (reply) => reply.end('null')],
    ['another day', (reply) => reply.end('{"solution":"crane","print_date":"2022-05-01"}')],
    ['cut before the end', (reply) => reply.destroy()],
  ])('stops, and keeps the days so far: %s', async (cause, reply) => {
    const store = newStore(nearlyAll, { [HOLES[1]]: [reply] });
    const { status, stderr } = await store.update('--add', BY_DAY);
    expect([status, asked]).toEqual([3, HOLES.slice(0, 2)]);
    expect(stderr).toMatch(
      new RegExp(`2022-04-29 from .*${cause}.*\nAdded 1 day, and 2 days are still missing`),
    );
    expect(store.days()).toContainEqual(GAP[4]);
  });

  test('waits as long as Retry-After says', async () => {
    const store = newStore(nearlyAll, { [HOLES[2]]: [status(503, '50')] });
    expect((await store.update('--add', BY_DAY)).status).toBe(0);
    expect(asked).toEqual([...HOLES, HOLES[2]]);
    expect(store.waits().at(-1)).toBeGreaterThan(25_000);
  });

  test('obeys Retry-After in the next call too', async () => {
    const store = newStore(nearlyAll, {
      [HOLES[0]]: [status(429, new Date(Date.now() + 3e7).toUTCString())],
    });
    await store.update('--add', BY_DAY);
    expect(await store.update('--add', BY_DAY)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('left alone'),
    });
    expect(asked).toEqual([HOLES[0]]);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('keeps the days so far at %s', async (signal, code) => {
    const store = newStore(nearlyAll, { [HOLES[1]]: [() => running.child.kill(signal)] });
    const running = store.begin('--add', BY_DAY);
    expect((await running.ended).status).toBe(code);
    expect(store.days()).toHaveLength(nearlyAll.length + 1);
  });

  test('needs a first day', async () => {
    const { status, stderr } = await start(['update', '--add', BY_DAY], inHome(homeWith())).ended;
    expect([status, stderr]).toEqual([2, expect.stringContaining('No day is stored yet')]);
  });

  test('is a setting, which follows the other sources', async () => {
    const store = newStore(nearlyAll);
    run(['config', 'add', BY_DAY], store.options);
    run(['config', 'guesses-from', GUESSES_FILE], store.options);
    writeFileSync(join(store.home, 'past.csv'), readFileSync(asFile([...OLD, ...nearlyAll])));
    run(['config', 'history-from', 'past.csv'], { ...store.options, cwd: store.home });
    expect(JSON.parse((await store.update()).stdout)).toMatchObject({ answers: 319, added: 3 });
    // The flag fetches nothing else.
    writeFileSync(join(store.home, 'past.csv'), '');
    expect((await store.update('--add', asFile([GAP[0]]))).status).toBe(0);
    expect((await store.update()).stderr).toMatch(/past.csv" is empty.*\n.*the setting history-from/);
  });

  test('that fails does not hide what the lists before it changed', async () => {
    const store = newStore(nearlyAll, { [HOLES[0]]: [status(404)] });
    run(['config', 'add', BY_DAY], store.options);
    const corrected = asFile(nearlyAll.with(0, { ...nearlyAll[0], word: 'zonal' }));
    expect(await store.update('--history-from', corrected)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('Changed the word of 1 stored day: 2022-01-01.'),
    });
  });

  test('takes a Retry-After that cannot be read for none, now and in the next call', async () => {
    const store = newStore(nearlyAll, { [HOLES[0]]: [status(429, '30s')] });
    expect((await store.update('--add', BY_DAY)).stderr).toContain('answered 429 Too Many Requests.');
    expect((await store.update('--add', BY_DAY)).status).toBe(0);
    expect(store.waits()).toEqual([250, 250, 250, 250]);
  });
});

describe('a file', () => {
  test('of one day is added, and does not hide the gap before it', async () => {
    const store = newStore();
    const { stderr } = await store.update('--add', asFile([GAP.at(-1)]));
    expect(stderr).toContain('lacks 119 answers since 2021-12-31');
    expect(store.days()).toEqual([...OLD, GAP.at(-1)]);
  });

  test('can start a store', () => {
    const result = runJson(['update', '--add', asFile(OLD)], inHome(homeWith()));
    expect(result).toEqual({ guesses: 12_947, answers: 196, lastDate: '2021-12-31', added: 196 });
  });

  test('changes a stored day only by force, and only force changes it back', async () => {
    const store = newStore();
    const other = { date: '2021-12-31', word: 'zonal' };
    const file = asFile([other, GAP[0]]);
    expect(await store.update('--add', file)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/another word on 2021-12-31\.\n.*--force/),
    });
    expect(store.days()).toEqual(OLD);
    await store.update('--add', file, '--force');
    expect((await store.update(...SOURCES)).stderr).toContain('another word than you added on 2021-12-31');
    expect(store.days()).toEqual([...OLD.slice(0, -1), other, GAP[0]]);
    await store.update(...SOURCES, '--force');
    expect(store.days()).toEqual([...OLD, GAP[0]]);
  });
});

describe('dates', () => {
  const moved = OLD.map(({ date, word }) => ({ date: date.replace('2021', '2033'), word }));
  const from = (days) => ['--history-from', asFile(days), '--guesses-from', GUESSES_FILE];

  test.each([
    ['a month ahead, on 2062-05-01.', from([...OLD, { date: '2062-05-01', word: 'crane' }])],
    ['a month ahead, on 2033-06-19, 2033-06-20', [...from(moved), '--force']],
    ['a month ahead, on 2022-06-02.', ['--add', asFile(between('2022-06-01', '2022-06-02'))]],
    ['two words on one day: 2021-07-01.', from([...OLD, { date: '2021-07-01', word: 'crane' }])],
    ['two words on one day: 2022-01-01.', ['--add', asFile([GAP[0], { ...GAP[0], word: 'crane' }])]],
  ])('are refused: %s', async (message, args) => {
    const store = newStore();
    expect(await store.update(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(store.days()).toEqual(OLD);
  });

  test('that version 1 stored far ahead are dropped', async () => {
    const store = newStore([...OLD, { date: '2062-05-01', word: 'crane' }]);
    await store.update(...SOURCES);
    expect(store.days()).toEqual(OLD);
  });
});

describe('solving', () => {
  test('a terminal hears of a stale history once a day', async () => {
    const { env } = newStore().options;
    const isTold = async (now) => {
      const terminal = openTerminal(['raise:bygbb', '--list', 'today'], {
        env: { ...env, FAKE_NOW: tempFile(now) },
      });
      await terminal.exited;
      return terminal.text().split('history lacks').length - 1;
    };
    const times = [
      await isTold('2022-05-01T08:00'),
      await isTold('2022-05-01T20:00'),
      await isTold('2022-05-02T08:00'),
    ];
    expect(times).toEqual([1, 0, 1]);
  });

  test('--history adds up, and says when it is short or sets the stored one aside', () => {
    const { options } = newStore();
    const solve = (...files) =>
      runJson(['raise:bygbb', ...files.flatMap((file) => ['--history', file])], options);
    expect(solve(asFile([GAP.at(-1)])).notes).toEqual([
      expect.stringContaining('sets aside the 196 stored answers'),
      expect.stringContaining('is short: it has 1 of the 316 past answers'),
    ]);
    expect(solve(asFile(GAP), asFile(OLD))).toEqual(solve(asFile([...OLD, ...GAP])));
  });

  test('--history names the slips that update refuses, unless the game is another', () => {
    const { options } = newStore();
    const notes = (days, ...flags) =>
      runJson(
        ['--history', asFile(OLD), '--history', asFile(days), '--opener', 'crane', ...flags],
        options,
      ).notes.join();
    const twice = [{ date: '2021-12-31', word: 'zesty' }];
    expect(notes(twice)).toContain('two words on one day: 2021-12-31');
    expect(notes([{ date: '2062-05-01', word: 'zesty' }])).toContain(
      'more than a month ahead, on 2062-05-01',
    );
    expect(notes([OLD[3], { date: '2022-05-20', word: 'zesty' }])).not.toMatch(/two words|ahead/);
    expect(notes(twice, '--answers', tempFile('crane\nzesty\n'))).not.toContain('two words');
  });

  test('a game that starts after midnight has its own day, and knows the game before it', async () => {
    const { options } = newStore([...OLD, ...GAP]);
    const now = tempFile('2022-05-01T23:59');
    const session = start(['-i', '--list', 'today', '--answers-only', '--opener', 'crane', '--json'], {
      env: { ...options.env, FAKE_NOW: now },
    });
    session.child.stdin.write('skip fuzzy\nwatch ggggg\nshare\n');
    await expect.poll(() => session.output.stdout, { timeout: 60_000 }).toContain('Wordle 316 ');
    writeFileSync(now, '2022-05-02T00:01');
    session.child.stdin.end('new\nlatch bgggg\nfuzzy bbbbb\nundo\nwatch ggggg\nshare\n');
    const { stdout, stderr } = await session.ended;
    expect(stdout).toMatch(/"word":"watch","probability":[\d.e-]+,"kind":"repeat","lastUsed":"2022-05-01"/);
    expect(stdout).toContain('Wordle 317 ');
    expect(stdout + stderr).toMatch(/fuzzy.{0,20} (not|no) (an |in )?(accepted|the)/);
    expect(read(options.env.WORDLE_SOLVER_HOME, 'journal.txt')).toBe(
      '2022-05-01 watch\n2022-05-02 latch watch\n',
    );
  });
});

test('a store of version 2 opens', () => {
  const home = homeWith({ 'today.json': readFileSync(join(root, 'test/fixtures/today-v2.json')) });
  const { candidates, notes } = runJson(
    ['raise:bygbb', '--list', 'today', '--date', '2024-02-01'],
    inHome(home),
  );
  expect(candidates.find(({ word }) => word === 'align')).toMatchObject({ lastUsed: '2024-01-09' });
  expect(notes.at(-1)).toContain('lacks 28 answers since 2024-01-02. Its source was behind');
});
