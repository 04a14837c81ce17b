// Decides what each word is really built from. Spelling suggests; meaning and sound confirm.
import {
  derivedFrom,
  inflectedFrom,
  Origin,
  possibleHalves,
} from '../../../src/codenames/english/spelling.js';
import { scowlWords } from '../scowl.js';
import { CORRECTED_ORIGINS } from './form-exceptions.js';
import { loadHeavySource } from './sources.js';
import { irregularForms } from './spacy.js';
import { cosineOf, type Vocabulary } from './vocabulary.js';
import { pointedTo, type WordNet } from './wordnet.js';

export type Forms = ReadonlyMap<string, ReadonlyMap<string, Origin>>;

/** Cosines from which a likeness of spelling is taken to be no accident. */
const FAINTLY_RELATED = 0.15;
const RELATED = 0.33;

const DERIVATION_POINTERS = ['+', '\\', '<'];
/** Affixes that are also words. SHIP is in "battleship", but only by chance in "friendship". */
const PREFIX_WORDS = /^(con|pro|dis|imp|rep|rev|sub|inter|non|for|in)$/;
const SUFFIX_WORDS = /^(ship|hood|less|able|some|ism|age|ate|ant|ward|let|.ing)$/;
/** Endings that seldom come about by chance. */
const PLAIN_SUFFIX = /(less|ful|able|ness|ish|ly|ship|hood|ize)$/;

class Etymologist {
  private readonly irregular = irregularForms();
  private readonly dictionary = scowlWords(50);
  private readonly sounds: Record<string, string> = loadHeavySource('cmu-pronouncing-dictionary').dictionary;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly wordNet: WordNet,
  ) {}

  private isHeadword(word: string): boolean {
    return this.wordNet.sensesOf(word).length > 0;
  }

  private isWord(word: string): boolean {
    return this.vocabulary.has(word) && this.dictionary.has(word);
  }

  /** Whether a definition of the word uses the part, as that of "horseshoe" uses "horse". */
  private isDefinedBy(word: string, part: string): boolean {
    const use = new RegExp(`\\b${part}(s|es|ed|d|ing)?\\b`, 'i');
    return this.wordNet.sensesOf(word).some(({ synset }) => use.test(synset.definition));
  }

  private isRelated(word: string, part: string, cosine: number): boolean {
    return cosineOf(this.vocabulary, word, part) >= cosine || this.isDefinedBy(word, part);
  }

  private phonemesOf(word: string): string[] | undefined {
    return Object.hasOwn(this.sounds, word) ? this.sounds[word].split(' #')[0].split(' ') : undefined;
  }

  /** A compound is said as its halves are, each with a stress: "carport" and "Batman" are, "carpet" and "Boston" not. */
  private soundsCompound(word: string, halves: string[]): boolean | undefined {
    const [whole, first, second] = [word, ...halves].map((text) => this.phonemesOf(text));
    if (!whole || !first || !second) return undefined;
    const plain = (phonemes: string[]) =>
      phonemes.join(' ').replace(/\d/g, '').replace(/AO/g, 'AA').replace(/IH/g, 'AH');
    const isStressed = (phonemes: string[]) => /[12]/.test(phonemes.join());
    return (
      plain(whole) === plain([...first, ...second]) &&
      isStressed(whole.slice(0, first.length)) &&
      isStressed(whole.slice(first.length))
    );
  }

  private isCompound(word: string, halves: string[]): boolean {
    if (!halves.every((half) => this.isWord(half))) return false;
    const [first, second] = halves;
    if (PREFIX_WORDS.test(first) && (first !== 'in' || !this.isRelated(word, second, FAINTLY_RELATED)))
      return false;
    if (SUFFIX_WORDS.test(second) && cosineOf(this.vocabulary, word, second) < RELATED) return false;
    const shortest = Math.min(...halves.map((half) => half.length));
    const related = (cosine: number) => halves.filter((half) => this.isRelated(word, half, cosine)).length;
    if (this.soundsCompound(word, halves)) return true;
    // The second half of "postman" and "woodland" has lost its stress.
    if (/^(man|men|land|berry)$/.test(second)) return this.isRelated(word, first, FAINTLY_RELATED);
    if (shortest > 3) return related(this.phonemesOf(word) ? RELATED : FAINTLY_RELATED) > 0;
    return (
      shortest === 3 && related(RELATED) > 0 && (!this.phonemesOf(word) || related(FAINTLY_RELATED) === 2)
    );
  }

  private inflections(word: string): string[] {
    const suspects = inflectedFrom(word).filter(
      (stem) => this.vocabulary.has(stem) && (stem.length > 2 || this.isWord(stem)),
    );
    const cosine = (stem: string) => cosineOf(this.vocabulary, word, stem);
    // "Caring" is from "care", not from "car". "Bathing" is from both "bathe" and "bath".
    const best = Math.max(...suspects.map(cosine));
    const isPlain = this.dictionary.has(word) && !this.isHeadword(word);
    const regular = suspects.filter((stem) =>
      cosine(stem) === best
        ? isPlain || this.isRelated(word, stem, FAINTLY_RELATED)
        : cosine(stem) >= RELATED,
    );
    return [...regular, ...(this.irregular.get(word) ?? [])];
  }

  private derivations(word: string): string[] {
    const suspects = derivedFrom(word).filter((stem) => this.isHeadword(stem));
    const relatives = this.wordNet
      .sensesOf(word)
      .flatMap((sense) => pointedTo(sense, this.wordNet))
      .filter(([symbol]) => DERIVATION_POINTERS.includes(symbol))
      .map(([, sense]) => sense.word)
      .filter((other) => other.length < word.length && other.slice(0, 2) === word.slice(0, 2))
      .filter((other) => this.isRelated(word, other, FAINTLY_RELATED));
    const cosine = PLAIN_SUFFIX.test(word) ? FAINTLY_RELATED : RELATED;
    return [
      ...relatives,
      ...this.namesBehind(word),
      ...suspects.filter((stem) => this.isRelated(word, stem, cosine)),
    ];
  }

  /** "English" is from "England", though it is no longer and has no regular ending. */
  private namesBehind(word: string): string[] {
    return this.wordNet
      .sensesOf(word)
      .flatMap((sense) => pointedTo(sense, this.wordNet))
      .filter(
        ([symbol, other]) =>
          symbol === '\\' && other.isName && other.word !== word && other.word[0] === word[0],
      )
      .map(([, other]) => other.word);
  }

  findOrigins(word: string): Map<string, Origin> {
    const parts = this.vocabulary.get(word)?.parts ?? [];
    if (parts.length > 0) return new Map(parts.map((part) => [part, Origin.compound]));
    const corrected = CORRECTED_ORIGINS.get(word);
    if (corrected) return corrected;
    // "Lipstick" is "lip" and "stick", not "lips" and "tick".
    const fit = ([first, second]: string[]) =>
      cosineOf(this.vocabulary, word, second) - Number(first.endsWith('s'));
    const [halves = []] = possibleHalves(word)
      .filter((pair) => this.isCompound(word, pair))
      .sort((a, b) => fit(b) - fit(a));
    const inflections = this.inflections(word);
    // A plain plural is built from whatever its singular is: "rampages" is not "ram" and "pages".
    const isOnlyInflected = inflections.length > 0 && !this.isHeadword(word);
    const found: [string[], Origin][] = [
      [isOnlyInflected ? [] : halves, Origin.compound],
      [isOnlyInflected ? [] : this.derivations(word), Origin.derivation],
      [inflections, Origin.inflection],
    ];
    return new Map(found.flatMap(([stems, origin]) => stems.map((stem) => [stem, origin])));
  }
}

export function findForms(vocabulary: Vocabulary, wordNet: WordNet): Forms {
  const etymologist = new Etymologist(vocabulary, wordNet);
  const knownOrigins = (word: string) =>
    [...etymologist.findOrigins(word)].filter(([stem]) => vocabulary.has(stem));
  return new Map([...vocabulary.keys()].map((word) => [word, new Map(knownOrigins(word))]));
}
