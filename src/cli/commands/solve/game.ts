import { type Advice, advise, type Question } from '../../../advice/advice.js';
import { boardCountIn, defaultRows, toBoards } from '../../../game/boards.js';
import type { WrittenRow } from '../../../game/parse-board.js';
import { type Lexicon, parseOpener, typedWord } from '../../../lexicon/lexicon.js';
import type { Game } from '../../../solver/game.js';
import type { Run } from '../../../support/run.js';
import { checkBoardFlags } from '../../board-option.js';
import { chosenFormat } from '../../output/present.js';
import { withSettings } from '../../settings.js';
import { effortOf, loadRules } from '../../wordle-options.js';
import type { SolveFlags } from './flags.js';

function shapeOf(rows: readonly WrittenRow[], flags: SolveFlags): { boards: number; length?: number } {
  const boards = flags.boards ?? boardCountIn(rows) ?? 1;
  return { boards, length: toBoards(rows, boards, flags.length)[0].at(0)?.pattern.length };
}

function questionOf(flags: SolveFlags, lexicon: Lexicon): Question {
  const { top, rankBy, candidatesOnly, compare, explain, opener, print } = flags;
  const printsPick = print === 'optimal' || print === 'everyday';
  return {
    top,
    rankBy,
    candidatesOnly,
    compare: compare?.map((word) => typedWord(lexicon, word, '--compare')),
    explain: typeof explain === 'string' ? typedWord(lexicon, explain, '--explain') : explain,
    opener:
      opener === undefined || (printsPick && !flags.interactive)
        ? undefined
        : parseOpener(lexicon, opener, '--opener'),
    wantsOptimal: flags.interactive || (print ? printsPick : !flags.quiet || chosenFormat(flags) === 'json'),
  };
}

/** The flags as one validated value, ready to answer any rows. */
export interface SolveRequest {
  game: Game;
  boards: number;
  question: Question;
  effort: Run;
  /** With the settings that apply to this game. */
  flags: SolveFlags;
}

/** The rows tell the word length and the number of boards, where the flags do not. `last` is kept if it fits. */
export async function gameFor(
  rows: readonly WrittenRow[],
  given: SolveFlags,
  last?: SolveRequest,
): Promise<SolveRequest> {
  const { boards, length } = shapeOf(rows, given);
  if (boards === last?.boards && length === last.game.lexicon.length) return last;
  checkBoardFlags(boards, given);
  const maxGuesses = given.maxGuesses ?? defaultRows(boards);
  const game = await loadRules(
    { ...withSettings(given, { boards, length }), maxGuesses, ...{ boards } },
    length,
  );
  const flags = withSettings(given, { boards, length, lexicon: game.lexicon });
  return { game, boards, question: questionOf(flags, game.lexicon), effort: effortOf(flags), flags };
}

export const adviceAfter = (
  { game, boards, question, effort }: SolveRequest,
  rows: readonly WrittenRow[],
): Promise<Advice> => advise(game, toBoards(rows, boards, game.lexicon.length), question, effort);
