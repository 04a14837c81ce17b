import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, tempFile } from './cli.js';

export const ANSWERS = readFileSync(join(root, 'data/nyt/answers.txt'), 'utf8').trim().split('\n');

/** No word of it tells any two others apart, so games on it can be counted by hand. */
export const ATCH = ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch'];

/** A list of about 100 words, for tests that need real words but not the time of all. */
export const SAMPLE = ANSWERS.filter((_, at) => at % 23 === 0);

export const listFile = (words, name?) => tempFile(`${words.join('\n')}\n`, name);

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
