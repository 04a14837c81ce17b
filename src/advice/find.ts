import { newGame } from '../game/game.js';
import { subtitleCounts } from '../lexicon/built-in.js';
import { wordKind } from '../lexicon/history.js';
import { allIds, type Lexicon, type WordIds, wordsWithIds } from '../lexicon/lexicon.js';
import { type Clues, contradictionAmong, fitsClues } from '../notation/clues.js';
import type { Candidate } from '../solver/findings.js';
import { byLikelihood, descendingChances, notExcluded, POOLS, type Pool } from '../solver/position.js';

/** What `find --json` prints. */
export interface Found {
  /** The candidates, likeliest first. Then at 0 the other accepted words that fit, the familiar ones first. */
  words: Candidate[];
  /** Where the candidates come from, as on a board. */
  pool: Pool;
  /** Why no word fits, if none does. */
  noFit?: string;
  notes: string[];
}

const POOL_NOTES: Record<Pool, string[]> = {
  answers: [],
  common: ['No listed answer fits, so the candidates are everyday words.'],
  guesses: ['No listed answer or everyday word fits, so the candidates are any accepted words.'],
};

export function findWords(lexicon: Lexicon, clues: Clues): Found {
  const { words, past, isAnswer } = lexicon;
  const fits = allIds(lexicon).filter((id) => fitsClues(clues, words[id], lexicon));
  if (fits.length === 0) {
    const noFit = contradictionAmong(clues) ?? 'No accepted word fits. Check each clue against the game.';
    return { words: [], pool: 'answers', noFit, notes: [...lexicon.notes] };
  }
  const common = new Set(lexicon.common);
  const poolRank = (id: number) => (isAnswer[id] ? 0 : common.has(id) ? 1 : 2);
  const open = notExcluded(lexicon, fits);
  const possible: WordIds = open.length > 0 ? open : fits;
  const first = possible.reduce((least, id) => Math.min(least, poolRank(id)), POOLS.length);
  const pool = POOLS[first];
  const candidates = possible.filter((id) => poolRank(id) === first);
  const position = { game: newGame(lexicon), board: [], pool, candidates };
  const chances = descendingChances(position);

  const isCandidate = new Set(candidates);
  const counts = subtitleCounts(wordsWithIds(lexicon, fits), lexicon.length);
  const others = Array.from(fits, (id, at) => ({ id, count: counts[at] }))
    .filter(({ id }) => !isCandidate.has(id))
    .sort((a, b) => poolRank(a.id) - poolRank(b.id) || b.count - a.count)
    .map(({ id }) => id);
  return {
    words: [...byLikelihood(position), ...others].map((id, at) => ({
      word: words[id],
      probability: chances[at] ?? 0,
      ...(past && { kind: wordKind(past, id), lastUsed: past.lastUsed.get(id) ?? null }),
    })),
    pool,
    notes: [
      ...lexicon.notes,
      ...(open.length > 0 ? POOL_NOTES[pool] : ['Only excluded words fit, so they are candidates again.']),
    ],
  };
}
