import { encodeWord } from '../../env/encoding.js';
import { type BoardView, encodeBoard } from './features.js';
import { columnsFor, networkKernel, type Workspace, workspaceIn } from './kernel.js';
import {
  EMBEDDING_SIZE,
  FREE_VALUES,
  geneCount,
  type Layer,
  LETTER_VALUES,
  layerLayout,
  type Model,
  type Shape,
} from './model.js';

/** The score of a word that may not be played. Finite, so that differences of scores stay numbers. */
const BARRED = -1e30;

const matrixRow = (matrix: Float32Array, row: number, columns: number): Float32Array =>
  matrix.subarray(row * columns, (row + 1) * columns);

/**
 * The network of one shape and vocabulary inside the kernel, into which any model's genes can be loaded.
 * Boards are added to numbered slots, and then scored together.
 */
export class Network {
  readonly kernel = networkKernel();
  readonly layers: readonly Layer[];
  readonly columns: number;
  readonly space: Workspace;
  /** What each layer takes in, and lastly what the network gives out. */
  readonly activations: readonly Float32Array[];
  /** The place of the first embedding among the weights. */
  readonly embeddingStart: number;
  /** Slots in use. */
  size = 0;
  private scored = 0;

  constructor(
    readonly shape: Shape,
    readonly words: readonly string[],
    slots: number,
  ) {
    const space = workspaceIn(this.kernel, shape, words.length, slots);
    this.layers = layerLayout(shape);
    this.columns = columnsFor(words.length);
    this.space = space;
    this.activations = [space.features, space.firstHidden, space.secondHidden, space.outputs];
    this.embeddingStart = geneCount(shape, 0);
    words.forEach((word, index) => {
      for (const letter of encodeWord(word)) space.weights[this.embeddingAt(index) + letter] = 1;
    });
  }

  static of({ shape, words, genes }: Model, slots: number): Network {
    const network = new Network(shape, words, slots);
    network.load(genes);
    return network;
  }

  embeddingAt(word: number): number {
    return this.embeddingStart + word * EMBEDDING_SIZE;
  }

  load(genes: Float32Array): void {
    const { weights } = this.space;
    weights.set(genes.subarray(0, this.embeddingStart));
    for (let word = 0, gene = this.embeddingStart; word < this.words.length; word++, gene += FREE_VALUES) {
      weights.set(genes.subarray(gene, gene + FREE_VALUES), this.embeddingAt(word) + LETTER_VALUES);
    }
    this.weightsChanged();
  }

  save(genes: Float32Array): void {
    const { weights } = this.space;
    genes.set(weights.subarray(0, this.embeddingStart));
    for (let word = 0, gene = this.embeddingStart; word < this.words.length; word++, gene += FREE_VALUES) {
      genes.set(weights.subarray(this.embeddingAt(word) + LETTER_VALUES, this.embeddingAt(word + 1)), gene);
    }
  }

  weightsChanged(): void {
    const { weights, transposedEmbeddings } = this.space;
    const embeddings = weights.byteOffset + this.embeddingStart * 4;
    this.kernel.transpose(embeddings, transposedEmbeddings.byteOffset, this.columns, EMBEDDING_SIZE);
  }

  clear(): void {
    this.size = this.scored = 0;
  }

  /** Returns the board's slot. */
  add(board: BoardView): number {
    encodeBoard(board, this.shape.length, matrixRow(this.space.features, this.size, this.layers[0].inputs));
    return this.size++;
  }

  /** Scores every word on the boards added since the last call: its embedding's dot product with the output. */
  score(): void {
    const { kernel, space, columns, scored: first } = this;
    const count = this.size - first;
    const address = (matrix: Float32Array, width: number) => matrix.byteOffset + first * width * 4;
    this.layers.forEach(({ inputs, outputs, start }, depth) => {
      const out = address(this.activations[depth + 1], outputs);
      kernel.setLeft(address(this.activations[depth], inputs), count, inputs);
      kernel.multiply(space.weights.byteOffset + start * 4, out, outputs);
      if (depth < this.layers.length - 1) kernel.gate(out, out, count * outputs);
    });
    kernel.setLeft(address(space.outputs, EMBEDDING_SIZE), count, EMBEDDING_SIZE);
    kernel.multiply(space.transposedEmbeddings.byteOffset, address(space.scores, columns), columns);
    for (let slot = first; slot < this.size; slot++) {
      space.scores.fill(BARRED, slot * columns + this.words.length, (slot + 1) * columns);
    }
    this.scored = this.size;
  }

  output(slot: number): Float32Array {
    return matrixRow(this.space.outputs, slot, EMBEDDING_SIZE);
  }

  scores(slot: number): Float32Array {
    return matrixRow(this.space.scores, slot, this.columns);
  }

  /** Rules out a word that was played already. One from beyond the vocabulary has no score. */
  bar(slot: number, word: number): void {
    if (word < this.words.length) this.space.scores[slot * this.columns + word] = BARRED;
  }

  closestWord(slot: number): number {
    return this.kernel.placeOfLargest(this.space.scores.byteOffset + slot * this.columns * 4, this.columns);
  }
}
