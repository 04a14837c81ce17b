import { playableCount } from '../lexicon/lexicon.js';
import { type Position, rowsLeft } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import { counted } from '../support/text.js';
import { laneBytes } from './searcher.js';

/** Steps of work for a call that must feel instant. */
export const DEFAULT_BUDGET = 300_000_000;

/** Enough to prove the second guess after any of the usual openers. */
const PROOF_BUDGET = 1_000_000_000;
const MOST_CANDIDATES_TO_PROVE = 300;
/** With fewer rows, or in hard mode, the search may have to run twice, the second time for the best chance. */
const SAFE_ROWS = 5;

/** The larger budget goes only where it can end in a proof, and no other long work comes on top. */
export function budgetFor(position: Position): number {
  const isPlain = !position.rules.hard && rowsLeft(position) >= SAFE_ROWS;
  return isPlain && position.candidates.length <= MOST_CANDIDATES_TO_PROVE ? PROOF_BUDGET : DEFAULT_BUDGET;
}

/** Past this, even the first strategy would take a noticeable time to find. */
const QUICK_TABLE_BYTES = 40_000_000;
/** The kernel addresses 2 GB, and needs room for the smaller tables below this one. */
const MAX_TABLE_BYTES = 700_000_000;

/** The size of the table of every guess on every candidate, which a search starts from. */
const tableBytes = ({ rules: { lexicon }, candidates }: Position): number =>
  candidates.length * playableCount(lexicon) * laneBytes(lexicon);

export const isQuickToSearch = (position: Position): boolean => tableBytes(position) <= QUICK_TABLE_BYTES;

export function checkSearchable(position: Position): void {
  if (tableBytes(position) <= MAX_TABLE_BYTES) return;
  const guesses = counted(playableCount(position.rules.lexicon), 'guess', 'guesses');
  throw new InputError(
    `${counted(position.candidates.length, 'candidate')} by ${guesses} is too much for the exact search. Play another row first, use --answers-only, or give shorter lists.`,
  );
}
