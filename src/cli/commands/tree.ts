import { readPlayedGame } from '../../game/played-game.js';
import { typedWord, wordId, wordsWithIds } from '../../lexicon/lexicon.js';
import { toBoard } from '../../notation/parse-board.js';
import { looksLikePattern } from '../../notation/tile-symbols.js';
import { MAX_ROWS } from '../../rules/board.js';
import { isWin } from '../../rules/pattern.js';
import { normalizeWord, wordLength } from '../../rules/word.js';
import { type Position, positionAfter, positionsAfter } from '../../solver/position.js';
import { splitWords } from '../../studies/fixed-words.js';
import { type Tree, type TreeNode, treeFrom } from '../../studies/tree.js';
import { wordLimitSentences } from '../../studies/word-limit.js';
import { type Table, table } from '../../support/columns.js';
import { InputError } from '../../support/errors.js';
import { counted, quotedPath, withCommas } from '../../support/text.js';
import { prepareOutputFile } from '../../support/write-file.js';
import { BOARD, boardText } from '../board-flags.js';
import { defineCommand, flagGroup } from '../definition.js';
import { wholeNumber } from '../flag-values.js';
import { GAME_GROUPS, gameRequest, MEMO } from '../game-request.js';
import { type Presentation, present } from '../output/present.js';
import { save } from '../output/save.js';
import { printAside } from '../output/streams.js';

const EXAMPLES = [
  'wordle-solver tree salet --out salet.json',
  'wordle-solver tree crane --depth 2',
  'wordle-solver tree parse clint',
  'wordle-solver tree --board raise:bygbb --format table',
  'wordle-solver tree least --hard --format csv',
];

const MANUAL = `
The tree gives the optimal word for every position that can follow: from the
opener, or from the rows of --board. The search runs to the proof, which can
take minutes after a poor word. Without an opener the solver picks the first
word too, and the summary says whether that word is proven.

Several openers are played in turn whatever the tiles, each unless an earlier
one won. In hard mode they end at the first one that the tiles forbid.

Formats:
  table      indented text: a pattern, the word to play, and the words left
  json       { total, games, failures, proven, root }; a node is { guess, next }
  tsv, csv   one row an answer: the answer, then its guesses in order

With --out and no --format, the file's ending (.json, .csv, .tsv, .txt) picks
the format. simulate --tree plays all but the indented text.`;

const NOT_ROWS =
  'tree takes first words without tiles. Give rows in quotes with --board, as in --board "raise:bygbb".';

/** Visits each node in reading order, with its position and the guesses that lead to it. */
function* walk(
  node: TreeNode,
  position: Position,
  path: string[] = [],
): Generator<{ position: Position; path: string[]; canWin: boolean }> {
  const outcomes = positionsAfter(position, node.guess);
  const played = [...path, node.guess];
  yield { position, path: played, canWin: [...outcomes.keys()].some(isWin) };
  for (const [pattern, child] of Object.entries(node.next)) {
    const outcome = outcomes.get(pattern);
    if (outcome) yield* walk(child, outcome, played);
  }
}

function gamesTable({ root, depth }: Tree, start: Position): Table {
  const games = [...walk(root, start)].flatMap(({ position, path, canWin }) => {
    const ending =
      path.length === depth
        ? wordsWithIds(start.game.lexicon, position.candidates)
        : canWin
          ? path.slice(-1)
          : [];
    return ending.map((answer) => [answer, ...path]);
  });
  const width = games.reduce((widest, row) => Math.max(widest, row.length), 0);
  return table(
    Array.from({ length: width }, (_, at) => ({
      name: at === 0 ? 'answer' : `guess${at}`,
      value: (row: string[]) => row[at],
    })),
    games.sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

function outline({ root }: Tree, start: Position): string[] {
  return [...walk(root, start)].map(({ position: { board, candidates }, path }) => {
    const pattern = path.length > 1 ? `${board[board.length - 1].pattern} ` : '';
    const left = candidates.length > 1 ? ` (${withCommas(candidates.length)})` : '';
    return `${'  '.repeat(path.length - 1)}${pattern}${path.at(-1)}${left}`;
  });
}

/** `proven` never speaks of first words that were given. */
function treeSummary(tree: Tree, { game: { lexicon }, board }: Position, hasOpener: boolean): string[] {
  const { root, total, games, expectedGuesses, failures, proven, openers, depth } = tree;
  const first = openers?.join(', ') ?? root.guess;
  // As on every screen, a game's guesses are counted from its first row.
  const guesses = counted(total + board.length * games, 'guess', 'guesses');
  const mean = `${(board.length + expectedGuesses).toFixed(4)} a game${lexicon.weights ? ' by the prior' : ''}`;
  const play = hasOpener ? `The play after ${first}` : 'The strategy';
  return [
    `From ${first}: ${guesses} for ${counted(games, 'game')}, ${mean}.`,
    `${play} is ${proven ? '' : 'not '}proven optimal.`,
    ...wordLimitSentences(lexicon),
    ...(failures > 0
      ? [`It loses ${counted(failures, 'game')}. A lost game is played on past the last row.`]
      : []),
    ...(depth ? [`Shown to guess ${depth}; the figures are for whole games.`] : []),
  ];
}

function treePresentation(tree: Tree, start: Position, hasOpener: boolean): Presentation {
  const summary = treeSummary(tree, start, hasOpener);
  return {
    notes: tree.notes,
    json: () => tree,
    table: () => gamesTable(tree, start),
    summary: () => summary,
    screen: () => [...outline(tree, start), '', ...summary],
  };
}

const TREE = flagGroup('Tree:', {
  firstWords: { isArgument: true, takes: '[opener...]', help: '' },
  board: BOARD,
  depth: {
    takes: '<n>',
    help: 'show only the first n guesses of each game',
    parse: wholeNumber(1, MAX_ROWS),
  },
  out: { takes: '<file>', help: 'write the tree to this file', path: 'output' },
  memo: MEMO,
});

export const command = defineCommand({
  description: 'Export the optimal strategy from first words or a board.',
  usage: '[opener...] [options]',
  examples: EXAMPLES,
  usual: ['hard', 'everyday', 'json'],
  manual: MANUAL,
  groups: [TREE, ...GAME_GROUPS],

  async request(flags) {
    const given = flags.firstWords.flatMap(splitWords);
    if (given.some((text) => text.includes(':'))) throw new InputError(NOT_ROWS);
    const played = readPlayedGame(await boardText(flags), flags);
    const board = toBoard(played.rows, flags.length);
    const rowLength = flags.length ?? board.at(0)?.pattern.length;
    const length =
      given.length > 0 ? wordLength(given[0], 'The opener', { ...flags, length: rowLength }) : rowLength;
    const request = await gameRequest(flags, { length }, { header: played });
    const { lexicon } = request.game;
    const isTiles = (text: string) =>
      looksLikePattern(text) && wordId(lexicon, normalizeWord(text, lexicon)) === undefined;
    if (given.slice(1).some(isTiles)) throw new InputError(NOT_ROWS);
    const openers = given.map((text) => typedWord(lexicon, text, 'The opener'));
    if (flags.out !== undefined) prepareOutputFile(flags.out, '--out');
    return { ...request, openers, start: positionAfter(request.game, board) };
  },

  async run({ start, openers, run, depth, out, ...flags }) {
    const result = treePresentation(await treeFrom(start, openers, run, depth), start, openers.length > 0);
    if (out === undefined) return present(result, flags);
    if (!run.signal?.aborted) return save(out, result, flags);
    printAside([`Interrupted: ${quotedPath(out)} is left as it was.`]);
  },
});
