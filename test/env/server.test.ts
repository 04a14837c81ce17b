import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { launcher, run, tempDir, tempFile } from '../support/cli.js';

function replies(lines, flags = []) {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n');
  const { status, stdout, stderr } = run(['env', ...flags], { input });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const step = (action) => ({ op: 'step', action });
const APPLE = { op: 'reset', secret: 'apple' };

test('a game, with each refusal on the way', () => {
  const all = replies(
    [
      step('opens'),
      APPLE,
      step([14, 15, 4, 13, 18]),
      step('zzzzz'),
      step('crane'),
      { op: 'reset', secret: 'zzzzz' },
      step('apple'),
      step('apple'),
    ],
    ['--hard', '--reward', 'shaped'],
  );
  expect(all.map((reply) => reply.error?.code ?? reply.terminated ?? reply.info)).toEqual([
    'game-over',
    {},
    false,
    'invalid-word',
    'hard-mode',
    'invalid-word',
    true,
    'game-over',
  ]);
  expect(all[2].reward).toBeCloseTo(0.2);
  expect(all[6].observation.board.slice(0, 2)).toEqual([
    [0, 2, 1, 0, 0],
    [2, 2, 2, 2, 2],
  ]);
});

test('bad lines get an error each, and the game goes on', () => {
  const bad = [
    'hello',
    '{"op":',
    'null',
    '[]',
    '{}',
    { op: 'constructor' },
    { op: 'step' },
    step(null),
    step({ length: 5 }),
    { op: 'reset', seed: -1 },
    { op: 'reset', seed: '1' },
    { op: 'reset', sead: 1 },
    step('a'.repeat(300_000)),
  ];
  const all = replies([
    `\ufeff${JSON.stringify(APPLE)}\r`,
    '',
    ...bad,
    step([{ toString: 1 }]),
    step('apple'),
  ]);
  expect(all.slice(1, -1).map(({ error }) => error.code)).toEqual([
    ...bad.map(() => 'bad-request'),
    'invalid-word',
  ]);
  expect(all.at(-1).reward).toBe(1);
});

test('spaces, mask, sample and render', () => {
  const [spaces, , , mask, sample, render] = replies(
    [
      { op: 'spaces' },
      { op: 'reset', secret: 'dog' },
      step('owl'),
      { op: 'mask' },
      { op: 'sample' },
      { op: 'render' },
    ],
    ['--answers', tempFile('owl\ndog\ncat\n'), '--hard'],
  );
  expect(spaces).toMatchObject({ words: ['cat', 'dog', 'owl'], actionSpace: { n: 3, shape: [3] } });
  expect(mask).toEqual({ mask: [0, 1, 1] });
  expect([1, 2]).toContain(sample.action);
  expect(render.text).toContain('(O) W  L');
});

test('each reply comes before the next request is sent', async () => {
  const server = spawn(process.execPath, [launcher(), 'env']);
  const lines = createInterface({ input: server.stdout });
  server.stdin.write(`${JSON.stringify(APPLE)}\n`);
  await once(lines, 'line');
  server.stdin.write(`${JSON.stringify(step('apple'))}\n`);
  expect(JSON.parse((await once(lines, 'line'))[0]).reward).toBe(1);
  server.stdin.end();
  expect((await once(server, 'exit'))[0]).toBe(0);
});

test('--export-words writes a word a line, but never over its own list', () => {
  const list = tempFile('opens\napple\n');
  const out = join(tempDir(), 'encoded.txt');
  expect(run(['env', '--answers', list, '--export-words', out]).status).toBe(0);
  expect(readFileSync(out, 'utf8')).toBe('0 15 15 11 4\n14 15 4 13 18\n');
  expect(run(['env', '--answers', list, '--export-words', list]).status).toBe(2);
  expect(readFileSync(list, 'utf8')).toBe('opens\napple\n');
});
