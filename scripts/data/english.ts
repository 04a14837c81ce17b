import { ENGLISH_LENGTHS } from '../../src/lexicon/built-in.js';
import { offensiveWords } from './blocklist.js';
import { EVERYDAY_SIZE, FAMILIAR_SIZE, isPluralOrPast, scowlWords, WIDE_SIZE } from './scowl.js';
import { loadSource, writeList } from './sources.js';

type Lemmatizer = Record<'noun' | 'verb' | 'adjective', (word: string) => string>;

export function writeEnglishLists(): void {
  const lemmatizer: Lemmatizer = loadSource('wink-lemmatizer');
  const headwords: Record<string, number> = loadSource('wink-lexicon/src/wn-words.js');
  const [familiar, everyday, wide] = [FAMILIAR_SIZE, EVERYDAY_SIZE, WIDE_SIZE].map(scowlWords);
  const offensive = offensiveWords();

  const stemsOf = (word: string) => [
    lemmatizer.noun(word),
    lemmatizer.verb(word),
    lemmatizer.adjective(word),
  ];
  const isHeadword = (word: string) => Object.hasOwn(headwords, word);
  const isParticiple = (word: string) =>
    !word.endsWith('eed') &&
    ['', 'e', '$1'].some((ending) => {
      const stem = word.replace(ending === '$1' ? /(.)\1(?:ed|ing)$/ : /(?:ed|ing)$/, ending);
      return stem !== word && stem.length > 2 && everyday.has(stem);
    });
  // The lemmatizer knows only WordNet's words, so others are judged by their endings.
  const isInflected = (word: string) =>
    stemsOf(word).some((stem) => stem !== word) ||
    isParticiple(word) ||
    (!isHeadword(word) && isPluralOrPast(word, wide));
  // A blocklist may name only one form of a word.
  const offensiveStems = new Set(
    [...offensive].flatMap((word) => [word, ...stemsOf(word).filter((stem) => !familiar.has(stem))]),
  );
  const isOffensive = (word: string) =>
    offensiveStems.has(word) ||
    (!isHeadword(word) &&
      (isPluralOrPast(word, offensiveStems) || stemsOf(word).some((stem) => offensiveStems.has(stem))));

  for (let length = ENGLISH_LENGTHS.min; length <= ENGLISH_LENGTHS.max; length++) {
    const guesses = [...wide].filter((word) => word.length === length && !isOffensive(word));
    // "left" and "building" are inflected too, but stand as words of their own.
    const common = guesses.filter((word) => everyday.has(word) && (!isInflected(word) || isHeadword(word)));
    const isAnswer = (word: string) => familiar.has(word) && !isInflected(word);
    writeList(`english/${length}/guesses.txt`, guesses);
    writeList(`english/${length}/answers.txt`, common.filter(isAnswer));
    writeList(
      `english/${length}/common.txt`,
      common.filter((word) => !isAnswer(word)),
    );
  }
}
