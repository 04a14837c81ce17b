import { packSections, readSections, viewOf } from './sections.js';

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
  const starts = viewOf(startBytes, Uint32Array);
  const neighbours = viewOf(neighbourBytes, Uint16Array);
  return (row) => {
    const edges = new Map<number, number>();
    for (let at = starts[row]; at < starts[row + 1]; at++) edges.set(neighbours[at], values[at]);
    return edges;
  };
}
