// What the offline players know of English: how close two words are, and what a word is built from.
import { dataPath } from '../../support/paths.js';
import { listed, quoted } from '../../support/text.js';
import { folded, partsOf } from '../card.js';
import { readGraph, readSections } from './sections.js';
import { likelyOrigins, Origin, slipsFrom } from './spelling.js';
import { dot, unit, Vectors } from './vectors.js';

/** What the strongest WordNet link adds to a cosine. */
const LINK_WEIGHT = 0.35;
const BYTE = 255;
/** Enough for any board. */
const NAMES_SHOWN = 101;

interface Meaning {
  vector: Float32Array;
  /** The rows whose links it shares: its own, and those of its dictionary form. */
  rows: number[];
}

const fileOf = (name: string): string => dataPath('codenames', `${name}.bin`);

class EnglishModel {
  private readonly vectors = new Vectors(fileOf('vectors'));
  private readonly linksAt = readGraph(fileOf('links'));
  private readonly originsAt = readGraph(fileOf('forms'));
  private readonly clueQualities = readSections(fileOf('clues'))[0];
  private cosinesWithClues: ((vector: Float32Array) => Float32Array) | undefined;

  /** The words that may be given as clues are numbered from zero up to this. */
  readonly clueCount = this.clueQualities.length;

  clueAt(index: number): { word: string; quality: number } {
    return { word: this.vectors.words[index], quality: this.clueQualities[index] / BYTE };
  }

  /** Known text that an unknown word may stand for: a word one slip away, or else what it is built from. */
  readingOf(unknown: string): string | undefined {
    const word = folded(unknown);
    const rows = slipsFrom(word).flatMap((slip) => this.vectors.rowOf(slip) ?? []);
    // Lower rows hold commoner words.
    if (rows.length > 0) return this.vectors.words[Math.min(...rows)];
    const origins = this.originsOf(word);
    const stem = origins.find(([, origin]) => origin === Origin.derivation)?.[0];
    return stem ?? (origins.length === 2 ? origins.map(([half]) => half).join(' ') : undefined);
  }

  /** The words that a folded word is directly built from. Outside the vocabulary, spelling alone decides. */
  originsOf(word: string): [string, Origin][] {
    const row = this.vectors.rowOf(word);
    if (row === undefined) return likelyOrigins(word, (stem) => this.vectors.rowOf(stem) !== undefined);
    return [...this.originsAt(row)].map(([stem, origin]) => [this.vectors.words[stem], origin as Origin]);
  }

  /** Undefined for an unknown word. A card of several words means all of them, unless it is known as one. */
  meaningOf(text: string): Meaning | undefined {
    const whole = this.meaningOfWord(folded(text));
    const parts = partsOf(text).filter((part) => part.length > 1);
    if (whole || parts.length < 2) return whole;
    const known = parts.flatMap((part) => this.meaningOfWord(folded(part)) ?? []);
    if (known.length < parts.length) return undefined;
    const sum = known[0].vector.map((_, at) => known.reduce((total, { vector }) => total + vector[at], 0));
    return { vector: unit(sum), rows: [] };
  }

  private meaningOfWord(word: string): Meaning | undefined {
    const bases = this.originsOf(word).filter(([, origin]) => origin === Origin.inflection);
    const rows = [word, ...bases.map(([base]) => base)].flatMap((form) => this.vectors.rowOf(form) ?? []);
    return rows.length === 0 ? undefined : { vector: this.vectors.vectorAt(rows[0]), rows };
  }

  private linksOf({ rows }: Meaning, weight: number): Map<number, number> {
    const bonuses = new Map<number, number>();
    for (const [row, strength] of rows.flatMap((own) => [...this.linksAt(own)])) {
      bonuses.set(row, Math.max((weight * strength) / BYTE, bonuses.get(row) ?? 0));
    }
    return bonuses;
  }

  /** Near 0 for strangers, about 0.3 for a link that people see, and over 0.6 for an obvious one. */
  private closeness(a: Meaning, b: Meaning, linkWeight: number): number {
    const bonuses = this.linksOf(a, linkWeight);
    return dot(a.vector, b.vector) + Math.max(0, ...b.rows.map((row) => bonuses.get(row) ?? 0));
  }

  /** Undefined if either word is unknown. */
  closenessOfWords(a: string, b: string, linkWeight = LINK_WEIGHT): number | undefined {
    const [first, second] = [this.meaningOf(a), this.meaningOf(b)];
    return first && second && this.closeness(first, second, linkWeight);
  }

  /** The closeness of every clue word, by its number. */
  closenessToClues(meaning: Meaning, linkWeight: number): Float32Array {
    this.cosinesWithClues ??= this.vectors.scanner(this.clueCount);
    const closeness = this.cosinesWithClues(meaning.vector);
    for (const [row, bonus] of this.linksOf(meaning, linkWeight))
      if (row < this.clueCount) closeness[row] += bonus;
    return closeness;
  }
}

let model: EnglishModel | undefined;

/** Loads the data on first use. */
export function english(): EnglishModel {
  model ??= new EnglishModel();
  return model;
}

export const isKnownWord = (word: string): boolean => english().meaningOf(word) !== undefined;

/** A note that names the unknown words among these, if there are any. */
export function noteOnUnknown(words: readonly string[], wording: (names: string) => string): string[] {
  const names = [...new Set(words)].filter((word) => !isKnownWord(word)).map((word) => quoted(word));
  return names.length === 0 ? [] : [wording(listed(names, NAMES_SHOWN))];
}
