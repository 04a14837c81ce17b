import type { Command } from 'commander';
import type { Board } from '../../../game/board.js';
import { boardOf, boardTokens, parseBoard } from '../../../game/parse-board.js';
import { feedback } from '../../../game/pattern.js';
import { tileShare } from '../../../game/tile-symbols.js';
import { lengthOf, parseWord } from '../../../game/word.js';
import { findingsOn } from '../../../solver/advice.js';
import { positionOf } from '../../../solver/position.js';
import { InputError } from '../../../support/errors.js';
import { type BoardFlags, boardOption, boardText } from '../../board-option.js';
import { ExitCode } from '../../exit-code.js';
import { present } from '../../output/present.js';
import { print, printError, printNotes } from '../../output/streams.js';
import { memoOption, type SearchFlags } from '../../search-options.js';
import { addWordleOptions, loadRules, type WordleFlags } from '../../wordle-options.js';
import { problemOf } from '../solve/summary.js';
import { reviewOf } from './run.js';

interface ReviewFlags extends WordleFlags, BoardFlags, SearchFlags {
  answer?: string;
  share?: boolean;
}

const MANUAL = `
Give the words that you played; the last is the answer, unless --answer names
it. Rows with their tiles work too, as they do for solving.

Columns:
  before, after   the words that could be the answer
  expected        the words that the guess leaves on average
  best            the optimal word; yours, if none was better
  cost            expected guesses lost against it; ~ marks a figure not proven
  skill           99 at no cost, and half as much for each half a guess lost
  luck            the percentile of the outcome, 0 to 99

Examples:
  $ wordle-solver review crane moist input
  $ wordle-solver review crane moist --answer input
  $ wordle-solver review --board "raise:bygbb agony:gybyb align:ggggg"
  $ wordle-solver review crane moist input --share`;

function gameOf(args: readonly string[], flags: ReviewFlags): { board: Board; answer?: string } {
  const text = [boardText(flags), ...args].join('\n');
  const tokens = boardTokens(text);
  if (tokens.length === 0)
    throw new InputError('There is no game to review. Give its words, as in: review crane moist input');
  if (tokens.some((token) => token.includes(':') || tileShare(token) === 1)) {
    const board = parseBoard(text, flags.length);
    return {
      board,
      answer:
        flags.answer === undefined ? undefined : parseWord(flags.answer, '--answer', board[0].pattern.length),
    };
  }
  const length = flags.length ?? lengthOf(parseWord(tokens[0], 'Row 1'));
  const words = tokens.map((token, at) => parseWord(token, `Row ${at + 1}`, length));
  const answer =
    flags.answer === undefined ? words[words.length - 1] : parseWord(flags.answer, '--answer', length);
  return { board: boardOf(words.map((word) => ({ word, tiles: feedback(word, answer) }))), answer };
}

async function run(args: string[], flags: ReviewFlags): Promise<void> {
  const { board, answer } = gameOf(args, flags);
  const rules = await loadRules(flags, board[0].pattern.length);
  const findings = findingsOn(positionOf(rules, board));
  if (findings.noFit && answer === undefined) {
    printError(problemOf(findings) ?? '');
    process.exitCode = ExitCode.noFit;
    return;
  }
  const result = await reviewOf(rules, board, answer, flags);
  if (!flags.share) return present(result, flags);
  if (!flags.quiet) printNotes(result.notes ?? []);
  print(result.share());
}

export function define(command: Command): void {
  command
    .description('Judge a finished game against optimal play, for skill and for luck.')
    .argument('[words...]')
    .optionsGroup('Review:')
    .addOption(boardOption())
    .option('--answer <word>', 'the answer, if it is not the last word')
    .addOption(
      command.createOption('--share', 'print a grid to paste into a chat, with no letters').conflicts('json'),
    )
    .option('--exact', 'search until every cost is proven')
    .addOption(memoOption());
  addWordleOptions(command).addHelpText('after', MANUAL).action(run);
}
