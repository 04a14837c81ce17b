import { whyNotLegal } from '../game/game.js';
import { wordId, wordsWithIds } from '../lexicon/lexicon.js';
import { isOffList } from './certainty.js';
import type { Position } from './position.js';
import {
  type Measure,
  mustGuessCandidate,
  type RankedGuess,
  type Ranking,
  rowsWhere,
  scoreOnBoards,
  TIE,
} from './ranking.js';

/** Which rows of a ranking to show. */
export interface Selection {
  top: number;
  rankBy: Measure;
  candidatesOnly?: boolean;
  compare?: readonly string[];
}

function whyNoCandidate(open: readonly Position[], word: string): string {
  if (open.some((position) => isOffList(position, word))) return 'fits, but is no likely answer';
  return open.length === 1 ? 'cannot be the answer' : 'can win no board';
}

/** Why the ranking lacks a word, as words to follow it. */
function whyUnranked(open: readonly Position[], word: string): string {
  const [{ game, board }] = open;
  const fault = whyNotLegal(game, board, word);
  if (fault) return fault;
  if (mustGuessCandidate(open)) return whyNoCandidate(open, word);
  if (wordId(game.lexicon, word) === undefined) return 'is not in the word list';
  return game.lexicon.suggests === 'everyday' ? 'is no everyday word' : 'is not in the answer list';
}

/** The row that a word outside the ranking would have: after every word that is as good. */
function outsiderRow(
  open: readonly Position[],
  ranking: Ranking,
  word: string,
  rankBy: Measure,
): RankedGuess {
  const own = scoreOnBoards(open, word);
  const sign = rankBy === 'bits' ? 1 : -1;
  let ahead = mustGuessCandidate(open) ? ranking.size : 0;
  while (ahead < ranking.size && sign * (ranking.at(ahead)[rankBy] - own[rankBy]) >= -TIE) ahead++;
  return { rank: ahead + 1, ...own };
}

export function selectRows(
  open: readonly Position[],
  ranking: Ranking,
  { top, rankBy, candidatesOnly, compare }: Selection,
): { rows: RankedGuess[]; notes: string[] } {
  const allowed =
    candidatesOnly && new Set(open.flatMap(({ game, candidates }) => wordsWithIds(game.lexicon, candidates)));
  const isAllowed = (word: string) => !allowed || allowed.has(word);
  if (!compare) return { rows: rowsWhere(ranking, top, isAllowed), notes: [] };
  const wanted = new Set(compare.filter(isAllowed));
  const found = rowsWhere(ranking, wanted.size, (word) => wanted.has(word));
  const outsiders = [...wanted].filter((word) => !found.some((row) => row.word === word));
  return {
    rows: [...found, ...outsiders.map((word) => outsiderRow(open, ranking, word, rankBy))].sort(
      (a, b) => a.rank - b.rank,
    ),
    notes: [
      ...outsiders.map((word) => `"${word}" ${whyUnranked(open, word)}. Its rank is the one it would have.`),
      ...compare
        .filter((word) => !wanted.has(word))
        .map((word) => `"${word}" ${whyNoCandidate(open, word)}, so \`candidatesOnly\` leaves it out.`),
    ],
  };
}
