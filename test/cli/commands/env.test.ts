import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { launcher, run, tempDir, tempFile } from '../../helpers/cli.js';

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

test('--everyday accepts common words off the answer list, and no rare ones', () => {
  const [, common, rare] = replies([APPLE, step('aloha'), step('aahed')], ['--everyday']);
  expect([common.reward, rare.error.code]).toEqual([0, 'invalid-word']);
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

/** The replies of `--games`, each with the bytes that follow its line. */
function batchReplies(requests, flags) {
  const input = requests.map((request) => JSON.stringify(request)).join('\n');
  let rest = execFileSync(process.execPath, [launcher(), 'env', '--no-cache', ...flags], { input });
  return requests.map(() => {
    const take = (size) => {
      const bytes = new Uint8Array(rest.subarray(0, size));
      rest = rest.subarray(size);
      return bytes.buffer;
    };
    const { arrays = {}, ...reply } = JSON.parse(Buffer.from(take(rest.indexOf('\n') + 1)).toString());
    return {
      ...reply,
      ...Object.fromEntries(Object.entries(arrays).map(([name, size]) => [name, take(size)])),
    };
  });
}

test('--games plays a batch, with penalties, masks and the expert', () => {
  const lists = ['--answers', tempFile('bat\ncat\nhat\nmat\n'), '--guesses', tempFile('chm\n')];
  const [start, refused, first, mask, over, second] = batchReplies(
    [
      { op: 'reset', secrets: ['mat', 'bat'], extras: ['expert'] },
      { op: 'step', actions: ['bat', 'zzz'] },
      { op: 'step', actions: [[1, 0, 19], 0], extras: ['candidates', 'guess', 'tiles'] },
      { op: 'mask' },
      { op: 'step', actions: ['mat', 'mat'] },
      {
        op: 'step',
        actions: ['chm', null],
        restart: true,
        penalty: 0.5,
        extras: ['prompt', 'guess', 'tiles'],
      },
    ],
    [...lists, '--games', '2', '--hard'],
  );
  expect(start.extras).toEqual({ expert: ['chm', 'chm'] });
  expect(refused.error).toMatchObject({ code: 'invalid-word', message: expect.stringMatching(/^Game 1/) });
  expect([...new Int8Array(first.board, 0, 4)]).toEqual([0, 2, 2, -1]);
  expect(first.info.secret).toEqual({ games: [1], values: ['bat'] });
  expect(first.extras.candidates).toEqual([['cat', 'hat', 'mat'], ['bat']]);
  expect(first.extras).toMatchObject({ guess: ['bat', 'bat'], tiles: ['bgg', 'ggg'] });
  expect(second.extras).toMatchObject({ guess: ['', ''], tiles: ['', ''] });
  // From the lowest bit: bat, cat, chm, hat, mat.
  expect([mask.games, [...new Int32Array(mask.bits)]]).toEqual([
    [0, 1],
    [0b11011, 0b00001],
  ]);
  expect(over.error.code).toBe('game-over');
  expect([...new Float64Array(second.rewards)]).toEqual([-0.5, 0]);
  expect(second.extras.prompt).toEqual([
    expect.stringMatching(/b grey, a green, t green.*Hard mode refuses "chm".*5 guesses left/s),
    expect.stringContaining('6 guesses left'),
  ]);
});

test('--games refuses a field of the wrong kind', () => {
  const bad = [
    { op: 'reset', secrets: 'ab' },
    { op: 'reset', secrets: ['apple'] },
    { op: 'reset', seed: null },
    { op: 'reset', extras: ['constructor'] },
    { op: 'step' },
    { op: 'step', action: 1 },
    ...[{ penalty: -1 }, { penalty: '1' }, { maxRefusals: 0 }, { restart: 1 }].map((field) => ({
      op: 'step',
      actions: [1, 1],
      ...field,
    })),
    { op: 'render', colour: 'yes' },
    { op: 'reset', seeds: [1, 0.5] },
    { op: 'reset', games: [2] },
    { op: 'step', actions: [1, 1], restart: [-1] },
    { op: 'restore' },
    ...[[1], [1, 0, 0, 1e6, ...Array(6).fill(-1)], [1, 0, 0, 0, ...Array(7).fill(0)]].map((game) => ({
      op: 'restore',
      saved: [game, game],
    })),
  ];
  expect(batchReplies(bad, ['--games', '2']).map(({ error }) => error?.code)).toEqual(
    bad.map(() => 'bad-request'),
  );
});
