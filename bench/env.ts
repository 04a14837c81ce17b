import { VectorEnv, WordleEnv } from '../src/env/index.js';
import { type Section, timeOf } from './measure.js';

const GAMES = 4096;
const ROUNDS = 30;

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
  ];
};
