import { type Language, letterCount } from '../rules/word.js';
import { dayAfter, dayNumber, localDate, puzzleOnDate } from '../support/dates.js';
import { counted, withCommas } from '../support/text.js';
import { WORDLE_LENGTH } from './built-in.js';
import {
  alphabetical,
  firstSpellings,
  idsWhere,
  type Lexicon,
  type Past,
  type WordId,
  type WordIds,
  withWordList,
  wordId,
  wordsWithIds,
} from './lexicon.js';
import { subtitleWeights } from './prior.js';

/** One puzzle. */
export interface Day {
  /** `YYYY-MM-DD`. */
  date: string;
  word: string;
}

/** A puzzle of a history. `added` marks one that the user stored beside those of the history's source. */
export type KnownDay = Day & { added?: true };

/** Past answers, in any order and with any gaps. */
export interface History {
  /** How messages name it. */
  name: string;
  days: readonly KnownDay[];
  /** Days known from the player's own games. They count only where `days` has none. */
  played?: readonly Day[];
  /** How to bring it up to date, as a sentence. */
  remedy?: string;
  notes: readonly string[];
}

/** What a word is on some day: a listed answer not yet used, a past answer, or neither. */
const KINDS = ['unused', 'repeat', 'off-list'] as const;
export type WordKind = (typeof KINDS)[number];

const HALF_LIFE_DAYS = 90;
/** Counted before any puzzle, so that no kind is ever ruled out. */
const FIRST_COUNTS: Record<WordKind, number> = { unused: 1, 'off-list': 0.3, repeat: 0.3 };
const HEAVIEST = 250;
const STALE_DAYS = 14;

const sumOfCubes = (upTo: number): number => ((upTo * (upTo + 1)) / 2) ** 2;

export const wordKind = ({ lastUsed, isListed }: Past, id: WordId): WordKind =>
  lastUsed.has(id) ? 'repeat' : isListed[id] ? 'unused' : 'off-list';

export const inDateOrder = <Item extends Day>(days: readonly Item[]): Item[] =>
  [...days].sort((a, b) => (a.date < b.date || (a.date === b.date && a.word < b.word) ? -1 : 1));

/** The history's days in order, each once, and only those of words of this length. */
export function sortedDays({ days, played = [] }: History, length: number, language?: Language): Day[] {
  const known = new Set(days.map(({ date }) => date));
  return inDateOrder([...days, ...played.filter(({ date }) => !known.has(date))])
    .filter(({ word }) => letterCount(word, language) === length)
    .filter((day, at, all) => day.date !== all[at - 1]?.date || day.word !== all[at - 1].word);
}

/** `known` are its days in order. Those that were added or played may leave a gap, so they do not mark its end. */
export function staleness(history: History, known: readonly Day[], date: string): Past['stale'] {
  const { name, days, remedy = 'Add the later ones.' } = history;
  if (known.length === 0) return undefined;
  let last = days.reduce(
    (latest, day) => (!day.added && day.date < date && day.date > latest ? day.date : latest),
    known[0].date,
  );
  const later = new Set(known.filter((day) => day.date > last && day.date < date).map((day) => day.date));
  while (later.delete(dayAfter(last))) last = dayAfter(last);
  // No history can have the days that are still to come.
  const missing = Math.min(dayNumber(date), dayNumber(localDate())) - dayNumber(last) - 1 - later.size;
  return missing < STALE_DAYS
    ? undefined
    : { gap: `${name} lacks ${counted(missing, 'answer')} since ${last}.`, remedy };
}

function shortNote(
  { name }: History,
  known: number,
  { list, length }: Lexicon,
  date: string,
): string | undefined {
  if (known === 0)
    return `${name} has no answer of the words' length before ${date}, so no word counts as used.`;
  const puzzles = puzzleOnDate(date);
  if (list === undefined || length !== WORDLE_LENGTH || known >= puzzles / 2) return undefined;
  return `${name} is short: it has ${withCommas(known)} of the ${counted(puzzles, 'past answer')}, and the others count as unused.`;
}

/**
 * The lexicon for the puzzle of `date`, under the prior that docs/today.md describes. Later days go first,
 * so nothing can depend on them.
 */
export function withHistory(base: Lexicon, history: History, date: string): Lexicon {
  const days = sortedDays(history, base.length, base).filter((day) => day.date < date);
  let lexicon = base;
  let ids = days.map(({ word }) => wordId(base, word) ?? -1);
  if (ids.includes(-1)) {
    const unknown = days.filter((_, at) => ids[at] < 0).map(({ word }) => word);
    lexicon = withWordList(
      base,
      alphabetical(new Set([...base.words, ...unknown.map(firstSpellings(base))])),
    );
    ids = days.map(({ word }) => wordId(lexicon, word) ?? -1);
  }

  const today = dayNumber(date);
  const lastUsed = new Map<WordId, string>();
  const stale = staleness(history, days, date);
  const past: Past = { date, lastUsed, isListed: lexicon.isAnswer, stale };
  const isAnswer = lexicon.isAnswer.slice();
  const rates = { ...FIRST_COUNTS };
  /** First each word's share within its kind. */
  const weights = new Float64Array(lexicon.words.length).fill(1);
  // The answers that the history lacks could be repeated too, so they keep their part of that kind's chance.
  // A small game has had no more of them than it has words.
  const puzzles = Math.max(Math.min(puzzleOnDate(date), lexicon.answers.length), 0);
  let unknownRepeats = sumOfCubes(puzzles);
  days.forEach((day, at) => {
    const age = today - dayNumber(day.date);
    rates[wordKind(past, ids[at])] += 0.5 ** (age / HALF_LIFE_DAYS);
    lastUsed.set(ids[at], day.date);
    weights[ids[at]] = age ** 3;
    isAnswer[ids[at]] = 1;
    if (age <= puzzles && day.date !== days[at - 1]?.date) unknownRepeats -= age ** 3;
  });
  const members: Record<WordKind, WordId[]> = {
    unused: Array.from(lexicon.answers).filter((id) => !lastUsed.has(id)),
    'off-list': Array.from(lexicon.common).filter((id) => !isAnswer[id]),
    repeat: [...lastUsed.keys()],
  };
  subtitleWeights(wordsWithIds(lexicon, members['off-list']), lexicon.length).forEach((weight, at) => {
    weights[members['off-list'][at]] = weight;
    isAnswer[members['off-list'][at]] = 1;
  });

  let likeliest = 0;
  for (const kind of KINDS) {
    const sum = members[kind].reduce(
      (total, id) => total + weights[id],
      kind === 'repeat' ? unknownRepeats : 0,
    );
    members[kind].forEach((id) => {
      weights[id] = (rates[kind] * weights[id]) / sum;
      if (weights[id] > likeliest) likeliest = weights[id];
    });
  }
  const answers = idsWhere(isAnswer);
  answers.forEach((id) => {
    weights[id] = Math.round((HEAVIEST * weights[id]) / likeliest) || 1;
  });

  const short = shortNote(history, days.length, lexicon, date);
  const notes = [...lexicon.notes, ...history.notes, ...(short ? [short] : [])];
  return { ...lexicon, isCustom: true, answers, isAnswer, common: new Uint32Array(), weights, past, notes };
}

/** A history weighs only its own pool. When the pool widens, this weighs the words outside it by frequency. */
export function withRareWords(lexicon: Lexicon, ids: WordIds): Lexicon {
  const weights = new Float64Array(lexicon.words.length).fill(1);
  subtitleWeights(wordsWithIds(lexicon, ids), lexicon.length).forEach((weight, at) => {
    weights[ids[at]] = weight;
  });
  return { ...lexicon, weights };
}
