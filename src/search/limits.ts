import { playableCount } from '../lexicon/lexicon.js';
import type { Position } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import { counted } from '../support/text.js';
import { laneBytes } from './searcher.js';

/** Steps of work for a call that must feel instant. */
export const DEFAULT_BUDGET = 300_000_000;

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
