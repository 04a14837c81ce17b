import type { Command } from 'commander';
import { isSolved } from '../../../game/board.js';
import { parseBoard } from '../../../game/parse-board.js';
import { lengthOf, parseWord } from '../../../game/word.js';
import { checkSearchable } from '../../../search/limits.js';
import { Searcher, setupFor } from '../../../search/searcher.js';
import { optimalTree, type Tree } from '../../../search/tree.js';
import { findingsOn } from '../../../solver/advice.js';
import { notesOn, oddWordNotes } from '../../../solver/notes.js';
import { type Position, positionOf, uniformRules } from '../../../solver/position.js';
import { InputError } from '../../../support/errors.js';
import { quotedPath } from '../../../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../../../support/write-file.js';
import { type BoardFlags, boardOption, boardText } from '../../board-option.js';
import { runExactly } from '../../exact-run.js';
import { ExitCode } from '../../exit-code.js';
import { type Format, formatOf } from '../../output/format.js';
import { type Presentation, present, render } from '../../output/present.js';
import { printAside, printError, printNotes } from '../../output/streams.js';
import { memoOption, type SearchFlags, UNIFORM_NOTE } from '../../search-options.js';
import { addWordleOptions, loadRules, type WordleFlags } from '../../wordle-options.js';
import { problemOf } from '../solve/summary.js';
import { treePresentation } from './presentation.js';

interface TreeFlags extends WordleFlags, BoardFlags, SearchFlags {
  out?: string;
}

const MANUAL = `
The tree gives the optimal word for every position that can follow: from the
opener, or from the rows of --board. Without an opener, the first word is
optimal too. The search runs to the proof, which takes minutes after a poor word.

Formats:
  table      indented text: a pattern, the word to play, and the words left
  json       { total, games, failures, proven, root }; a node is { guess, next }
  tsv, csv   one row an answer: the answer, then its guesses in order

With --out, the file's ending (.json, .csv, .tsv, .txt) picks the format.

Examples:
  $ wordle-solver tree salet --out salet.json
  $ wordle-solver tree --board raise:bygbb --format table
  $ wordle-solver tree least --hard --format csv`;

function fileFormat(path: string, flags: TreeFlags): Format {
  if (flags.json || flags.format) return formatOf(flags);
  const ending = path.toLowerCase().split('.').at(-1);
  return ending === 'json' || ending === 'csv' || ending === 'tsv' ? ending : 'table';
}

async function save(path: string, result: Presentation, flags: TreeFlags): Promise<void> {
  writeFileAtomic(path, await render(result, fileFormat(path, flags), flags.header));
  if (flags.quiet) return;
  printNotes(result.notes ?? []);
  printAside([...result.summary(), `Wrote ${quotedPath(path)}.`]);
}

async function growTree(
  position: Position,
  opener: string | undefined,
  flags: TreeFlags,
): Promise<Tree | undefined> {
  checkSearchable(position);
  const searcher = new Searcher(setupFor(position, flags.memo));
  let games = 0;
  const onGame = (done: number) => {
    games = done;
  };
  const search = optimalTree(searcher, position, { opener, onGame });
  const { result, isInterrupted } = await runExactly(searcher, search, flags, (progress) =>
    progress.update(games, position.candidates.length, 'games'),
  );
  if (!isInterrupted || flags.out === undefined) return result;
  printAside([`Interrupted: ${quotedPath(flags.out)} is left as it was.`]);
  return undefined;
}

async function run(words: string[], flags: TreeFlags): Promise<void> {
  const [given, ...extra] = words;
  if (extra.length > 0 || given?.includes(':')) {
    throw new InputError(
      'tree takes one word, the opener. Give rows in quotes with --board, as in --board "raise:bygbb".',
    );
  }
  const board = parseBoard(boardText(flags), flags.length);
  const opener =
    given === undefined
      ? undefined
      : parseWord(given, 'The opener', flags.length ?? board.at(0)?.pattern.length);
  const rules = await loadRules(
    flags,
    board.at(0)?.pattern.length ?? (opener ? lengthOf(opener) : undefined),
  );
  if (flags.out !== undefined) prepareOutputFile(flags.out, '--out');
  if (isSolved(board))
    throw new InputError('The board is solved, so no strategy follows it. Leave out its last row.');
  const position = positionOf(uniformRules(rules), board);
  if (position.candidates.length === 0) {
    printError(problemOf(findingsOn(position)) ?? '');
    process.exitCode = ExitCode.noFit;
    return;
  }
  const tree = await growTree(position, opener, flags);
  if (!tree) return;
  const notes = [
    ...rules.lexicon.notes,
    ...(rules.lexicon.weights ? [UNIFORM_NOTE] : []),
    ...notesOn(position),
    ...(opener ? oddWordNotes(rules, board, opener) : []),
  ];
  const result = treePresentation(tree, position, notes);
  return flags.out === undefined ? present(result, flags) : save(flags.out, result, flags);
}

export function define(command: Command): void {
  command
    .description('Export the optimal strategy from an opener or a board.')
    .usage('[opener] [options]')
    .argument('[opener...]')
    .optionsGroup('Tree:')
    .addOption(boardOption())
    .option('--out <file>', 'write the tree to this file')
    .addOption(memoOption());
  addWordleOptions(command).addHelpText('after', MANUAL).action(run);
}
