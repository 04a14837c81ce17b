import { lengthOf } from '../game/word.js';
import { dayNumber } from '../support/dates.js';
import { counted } from '../support/text.js';
import {
  alphabetical,
  firstSpellings,
  idOf,
  idsWhere,
  type Lexicon,
  type Past,
  type WordId,
  withWordList,
} from './lexicon.js';
import { subtitleWeights } from './prior.js';

/** One puzzle. */
export interface Day {
  /** `YYYY-MM-DD`. */
  date: string;
  word: string;
}

/** Past answers, in any order and with any gaps. */
export interface History {
  /** How messages name it. */
  name: string;
  days: readonly Day[];
  /** Days known from the player's own games. They count only where `days` has none. */
  played?: readonly Day[];
  /** How to bring it up to date, as a sentence. */
  remedy?: string;
  notes: readonly string[];
}

/** What a word is on some day: a listed answer not yet used, a past answer, or neither. */
export type WordKind = 'unused' | 'repeat' | 'off-list';

const HALF_LIFE_DAYS = 90;
/** Counted before any puzzle, so that no kind is ever ruled out. */
const FIRST_COUNTS: Record<WordKind, number> = { unused: 1, 'off-list': 0.3, repeat: 0.3 };
const HEAVIEST = 250;
export const STALE_DAYS = 14;

export const kindOf = ({ lastUsed, isListed }: Past, id: WordId): WordKind =>
  lastUsed.has(id) ? 'repeat' : isListed[id] ? 'unused' : 'off-list';

/** The history's days in order, each once, and only those of words of this length. */
export function daysOf({ days, played = [] }: History, length: number): Day[] {
  const known = new Set(days.map(({ date }) => date));
  return [...days, ...played.filter(({ date }) => !known.has(date))]
    .filter(({ word }) => lengthOf(word) === length)
    .sort((a, b) => (a.date < b.date || (a.date === b.date && a.word < b.word) ? -1 : 1))
    .filter((day, at, all) => day.date !== all[at - 1]?.date || day.word !== all[at - 1].word);
}

function historyNotes(
  { name, days, notes, remedy = 'Add the later ones.' }: History,
  used: Day[],
  date: string,
): string[] {
  if (used.length === 0)
    return [
      ...notes,
      `${name} has no answer of the words' length before ${date}, so no word counts as used.`,
    ];
  const last = days.reduce(
    (latest, day) => (day.date < date && day.date > latest ? day.date : latest),
    used[0].date,
  );
  const missing = dayNumber(date) - dayNumber(last) - 1 - used.filter((day) => day.date > last).length;
  return missing < STALE_DAYS
    ? [...notes]
    : [...notes, `${name} lacks ${counted(missing, 'answer')} since ${last}. ${remedy}`];
}

/**
 * The lexicon for the puzzle of `date`, under the prior that docs/today.md describes. Later days go first,
 * so nothing can depend on them.
 */
export function withHistory(base: Lexicon, history: History, date: string): Lexicon {
  const days = daysOf(history, base.length).filter((day) => day.date < date);
  const unknown = days.map(({ word }) => word).filter((word) => idOf(base, word) === undefined);
  const lexicon =
    unknown.length === 0
      ? base
      : withWordList(base, alphabetical(new Set([...base.words, ...unknown.map(firstSpellings(base))])));
  const today = dayNumber(date);

  const lastUsed = new Map<WordId, string>();
  const past: Past = { date, lastUsed, isListed: lexicon.isAnswer };
  const isAnswer = lexicon.isAnswer.slice();
  const rates = { ...FIRST_COUNTS };
  for (const id of lexicon.common) isAnswer[id] = 1;
  for (const day of days) {
    const id = idOf(lexicon, day.word) ?? 0;
    rates[kindOf(past, id)] += 0.5 ** ((today - dayNumber(day.date)) / HALF_LIFE_DAYS);
    lastUsed.set(id, day.date);
    isAnswer[id] = 1;
  }
  const answers = idsWhere(isAnswer);

  // Words outside the pool keep these weights, for when no word of it fits.
  const weights = subtitleWeights(lexicon.words, lexicon.length);
  const sums = { unused: 0, 'off-list': 0, repeat: 0 };
  const heaviest = { ...sums };
  const kinds = Array.from(answers, (id) => {
    const kind = kindOf(past, id);
    if (kind !== 'off-list')
      weights[id] = kind === 'unused' ? 1 : (today - dayNumber(lastUsed.get(id) ?? date)) ** 3;
    sums[kind] += weights[id];
    heaviest[kind] = Math.max(heaviest[kind], weights[id]);
    return kind;
  });
  const chanceOf = (kind: WordKind, share: number) => (rates[kind] * share) / sums[kind];
  const likeliest = Math.max(...[...new Set(kinds)].map((kind) => chanceOf(kind, heaviest[kind])));
  answers.forEach((id, at) => {
    weights[id] = Math.max(Math.round((HEAVIEST * chanceOf(kinds[at], weights[id])) / likeliest), 1);
  });

  const notes = [...lexicon.notes, ...historyNotes(history, days, date)];
  return { ...lexicon, isCustom: true, answers, isAnswer, common: new Uint32Array(), weights, past, notes };
}
