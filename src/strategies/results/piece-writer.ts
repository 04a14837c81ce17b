// Writes text that is made of a few thousand different pieces, millions of times over.
// Building a string for each game would take longer than playing it.

/** Takes a file a part at a time. The part is valid only during the call. */
export type Sink = (bytes: Uint8Array) => void;

/** Text in UTF-8, ready to be copied four bytes at a time. */
export interface Piece {
  size: number;
  quads: number[];
}

export function pieceOf(text: string): Piece {
  // One character a byte, as plain text already is.
  const bytes = /^[\n -~]*$/.test(text) ? text : Buffer.from(text).toString('latin1');
  const quads: number[] = [];
  for (let at = 0; at < bytes.length; at++) {
    if (at % 4 === 0) quads.push(0);
    quads[at >> 2] |= bytes.charCodeAt(at) << (8 * (at % 4));
  }
  return { size: bytes.length, quads };
}

/** Pieces by number, each made on first use. `count` is how many to make room for. */
export class Pieces {
  private readonly known: (Piece | undefined)[];

  constructor(
    count: number,
    private readonly textOf: (key: number) => string,
  ) {
    this.known = new Array(count).fill(undefined);
  }

  of(key: number): Piece {
    return this.known[key] ?? this.make(key);
  }

  private make(key: number): Piece {
    const piece = pieceOf(this.textOf(key));
    this.known[key] = piece;
    return piece;
  }
}

const CHUNK_BYTES = 1 << 18;

export class PieceWriter {
  private view = new DataView(new ArrayBuffer(CHUNK_BYTES));
  private room = CHUNK_BYTES;
  private used = 0;

  constructor(private readonly sink: Sink) {}

  put({ size, quads }: Piece): void {
    if (this.used + size + 3 > this.room) this.makeRoom(size + 3);
    const { view, used } = this;
    for (let at = 0; at < quads.length; at++) view.setInt32(used + at * 4, quads[at], true);
    this.used = used + size;
  }

  flush(): void {
    this.sink(new Uint8Array(this.view.buffer, 0, this.used));
    this.used = 0;
  }

  private makeRoom(size: number): void {
    this.flush();
    if (size <= this.room) return;
    this.view = new DataView(new ArrayBuffer(size));
    this.room = size;
  }
}
