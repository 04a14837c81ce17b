import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { readChunk } from '../support/descriptors.js';
import { InputError, plainCause } from '../support/errors.js';
import { packagePath } from '../support/paths.js';
import { quoted, quotedPath } from '../support/text.js';
import type * as Decoder from './decode.js';

const MAX_MEGABYTES = 50;

/** How messages name a file. `-` is standard input. */
export const sourceName = (path: string): string => (path === '-' ? 'standard input' : quotedPath(path));

/** Reads in chunks, since a pipe has no size to check first. `flag` is the option that named the file. */
export function readBytes(path: string, flag: string): Buffer {
  const name = sourceName(path);
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(1 << 16);
  let descriptor = 0;
  try {
    if (path !== '-') descriptor = openSync(path, 'r');
    for (let total = 0, size = 0; total <= MAX_MEGABYTES * 2 ** 20; total += size) {
      size = readChunk(descriptor, chunk);
      if (size === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, size)));
    }
  } catch (error) {
    throw new InputError(`Cannot read ${name}: ${plainCause(error)}. Check the path given to ${flag}.`);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
  throw new InputError(`${name} is over ${MAX_MEGABYTES} MB. Give ${flag} a smaller file.`);
}

/** `isShared`: the options are for several files, so one that they do not suit is read without them. */
export type TextOptions = { encoding?: string; isShared?: boolean };

/** Lines end in `\n`. Byte-order marks are gone, as is the Ctrl-Z with which DOS ends a file. */
export function textOf(bytes: Buffer, name: string, { encoding: given, isShared }: TextOptions = {}) {
  const { decode }: typeof Decoder = createRequire(import.meta.filename)(packagePath('dist/cli/decode.cjs'));
  const read = decode(bytes, given, isShared);
  if (!read && given !== undefined)
    throw new InputError(
      `There is no encoding ${quoted(given)}. Give \`encoding\` one such as windows-1251.`,
    );
  if (!read || /^%PDF-|\0/.test(read.text))
    throw new InputError(`${name} is a binary file, not text. Save it as plain text or CSV, in UTF-8.`);
  const text = read.text.replaceAll('\u001a', '').replace(/\ufeff|(?<!\r)\r+(?=\n)/g, '');
  const note = `${name}: read as ${read.encoding}. If letters look wrong, give \`encoding\` or save it as UTF-8.`;
  return { text: text.replaceAll('\r', '\n'), notes: read.isGuess && /\P{ASCII}/u.test(text) ? [note] : [] };
}
