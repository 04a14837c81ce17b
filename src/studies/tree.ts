import { Engine } from '../advice/engine.js';
import { pickWord } from '../advice/pick.js';
import { TREE_VERSION } from '../files/trees/stored-tree.js';
import { type WordId, wordId } from '../lexicon/lexicon.js';
import { type Board, isSolved } from '../rules/board.js';
import { modeFields } from '../rules/mode.js';
import { isWin, type Pattern } from '../rules/pattern.js';
import { roundingNotes } from '../search/costs.js';
import { type Limit, PROOF } from '../search/race.js';
import { checkSearchable } from '../search/searcher.js';
import { bestGuess } from '../solver/best-words.js';
import { requireFit } from '../solver/findings.js';
import { notesOn, oddWordNotes } from '../solver/notes.js';
import { type Position, partition, rowsLeft } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import type { Run } from '../support/run.js';
import { checkFixedWords, fixedWord } from './fixed-words.js';
import { wordLimitFields } from './word-limit.js';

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
  ultraHard?: true;
  /** Set where the tree's own words are only listed answers, or only those and everyday words. */
  answersOnly?: true;
  everyday?: true;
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

/** Every game from a position, played by the pick after any fixed words. Guesses count from the first of them. */
export class Playout {
  games = 0;
  total = 0;
  failures = 0;
  proven = true;
  /** On the first word, where that is not proven. */
  notes: string[] = [];
  private weight = 0;
  private weightedTotal = 0;

  constructor(
    private readonly engine: Engine,
    private readonly start: Position,
    private readonly fixed: readonly string[],
    /** For the search of each word. */
    private readonly nextLimit: () => Limit,
  ) {}

  get expectedGuesses(): number {
    return this.weightedTotal / this.weight;
  }

  async grow(position = this.start): Promise<TreeNode> {
    const { game, board } = this.start;
    const guess = fixedWord(this.fixed, game, position.board, board.length) ?? (await this.choose(position));
    const node: TreeNode = { guess, next: {} };
    const groups = partition(game.lexicon, guess, position.candidates);
    const rows = position.board.length + 1;
    for (const [pattern, candidates] of [...groups].sort((a, b) => (a[0] < b[0] ? -1 : 1))) {
      if (isWin(pattern)) {
        this.countGame(candidates[0], rows);
      } else if (candidates.length === 1 && rows - board.length >= this.fixed.length) {
        // Most nodes are down to their answer, and need no position of their own.
        node.next[pattern] = { guess: game.lexicon.words[candidates[0]], next: {} };
        this.countGame(candidates[0], rows + 1);
      } else {
        node.next[pattern] = await this.grow({
          ...position,
          board: [...position.board, { guess, pattern }],
          candidates,
        });
      }
    }
    return node;
  }

  /** After an interruption the best guess completes the strategy. */
  private async choose(position: Position): Promise<string> {
    if (this.engine.isInterrupted) {
      this.proven = false;
      return bestGuess(position);
    }
    const { word, optimal, notes } = await pickWord(this.engine, position, {
      limit: this.nextLimit(),
      trustsShortlist: true,
    });
    if (optimal?.proven === false) {
      this.proven = false;
      if (position === this.start) this.notes = notes;
    }
    return word;
  }

  private countGame(answer: WordId, rows: number): void {
    const { game, board } = this.start;
    const guesses = rows - board.length;
    const weight = game.lexicon.weights?.[answer] ?? 1;
    this.games++;
    this.total += guesses;
    this.weight += weight;
    this.weightedTotal += weight * guesses;
    if (rows > game.maxGuesses) this.failures++;
  }
}

const cut = ({ guess, next }: TreeNode, depth: number): TreeNode => ({
  guess,
  next:
    depth > 1
      ? Object.fromEntries(Object.entries(next).map(([pattern, node]) => [pattern, cut(node, depth - 1)]))
      : {},
});

/** The optimal strategy from a position, after any `openers`. It always runs to the proof. */
export async function treeFrom(
  start: Position,
  openers: readonly string[],
  run: Run,
  depth?: number,
): Promise<Tree> {
  const { game, board } = start;
  if (isSolved(board))
    throw new InputError('The board is solved, so no strategy follows it. Leave out its last row.');
  const fixedNotes = checkFixedWords(openers, game, rowsLeft(start));
  const opener = openers.at(0);
  const engine = new Engine(requireFit(start), run);
  checkSearchable(engine.searcher.setup, start);
  const playout = new Playout(engine, start, openers, () => PROOF);
  const root = await engine.proving(
    () => playout.grow(),
    (report) => report(playout.games, start.candidates.length, 'games'),
  );
  return {
    version: TREE_VERSION,
    board,
    ...modeFields(game.mode),
    ...wordLimitFields(game.lexicon),
    maxGuesses: game.maxGuesses,
    total: playout.total,
    games: playout.games,
    expectedGuesses: playout.expectedGuesses,
    failures: playout.failures,
    proven: playout.proven,
    ...(openers.length > 1 && { openers: [...openers] }),
    notes: [
      ...notesOn([start]),
      ...(opener ? oddWordNotes(game, board, opener) : []),
      ...openers
        .filter((word, at) => at > 0 && wordId(game.lexicon, word) === undefined)
        .map((word) => `"${word}" is not in the word list. It is used all the same.`),
      ...fixedNotes,
      ...new Set([...playout.notes, ...roundingNotes(start, [playout])]),
    ],
    ...(depth === undefined ? { root } : { depth, root: cut(root, depth) }),
  };
}
