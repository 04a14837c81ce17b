import * as v from 'valibot';
import { MAX_LENGTH, MIN_LENGTH } from '../../game/word.js';
import { dataPath } from '../../support/paths.js';
import { writeFileAtomic } from '../../support/write-file.js';
import { COLUMN_STEP } from '../model/kernel.js';
import { geneCount, MAX_HIDDEN, MAX_VOCABULARY, type Model } from '../model/model.js';
import { type FileFormat, pack, unpack } from './container.js';

export const SHIPPED_MODEL = dataPath('network', 'model.bin');

export const wholeNumber = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const hiddenUnits = v.pipe(wholeNumber(COLUMN_STEP, MAX_HIDDEN), v.multipleOf(COLUMN_STEP));

export const vocabulary = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[a-z]+$/), v.minLength(MIN_LENGTH), v.maxLength(MAX_LENGTH))),
  v.minLength(1),
  v.maxLength(MAX_VOCABULARY),
  v.check(
    (words) => new Set(words).size === words.length && words.every((word) => word.length === words[0].length),
  ),
);

const MODEL: FileFormat<{ hidden: number; words: readonly string[] }> = {
  kind: 'model',
  version: 1,
  header: v.object({ hidden: hiddenUnits, words: vocabulary }),
  geneCount: ({ hidden, words }) => geneCount({ length: words[0].length, hidden }, words.length),
  fix: 'Give --model the model.bin of "evolve train", or a file from "evolve teach".',
};

export function writeModel(path: string, { shape, words, genes }: Model): void {
  writeFileAtomic(path, pack(MODEL, { hidden: shape.hidden, words }, genes));
}

export function readModel(path = SHIPPED_MODEL): Model {
  const { header, genes } = unpack(MODEL, path);
  return { shape: { length: header.words[0].length, hidden: header.hidden }, words: header.words, genes };
}
