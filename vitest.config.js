import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/helpers/checked-kernels.ts'],
    env: { WORDLE_SOLVER_ASSERTIONS: '1' },
    setupFiles: ['test/helpers/seed.ts'],
    // Most tests wait for a child process, so no core needs to be kept free.
    maxWorkers: '100%',
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
