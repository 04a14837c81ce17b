// The container of the binary data files. In little-endian 32-bit words: "CDNM", the version, the
// number of sections and the length of each. The sections follow, each padded to four bytes.
import { readFileSync } from 'node:fs';
import { plainCause } from '../../support/errors.js';
import { quotedPath } from '../../support/text.js';

const MAGIC = 0x4d4e4443;
const VERSION = 1;

const padded = (length: number): number => Math.ceil(length / 4) * 4;

export function packSections(sections: readonly ArrayBufferView[]): Buffer {
  const header = Uint32Array.of(MAGIC, VERSION, sections.length, ...sections.map((part) => part.byteLength));
  return Buffer.concat(
    [header, ...sections].map(({ buffer, byteOffset, byteLength }) =>
      Buffer.concat([new Uint8Array(buffer, byteOffset, byteLength)], padded(byteLength)),
    ),
  );
}

function unpack(file: Buffer): Buffer[] {
  if (file.length < 12 || file.readUInt32LE(0) !== MAGIC) throw new Error('it is not a Codenames data file');
  const version = file.readUInt32LE(4);
  if (version !== VERSION) throw new Error(`its format is version ${version}, not ${VERSION}`);
  const count = file.readUInt32LE(8);
  let end = 12 + 4 * count;
  const sections = Array.from({ length: count }, (_, at) => {
    const length = file.readUInt32LE(12 + 4 * at);
    const section = file.subarray(end, end + length);
    end += padded(length);
    return section;
  });
  if (end !== file.length) throw new Error('it is damaged');
  return sections;
}

export function readSections(path: string): Buffer[] {
  try {
    return unpack(readFileSync(path));
  } catch (error) {
    throw new Error(`Cannot read ${quotedPath(path)}: ${plainCause(error)}. Install the package again.`);
  }
}

interface ArrayType<Values> {
  new (buffer: ArrayBufferLike, offset: number, length: number): Values;
  BYTES_PER_ELEMENT: number;
}

/** A section's bytes as numbers, without a copy. */
export const asNumbers = <Values>(section: Buffer, Type: ArrayType<Values>): Values =>
  new Type(section.buffer, section.byteOffset, section.length / Type.BYTES_PER_ELEMENT);

/** A word's neighbours by row, each with a value from 0 to 255. */
export type Edges = ReadonlyMap<number, number>;

export function packGraph(edges: readonly Edges[]): Buffer {
  const starts = new Uint32Array(edges.length + 1);
  for (const [row, { size }] of edges.entries()) starts[row + 1] = starts[row] + size;
  const neighbours = Uint16Array.from(edges.flatMap((ofRow) => [...ofRow.keys()]));
  const values = Uint8Array.from(edges.flatMap((ofRow) => [...ofRow.values()]));
  return packSections([starts, neighbours, values]);
}

/** Returns the look-up of a row's edges. */
export function readGraph(path: string): (row: number) => Edges {
  const [startBytes, neighbourBytes, values] = readSections(path);
  const starts = asNumbers(startBytes, Uint32Array);
  const neighbours = asNumbers(neighbourBytes, Uint16Array);
  return (row) => {
    const edges = new Map<number, number>();
    for (let at = starts[row]; at < starts[row + 1]; at++) edges.set(neighbours[at], values[at]);
    return edges;
  };
}
