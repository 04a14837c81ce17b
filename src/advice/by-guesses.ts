import { playableIds, wordsWithIds } from '../lexicon/lexicon.js';
import {
  costAfter,
  costOfPlaying,
  roundingMargin,
  roundingNotes,
  trueWordCost,
  type WordCost,
} from '../search/costs.js';
import { newRace, raceLeader, type Search } from '../search/race.js';
import { type Contenders, NO_WIN, type Searcher, totalWeight } from '../search/searcher.js';
import { byLikelihood, legalGuesses, type Position, rowsLeft } from '../solver/position.js';
import { isLastChance, mustGuessCandidate, type RankedGuess, scoreWord } from '../solver/ranking.js';
import type { Selection } from '../solver/selection.js';
import { type Gamble, playedOn } from './risk.js';
import { inOrderOfPreference } from './ties.js';

/** A row of the ranking by expected guesses. */
export interface CostedGuess extends Omit<RankedGuess, 'rank'> {
  /** Its place among all words. Null where one that was not searched to the end may belong ahead of it. */
  rank: number | null;
  /** The expected guesses to go, with optimal play afterwards. Null without a sure win, or if it was not searched. */
  guesses: number | null;
  proven: boolean;
  /** For a word that may lose: its expected guesses if lost games are played on, and its best chance to win. */
  playedOn?: Pick<Gamble, 'expectedGuesses' | 'winChance'>;
}

/** So many rows get a figure even after the budget has ended. */
const FEWEST_ROWS = 10;

interface Entry {
  word: string;
  cost: number;
  proven: boolean;
  /** Breaks ties. */
  place: number;
}

const byCost = (a: Entry, b: Entry): number => a.cost - b.cost || a.place - b.place;

const ENDED_EARLY =
  'The search for expected guesses ended early, so other words may belong higher, and a rank that is not known is left out. `exact` finishes it.';

/** Words that were not searched come last. So do those that plainly cannot win every game, even if they were named. */
function allInOrder(
  preferred: readonly string[],
  entries: ReadonlyMap<string, Entry>,
  floors: ReadonlyMap<string, number>,
): Entry[] {
  const isLast = ({ word, cost, place }: Entry) =>
    !entries.has(word) || (cost >= NO_WIN && place >= 0 && !floors.has(word));
  const unsearched = preferred
    .map((word, place) => ({ word, cost: NO_WIN, proven: false, place }))
    .filter(({ word }) => !entries.has(word));
  return [...entries.values(), ...unsearched]
    .map((entry) => (isLast(entry) ? { ...entry, place: entry.place + preferred.length + 1 } : entry))
    .sort(byCost);
}

/** A rank is known if no word whose cost is still open may belong ahead. */
function rankIsKnown(
  { setup }: Searcher,
  position: Position,
  ranked: readonly Entry[],
  floors: ReadonlyMap<string, number>,
  places: ReadonlyMap<string, number>,
): (index: number) => boolean {
  const open = ranked
    .filter(({ word, proven }) => !proven && floors.has(word))
    .map(({ word }) => ({ word, cost: floors.get(word) ?? 0, proven: false, place: places.get(word) ?? 0 }));
  // A useless word wastes a row, so it costs a guess a game more than the best. With two rows left it cannot win them all.
  if (rowsLeft(position) > 2 && ranked.some(({ word, proven }) => !proven && !floors.has(word))) {
    const cost = Math.min(ranked[0].cost + totalWeight(setup, position.candidates), NO_WIN);
    open.push({ word: '', cost, proven: false, place: Number.POSITIVE_INFINITY });
  }
  const [nearest] = open.sort(byCost);
  const margin = roundingMargin(setup, position);
  return (index) => {
    const entry = ranked[index];
    const isClose = (other?: Entry) => other !== undefined && Math.abs(other.cost - entry.cost) <= margin;
    if (margin > 0 && entry.cost < NO_WIN && [ranked[index - 1], ranked[index + 1], nearest].some(isClose))
      return false;
    return (entry.proven || entry.cost >= NO_WIN) && (!nearest || byCost(entry, nearest) < 0);
  };
}

/**
 * The rows that the selection asks for, ranked by their costs. As with the best openers, words are tried in the
 * order of their bounds and dropped as soon as they cannot pass the last row. `first` is the word to play,
 * and `provenBest` the pick if it is proven.
 */
export function* rowsByGuesses(
  searcher: Searcher,
  position: Position,
  { top, compare, candidatesOnly }: Selection,
  first: string,
  provenBest?: string,
): Search<{ rows: CostedGuess[]; best?: WordCost; rowFor(word: string): CostedGuess; notes: string[] }> {
  const { lexicon } = position.game;
  const playable = mustGuessCandidate([position]) ? byLikelihood(position) : legalGuesses(position);
  const preferred = wordsWithIds(
    lexicon,
    isLastChance(position) ? playable : inOrderOfPreference(position, playable, 'bits'),
  );
  const places = new Map(preferred.map((word, place) => [word, place]));
  const candidates = new Set(wordsWithIds(lexicon, position.candidates));
  const isShown = (word: string) =>
    (!compare || compare.includes(word)) && (!candidatesOnly || candidates.has(word));
  const count = compare ? Number.POSITIVE_INFINITY : top;
  const entries = new Map<string, Entry>();
  const shown: Entry[] = [];
  /** What each useful word costs at least. */
  const floors = new Map<string, number>();
  let isComplete = true;

  function add(word: string, cost: number, proven: boolean): void {
    // Without any sure win, the word with the best chance stays on top.
    const place = word === first && cost >= NO_WIN ? -1 : (places.get(word) ?? places.size);
    const entry = { word, cost, proven, place };
    entries.set(word, entry);
    isComplete &&= proven;
    if (!isShown(word)) return;
    shown.splice(shown.findLastIndex((other) => byCost(other, entry) < 0) + 1, 0, entry);
    shown.splice(count);
  }

  function* settle({ words, bounds }: Contenders, wanted: boolean): Search<void> {
    for (const [at, id] of words.entries()) {
      const word = lexicon.words[id];
      if (entries.has(word) || isShown(word) !== wanted) continue;
      if (!isComplete && !(wanted && shown.length < Math.min(count, FEWEST_ROWS))) return;
      const last = wanted ? shown[count - 1] : shown.findLast(({ cost }) => cost < NO_WIN);
      if (!last && !wanted) return;
      const limit =
        last && last.cost < NO_WIN ? last.cost + ((places.get(word) ?? 0) < last.place ? 1 : 0) : NO_WIN;
      if (bounds[at] >= limit) continue;
      const race = newRace(
        position,
        'guesses',
        { words: words.subarray(at, at + 1), bounds: bounds.subarray(at, at + 1) },
        limit,
      );
      const proven = yield race;
      isComplete &&= proven;
      const cost = raceLeader(race)?.cost;
      if (cost !== undefined || limit === NO_WIN) add(word, cost ?? NO_WIN, proven);
      else if (proven) floors.set(word, limit);
    }
  }

  for (const word of new Set([first, ...(compare ?? [])])) {
    const { cost, proven } = yield* costAfter(searcher, position, word);
    add(word, cost, proven);
  }
  if (!mustGuessCandidate([position])) {
    const contenders = searcher.contenders(position, 'guesses', NO_WIN, playableIds(lexicon));
    for (const [at, id] of contenders.words.entries()) floors.set(lexicon.words[id], contenders.bounds[at]);
    yield* settle(contenders, true);
    // The words that are not shown still count in the ranks.
    yield* settle(contenders, false);
  }

  const ranked = allInOrder(preferred, entries, floors);
  const isRankKnown = rankIsKnown(searcher, position, ranked, floors, places);
  const shownAt = [...ranked.keys()].filter((index) => isShown(ranked[index].word)).slice(0, count);
  const figures = new Map<string, WordCost>();
  for (const { word, cost, proven } of new Set([ranked[0], entries.get(first) ?? ranked[0], ...shown])) {
    if (cost < NO_WIN)
      figures.set(
        word,
        yield* trueWordCost(searcher, position, word, { objective: 'guesses', cost, proven }),
      );
  }
  const rowAt = (index: number): CostedGuess => {
    const { word, proven } = ranked[index];
    return {
      rank: (index === 0 && word === provenBest) || isRankKnown(index) ? index + 1 : null,
      ...scoreWord(position, word),
      guesses: figures.get(word)?.expectedGuesses ?? null,
      proven: figures.get(word)?.proven ?? (proven || mustGuessCandidate([position])),
    };
  };
  const rows = shownAt.map(rowAt);
  for (const row of rows.filter(({ guesses, proven }) => guesses === null && proven)) {
    const gamble = yield* playedOn(searcher, position, yield* costOfPlaying(searcher, position, row.word));
    row.playedOn = { expectedGuesses: gamble.expectedGuesses, winChance: gamble.winChance };
  }
  const best = figures.get(ranked[0].word);
  return {
    rows,
    best: best && { ...best, proven: isComplete && isRankKnown(0) },
    rowFor: (word) =>
      rows.find((row) => row.word === word) ?? rowAt(ranked.findIndex((entry) => entry.word === word)),
    notes: [
      ...(isComplete ? [] : [ENDED_EARLY]),
      ...roundingNotes(
        position,
        rows.map(({ rank, proven }) => ({ proven: proven && rank !== null })),
      ),
    ],
  };
}
