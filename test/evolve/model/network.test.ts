import { expect, test } from 'vitest';
import { boardView, encodeBoard, featureCount } from '../../../src/evolve/model/features.js';
import { Learner, TIED_LENGTH } from '../../../src/evolve/model/learner.js';
import { Network } from '../../../src/evolve/model/network.js';
import { parseBoard } from '../../../src/notation/parse-board.js';
import { Random } from '../../../src/support/random.js';
import { randomModel, someAnswers } from '../../helpers/evolve.js';

const HIDDEN = 64;
// More words than one strip of the kernel, and not a whole number of strips.
const model = randomModel(someAnswers(37), HIDDEN);
const boards = ['', 'speed:ybyyb', 'raise:bygbb clone:bbbyb'].map((rows) =>
  boardView(rows ? parseBoard(rows) : []),
);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (a, b) => sum(Array.from(a, (value, at) => value * b[at]));

/** The model in plain double-precision arithmetic. */
function plainPass(genes, board) {
  const features = new Float32Array(featureCount(5));
  encodeBoard(board, 5, features);
  let output = [...features];
  let start = 0;
  for (const [depth, width] of [HIDDEN, HIDDEN, 64].entries()) {
    const next = new Array(width).fill(0);
    for (const [row, input] of output.entries()) {
      if (input !== 0)
        for (let unit = 0; unit < width; unit++) next[unit] += input * genes[start + row * width + unit];
    }
    start += output.length * width;
    output = depth < 2 ? next.map((value) => Math.max(value, 0)) : next;
  }
  const embeddings = model.words.map((word, at) => [
    ...[...'abcdefghijklmnopqrstuvwxyz'].map((letter) => Number(word.includes(letter))),
    ...genes.slice(start + at * 38, start + (at + 1) * 38),
  ]);
  return { output, embeddings, scores: embeddings.map((embedding) => dot(embedding, output)) };
}

function scoredNetwork() {
  const network = Network.of(model, boards.length);
  for (const board of boards) network.add(board);
  network.score();
  return network;
}

test('the kernel scores as plain arithmetic does, and plays the best word not yet played', () => {
  const network = scoredNetwork();
  boards.forEach((board, slot) => {
    const { scores } = plainPass(model.genes, board);
    for (const [word, score] of scores.entries()) expect(network.scores(slot)[word]).toBeCloseTo(score, 4);
    const [best, second] = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
    expect(network.closestWord(slot)).toBe(best);
    network.bar(slot, best);
    expect(network.closestWord(slot)).toBe(second);
  });
});

test('samples follow the softmax of the scores', () => {
  const learner = new Learner(scoredNetwork());
  const random = new Random(1);
  const shares = model.words.map(() => 0);
  for (let draw = 0; draw < 20_000; draw++) shares[learner.sample(2, random)] += 1 / 20_000;
  const weights = plainPass(model.genes, boards[2]).scores.map(Math.exp);
  for (const [word, weight] of weights.entries())
    expect(Math.abs(shares[word] - weight / sum(weights))).toBeLessThan(0.01);
});

test('the gradient matches finite differences, in every layer and in the embeddings', () => {
  const favoured = [
    [0, 3, 1],
    [1, 36, -0.7],
    [1, 5, 0.2],
    [2, 3, 2],
  ];
  const tied = [
    [1, 4, 0.5],
    [2, 3, 1.5],
  ];
  const loss = (genes) => {
    const passes = boards.map((board) => plainPass(genes, board));
    const surprises = favoured.map(([slot, word, amount]) => {
      const { scores } = passes[slot];
      return amount * (Math.log(sum(scores.map(Math.exp))) - scores[word]);
    });
    const distances = tied.map(([slot, word, amount]) => {
      const free = passes[slot].output.slice(26);
      const gap = free.map(
        (value, at) => (TIED_LENGTH * value) / Math.hypot(...free) - passes[slot].embeddings[word][26 + at],
      );
      return (amount * dot(gap, gap)) / 2;
    });
    return sum(surprises) + sum(distances);
  };

  const network = scoredNetwork();
  const learner = new Learner(network);
  for (const term of favoured) learner.favour(...term);
  for (const term of tied) learner.tie(...term);
  learner.backpropagate();
  network.space.weights.set(network.space.gradient);
  const gradient = new Float32Array(model.genes.length);
  network.save(gradient);

  const random = new Random(2);
  const bounds = [...network.layers.map(({ start }) => start), network.embeddingStart, gradient.length];
  for (let part = 0; part < 4; part++) {
    for (let trial = 0; trial < 5; trial++) {
      // A random direction through all of the part's genes checks each of them at once.
      const direction = Array.from(gradient, (_, at) =>
        at >= bounds[part] && at < bounds[part + 1] ? random.fraction() - 0.5 : 0,
      );
      const shifted = (by) => loss(direction.map((step, at) => model.genes[at] + by * step));
      const slope = (shifted(1e-7) - shifted(-1e-7)) / 2e-7;
      expect(Math.abs(slope)).toBeGreaterThan(0.001);
      expect(dot(direction, gradient)).toBeCloseTo(slope, 3);
    }
  }
});

test('words with a letter in the same position step together, and no others', () => {
  const network = Network.of(randomModel(['crane', 'clump', 'react', 'spoil']), 1);
  network.add(boards[1]);
  network.score();
  const embeddings = () =>
    network.words.map((_, word) =>
      network.space.weights.slice(network.embeddingAt(word), network.embeddingAt(word + 1)),
    );
  const before = embeddings();
  const learner = new Learner(network);
  learner.tie(0, 0, 100);
  learner.backpropagate();
  learner.descend(0.01);
  const moves = embeddings().map((values, word) =>
    Math.max(...values.map((value, at) => Math.abs(value - before[word][at]))),
  );
  // Adam's first step is as long as the rate: one for CRANE itself, and one for each letter shared with it.
  expect(moves.map((move) => Math.round(move / 0.01))).toEqual([6, 1, 1, 0]);
});

test('a step moves the free values and leaves the letter values', () => {
  const network = scoredNetwork();
  const embedding = () => [...network.space.weights.subarray(network.embeddingAt(3), network.embeddingAt(4))];
  const before = embedding();
  const learner = new Learner(network);
  learner.favour(1, 3, 1);
  learner.backpropagate();
  learner.descend(0.01);
  expect(embedding().map((value, at) => value !== before[at])).toEqual([
    ...Array(26).fill(false),
    ...Array(38).fill(true),
  ]);
});
