// What the offline players know of English: how close two words are, and what a word is built from.
import { dataPath } from '../../support/paths.js';
import { listed, quoted } from '../../support/text.js';
import { cardParts, folded } from '../card.js';
import { asNumbers, readGraph, readSections } from './sections.js';
import { likelyOrigins, Origin, slipsFrom } from './spelling.js';
import { topicCosines } from './topic.js';
import { dot, unit, Vectors, weightedSum } from './vectors.js';

/** What the strongest link adds to a cosine. A spymaster trusts it less, since the guesser may not think of it. */
const LINK_WEIGHT = 0.2;
const CLUE_LINK_WEIGHT = 0.05;
/** For a guesser, what the best word between clue and card counts, from each side. */
const BRIDGE_WEIGHT = 0.17;
/** A weaker bridge explains nothing. */
const TELLING_BRIDGE = 0.3;
/** Enough for the boards of many games, at 40 kB each. */
const SCANS_KEPT = 2000;
const BYTE = 255;
/** Enough for any board. */
const NAMES_SHOWN = 101;

/** What counts most in a likeness: the broad topic, or the detail. */
export type Lens = 'topic' | 'detail';

interface Meaning {
  vector: Float32Array;
  /** The rows whose links it shares: its own, and those of its dictionary form. */
  rows: number[];
}

const dataFile = (name: string): string => dataPath('codenames', `${name}.bin`);

class EnglishModel {
  private readonly vectors = new Vectors(dataFile('vectors'));
  private readonly linksAt = readGraph(dataFile('links'));
  private readonly originsAt = readGraph(dataFile('forms'));
  private readonly clueSections = readSections(dataFile('clues'));
  private readonly clueQualities = this.clueSections[0];
  private readonly topicLengths = asNumbers(this.clueSections[1], Float32Array);
  private readonly scans = new Map<string, Float32Array>();
  private cosinesWithClues: ((vector: Float32Array) => Float32Array) | undefined;

  /** The words that may be given as clues are numbered from zero up to this. */
  readonly clueCount = this.clueQualities.length;

  clueAt(index: number): { word: string; quality: number } {
    return { word: this.vectors.words[index], quality: this.clueQualities[index] / BYTE };
  }

  /** Whether two words are known as one thing, as "ice cream" is. */
  isPhrase(text: string): boolean {
    const origins = this.vectors.findRow(folded(text)) === undefined ? [] : this.findOrigins(folded(text));
    return origins.map(([part]) => part).join(' ') === text.toLowerCase();
  }

  /** Known text that an unknown word may stand for: a word one slip away, or else what it is built from. */
  likelyReading(unknown: string): string | undefined {
    const word = folded(unknown);
    const rows = slipsFrom(word).flatMap((slip) => this.vectors.findRow(slip) ?? []);
    // Lower rows hold commoner words.
    if (rows.length > 0) return this.vectors.words[Math.min(...rows)];
    const origins = this.findOrigins(word);
    const stem = origins.find(([, origin]) => origin === Origin.derivation)?.[0];
    return stem ?? (origins.length === 2 ? origins.map(([half]) => half).join(' ') : undefined);
  }

  /** The words that a folded word is directly built from. Outside the vocabulary, spelling alone decides. */
  findOrigins(word: string): [string, Origin][] {
    const row = this.vectors.findRow(word);
    if (row === undefined) return likelyOrigins(word, (stem) => this.vectors.findRow(stem) !== undefined);
    return [...this.originsAt(row)].map(([stem, origin]) => [this.vectors.words[stem], origin as Origin]);
  }

  /** Undefined for an unknown word. A card of several words means all of them, unless it is known as one. */
  findMeaning(text: string): Meaning | undefined {
    const whole = this.wordMeaning(folded(text));
    const parts = cardParts(text).filter((part) => part.length > 1);
    if (whole || parts.length < 2) return whole;
    const known = parts.flatMap((part) => this.wordMeaning(folded(part)) ?? []);
    if (known.length < parts.length) return undefined;
    return { vector: unit(weightedSum(known.map(({ vector }) => [vector, 1]))), rows: [] };
  }

  private wordMeaning(word: string): Meaning | undefined {
    const bases = this.findOrigins(word).filter(([, origin]) => origin === Origin.inflection);
    const rows = [word, ...bases.map(([base]) => base)].flatMap((form) => this.vectors.findRow(form) ?? []);
    return rows.length === 0 ? undefined : { vector: this.vectors.vectorAt(rows[0]), rows };
  }

  private linkBonuses({ rows }: Meaning, weight: number): Map<number, number> {
    const bonuses = new Map<number, number>();
    for (const [row, strength] of rows.flatMap((own) => [...this.linksAt(own)])) {
      bonuses.set(row, Math.max((weight * strength) / BYTE, bonuses.get(row) ?? 0));
    }
    return bonuses;
  }

  /** Near 0 for strangers, about 0.3 for a link that people see, and over 0.6 for an obvious one. */
  private closeness(a: Meaning, b: Meaning, linkWeight: number): number {
    const bonuses = this.linkBonuses(a, linkWeight);
    return dot(a.vector, b.vector) + Math.max(0, ...b.rows.map((row) => bonuses.get(row) ?? 0));
  }

  /** Undefined if either word is unknown. */
  closenessOfWords(a: string, b: string, linkWeight = LINK_WEIGHT): number | undefined {
    const [first, second] = [this.findMeaning(a), this.findMeaning(b)];
    return first && second && this.closeness(first, second, linkWeight);
  }

  /** The word linked to `from` that comes nearest to `to`, other than `to` itself: "cave", from BAT to "grotto". */
  private bridge(from: Meaning, to: Meaning): { word?: string; strength: number } {
    let best: { word?: string; strength: number } = { strength: 0 };
    for (const [row, link] of this.linkBonuses(from, 1)) {
      const strength = link * dot(this.vectors.vectorAt(row), to.vector);
      if (strength > best.strength)
        best = { word: to.rows.includes(row) ? undefined : this.vectors.words[row], strength };
    }
    return best;
  }

  /** How well a card fits a clue, in any of its senses, and the word that joins them where the link is not plain. */
  judgeFit(clue: string, card: string): { fit: number; through?: string } | undefined {
    const [ofClue, ofCard] = [this.findMeaning(clue), this.findMeaning(card)];
    if (!ofClue || !ofCard) return undefined;
    const cosine = dot(ofClue.vector, ofCard.vector);
    const [sense, back] = [this.bridge(ofCard, ofClue), this.bridge(ofClue, ofCard)];
    const fit = (1 - BRIDGE_WEIGHT) * cosine + BRIDGE_WEIGHT * (sense.strength + back.strength);
    return { fit, through: sense.strength > Math.max(cosine, TELLING_BRIDGE) ? sense.word : undefined };
  }

  /** The closeness of every clue word to a card, by its number. Undefined for an unknown card. */
  closenessToClues(card: string, lens: Lens): Float32Array | undefined {
    const key = `${lens} ${card}`;
    const meaning = this.scans.has(key) ? undefined : this.findMeaning(card);
    if (this.scans.size > SCANS_KEPT && meaning) this.scans.clear();
    if (meaning) this.scans.set(key, this.scan(meaning, lens));
    return this.scans.get(key);
  }

  private scan(meaning: Meaning, lens: Lens): Float32Array {
    this.cosinesWithClues ??= this.vectors.scanner(this.clueCount);
    const closeness =
      lens === 'topic'
        ? topicCosines(meaning.vector, this.cosinesWithClues, this.topicLengths)
        : this.cosinesWithClues(meaning.vector);
    for (const [row, bonus] of this.linkBonuses(meaning, CLUE_LINK_WEIGHT))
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

export const isKnownWord = (word: string): boolean => english().findMeaning(word) !== undefined;

/** A note that names the unknown words among these, if there are any. */
export function noteOnUnknown(words: readonly string[], wording: (names: string) => string): string[] {
  const names = [...new Set(words)].filter((word) => !isKnownWord(word)).map((word) => quoted(word));
  return names.length === 0 ? [] : [wording(listed(names, NAMES_SHOWN))];
}
