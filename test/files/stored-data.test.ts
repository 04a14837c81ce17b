import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cleanEnv, launcher, root, run, runJson, tempDir, tempFile } from '../helpers/cli.js';
import { GUESSES_FILE, homeWith, inHome, preloading, read, start } from '../helpers/stored-lists.js';

const OLD = {
  'settings.conf': 'top = 3\n',
  'journal.txt': '2026-04-30 raise align\n',
  'today.json': readFileSync(join(root, 'test/fixtures/today-v1.json'), 'utf8'),
};
const WON_GAME = ['-i', '--date', '2026-05-01', 'crane:bbbyb', 'input:ggggg'];
const HISTORY = tempFile('2024-01-01,align\n2024-01-02,moist\n2024-01-04,zesty\n2024-01-05,crane\n');

describe.each([
  ['config', 'settings.conf', ['config', 'hard', 'true'], 'hard = true'],
  ['a game', 'journal.txt', WON_GAME, '2026-05-01 crane input\n'],
  [
    'update',
    'today.json',
    ['update', '--history-from', HISTORY, '--guesses-from', GUESSES_FILE],
    '2024-01-05',
  ],
  ['update --add', 'today.json', ['update', '--add', HISTORY], '2024-01-05'],
])('%s', (_, name, args, change) => {
  test('leaves the old data or the new, at whichever step it is killed', () => {
    const killed = [];
    for (let step = 1; ; step++) {
      const home = homeWith(OLD);
      const env = { ...preloading('kill-at-step.cjs'), KILL_IN: home, KILL_AT_STEP: step };
      const { status } = run(args, inHome(home, env));
      if (status === null) {
        killed.push(home);
        continue;
      }
      expect(read(home, name)).toContain(change);
      expect(new Set(killed.map((other) => read(other, name)))).toEqual(
        new Set([OLD[name], read(home, name)]),
      );
      break;
    }
    // The next writer takes over the lock once it is old, and clears the draft.
    const littered = killed.find((home) => readdirSync(home).some((file) => file.endsWith('.tmp')));
    utimesSync(join(littered, `${name}.lock`), 0, 0);
    expect(run(args, inHome(littered)).status).toBe(0);
    expect(readdirSync(littered).sort()).toEqual(Object.keys(OLD).sort());
    expect(read(littered, name)).toContain(change);
  });

  test('waits for a file that is held for a moment', () => {
    const hold = `const fs = require('node:fs'), { renameSync } = fs;
      let until;
      fs.renameSync = (...paths) => {
        if (Date.now() < (until ??= Date.now() + 200)) throw Object.assign(new Error('held'), { code: 'EPERM' });
        renameSync(...paths);
      };`;
    const home = homeWith(OLD);
    run(args, inHome(home, { NODE_OPTIONS: `--require "${tempFile(hold, 'hold.cjs')}"` }));
    expect(read(home, name)).toContain(change);
  });

  test('keeps a link and a mode', () => {
    const [home, real] = [tempDir(), join(tempDir(), 'real')];
    writeFileSync(real, OLD[name], { mode: 0o600 });
    symlinkSync(real, join(home, name));
    run(args, inHome(home));
    expect(readFileSync(real, 'utf8')).toContain(change);
    expect([readlinkSync(join(home, name)), statSync(real).mode & 0o777]).toEqual([real, 0o600]);
  });
});

test('writers that start together all hold', async () => {
  const home = homeWith({ 'today.json': OLD['today.json'] });
  const settings = { hard: true, top: 4, opener: 'crane', list: 'original' };
  const dates = ['2024-02-01', '2024-02-02', '2024-02-03'];
  const calls = [
    ...Object.entries(settings).map(([key, value]) => ['config', key, String(value)]),
    ...dates.map((date) => ['update', '--add', tempFile(`${date},crane\n`)]),
  ];
  // Each stalls before it replaces its file, so that without a lock all would have read the old one.
  const stall = `const fs = require('node:fs'), { renameSync } = fs;
    fs.renameSync = (...paths) => { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400); renameSync(...paths); };`;
  const options = inHome(home, { NODE_OPTIONS: `--require "${tempFile(stall, 'stall.cjs')}"` });
  await Promise.all(calls.map((args) => start(args, options).ended));
  expect(runJson(['config'], inHome(home))).toEqual(settings);
  expect(
    JSON.parse(read(home, 'today.json'))
      .days.slice(3)
      .map(({ date }) => date),
  ).toEqual(dates);
});

// The first writer stops just before this call, for as long as it takes its lock to go stale and a second to finish.
test.each(['readdirSync', 'writeFileSync', 'fsyncSync', 'renameSync'])(
  'a writer that is suspended at %s loses nothing, and makes no other lose anything',
  (call) => {
    const home = homeWith(OLD);
    const adding = (date) => ['update', '--add', tempFile(`${date},crane\n`)];
    const suspend = `const fs = require('node:fs'), real = fs.${call}, lock = ${JSON.stringify(join(home, 'today.json.lock'))};
      let isDone;
      fs.${call} = (...args) => {
        if (!isDone && fs.existsSync(lock)) {
          isDone = true;
          fs.utimesSync(lock, 0, 0);
          require('node:child_process').execFileSync(process.execPath, ${JSON.stringify([launcher(), ...adding('2024-02-02')])},
            { env: { ...process.env, NODE_OPTIONS: '' }, stdio: 'ignore' });
        }
        return real(...args);
      };`;
    const options = inHome(home, { NODE_OPTIONS: `--require "${tempFile(suspend, 'suspend.cjs')}"` });
    expect(run(adding('2024-02-01'), options).status).toBe(0);
    expect(read(home, 'today.json')).toMatch(/2024-02-01.*2024-02-02/);
    expect(readdirSync(home).sort()).toEqual(Object.keys(OLD).sort());
  },
);

test('config keeps the remark on a setting that it removes or mends', () => {
  const home = homeWith({ 'settings.conf': 'top = 3 # few\nlist = today  # since May\ntop = 4 # more\n' });
  run(['config', 'top', '5'], inHome(home));
  run(['config', '--unset', 'list'], inHome(home));
  expect(read(home, 'settings.conf')).toBe('top = 5 # few\n# since May\n# more\n');
});

test('with room for half a line, the journal stays as it was and the session goes on', () => {
  // `ulimit -f` counts blocks of 512 bytes.
  const journal = `${'#'.repeat(500)}\n`;
  const home = homeWith({ 'journal.txt': journal });
  const call = [process.execPath, launcher(), ...WON_GAME, '--no-cache', '--opener', 'crane', '--json'];
  const { status, stdout, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...call], {
    env: cleanEnv(inHome(home).env),
    input: 'new\nraise bygbb\n',
    encoding: 'utf8',
  });
  expect([status, readdirSync(home), read(home, 'journal.txt')]).toEqual([0, ['journal.txt'], journal]);
  expect(stderr).toContain('Its line is:\n2026-05-01 crane input');
  expect(stdout).toContain('agony');
});

describe('no output goes to a file of ours', () => {
  const TREE = ['tree', '--board', 'raise:bygbb'];

  test.each([
    ['journal.txt', ['sheet', 'crane'], 'journal'],
    ['today.json', TREE, 'lists'],
    ['settings.conf', TREE, 'settings'],
  ])('%s', (name, args, holds) => {
    const home = homeWith(OLD);
    const link = join(tempDir(), 'link');
    symlinkSync(join(home, name), link);
    expect(run([...args, '--out', link], inHome(home))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`holds your ${holds}, and would be overwritten`),
    });
    expect(read(home, name)).toBe(OLD[name]);
  });

  test('even before it is made', () => {
    const home = join(tempDir(), 'new');
    expect(run([...TREE, '--out', join(home, 'today.json')], inHome(home)).status).toBe(2);
    expect(existsSync(home)).toBe(false);
  });

  test('nor by the shell', () => {
    const home = homeWith(OLD);
    const journal = openSync(join(home, 'journal.txt'), 'a');
    const options = { env: cleanEnv(inHome(home).env), stdio: ['ignore', journal, 'pipe'] };
    expect(spawnSync(process.execPath, [launcher(), 'stats'], options).status).toBe(2);
    closeSync(journal);
    expect(read(home, 'journal.txt')).toBe(OLD['journal.txt']);
  });
});

test.runIf(process.platform === 'linux')('a relative XDG folder is ignored', () => {
  const HOME = tempDir();
  const path = (XDG_CONFIG_HOME) => run(['config', '--path'], inHome('', { HOME, XDG_CONFIG_HOME })).stdout;
  expect(path('relative')).toBe(`${HOME}/.config/wordle-solver/settings.conf\n`);
  expect(path('/absolute')).toBe('/absolute/wordle-solver/settings.conf\n');
});
