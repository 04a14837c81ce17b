import { type Review, type Runner, reviewGame } from '../../../advice/review.js';
import { type Board, isSolved } from '../../../game/board.js';
import { runLocally } from '../../../search/race.js';
import { disagreementWith, playedWordNotes } from '../../../solver/notes.js';
import { type Rules, uniformRules } from '../../../solver/position.js';
import { InputError } from '../../../support/errors.js';
import { counted } from '../../../support/text.js';
import { type SearchFlags, UNIFORM_NOTE } from '../../search-options.js';
import type { WordleFlags } from '../../wordle-options.js';
import { type ReviewPresentation, reviewPresentation } from './presentation.js';

function runnerFor(flags: WordleFlags & SearchFlags): Runner {
  let isExact = flags.exact;
  return async (searcher, search, budget, mayProve) => {
    if (!isExact || !mayProve) return runLocally(searcher, search, budget);
    const { result, isInterrupted } = await (await import('../../exact-run.js')).runExactly(
      searcher,
      search,
      flags,
    );
    // After Ctrl-C the remaining rows get their quick figures.
    if (isInterrupted) isExact = false;
    return result;
  };
}

function poolNotes({ pool, poolSize, answer }: Review): string[] {
  if (pool === 'answers') return [];
  const words = pool === 'common' ? 'the listed answers and the everyday words' : 'all accepted guesses';
  return [
    `${answer ? `"${answer}" is not a listed answer` : 'No listed answer fits'}, so the game is judged by ${words}: ${counted(poolSize, 'word')}. The opener's cost is still for the listed answers.`,
  ];
}

export async function reviewOf(
  rules: Rules,
  board: Board,
  given: string | undefined,
  flags: WordleFlags & SearchFlags,
): Promise<ReviewPresentation> {
  if (board.length === 0) throw new InputError('There are no rows to review. Add some first.');
  if (board.length > rules.maxGuesses) {
    throw new InputError(
      `The game has ${counted(board.length, 'row')}, but its limit is ${rules.maxGuesses}. Set --max-guesses.`,
    );
  }
  const answer = given ?? (isSolved(board) ? board[board.length - 1].guess : undefined);
  const disagreement = answer && disagreementWith(answer, board);
  if (disagreement) throw new InputError(`${disagreement} Correct the row or the answer.`);
  const review = await reviewGame(uniformRules(rules), board, answer, runnerFor(flags), flags.memo);
  const notes = [
    ...rules.lexicon.notes,
    ...(rules.lexicon.weights ? [UNIFORM_NOTE] : []),
    ...playedWordNotes(rules, board),
    ...poolNotes(review),
  ];
  return reviewPresentation(review, rules, notes, flags.quiet);
}
