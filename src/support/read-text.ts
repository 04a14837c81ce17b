import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync } from 'node:fs';
import { readChunk } from './descriptors.js';
import { causeOf, InputError } from './errors.js';
import { quotedPath } from './text.js';

const MAX_MEGABYTES = 50;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const STANDARD_INPUT = 0;

// Bytes 0x80 to 0x9f. Some Node versions decode Windows-1252 as Latin-1, which differs only here.
const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** How messages name a file. `-` is standard input. */
export const sourceName = (path: string): string => (path === '-' ? 'standard input' : quotedPath(path));

/** Undefined past the size limit. Reads in chunks, since a pipe has no size to check first. */
function readBytes(descriptor: number): Buffer | undefined {
  if (fstatSync(descriptor).size > MAX_BYTES) return undefined;
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(1 << 16);
  for (let total = 0; total <= MAX_BYTES; ) {
    const size = readChunk(descriptor, chunk);
    if (size === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, size)));
    total += size;
  }
  return undefined;
}

/** Without a byte-order mark, UTF-16 shows by the small high bytes of alphabetic scripts. */
function utf16Order(bytes: Buffer): 'little' | 'big' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big';
  const sample = bytes.subarray(0, 400);
  const isHighByte = (parity: number) =>
    sample.filter((byte, at) => at % 2 === parity && byte < 7).length > sample.length * 0.4;
  if (isHighByte(1)) return 'little';
  return isHighByte(0) ? 'big' : undefined;
}

function decode(bytes: Buffer): string {
  const order = utf16Order(bytes);
  if (order === 'little') return bytes.toString('utf16le');
  if (order === 'big')
    return Buffer.from(bytes.subarray(0, bytes.length & ~1))
      .swap16()
      .toString('utf16le');
  if (isUtf8(bytes)) return bytes.toString('utf8');
  return bytes
    .toString('latin1')
    .replace(/^ï»¿/, '')
    .replace(/[\u0080-\u009f]/g, (character) => WINDOWS_1252_EXTRAS[character.charCodeAt(0) - 0x80]);
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4000);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
  const controls = sample.match(/[\u0001-\u0008\u000e-\u0019\u001c-\u001f]/g)?.length ?? 0;
  return text.includes('\0') || sample.startsWith('%PDF-') || controls > 2 + sample.length / 50;
}

/**
 * Reads a user's text file, or standard input for `-`, in UTF-8, UTF-16 or Windows-1252.
 * Lines end in `\n`, and byte-order marks are gone. `flag` is the option that named the file.
 */
export function readTextFile(path: string, flag: string): string {
  const name = sourceName(path);
  let bytes: Buffer | undefined;
  try {
    const descriptor = path === '-' ? STANDARD_INPUT : openSync(path, 'r');
    try {
      bytes = readBytes(descriptor);
    } finally {
      if (descriptor !== STANDARD_INPUT) closeSync(descriptor);
    }
  } catch (error) {
    throw new InputError(`Cannot read ${name}: ${causeOf(error)}. Check the path given to ${flag}.`);
  }
  if (!bytes) throw new InputError(`${name} is over ${MAX_MEGABYTES} MB. Give ${flag} a smaller file.`);
  const text = decode(bytes);
  if (looksBinary(text)) {
    throw new InputError(`${name} is a binary file, not text. Save it as plain text or CSV for ${flag}.`);
  }
  // Old DOS tools end a file with Ctrl-Z.
  return text
    .replaceAll('\ufeff', '')
    .replaceAll('\u001a', '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}
