import { encodeWord } from '../../env/encoding.js';
import type { Random } from '../../support/random.js';
import { EMBEDDING_SIZE, LETTER_VALUES } from './model.js';
import type { Network } from './network.js';

const MEAN_KEEP = 0.9;
const SQUARE_KEEP = 0.99;

/** The length to which `tie` draws a word's free values. */
export const TIED_LENGTH = 2;

interface Term {
  slot: number;
  word: number;
  amount: number;
}

/** Gradient steps on a network. `favour` and `tie` each add a term to the loss. */
export class Learner {
  private readonly hasChances = new Set<number>();
  private favoured: Term[] = [];
  private tied: Term[] = [];
  private steps = 0;

  constructor(private readonly network: Network) {
    const { space, words, columns } = network;
    for (const buffer of [
      'gradient',
      'gradientMeans',
      'gradientSquares',
      'sharedMeans',
      'sharedSquares',
    ] as const)
      space[buffer].fill(0);
    for (const [place, word] of words.entries()) {
      for (const [at, letter] of encodeWord(word).entries())
        space.spellings[(at * LETTER_VALUES + letter) * columns + place] = 1;
    }
  }

  /** Draws a word by the network's chances. */
  sample(slot: number, random: Random): number {
    return this.network.kernel.placeAtChance(this.chancesAt(slot), this.network.columns, random.fraction());
  }

  /** Adds -amount × log(chance), where the chances are a softmax of the slot's scores. */
  favour(slot: number, word: number, amount: number): void {
    this.favoured.push({ slot, word, amount });
  }

  /** Adds amount × half the squared distance from the word's free values to the output's, once scaled. */
  tie(slot: number, word: number, amount: number): void {
    this.tied.push({ slot, word, amount });
  }

  /** Adds the gradient of the terms so far to the workspace's, and forgets them. */
  backpropagate(): void {
    const { kernel, space, columns, size, layers, activations, embeddingStart } = this.network;
    this.turnChancesIntoSlopes();
    let [slopes, earlier] = [space.slopes.byteOffset, space.earlierSlopes.byteOffset];
    kernel.setLeft(space.chances.byteOffset, size, columns);
    kernel.addTransposedProduct(
      space.outputs.byteOffset,
      space.gradient.byteOffset + embeddingStart * 4,
      EMBEDDING_SIZE,
    );
    kernel.multiply(space.weights.byteOffset + embeddingStart * 4, slopes, EMBEDDING_SIZE);
    for (const term of this.tied.splice(0)) this.addTieSlopes(term);
    for (let at = embeddingStart; at < space.gradient.length; at += EMBEDDING_SIZE) {
      space.gradient.fill(0, at, at + LETTER_VALUES);
    }
    for (let depth = layers.length - 1; depth >= 0; depth--) {
      const { inputs, outputs, start } = layers[depth];
      kernel.setLeft(activations[depth].byteOffset, size, inputs);
      kernel.addTransposedProduct(slopes, space.gradient.byteOffset + start * 4, outputs);
      if (depth === 0) break;
      kernel.transpose(
        space.weights.byteOffset + start * 4,
        space.transposedLayer.byteOffset,
        inputs,
        outputs,
      );
      kernel.setLeft(slopes, size, outputs);
      kernel.multiply(space.transposedLayer.byteOffset, earlier, inputs);
      kernel.gate(earlier, activations[depth].byteOffset, size * inputs);
      [slopes, earlier] = [earlier, slopes];
    }
  }

  /** Moves the weights down the gradient, by Adam. */
  descend(rate: number): void {
    const { weights, gradient, gradientMeans, gradientSquares } = this.network.space;
    this.steps++;
    this.descendBySpelling(rate);
    this.adamStep([weights, gradient, gradientMeans, gradientSquares], rate);
    this.network.weightsChanged();
  }

  /**
   * All words with the same letter in a position take one step together, down the sum of their gradients.
   * So what a board teaches about one word carries over to its like, and to boards that training never shows.
   */
  private descendBySpelling(rate: number): void {
    const { kernel, space, shape, columns, embeddingStart } = this.network;
    const { spellings, sharedStep, sharedGradient, sharedMeans, sharedSquares } = space;
    const embeddingsIn = (buffer: Float32Array) => buffer.byteOffset + embeddingStart * 4;
    kernel.setLeft(spellings.byteOffset, shape.length * LETTER_VALUES, columns);
    kernel.multiply(embeddingsIn(space.gradient), sharedGradient.byteOffset, EMBEDDING_SIZE);
    this.adamStep([sharedStep.fill(0), sharedGradient, sharedMeans, sharedSquares], rate);
    kernel.addTransposedProduct(sharedStep.byteOffset, embeddingsIn(space.weights), EMBEDDING_SIZE);
  }

  private adamStep([weights, gradient, means, squares]: readonly Float32Array[], rate: number): void {
    this.network.kernel.adamStep(
      weights.byteOffset,
      gradient.byteOffset,
      means.byteOffset,
      squares.byteOffset,
      weights.length,
      (rate * Math.sqrt(1 - SQUARE_KEEP ** this.steps)) / (1 - MEAN_KEEP ** this.steps),
      MEAN_KEEP,
      SQUARE_KEEP,
    );
  }

  private addTieSlopes({ slot, word, amount }: Term): void {
    const { weights, gradient, slopes } = this.network.space;
    const output = this.network.output(slot);
    const embedding = this.network.embeddingAt(word);
    let squares = Number.EPSILON;
    let overlap = 0;
    for (let at = LETTER_VALUES; at < EMBEDDING_SIZE; at++) {
      squares += output[at] * output[at];
      overlap += output[at] * weights[embedding + at];
    }
    const scale = TIED_LENGTH / Math.sqrt(squares);
    for (let at = LETTER_VALUES; at < EMBEDDING_SIZE; at++) {
      gradient[embedding + at] += amount * (weights[embedding + at] - scale * output[at]);
      // Only a turn of the output helps, since the scaling undoes any stretch.
      slopes[slot * EMBEDDING_SIZE + at] +=
        amount * scale * ((overlap / squares) * output[at] - weights[embedding + at]);
    }
  }

  private chancesAt(slot: number): number {
    const { kernel, space, columns } = this.network;
    const offset = slot * columns * 4;
    if (!this.hasChances.has(slot)) {
      kernel.softmax(space.scores.byteOffset + offset, space.chances.byteOffset + offset, columns);
      this.hasChances.add(slot);
    }
    return space.chances.byteOffset + offset;
  }

  /** The loss's slope along a score is the word's chance times the slot's total amount, less its own. */
  private turnChancesIntoSlopes(): void {
    const { kernel, space, columns, size } = this.network;
    const totals = new Float64Array(size);
    for (const { slot, amount } of this.favoured) totals[slot] += amount;
    for (let slot = 0; slot < size; slot++) kernel.scale(this.chancesAt(slot), columns, totals[slot]);
    for (const { slot, word, amount } of this.favoured) space.chances[slot * columns + word] -= amount;
    this.favoured = [];
    this.hasChances.clear();
  }
}
