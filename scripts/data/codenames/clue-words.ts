// Chooses the words that the offline spymaster may say, and how good a clue each tends to be.
import { Origin } from '../../../src/codenames/english/spelling.js';
import { scowlWords } from '../scowl.js';
import { doubtfulWords } from './blocked.js';
import type { Forms } from './forms.js';
import type { Vocabulary } from './vocabulary.js';
import type { WordNet } from './wordnet.js';

const CLUE_WORDS = 10_000;
/** More frequent than this, a word is grammar or filler: "thing", "really". */
const TOO_COMMON = 27_000;
/** The counts at which few people would think of a word, and at which everybody does. */
const OBSCURE = 15;
const FAMILIAR = 800;
/** WordNet's nouns for what can be seen: animal, artifact, body, event, food, location, object, person, phenomenon, plant, substance. */
const CONCRETE_TOPICS = [5, 6, 8, 11, 13, 15, 17, 18, 19, 20, 27];

/** Each clue word with its quality, from 0 to 1: higher for the common, the concrete and the unambiguous. */
export function chooseClueWords(vocabulary: Vocabulary, wordNet: WordNet, forms: Forms): Map<string, number> {
  const everyday = scowlWords(50);
  const isDoubtful = doubtfulWords(wordNet);
  const scored = [...vocabulary].flatMap(([word, { count, isMostlyCapitalised }]) => {
    const senses = wordNet.sensesOf(word).filter((sense) => !sense.isName);
    if (senses.length === 0 || word.length < 3 || !everyday.has(word) || count > TOO_COMMON) return [];
    const { partOfSpeech, topic } = senses[0].synset;
    const origins = [...(forms.get(word) ?? [])];
    const isInflected = origins.some(([, origin]) => origin === Origin.inflection);
    // "Fishing" is a thing of its own; "fished" and "fishes" are not.
    if (partOfSpeech === 'r' || (isInflected && !(word.endsWith('ing') && partOfSpeech === 'n'))) return [];
    if (isDoubtful(word) || origins.some(([stem]) => isDoubtful(stem))) return [];
    const uses = isMostlyCapitalised ? count / 20 : count;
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
