// Chooses the words that the offline spymaster may say, and how good a clue each tends to be.
import { Origin } from '../../../src/codenames/english/spelling.js';
import { scowlWords } from '../scowl.js';
import { doubtfulWords } from './blocked.js';
import type { Forms } from './forms.js';
import { cosineOf, type Vocabulary } from './vocabulary.js';
import type { Sense, WordNet } from './wordnet.js';

const CLUE_WORDS = 10_000;
/** More frequent than this, a word is grammar or filler: "thing", "really". */
const TOO_COMMON = 27_000;
/** The counts at which few people would think of a word, and at which everybody does. */
const OBSCURE = 15;
const FAMILIAR = 800;
/** WordNet's nouns for what can be seen: animal, artifact, body, event, food, location, object, person, phenomenon, plant, substance. */
const CONCRETE_TOPICS = [5, 6, 8, 11, 13, 15, 17, 18, 19, 20, 27];

/** The cosine with a word of its definition from which a name means what WordNet says: "Mozart" does, "Kelly" does not. */
const FAMOUS = 0.45;
const NAME_COUNT = 120;
const GIVEN_NAMES = ['michael', 'sarah'];
const LIKE_A_GIVEN_NAME = 0.25;

function isFamous({ word, isName, synset }: Sense, vocabulary: Vocabulary): boolean {
  const isOne = isName && synset.pointers.some(({ symbol }) => symbol === '@i');
  const defining = synset.definition.toLowerCase().match(/[a-z]{4,}/g) ?? [];
  return isOne && defining.some((other) => other !== word && cosineOf(vocabulary, word, other) >= FAMOUS);
}

/** Each clue word with its quality, from 0 to 1: higher for the common, the concrete and the unambiguous. */
export function chooseClueWords(vocabulary: Vocabulary, wordNet: WordNet, forms: Forms): Map<string, number> {
  const everyday = scowlWords(50);
  const isDoubtful = doubtfulWords(wordNet);
  const scored = [...vocabulary].flatMap(([word, { count, isMostlyCapitalised }]) => {
    // "John" is a word for a toilet too, but its vector is that of the name.
    if (
      isMostlyCapitalised &&
      GIVEN_NAMES.some((name) => cosineOf(vocabulary, word, name) >= LIKE_A_GIVEN_NAME)
    )
      return [];
    const all = wordNet.sensesOf(word);
    const isName =
      isMostlyCapitalised && count >= NAME_COUNT && all.length > 0 && isFamous(all[0], vocabulary);
    const senses = isName ? all : all.filter((sense) => !sense.isName);
    if (senses.length === 0 || word.length < 3 || !(isName || everyday.has(word)) || count > TOO_COMMON)
      return [];
    const { partOfSpeech, topic } = senses[0].synset;
    const origins = [...(forms.get(word) ?? [])];
    const isInflected = origins.some(([, origin]) => origin === Origin.inflection);
    // "Fishing" is a thing of its own; "fished" and "fishes" are not.
    if (partOfSpeech === 'r' || (isInflected && !(word.endsWith('ing') && partOfSpeech === 'n'))) return [];
    if (isDoubtful(word) || origins.some(([stem]) => isDoubtful(stem))) return [];
    const uses = isMostlyCapitalised ? count / (isName ? 2 : 20) : count;
    const familiarity = Math.min(
      1,
      Math.log(Math.max(uses, OBSCURE) / OBSCURE) / Math.log(FAMILIAR / OBSCURE),
    );
    const concreteness = partOfSpeech !== 'n' ? 0.85 : CONCRETE_TOPICS.includes(topic) ? 1 : 0.92;
    const sharpness = 1 - Math.min(senses.length, 30) / 200;
    return [{ word, uses, quality: familiarity * concreteness * sharpness }];
  });
  const commonest = scored.sort((a, b) => b.uses - a.uses).slice(0, CLUE_WORDS);
  return new Map(commonest.map(({ word, quality }) => [word, quality]));
}
