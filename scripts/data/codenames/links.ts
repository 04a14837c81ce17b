// Links between related words. They catch what vectors blur: a word's less common meanings.
import { Origin } from '../../../src/codenames/english/spelling.js';
import type { Forms } from './forms.js';
import { cosineOf, type Vocabulary } from './vocabulary.js';
import { pointedTo, type Sense, type Synset, type WordNet } from './wordnet.js';

/** Pairs kept, strongest first. Each takes six bytes. */
const MAX_PAIRS = 200_000;
/** What WordNet's strongest link counts beside a cue of senses.txt: it may be to a sense that few would think of. */
const DICTIONARY_TRUST = 0.65;

const SYNONYM = 1;
/** "Animal" for "dog", which is seven kinds down. */
const CATEGORY = 0.65;
/** The vectors must agree this much with a category: nobody says "entity" or "vertebrate" for "dog". */
const CATEGORY_COSINE = 0.25;
const IN_DEFINITION = 0.75;
/** "Fire" and "truck", for "fire truck". */
const IN_PHRASE = 0.6;
/** By WordNet's symbol. Each link goes both ways, so the reverse pointers are not listed. */
const POINTERS: Record<string, number> = {
  '@': 0.9, // kind of
  '@i': 0.9, // instance of
  '%p': 0.8, // has the part
  '%m': 0.7, // has the member
  '%s': 0.7, // made of
  '&': 0.8, // similar
  '!': 0.7, // opposite
  '=': 0.8, // attribute
  '+': 0.8, // derived
  '\\': 0.9, // pertains to
  ';c': 0.7, // in the field of
  '*': 0.6, // entails
  '>': 0.6, // causes
  '^': 0.6, // see also
  $: 0.6, // verb group
};

/** A word this frequent in speech, such as "with" or "have", says nothing in a definition. */
const FUNCTION_WORD_COUNT = 40_000;
/** A word in more definitions than this, such as "used" or "person", says less and less. */
const TELLING_DEFINITIONS = 300;

export type Links = Map<string, Map<string, number>>;

function definitionReader(vocabulary: Vocabulary, wordNet: WordNet, forms: Forms) {
  const headwordOf = (word: string) =>
    [...(forms.get(word) ?? [])].find(([, origin]) => origin === Origin.inflection)?.[0] ?? word;
  const wordsOf = (text: string) =>
    (text.toLowerCase().match(/[a-z]{3,}/g) ?? [])
      .map(headwordOf)
      .filter(
        (word) =>
          (vocabulary.get(word)?.count ?? 0) < FUNCTION_WORD_COUNT && wordNet.sensesOf(word).length > 0,
      );
  const uses = new Map<string, number>();
  for (const { definition } of wordNet.synsets.values()) {
    for (const word of wordsOf(definition)) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  return (text: string): [string, number][] =>
    wordsOf(text).map((word) => [word, Math.min(1, Math.sqrt(TELLING_DEFINITIONS / (uses.get(word) ?? 1)))]);
}

function* relativesOf(sense: Sense, wordNet: WordNet): Generator<[Sense, number]> {
  for (const synonym of sense.synset.senses) yield [synonym, SYNONYM];
  for (const [symbol, other] of pointedTo(sense, wordNet))
    if (symbol in POINTERS) yield [other, POINTERS[symbol]];
}

function categoriesOf({ pointers }: Synset, wordNet: WordNet): Sense[] {
  return pointers
    .filter(({ symbol }) => symbol.startsWith('@'))
    .flatMap(({ target }) => wordNet.synsets.get(target) ?? [])
    .flatMap((parent) => [...parent.senses, ...categoriesOf(parent, wordNet)]);
}

/** Each word's linked words, with a strength from 0 to 1. */
export function findLinks(
  vocabulary: Vocabulary,
  wordNet: WordNet,
  forms: Forms,
  given: [string, string, number][],
): Links {
  const tellingWords = definitionReader(vocabulary, wordNet, forms);
  const pairs = new Map<string, number>();
  const add = (a: string, b: string, strength: number) => {
    if (a === b || !vocabulary.has(a) || !vocabulary.has(b)) return;
    const pair = a < b ? `${a} ${b}` : `${b} ${a}`;
    pairs.set(pair, Math.max(strength, pairs.get(pair) ?? 0));
  };
  const entryOf = (word: string) =>
    vocabulary.get(word.replace('_', ''))?.parts.length ? word.replace('_', '') : word;
  const link = (a: string, b: string, strength: number) =>
    add(entryOf(a), entryOf(b), DICTIONARY_TRUST * strength);
  for (const [word, other, strength] of given) add(word, other, strength);
  for (const synset of wordNet.synsets.values()) {
    const defining = tellingWords(synset.definition);
    const categories = synset.partOfSpeech === 'n' ? categoriesOf(synset, wordNet) : [];
    for (const sense of synset.senses) {
      const { word, salience } = sense;
      for (const category of categories) {
        if (cosineOf(vocabulary, entryOf(word), category.word) >= CATEGORY_COSINE)
          link(word, category.word, CATEGORY * salience * category.salience);
      }
      for (const [other, strength] of relativesOf(sense, wordNet))
        link(word, other.word, strength * salience * other.salience);
      for (const [other, weight] of defining) link(word, other, IN_DEFINITION * salience * weight);
      if (word.split('_').length !== 2) continue;
      const [first, second] = tellingWords(word);
      if (first && second) link(first[0], second[0], IN_PHRASE * Math.min(first[1], second[1]));
    }
  }
  const kept = [...pairs]
    .map(([pair, strength]) => {
      const [a, b] = pair.split(' ');
      const rarest = Math.min(...[a, b].map((word) => vocabulary.get(word)?.count ?? 0));
      // Space goes first to links that will be used, and that the vectors do not contradict.
      const worth = strength * Math.log(rarest + 10) * (0.2 + cosineOf(vocabulary, a, b));
      return { a, b, strength, worth: strength === 1 ? Number.MAX_VALUE : worth };
    })
    .sort((x, y) => y.worth - x.worth)
    .slice(0, MAX_PAIRS);
  const links: Links = new Map([...vocabulary.keys()].map((word) => [word, new Map()]));
  for (const { a, b, strength } of kept) {
    links.get(a)?.set(b, strength);
    links.get(b)?.set(a, strength);
  }
  return links;
}
