import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InputError, NoFitError } from '../../src/support/errors.js';
import { WorkerPool } from '../../src/support/worker-pool.js';
import { root, tempFile } from '../helpers/cli.js';

vi.mock('../../src/support/paths.js', () => ({ workerPath: (path) => path }));

const source = (name) => JSON.stringify(join(root, 'src/support', name));

const WORKER = tempFile(
  `require(${JSON.stringify(join(root, 'node_modules/tsx/dist/cjs/index.cjs'))});
  const errors = { Error, ...require(${source('errors.ts')}) };
  const { serveTasks, workerSetup } = require(${source('worker-setup.ts')});
  const fail = (kind) => { throw new errors[kind]('It went wrong.'); };
  if (workerSetup()) fail(workerSetup());
  serveTasks({
    fail,
    spin(started) {
      Atomics.store(started, 0, 1);
      for (;;) Atomics.add(started, 1, 1);
    },
  });`,
  'worker.cjs',
);

function open(path, setup, signal) {
  const pool = new WorkerPool(path, setup, 2, signal);
  onTestFinished(() => pool.close());
  return pool;
}

test('threads that cannot start fail their tasks, and not the host program', async () => {
  const pool = open(join(root, 'absent.cjs'));
  await Promise.all([1, 2, 3].map(() => expect(pool.run('anything')).rejects.toThrow('absent.cjs')));
});

test.each([Error, InputError, NoFitError].map((kind) => [kind.name, kind]))(
  '%s keeps its class, from a task or from the start of a thread',
  async (name, kind) => {
    for (const run of [() => open(WORKER).run('fail', name), () => open(WORKER, name).run('fail')]) {
      const error = await run().catch((thrown) => thrown);
      expect([error.constructor, error.message]).toEqual([kind, 'It went wrong.']);
    }
  },
);

test('an abort rejects a busy task and any later one, and closing stops the thread', async () => {
  const controller = new AbortController();
  const pool = open(WORKER, undefined, controller.signal);
  const counters = new Int32Array(new SharedArrayBuffer(8));
  const spinning = pool.run('spin', counters);
  await vi.waitFor(() => expect(Atomics.load(counters, 0)).toBe(1), 60_000);
  controller.abort(new Error('Enough.'));
  await expect(spinning).rejects.toThrow('Enough.');
  await expect(pool.run('spin', counters)).rejects.toThrow('Enough.');
  await pool.close();
  const turns = Atomics.load(counters, 1);
  Atomics.wait(counters, 0, 1, 20);
  expect(Atomics.load(counters, 1)).toBe(turns);
});

test('a closed pool starts no thread', async () => {
  const pool = open(WORKER);
  await pool.close();
  await expect(pool.run('fail', 'Error')).rejects.toThrow('stopped');
});
