import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInDeck, deckFrom } from '../../src/codenames/deck.js';
import { english, isKnownWord } from '../../src/codenames/english/model.js';
import { packSections, readSections } from '../../src/codenames/english/sections.js';
import { packVectors, Vectors } from '../../src/codenames/english/vectors.js';
import { builtInList } from '../../src/codenames/language.js';
import { sourceOfWords } from '../../src/lexicon/word-list.js';
import { Random } from '../../src/support/random.js';
import { root, tempFile } from '../helpers/cli.js';

test('the data takes at most 15 MB', () => {
  const folder = join(root, 'data', 'codenames');
  const sizes = readdirSync(folder, { recursive: true }).map((file) => statSync(join(folder, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(15_000_000);
});

test.each([
  ['en', 'easy'],
  ['en', 'normal'],
  ['fr', 'easy'],
  ['de', 'easy'],
  ['es', 'easy'],
])('the %s deck for %s games has 400 usable words or more, and none is blocked', (language, difficulty) => {
  const { words } = builtInDeck(language, difficulty);
  const deck = deckFrom(sourceOfWords('deck', words), language === 'en' ? isKnownWord : () => true);
  expect(deck.notes).toEqual([]);
  expect(deck.words.length).toBeGreaterThanOrEqual(400);
  if (language === 'en')
    expect(builtInList('blocked', language).filter((word) => words.includes(word))).toEqual([]);
});

test.each(['topic', 'detail'])(
  'through the lens of %s, a clue word has a cosine of one with itself',
  (lens) => {
    for (const index of [0, 5000, english().clueCount - 1])
      expect(english().closenessToClues(english().clueAt(index).word, lens)[index]).toBeCloseTo(1, 1);
  },
);

test('no clue word is on the blocklist', () => {
  const blocked = new Set(builtInList('blocked', 'en'));
  const clues = Array.from({ length: english().clueCount }, (_, at) => english().clueAt(at).word);
  expect(blocked).toContain('bastard');
  expect(clues.filter((word) => blocked.has(word))).toEqual([]);
});

test.each([
  'agent',
  'mark',
  'number',
  'root',
  'london',
  'beijing',
  'smartphone',
  'ice cream',
  'Café',
  'igloos',
])('%s is known', (word) => {
  expect(isKnownWord(word)).toBe(true);
});

test.each([300, 100])(
  'packed vectors of %i values keep their cosines, in the kernel and outside it',
  (length) => {
    const random = new Random(1);
    const bell = () => random.fraction() + random.fraction() + random.fraction() - 1.5;
    const shared = Float32Array.from({ length }, bell);
    const originals = Array.from({ length: 9 }, (_, row) =>
      shared.map((value) => ((row - 4) / 4) * value + bell()),
    );
    const sumOfProducts = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
    const vectors = new Vectors(tempFile(packVectors([...'abcdefghi'], originals)));
    const query = vectors.vectorAt(vectors.findRow('i'));
    const scanned = vectors.scanner(9)(query);
    for (const [row, original] of originals.entries()) {
      const cosine =
        sumOfProducts(original, originals[8]) / Math.hypot(...original) / Math.hypot(...originals[8]);
      expect(scanned[row]).toBeCloseTo(cosine, 1);
      expect(scanned[row]).toBeCloseTo(sumOfProducts(query, vectors.vectorAt(row)), 3);
    }
  },
);

describe('a data file', () => {
  const file = packSections([Buffer.from('abcde'), Uint8Array.of(1, 2)]);

  test('gives back its sections', () => {
    expect(readSections(tempFile(file))).toEqual([Buffer.from('abcde'), Buffer.of(1, 2)]);
  });

  test.each([
    ['is damaged', file.subarray(0, -4)],
    ['version 9', Buffer.from(file).fill(9, 4, 5)],
    ['not a Codenames data file', Buffer.from('some other file')],
  ])('is refused with "%s"', (cause, bytes) => {
    expect(() => readSections(tempFile(bytes))).toThrow(cause);
  });
});
