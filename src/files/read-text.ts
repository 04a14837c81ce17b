// Step 1 of reading a user's file: its bytes, and their text.
import { isUtf8 } from 'node:buffer';
import { closeSync, openSync } from 'node:fs';
import { readChunk } from '../support/descriptors.js';
import { InputError, plainCause } from '../support/errors.js';
import { iconv, jschardet } from '../support/on-first-use.cjs';
import { quoted, quotedPath } from '../support/text.js';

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

// Among all the encodings that it knows, the detector takes short lists for rare ones, and even among
// the common ones it takes a Spanish ñ for Windows-1250's ń.
const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'];
const WINDOWS = ['cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256'];
const includeEncodings = [...UNICODE, ...WINDOWS, 'koi8-r', 'cp932', 'cp949', 'gb18030'];

/** Byte-order marks, and the Ctrl-Z with which DOS ends a file. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: removing it is the purpose
const FILE_MARKS = /[\ufeff\u001a]/g;
/** A file that was converted twice ends its lines in `\r\r\n`. */
const LINE_END = /\r(?:\r{0,2}\n)?/g;

/** Replacing millions of line ends in one call would take ten times the text's memory. */
const SOME_LINES = /\r[\s\S]{0,100000}\r{0,3}\n?/g;

/** Empty for binary data. The detector is slow, and takes a list that starts with MZEES for a program. */
export function detectEncoding(bytes: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  return jschardet().chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? '';
}

function decode(bytes: Buffer, encoding: string): string | undefined {
  if (encoding === 'utf-8') return bytes.toString();
  return iconv().encodingExists(encoding) ? iconv().decode(bytes, encoding) : undefined;
}

/** Lines end in `\n`. `name` is how messages name the file. */
export function decodeText(bytes: Buffer, name: string, { encoding: given, isShared }: TextOptions = {}) {
  if (given !== undefined && !iconv().encodingExists(given))
    throw new InputError(
      `There is no encoding ${quoted(given)}. Give \`encoding\` one such as windows-1251.`,
    );
  const detected = detectEncoding(bytes).replace(/-sig$/i, '');
  const isUnicode = detected.toLowerCase().startsWith('utf');
  const encoding = isUnicode && isShared ? detected : (given ?? detected);
  const text = decode(bytes, encoding);
  if (text === undefined || text.includes('\0') || text.startsWith('%PDF-'))
    throw new InputError(`${name} is a binary file, not text. Save it as plain text or CSV, in UTF-8.`);
  const guessed = `${name}: read as ${encoding}. If letters look wrong, give \`encoding\` or save it as UTF-8.`;
  return {
    text: text.replace(FILE_MARKS, '').replace(SOME_LINES, (lines) => lines.split(LINE_END).join('\n')),
    notes: isUnicode || given !== undefined ? [] : [guessed],
  };
}
