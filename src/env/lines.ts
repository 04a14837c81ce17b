const NEWLINE = 0x0a;

/**
 * The stream's lines, in one batch for each chunk read. A line over `maxBytes` comes as undefined,
 * and is never held in memory; `readline` would hold all of it.
 */
export async function* linesOf(
  input: AsyncIterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<(string | undefined)[]> {
  let pieces: Buffer[] = [];
  let size = 0;
  const add = (piece: Buffer) => {
    size += piece.length;
    if (size <= maxBytes) pieces.push(piece);
  };
  const take = () => {
    const line = size <= maxBytes ? Buffer.concat(pieces).toString() : undefined;
    pieces = [];
    size = 0;
    return line;
  };
  for await (const chunk of input) {
    const lines: (string | undefined)[] = [];
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      add(chunk.subarray(from, end));
      lines.push(take());
      from = end + 1;
    }
    add(chunk.subarray(from));
    yield lines;
  }
  if (size > 0) yield [take()];
}
