import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Decoder from './decode.js';
import { readChunk } from './descriptors.js';
import { causeOf, InputError } from './errors.js';
import { packagePath } from './paths.js';
import { quoted, quotedPath } from './text.js';

const MAX_MEGABYTES = 50;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** How messages name a file. `-` is standard input. */
export const sourceName = (path: string): string => (path === '-' ? 'standard input' : quotedPath(path));

/** Reads in chunks, since a pipe has no size to check first. `flag` is the option that named the file. */
export function readBytes(path: string, flag: string): Buffer {
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(1 << 16);
  let descriptor = 0;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    for (let total = fstatSync(descriptor).size > MAX_BYTES ? Infinity : 0; total <= MAX_BYTES; ) {
      const size = readChunk(descriptor, chunk);
      if (size === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, size)));
      total += size;
    }
  } catch (error) {
    throw new InputError(
      `Cannot read ${sourceName(path)}: ${causeOf(error)}. Check the path given to ${flag}.`,
    );
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
  throw new InputError(`${sourceName(path)} is over ${MAX_MEGABYTES} MB. Give ${flag} a smaller file.`);
}

const decoder = (): typeof Decoder =>
  createRequire(import.meta.filename)(packagePath('dist', 'cli', 'decode.cjs'));

export interface TextOptions {
  encoding?: string;
  /** The options are for several files, so one that they do not suit is read without them. */
  isShared?: boolean;
}

/** Lines end in `\n`. Byte-order marks are gone, as is the Ctrl-Z with which DOS ends a file. */
export function textOf(bytes: Buffer, name: string, { encoding: given, isShared }: TextOptions = {}) {
  // UTF-8 skips the detector, which is slow to load. Zero bytes are valid there, but mean UTF-16.
  const needsNoDecoder = (given === undefined || isShared) && isUtf8(bytes) && !bytes.includes(0);
  const read = needsNoDecoder
    ? { text: bytes.toString(), encoding: 'utf-8' }
    : decoder().decode(bytes, given);
  if (!read && given !== undefined)
    throw new InputError(`There is no encoding ${quoted(given)}. Give --encoding one such as windows-1251.`);
  if (!read || /^%PDF-|\0/.test(read.text))
    throw new InputError(`${name} is a binary file, not text. Save it as plain text or CSV, in UTF-8.`);
  const text = read.text.replaceAll('\u001a', '').replace(/\ufeff|(?<!\r)\r+(?=\n)/g, '');
  const note = `${name}: read as ${read.encoding}. If letters look wrong, give --encoding or save it as UTF-8.`;
  return { text: text.replaceAll('\r', '\n'), notes: given || /^utf/i.test(read.encoding) ? [] : [note] };
}

export const readTextFile = (path: string, flag: string, options?: TextOptions): string =>
  textOf(readBytes(path, flag), sourceName(path), options).text;
