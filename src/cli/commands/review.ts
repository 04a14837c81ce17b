import type { Command } from 'commander';
import { reviewGame } from '../../advice/review.js';
import { playedGame } from '../../game/played-game.js';
import { type BoardFlags, boardOption, boardText } from '../board-option.js';
import { present } from '../output/present.js';
import { reviewPresentation, shareGrid } from '../output/review.js';
import { print, printNotes } from '../output/streams.js';
import { addSettingsOptions, type SettingsFlags, withSettings } from '../settings.js';
import {
  addWordleOptions,
  effortOf,
  loadRules,
  memoOption,
  type SearchFlags,
  type WordleFlags,
} from '../wordle-options.js';

interface ReviewFlags extends WordleFlags, BoardFlags, SearchFlags, SettingsFlags {
  answer?: string;
  share?: boolean;
}

const MANUAL = `
Give the words that you played; the last is the answer, unless --answer names
it. Rows with their tiles work too, as they do for solving.

Columns:
  before, after   the words that could be the answer
  expected        the words that the guess leaves on average
  best            what the solver would have said; your word, if it was as good
  cost            expected guesses lost against it; ~ marks a figure not proven
  skill           99 at no cost, and half as much for each half a guess lost
  luck            the percentile of the outcome, 0 to 99

Examples:
  $ wordle-solver review crane moist input
  $ wordle-solver review crane moist --answer input
  $ wordle-solver review --board "raise:bygbb agony:gybyb align:ggggg"
  $ wordle-solver review crane moist input --share`;

async function run(args: string[], flags: ReviewFlags): Promise<void> {
  const { board, answer } = playedGame([await boardText(flags), ...args].join('\n'), flags.answer, flags);
  const { length } = board[0].pattern;
  const game = await loadRules(withSettings(flags, { length }), length);
  const review = await reviewGame(game, board, answer, effortOf(flags));
  if (!flags.share) return present(reviewPresentation(review, flags.quiet), flags);
  if (!flags.quiet) printNotes(review.notes);
  print(shareGrid(review, game, flags.date));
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
  addSettingsOptions(addWordleOptions(command)).addHelpText('after', MANUAL).action(run);
}
