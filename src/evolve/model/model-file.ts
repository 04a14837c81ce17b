import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { MAX_LENGTH, MIN_LENGTH } from '../../rules/word.js';
import { InputError, plainCause } from '../../support/errors.js';
import { dataPath } from '../../support/paths.js';
import { quotedPath } from '../../support/text.js';
import { writeFileAtomic } from '../../support/write-file.js';
import { COLUMN_STEP } from './kernel.js';
import { geneCount, MAX_HIDDEN, MAX_VOCABULARY, type Model } from './model.js';

// A file is a line that names its kind and version, a line of JSON, the genes as
// little-endian 32-bit floats, and a CRC-32 of all that.
const TITLE = /^wordle-solver (model|checkpoint) (\d{1,6})\n/;
const MAX_TITLE_BYTES = 40;
const CHECKSUM_BYTES = 4;

export interface FileFormat<Header> {
  readonly kind: 'model' | 'checkpoint';
  /** The one that is written. `header` reads the earlier ones too. */
  readonly version: number;
  readonly header: v.GenericSchema<unknown, Header>;
  geneCount(header: Header): number;
  /** Ends each message about a file that cannot be used. */
  readonly fix: string;
}

/** Builds the file in `scratch` if it fits there, which saves a copy of the genes. */
export function pack<Header>(
  format: FileFormat<Header>,
  header: Header,
  genes: Float32Array,
  scratch?: Float32Array,
): Buffer {
  const text = Buffer.from(`wordle-solver ${format.kind} ${format.version}\n${JSON.stringify(header)}\n`);
  const end = text.length + genes.byteLength;
  const size = end + CHECKSUM_BYTES;
  const file =
    scratch && scratch.byteLength >= size
      ? Buffer.from(scratch.buffer, scratch.byteOffset, size)
      : Buffer.alloc(size);
  file.set(text);
  file.set(new Uint8Array(genes.buffer, genes.byteOffset, genes.byteLength), text.length);
  file.writeUInt32LE(crc32(file.subarray(0, end)), end);
  return file;
}

/** Undefined if the title is not ours, in which case the rest, of whatever size, is not read. */
function readIfTitled(path: string): Buffer | undefined {
  const descriptor = openSync(path, 'r');
  try {
    const start = Buffer.alloc(MAX_TITLE_BYTES);
    const size = readSync(descriptor, start);
    if (!TITLE.test(start.toString('latin1'))) return undefined;
    return Buffer.concat([start.subarray(0, size), readFileSync(descriptor)]);
  } finally {
    closeSync(descriptor);
  }
}

function parseHeader<Header>(format: FileFormat<Header>, text: string): Header | undefined {
  try {
    return v.parse(format.header, JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function unpack<Header>(
  format: FileFormat<Header>,
  path: string,
): { header: Header; genes: Float32Array } {
  const refusal = (cause: string, fix = format.fix) =>
    new InputError(`Cannot use ${quotedPath(path)}: ${cause}. ${fix}`);
  let file: Buffer | undefined;
  try {
    file = readIfTitled(path);
  } catch (error) {
    throw refusal(plainCause(error));
  }
  const [title, kind, version] = file?.toString('latin1', 0, MAX_TITLE_BYTES).match(TITLE) ?? [];
  if (!file || !title) throw refusal(`it is not a wordle-solver ${format.kind}`);
  if (kind !== format.kind) throw refusal(`it is a ${kind}, not a ${format.kind}`);
  if (Number(version) < 1 || Number(version) > format.version) {
    throw refusal(
      `it has format version ${version}, and this program reads up to version ${format.version}`,
      'Update wordle-solver.',
    );
  }
  const end = file.length - CHECKSUM_BYTES;
  if (crc32(file.subarray(0, end)) !== file.readUInt32LE(end)) throw refusal('it is cut short or damaged');

  const start = file.indexOf('\n', title.length) + 1;
  const header = parseHeader(format, file.toString('utf8', title.length, start));
  if (!header || format.geneCount(header) * Float32Array.BYTES_PER_ELEMENT !== end - start) {
    throw refusal(`its header does not describe a ${format.kind} of this size`);
  }
  const genes = new Float32Array(format.geneCount(header));
  new Uint8Array(genes.buffer).set(file.subarray(start, end));
  if (!genes.every(Number.isFinite)) throw refusal('some of its weights are not numbers');
  return { header, genes };
}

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
  fix: 'Give `model` the model.bin of "evolve train", or a file from "evolve teach".',
};

export function writeModel(path: string, { shape, words, genes }: Model): void {
  writeFileAtomic(path, pack(MODEL, { hidden: shape.hidden, words }, genes));
}

export function readModel(path = SHIPPED_MODEL): Model {
  const { header, genes } = unpack(MODEL, path);
  return { shape: { length: header.words[0].length, hidden: header.hidden }, words: header.words, genes };
}
