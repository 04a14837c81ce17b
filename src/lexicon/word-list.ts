import {
  isSymbols,
  isWord,
  type Language,
  letterCount,
  MAX_LENGTH,
  MIN_LENGTH,
  normalizeWord,
  PLAIN_LETTERS,
} from '../rules/word.js';
import { InputError } from '../support/errors.js';
import { counted, quoted, withCommas } from '../support/text.js';
import { WORDLE_LENGTH } from './built-in.js';

const MAX_WORDS = 200_000;
const MAX_LEADING_NUMBERS = 1000;

/** A word as its list has it, before it is normalized or checked. */
export interface Entry {
  text: string;
  line?: number;
  count?: string;
}

/** Words on their way in, from a file or an array. */
export interface WordSource {
  /** How messages name it. */
  name: string;
  entries: Iterable<Entry>;
  notes: readonly string[];
  /** Reads the counts of the entries that were kept. Only a frequency prior asks, so only then can it fail. */
  readCounts?: (entries: readonly Entry[]) => number[];
}

/** The words of one length, each once, in the order of their source. */
export interface WordList {
  length: number;
  words: string[];
  counts(): Map<string, number> | undefined;
  notes: string[];
}

export const sourceOfWords = (name: string, words: readonly string[]): WordSource => ({
  name,
  entries: words.map((text) => ({ text })),
  notes: [],
});

/** Counts entries that are left out, and keeps the first to show. */
class Skipped {
  count = 0;
  example = '';

  add({ text, line }: Entry): void {
    if (this.count++ === 0) this.example = line ? `${quoted(text)} on line ${line}` : quoted(text);
  }

  note(name: string, kind: (count: number) => string): string[] {
    return this.count === 0 ? [] : [`${name}: skipped ${kind(this.count)}, such as ${this.example}.`];
  }
}

/** Numbers and equations are words only in a list that starts with nothing else. */
function wordTest({ entries }: WordSource): (word: string) => boolean {
  let seen = 0;
  for (const { text } of entries) {
    if (!isSymbols(text.trim())) return isWord;
    if (++seen === MAX_LEADING_NUMBERS) break;
  }
  return isSymbols;
}

function soleLength(source: WordSource, language: Language): number | undefined {
  const isPlayable = wordTest(source);
  let sole: number | undefined;
  let seen = 0;
  for (const { text } of source.entries) {
    const word = normalizeWord(text);
    if (!isPlayable(word)) continue;
    const length = letterCount(word, language);
    if (length < MIN_LENGTH || length > MAX_LENGTH) continue;
    if (sole !== undefined && length !== sole) return undefined;
    sole = length;
    // Far enough to tell, and an oversized list must be refused quickly.
    if (++seen > 2 * MAX_WORDS) break;
  }
  return sole;
}

function wordCounts(source: WordSource, kept: ReadonlyMap<string, Entry>): Map<string, number> | undefined {
  const counts = source.readCounts?.([...kept.values()]);
  return counts && new Map([...kept.keys()].map((word, at) => [word, counts[at]]));
}

const tooLong = (name: string, length: number): InputError =>
  new InputError(
    `${name} has more than ${withCommas(MAX_WORDS)} words of ${length} letters. Give a shorter list.`,
  );

/** Keeps the words of `length` letters. Without one, it is the source's only length, or else five. */
export function selectWords(source: WordSource, wanted?: number, language: Language = {}): WordList {
  const length = wanted ?? soleLength(source, language) ?? WORDLE_LENGTH;
  const isPlayable = wordTest(source);
  const kept = new Map<string, Entry>();
  const otherLengths = new Skipped();
  const notWords = new Skipped();
  for (const entry of source.entries) {
    const isClean = isPlayable === isWord && entry.text.length === length && PLAIN_LETTERS.test(entry.text);
    const word = isClean ? entry.text : normalizeWord(entry.text.trim(), language);
    if (!isClean && !isPlayable(word)) notWords.add(entry);
    else if (!isClean && letterCount(word, language) !== length) otherLengths.add(entry);
    else if (!kept.has(word)) kept.set(word, entry);
    if (kept.size > MAX_WORDS) throw tooLong(source.name, length);
  }
  const words = [...kept.keys()];
  return {
    length,
    words,
    counts: () => wordCounts(source, kept),
    notes: [
      ...source.notes,
      ...(!language.language && words.join().includes('i\u0307')
        ? [`${source.name} has the capital İ. For Turkish letter case, give \`language: tr\`.`]
        : []),
      ...otherLengths.note(source.name, (count) => `${counted(count, 'word')} not of ${length} letters`),
      ...notWords.note(
        source.name,
        (count) => `${counted(count, 'entry', 'entries')} with more than letters`,
      ),
    ],
  };
}

/** As `selectWords`, for a list that is of no use empty. */
export function requireWords(source: WordSource, length?: number, language?: Language): WordList {
  const list = selectWords(source, length, language);
  if (list.words.length > 0) return list;
  const [first] = source.entries;
  throw new InputError(
    first
      ? `${source.name} has no words of ${list.length} letters; it starts with ${quoted(first.text)}. Check the list, or set \`length\`.`
      : `${source.name} has no words. Put one word on each line.`,
  );
}

/** Several sources as one list. The first sets the length, and a word's first count holds. */
export function joinLists(
  sources: readonly WordSource[],
  length: number | undefined,
  language: Language,
): WordList {
  const first = requireWords(sources[0], length, language);
  if (sources.length === 1) return first;
  const lists = [first, ...sources.slice(1).map((source) => requireWords(source, first.length, language))];
  const words = [...new Set(lists.flatMap((list) => list.words))];
  if (words.length > MAX_WORDS) throw tooLong(sources.map(({ name }) => name).join(' with '), first.length);
  const counts = () => {
    const pairs = lists.toReversed().flatMap((list) => [...(list.counts() ?? [])]);
    return pairs.length > 0 ? new Map(pairs) : undefined;
  };
  return { ...first, words, counts, notes: lists.flatMap((list) => list.notes) };
}
