import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { launcher, run, runJson, tempDir, tempFile } from '../../../helpers/cli.js';
import { fixture, someAnswers } from '../../../helpers/evolve.js';
import { openTerminal } from '../../../helpers/terminal.js';

const list = tempFile(someAnswers(16).join('\n'));
const SMALL = ['--answers', list, '--hidden', '32', '--memory', '0.5', '--shard', '8', '--steps', '3'];
const train = (out, ...flags) => ['evolve', 'train', '--out', out, ...flags];
const contents = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);
const logOf = (folder) => parse(readFileSync(join(folder, 'log.csv')), { columns: true, cast: true });

const whole = tempDir();
let result = {};
beforeAll(() => {
  result = runJson(train(whole, ...SMALL, '--generations', '12', '--threads', '1'));
});

test('a run leaves a model that plays as the log says, and a chart', () => {
  const log = logOf(whole);
  expect(log.map((row) => row.generation)).toEqual([...Array(13).keys()]);
  expect([log[0].vocabulary, log[12].vocabulary]).toEqual([8, 16]);
  const { winRate, meanGuesses } = result;
  expect(runJson(['evolve', 'eval', '--model', result.files.model])).toEqual({
    games: 16,
    winRate,
    meanGuesses,
  });
  expect(readFileSync(result.files.chart, 'utf8')).toMatch(
    /^<svg.*Win rate.*from others.*Fitness.*Vocabulary.*Population/s,
  );
});

test('after a kill, --resume on more threads ends in the very same files', async () => {
  const out = tempDir();
  const child = spawn(process.execPath, [launcher(), ...train(out, ...SMALL, '--generations', '12')]);
  const exited = once(child, 'exit');
  while (!existsSync(join(out, 'log.csv')) && child.exitCode === null) await setTimeout(5);
  child.kill('SIGKILL');
  await exited;
  writeFileSync(join(out, `checkpoint.bin.${child.pid}-abc.tmp`), 'half written');
  runJson(train(out, '--resume', '--threads', '3'));
  expect(contents(out)).toEqual(contents(whole));
});

test('a terminal shows each generation, and Ctrl-C leaves a run to resume', async () => {
  const out = tempDir();
  const terminal = openTerminal(train(out, ...SMALL, '--generations', '100000'));
  await terminal.waitFor('1/100000: 8 words, 6 models');
  terminal.type('\u0003');
  expect(await terminal.exited).toBe(130);
  expect(terminal.text()).toContain('go on with --resume');
  const next = logOf(out).length;
  expect(runJson(train(out, '--resume', '--generations', String(next))).generation).toBe(next);
  expect(logOf(out).slice(0, 13)).toEqual(logOf(whole).slice(0, next + 1));
});

test('--minutes ends a run that has no last generation', () => {
  expect(runJson(train(tempDir(), ...SMALL, '--minutes', '0.000001')).generation).toBe(0);
});

test.each([
  ['1, still without varied openers', 'checkpoint-v1.bin', null],
  ['2', 'checkpoint-v2.bin', 1],
])('a checkpoint resumes in format version %s', (_, name, variedWinRate) => {
  const out = tempDir();
  copyFileSync(fixture(name), join(out, 'checkpoint.bin'));
  const resumed = runJson(train(out, '--resume', '--generations', '3'));
  expect(resumed).toMatchObject({ generation: 3, winRate: 1, variedWinRate });
  expect(readFileSync(resumed.files.chart, 'utf8').includes('from others')).toBe(variedWinRate !== null);
});

test.each([
  [SMALL, /earlier run.*--resume.*--force/],
  [['--resume', '--seed', '2'], /began with --seed 1/],
  [['--resume', '--no-imitation'], /began without --no-imitation/],
  [['--resume', '--no-varied-openers'], /began without --no-varied-openers/],
  [['--resume', '--list', 'nyt'], /other words/],
  [['--force', '--memory', '2'], /two models of 2,309 words.*--memory at least 3/],
  [['--force', '--no-evolution', '--no-imitation', '--no-reinforcement'], /Nothing would learn/],
  [['--force', '--answers', tempFile('niños\n')], /a to z/],
  [['--force', '--hard'], /Drop --hard/],
])('%j is refused, and the earlier run stays', (flags, message) => {
  const before = contents(whole);
  const { status, stderr } = run(train(whole, ...flags));
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
  expect(contents(whole)).toEqual(before);
});
