import { expect, test, vi } from 'vitest';
import { WorkerPool } from '../../src/support/worker-pool.js';

test('threads that cannot start fail the task, and not the host program', async () => {
  const pool = new WorkerPool('absent', undefined, 2);
  // With no task yet, nothing but the pool can take the error.
  await vi.waitFor(() => expect(pool.pool.threads).toHaveLength(0), 60_000);
  await expect(pool.run('anything')).rejects.toThrow('absent.cjs');
  await pool.close();
});
