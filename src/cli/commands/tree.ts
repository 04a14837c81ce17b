import type { Command } from 'commander';
import { MAX_ROWS } from '../../game/board.js';
import { parseBoard } from '../../game/parse-board.js';
import { isWin } from '../../game/pattern.js';
import { looksLikePattern } from '../../game/tile-symbols.js';
import { letterCount, normalizeWord, parseWord } from '../../game/word.js';
import { typedWord, wordId, wordsWithIds } from '../../lexicon/lexicon.js';
import { type Position, positionAfter, positionsAfter } from '../../solver/position.js';
import { splitWords } from '../../studies/fixed-words.js';
import { type Tree, type TreeNode, treeFrom } from '../../studies/tree.js';
import { InputError } from '../../support/errors.js';
import { counted, quotedPath, withCommas } from '../../support/text.js';
import { prepareOutputFile } from '../../support/write-file.js';
import { type BoardFlags, boardOption, boardText } from '../board-option.js';
import { ExitCode } from '../exit-code.js';
import { wholeNumber } from '../flag-values.js';
import { type Presentation, present } from '../output/present.js';
import { save } from '../output/save.js';
import type { Sheet } from '../output/sheet.js';
import { printAside } from '../output/streams.js';
import {
  addWordleOptions,
  effortOf,
  loadRules,
  memoOption,
  type SearchFlags,
  type WordleFlags,
} from '../wordle-options.js';

interface TreeFlags extends WordleFlags, BoardFlags, SearchFlags {
  out?: string;
  depth?: number;
}

const MANUAL = `
The tree gives the optimal word for every position that can follow: from the
opener, or from the rows of --board. Without an opener, the first word is
optimal too. The search runs to the proof, which takes minutes after a poor word.

Several openers are played in turn whatever the tiles, each unless an earlier
one won. In hard mode they end at the first one that the tiles forbid.

Formats:
  table      indented text: a pattern, the word to play, and the words left
  json       { total, games, failures, proven, root }; a node is { guess, next }
  tsv, csv   one row an answer: the answer, then its guesses in order

With --out, the file's ending (.json, .csv, .tsv, .txt) picks the format.

Examples:
  $ wordle-solver tree salet --out salet.json
  $ wordle-solver tree crane --depth 2
  $ wordle-solver tree parse clint
  $ wordle-solver tree --board raise:bygbb --format table
  $ wordle-solver tree least --hard --format csv`;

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

function sheetOf({ root, depth }: Tree, start: Position): Sheet {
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
  return {
    columns: Array.from({ length: width }, (_, at) => (at === 0 ? 'answer' : `guess${at}`)),
    rows: games
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map((row) => Array.from({ length: width }, (_, at) => row[at] ?? '')),
  };
}

function outline({ root }: Tree, start: Position): string[] {
  return [...walk(root, start)].map(({ position: { board, candidates }, path }) => {
    const pattern = path.length > 1 ? `${board[board.length - 1].pattern} ` : '';
    const left = candidates.length > 1 ? ` (${withCommas(candidates.length)})` : '';
    return `${'  '.repeat(path.length - 1)}${pattern}${path.at(-1)}${left}`;
  });
}

function summaryOf(
  { root, total, games, expectedGuesses, failures, proven, openers, depth }: Tree,
  { game }: Position,
): string[] {
  const mean = `${expectedGuesses.toFixed(4)} a game${game.lexicon.weights ? ' by the prior' : ''}`;
  return [
    `From ${openers?.join(', ') ?? root.guess}: ${counted(total, 'guess', 'guesses')} for ${counted(games, 'game')}, ${mean}, ${proven ? 'proven' : 'not proven'}.`,
    ...(failures > 0 ? [`No sure win: ${counted(failures, 'game')} played on past the last row.`] : []),
    ...(depth ? [`Shown to guess ${depth}; the figures are for whole games.`] : []),
  ];
}

const treePresentation = (tree: Tree, start: Position): Presentation => ({
  notes: tree.notes,
  json: () => tree,
  sheet: () => sheetOf(tree, start),
  summary: () => summaryOf(tree, start),
  screen: () => [...outline(tree, start), '', ...summaryOf(tree, start)],
});

async function run(words: string[], flags: TreeFlags): Promise<void> {
  const given = words.flatMap(splitWords);
  if (given.some((text) => text.includes(':'))) throw new InputError(NOT_ROWS);
  const board = parseBoard(await boardText(flags), flags.length, flags);
  const length = flags.length ?? board.at(0)?.pattern.length;
  const game = await loadRules(
    flags,
    given.length > 0 ? letterCount(parseWord(given[0], 'The opener', length, flags)) : length,
  );
  const { lexicon } = game;
  const isTiles = (text: string) =>
    looksLikePattern(text) && wordId(lexicon, normalizeWord(text, lexicon)) === undefined;
  if (given.slice(1).some(isTiles)) throw new InputError(NOT_ROWS);
  const openers = given.map((text) => typedWord(lexicon, text, 'The opener'));
  if (flags.out !== undefined) prepareOutputFile(flags.out, '--out');
  const start = positionAfter(game, board);
  const result = treePresentation(await treeFrom(start, openers, effortOf(flags), flags.depth), start);
  if (flags.out === undefined) return present(result, flags);
  if (process.exitCode !== ExitCode.interrupted) return save(flags.out, result, flags);
  printAside([`Interrupted: ${quotedPath(flags.out)} is left as it was.`]);
}

export function define(command: Command): void {
  command
    .description('Export the optimal strategy from first words or a board.')
    .usage('[opener...] [options]')
    .argument('[opener...]')
    .optionsGroup('Tree:')
    .addOption(boardOption())
    .option('--depth <n>', 'show only the first n guesses of each game', wholeNumber(1, MAX_ROWS))
    .option('--out <file>', 'write the tree to this file')
    .addOption(memoOption());
  addWordleOptions(command).addHelpText('after', MANUAL).action(run);
}
