import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { geneCount, randomise } from '../../src/evolve/model/model.js';
import { taskRunner } from '../../src/evolve/training/nursery.js';
import { Evolution } from '../../src/evolve/training/run.js';
import { DEFAULT_CHOICES } from '../../src/evolve/training/settings.js';
import { Random } from '../../src/support/random.js';
import { root } from './cli.js';

export const listOf = (part) =>
  readFileSync(join(root, 'data', 'nyt', `${part}.txt`), 'utf8')
    .trimEnd()
    .split('\n');

export const someAnswers = (count) => new Random(1).shuffled(listOf('answers')).slice(0, count);

export const fixture = (name) => join(root, 'test', 'fixtures', 'evolve', name);

export function randomModel(words, hidden = 32) {
  const shape = { length: words[0].length, hidden };
  const model = { shape, words, genes: new Float32Array(geneCount(shape, words.length)) };
  randomise(model, new Random(5));
  return model;
}

/** A small run on this thread. */
export async function runOf(generations, choices) {
  const run = new Evolution({
    ...DEFAULT_CHOICES,
    hidden: 32,
    memory: 0.5,
    words: someAnswers(32),
    ...choices,
  });
  const raise = taskRunner(run.settings, run.population.memory);
  while (run.history.length <= generations) await run.advance(raise);
  return run;
}
