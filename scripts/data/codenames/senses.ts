// The common senses of words that have several, and what names are known for. One vector blurs them, and WordNet
// cannot tell the common from the rare.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Origin } from '../../../src/codenames/english/spelling.js';
import { dot, unit, weightedSum } from '../../../src/codenames/english/vectors.js';
import type { Forms } from './forms.js';
import type { Links } from './links.js';
import type { Vocabulary } from './vocabulary.js';

/** How many words near a sense are linked to it, beside its cues. */
const NEIGHBOURS = 15;
const LEAST_COSINE = 0.3;
/** A neighbour's link stays below a cue's, which is 1. */
const STRONGEST_NEIGHBOUR = 0.7;
/** The share of the word itself in one of its senses. It makes "card" mean the one in a deck. */
const OWN_WEIGHT = 0.5;
/** How far a vector is drawn towards the word's other forms, its links and its senses. */
const PULL = 0.35;

interface CommonSense {
  word: string;
  cues: string[];
  /** The mean of the cues. */
  vector: Float32Array;
}

const meanOf = (vocabulary: Vocabulary, weights: Iterable<[string, number]>): Float32Array | undefined => {
  const terms = [...weights].flatMap(([word, weight]) => {
    const entry = vocabulary.get(word);
    return entry ? [[entry.vector, weight] as const] : [];
  });
  return terms.length > 0 ? unit(weightedSum(terms)) : undefined;
};

/** senses.txt is model-written. A line is `word: cue cue | cue cue`, with a few cues for each sense. */
export function readSenses(vocabulary: Vocabulary): CommonSense[] {
  const lines = readFileSync(join(import.meta.dirname, 'senses.txt'), 'utf8')
    .trimEnd()
    .split('\n');
  return lines.flatMap((line) => {
    const [word, ...senses] = line.split(/: | \| /);
    return senses.map((sense) => {
      const cues = sense.split(' ');
      const vector = meanOf(
        vocabulary,
        cues.map((cue) => [cue, 1]),
      );
      if (!vector) throw new Error(`senses.txt: no cue of "${word}: ${sense}" is in the vocabulary.`);
      return { word, cues, vector };
    });
  });
}

/** The links of each sense: to its cues, and less strongly to the clue words nearest to them. */
export function senseLinks(
  vocabulary: Vocabulary,
  senses: CommonSense[],
  clues: ReadonlyMap<string, number>,
): [string, string, number][] {
  const familiar = [...vocabulary].filter(([word]) => clues.has(word));
  return senses.flatMap(({ word, cues, vector }) => {
    const centre = unit(
      weightedSum([
        [vector, 1],
        [vocabulary.get(word)?.vector ?? vector, OWN_WEIGHT],
      ]),
    );
    const nearest = familiar
      .map(([other, entry]): [string, number] => [other, dot(centre, entry.vector)])
      .filter(([, cosine]) => cosine > LEAST_COSINE)
      .sort((a, b) => b[1] - a[1])
      .slice(0, NEIGHBOURS);
    return [
      ...cues.map((cue): [string, string, number] => [word, cue, 1]),
      ...nearest.map(([other, cosine]): [string, string, number] => [
        word,
        other,
        Math.min(STRONGEST_NEIGHBOUR, cosine),
      ]),
    ];
  });
}

/** Each vector drawn towards what is known of its word, which lifts the senses that text seldom uses. */
export function enriched(
  vocabulary: Vocabulary,
  forms: Forms,
  links: Links,
  senses: CommonSense[],
): Vocabulary {
  const drawn = (from: Vocabulary, towards: (word: string) => (Float32Array | undefined)[]): Vocabulary =>
    new Map(
      Array.from(from, ([word, entry]) => {
        const pulls = towards(word).flatMap((vector) => (vector ? [[vector, PULL] as const] : []));
        return [word, { ...entry, vector: unit(weightedSum([[entry.vector, 1], ...pulls])) }];
      }),
    );
  const family = new Map(Array.from(vocabulary.keys(), (word) => [word, new Map<string, number>()]));
  for (const [word, origins] of forms) {
    for (const [base, origin] of origins) {
      if (origin !== Origin.inflection) continue;
      family.get(word)?.set(base, 1);
      family.get(base)?.set(word, 1);
    }
  }
  const inflected = drawn(vocabulary, (word) => [meanOf(vocabulary, family.get(word) ?? [])]);
  return drawn(inflected, (word) => {
    const own = senses.filter((sense) => sense.word === word);
    const balanced = own.length > 0 ? unit(weightedSum(own.map(({ vector }) => [vector, 1]))) : undefined;
    return [meanOf(inflected, links.get(word) ?? []), balanced];
  });
}
