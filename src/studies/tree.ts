import { fromBook } from '../advice/book.js';
import { type Effort, Engine } from '../advice/engine.js';
import { optimalWord } from '../advice/pick.js';
import { fromShortlist, needsShortlist } from '../advice/shortlist.js';
import { TREE_VERSION } from '../files/trees/stored-tree.js';
import { type Board, isSolved } from '../game/board.js';
import { isWin, type Pattern } from '../game/pattern.js';
import { type WordId, wordId } from '../lexicon/lexicon.js';
import type { Search } from '../search/race.js';
import { checkSearchable, type Searcher } from '../search/searcher.js';
import { bestGuess } from '../solver/best-words.js';
import { requireFit } from '../solver/findings.js';
import { notesOn, oddWordNotes } from '../solver/notes.js';
import { type Position, partition, rowsLeft } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import { checkFixedWords, fixedWord } from './fixed-words.js';

export interface TreeNode {
  guess: string;
  /** What to play after each pattern. The winning pattern has no entry. */
  next: Record<Pattern, TreeNode>;
}

/** A whole strategy: what `optimalTree` returns and `tree --json` prints. Lost games are played on to the end. */
export interface Tree {
  version: number;
  board: Board;
  hard: boolean;
  maxGuesses: number;
  /** The guesses from the root on, summed over the games. */
  total: number;
  games: number;
  /** Their mean, with each game weighed by its chance. */
  expectedGuesses: number;
  /** The games that are not won in the rows left. */
  failures: number;
  /** Whether every word, but for the given first words, is proven optimal. */
  proven: boolean;
  /** The first words that were given, if there are several. */
  openers?: string[];
  notes: string[];
  /** If given, `root` holds only this many guesses of each game. The figures are still those of the whole strategy. */
  depth?: number;
  root: TreeNode;
}

/** The games of a strategy so far. Their guesses count from its first. */
export const emptyTally = () => ({
  total: 0,
  games: 0,
  failures: 0,
  weight: 0,
  weighted: 0,
  isCutShort: false,
});

/** Plays every game from a position optimally, after the fixed words, and adds them to the tally. */
export function playOut(
  searcher: Searcher,
  start: Position,
  tally: ReturnType<typeof emptyTally>,
  fixed: readonly string[] = [],
): Search<TreeNode> {
  const { words, weights } = start.game.lexicon;

  function* bestWord(position: Position): Search<string> {
    if (position.candidates.length <= 2 || tally.isCutShort) return bestGuess(position);
    const { word, proven } = yield* optimalWord(searcher, position);
    tally.isCutShort = !proven;
    return word;
  }

  function countGame(answer: WordId, rows: number): void {
    const guesses = rows - start.board.length;
    const weight = weights?.[answer] ?? 1;
    tally.games++;
    tally.total += guesses;
    tally.weight += weight;
    tally.weighted += weight * guesses;
    if (rows > start.game.maxGuesses) tally.failures++;
  }

  function* grow(position: Position): Search<TreeNode> {
    const given = fixedWord(fixed, start.game, position.board, start.board.length);
    const node: TreeNode = { guess: given ?? (yield* bestWord(position)), next: {} };
    const groups = partition(start.game.lexicon, node.guess, position.candidates);
    const rows = position.board.length + 1;
    for (const [pattern, candidates] of [...groups].sort((a, b) => (a[0] < b[0] ? -1 : 1))) {
      if (isWin(pattern)) {
        countGame(candidates[0], rows);
      } else if (candidates.length === 1 && rows - start.board.length >= fixed.length) {
        // Most nodes are down to their answer, and need no position of their own.
        node.next[pattern] = { guess: words[candidates[0]], next: {} };
        countGame(candidates[0], rows + 1);
      } else {
        const board = [...position.board, { guess: node.guess, pattern }];
        node.next[pattern] = yield* grow({ ...position, board, candidates });
      }
    }
    return node;
  }

  return grow(start);
}

const cut = ({ guess, next }: TreeNode, depth: number): TreeNode => ({
  guess,
  next:
    depth > 1
      ? Object.fromEntries(Object.entries(next).map(([pattern, node]) => [pattern, cut(node, depth - 1)]))
      : {},
});

/**
 * The optimal strategy from a position. It starts with `openers`, or else with the book's or the shortlist's word, or else the optimal one.
 * After an interruption the best guess completes it.
 */
export async function treeFrom(
  start: Position,
  openers: readonly string[],
  effort: Effort,
  depth?: number,
): Promise<Tree> {
  const { game, board } = start;
  if (isSolved(board))
    throw new InputError('The board is solved, so no strategy follows it. Leave out its last row.');
  const fixedNotes = checkFixedWords(openers, game, rowsLeft(start));
  const opener = openers.at(0);
  const engine = new Engine(requireFit(start), effort);
  checkSearchable(engine.searcher.setup, start);
  const shortlisted = opener === undefined && needsShortlist(start) ? await fromShortlist(engine) : undefined;
  const first = opener === undefined ? (shortlisted ?? fromBook(start))?.optimal : undefined;
  const tally = emptyTally();
  const fixed = first ? [first.word] : openers;
  const root = await engine.prove(playOut(engine.searcher, start, tally, fixed), (report) =>
    report(tally.games, start.candidates.length, 'games'),
  );
  return {
    version: TREE_VERSION,
    board,
    hard: game.hard,
    maxGuesses: game.maxGuesses,
    total: tally.total,
    games: tally.games,
    expectedGuesses: tally.weighted / tally.weight,
    failures: tally.failures,
    proven: !tally.isCutShort && (first?.proven ?? true),
    ...(openers.length > 1 && { openers: [...openers] }),
    notes: [
      ...notesOn([start]),
      ...(opener ? oddWordNotes(game, board, opener) : []),
      ...openers
        .filter((word, at) => at > 0 && wordId(game.lexicon, word) === undefined)
        .map((word) => `"${word}" is not in the word list. It is used all the same.`),
      ...fixedNotes,
      ...(shortlisted ? [shortlisted.note] : []),
    ],
    ...(depth === undefined ? { root } : { depth, root: cut(root, depth) }),
  };
}
