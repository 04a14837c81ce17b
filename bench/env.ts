import { spawnSync } from 'node:child_process';
import { VectorEnv, WordleEnv } from '../src/env/index.js';
import { packagePath } from '../src/support/paths.js';
import { withCommas } from '../src/support/text.js';
import { commandLine, type Result, runProcess, type Section, timeOf } from './measure.js';

const GAMES = 4096;
const ROUNDS = 30;

const PYTHON_SPEED_UP = 20;

/** It takes the `python` of the PATH. */
function inPython(): Result[] {
  if (spawnSync('python', ['-c', 'import gymnasium']).status !== 0)
    return [{ work: 'make_vec', measured: 'skipped: no python with Gymnasium' }];
  const { stdout } = runProcess(
    [packagePath('python', 'bench.py'), process.execPath, ...commandLine([])],
    'python',
  );
  return stdout
    .trim()
    .split('\n')
    .map((line) => {
      const { work, single, vector }: { work: string; single: number; vector: number } = JSON.parse(line);
      const [before, now, times] = [single, vector, vector / single].map((rate) =>
        withCommas(Math.round(rate)),
      );
      return {
        work: `make_vec, ${work}`,
        measured: `${now} steps/s of CPU, ${times} x one WordleEnv's ${before}`,
        target: `${PYTHON_SPEED_UP} x`,
        met: vector >= PYTHON_SPEED_UP * single,
      };
    });
}

/** Both play the same random words, drawn beforehand. */
export const bench: Section = () => {
  const vector = new VectorEnv({ count: GAMES });
  const single = new WordleEnv();
  vector.reset({ seed: 1 });
  single.reset({ seed: 1 });
  const rounds = Array.from({ length: ROUNDS }, () => vector.sampleActions());
  const millionsASecond = (play: (actions: Int32Array) => void) =>
    (GAMES * ROUNDS) / timeOf(() => rounds.forEach(play)) / 1000;

  const batched = millionsASecond((actions) => vector.step(actions));
  const looped = millionsASecond((actions) => {
    for (const action of actions) if (single.step(action).terminated) single.reset();
  });
  return [
    { work: 'WordleEnv in a loop', measured: `${looped.toFixed(2)} M steps/s` },
    {
      work: `VectorEnv, ${GAMES} games`,
      measured: `${batched.toFixed(1)} M steps/s, ${(batched / looped).toFixed(0)} x`,
      target: '10 x, or 10 M',
      met: batched >= 10 * looped || batched >= 10,
    },
    ...inPython(),
  ];
};
