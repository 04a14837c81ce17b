import { playableIds, wordsWithIds } from '../lexicon/lexicon.js';
import { costAfter, costOfPlaying, type WordCost, wordCost } from '../search/costs.js';
import { newRace, raceLeader, type Search } from '../search/race.js';
import { type Contenders, NO_WIN, type Searcher, totalWeight } from '../search/searcher.js';
import { byLikelihood, legalGuesses, type Position } from '../solver/position.js';
import { isLastChance, mustGuessCandidate, type RankedGuess, scoreWord } from '../solver/ranking.js';
import type { Selection } from '../solver/selection.js';
import { type Gamble, playedOn } from './risk.js';
import { inOrderOfPreference } from './ties.js';

/** A row of the ranking by expected guesses. */
export interface CostedGuess extends RankedGuess {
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

/**
 * The rows that the selection asks for, ranked by their costs. As with the best openers, words are tried in the
 * order of their bounds and dropped as soon as they cannot pass the last row. `first` is the word to play.
 */
export function* rowsByGuesses(
  searcher: Searcher,
  position: Position,
  { top, compare, candidatesOnly }: Selection,
  first: string,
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
    }
  }

  for (const word of new Set([first, ...(compare ?? [])])) {
    const { cost, proven } = yield* costAfter(searcher, position, word, 'guesses');
    add(word, cost, proven);
  }
  if (!mustGuessCandidate([position])) {
    const contenders = searcher.contenders(position, 'guesses', NO_WIN, playableIds(lexicon));
    yield* settle(contenders, true);
    // The words that are not shown still count in the ranks.
    yield* settle(contenders, false);
  }

  const weight = totalWeight(searcher.setup, position.candidates);
  const rest = preferred.filter((word) => !entries.has(word));
  const ranked = [...[...entries.values()].sort(byCost).map(({ word }) => word), ...rest];
  const rowAt = (index: number): CostedGuess => {
    const { cost = NO_WIN, proven = mustGuessCandidate([position]) } = entries.get(ranked[index]) ?? {};
    return {
      rank: index + 1,
      ...scoreWord(position, ranked[index]),
      guesses: cost < NO_WIN ? cost / weight : null,
      proven,
    };
  };
  const { cost = NO_WIN } = entries.get(ranked[0]) ?? {};
  const rows = [...ranked.keys()]
    .filter((index) => isShown(ranked[index]))
    .slice(0, count)
    .map(rowAt);
  for (const row of rows.filter(({ guesses, proven }) => guesses === null && proven)) {
    const gamble = yield* playedOn(searcher, position, yield* costOfPlaying(searcher, position, row.word));
    row.playedOn = { expectedGuesses: gamble.expectedGuesses, winChance: gamble.winChance };
  }
  return {
    rows,
    best:
      cost < NO_WIN
        ? wordCost(position, ranked[0], { objective: 'guesses', cost, proven: isComplete }, weight)
        : undefined,
    rowFor: (word) => rows.find((row) => row.word === word) ?? rowAt(ranked.indexOf(word)),
    notes: isComplete
      ? []
      : [
          'The search for expected guesses ended early, so other words may belong higher. `exact` finishes it.',
        ],
  };
}
