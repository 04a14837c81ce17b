import { subtitleCount } from '../lexicon/built-in.js';
import { FAMILIAR_COUNT } from '../lexicon/known-words.js';
import {
  isEveryday,
  playableEverydayIds,
  playableIds,
  type WordId,
  type WordIds,
  wordId,
} from '../lexicon/lexicon.js';
import type { BestCost } from '../search/least-cost.js';
import { newRace, raceLeader, type Search } from '../search/race.js';
import type { Searcher } from '../search/searcher.js';
import { bestGuess } from '../solver/best-words.js';
import type { Position } from '../solver/position.js';
import { inRankingOrder, type Measure } from '../solver/ranking.js';

// Of equally good words, a player would rather have one that can win now, and then one that they know.

const CANDIDATE = 0;
const EVERYDAY = 1;
/** Inflected forms are no everyday words, since they are never answers, but "doing" is no "bundh". */
const FAMILIAR = 2;
const OBSCURE = 3;

function familiarity({ game: { lexicon }, candidates }: Position): (id: WordId) => number {
  const isCandidate = new Set(candidates);
  return (id) => {
    if (isCandidate.has(id)) return CANDIDATE;
    if (isEveryday(lexicon, id)) return EVERYDAY;
    return subtitleCount(lexicon.words[id], lexicon.length) >= FAMILIAR_COUNT ? FAMILIAR : OBSCURE;
  };
}

/** Whether the word is a candidate, a listed answer or an everyday word. */
export function isPlainWord({ game: { lexicon }, candidates }: Position, word: string): boolean {
  const id = wordId(lexicon, word) ?? -1;
  return isEveryday(lexicon, id) || candidates.includes(id);
}

/** The words in the order that breaks ties between costs: by tier, and then as the ranking has them. */
export function inOrderOfPreference(position: Position, ids: WordIds, rankBy: Measure): WordIds {
  const { isAnswer, weights } = position.game.lexicon;
  const isCandidate = new Set(position.candidates);
  // As `legalGuesses` orders them, without a pass over all words.
  const place = (id: WordId) => (isCandidate.has(id) ? -(weights?.[id] ?? 1) : 2 - isAnswer[id]);
  const ranked = inRankingOrder(
    position,
    ids.toSorted((a, b) => place(a) - place(b) || a - b),
    rankBy,
  );
  const tiers = ranked.map(familiarity(position));
  return Uint32Array.from(
    [...ranked.keys()].sort((a, b) => tiers[a] - tiers[b]),
    (at) => ranked[at],
  );
}

/** The word that a player would rather have, of those that cost no more than the best one found. */
export function* preferredWord(
  searcher: Searcher,
  position: Position,
  least: BestCost,
  rankBy: Measure,
): Search<string> {
  const { objective, cost, word, proven } = least;
  const { lexicon } = position.game;
  if (word === undefined) return bestGuess(position, rankBy);
  if (!proven) return lexicon.words[word];
  const tier = familiarity(position)(word);
  const among =
    tier === CANDIDATE
      ? new Uint32Array()
      : tier === EVERYDAY
        ? playableEverydayIds(lexicon)
        : playableIds(lexicon);
  const ranked = inOrderOfPreference(
    position,
    searcher.contenders(position, objective, cost + 1, among).words,
    rankBy,
  );
  const ahead = ranked.subarray(0, ranked.indexOf(word));
  const race = newRace(position, objective, { words: ahead, bounds: ahead.map(() => cost) }, cost + 1);
  yield race;
  return lexicon.words[raceLeader(race)?.word ?? word];
}
