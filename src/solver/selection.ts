import { hardModeViolation } from '../game/hard-mode.js';
import { idOf } from '../lexicon/lexicon.js';
import type { Position } from './position.js';
import {
  type GuessScore,
  type Measure,
  mustGuessCandidate,
  type RankedGuess,
  type Ranking,
  rowsWhere,
  TIE,
} from './ranking.js';
import { scoreWord } from './score.js';

/** Which rows of a ranking to show. */
export interface Selection {
  top: number;
  rankBy: Measure;
  candidatesOnly?: boolean;
  compare?: readonly string[];
}

/** What a selection needs to know of the game, be it on one board or several. */
export interface Ranked {
  ranking: Ranking;
  isCandidate(word: string): boolean;
  score(word: string): GuessScore;
  /** Why the ranking lacks a word, as words to follow it. */
  whyUnranked(word: string): string;
  /** Whether any word that is not ranked is worse than all that are. */
  isClosed: boolean;
}

export function rankedOn(
  position: Position,
  ranking: Ranking,
  candidates: readonly { word: string }[],
): Ranked {
  const { lexicon, hard } = position.rules;
  let words: Set<string> | undefined;
  return {
    ranking,
    isCandidate(word) {
      words ??= new Set(candidates.map((candidate) => candidate.word));
      return words.has(word);
    },
    score: (word) => scoreWord(position, word),
    whyUnranked(word) {
      const violation = hard && hardModeViolation(position.board, word);
      if (violation) return `is not legal in hard mode: it ${violation}`;
      if (mustGuessCandidate(position)) return 'cannot be the answer';
      return idOf(lexicon, word) === undefined ? 'is not in the word list' : 'is not in the answer list';
    },
    isClosed: mustGuessCandidate(position),
  };
}

/** The row that a word outside the ranking would have: after every word that is as good. */
function outsiderRow({ ranking, score, isClosed }: Ranked, word: string, rankBy: Measure): RankedGuess {
  const own = score(word);
  const sign = rankBy === 'bits' ? 1 : -1;
  let ahead = isClosed ? ranking.size : 0;
  while (ahead < ranking.size && sign * (ranking.at(ahead)[rankBy] - own[rankBy]) >= -TIE) ahead++;
  return { rank: ahead + 1, ...own };
}

export function selectRows(ranked: Ranked, selection: Selection): { rows: RankedGuess[]; notes: string[] } {
  const { ranking, isCandidate } = ranked;
  const { top, rankBy, candidatesOnly, compare } = selection;
  if (!compare || ranking.size === 0) {
    return { rows: rowsWhere(ranking, top, candidatesOnly ? isCandidate : undefined), notes: [] };
  }
  const wanted = new Set(compare.filter((word) => !candidatesOnly || isCandidate(word)));
  const found = rowsWhere(ranking, wanted.size, (word) => wanted.has(word));
  const outsiders = [...wanted].filter((word) => !found.some((row) => row.word === word));
  return {
    rows: [...found, ...outsiders.map((word) => outsiderRow(ranked, word, rankBy))].sort(
      (a, b) => a.rank - b.rank,
    ),
    notes: outsiders.map(
      (word) => `"${word}" ${ranked.whyUnranked(word)}. Its rank is the one it would have.`,
    ),
  };
}
