import { type Command, Option } from 'commander';
import { ORDERS, type Order } from '../../../advice/advice.js';
import { type BoardFlags, boardOption, boardsOption } from '../../board-option.js';
import { commaList } from '../../flag-values.js';
import { addSettingsOptions, type SettingsFlags } from '../../settings.js';
import {
  addWordleOptions,
  memoOption,
  rankByOption,
  type SearchFlags,
  topOption,
  type WordleFlags,
} from '../../wordle-options.js';

const PRINTABLE = ['guess', 'answer', 'optimal', 'everyday', 'count', 'candidates'] as const;
export type Printable = (typeof PRINTABLE)[number];

export interface SolveFlags extends WordleFlags, BoardFlags, SearchFlags, SettingsFlags {
  boards?: number;
  interactive?: boolean;
  spoilers: boolean;
  journal: boolean;
  top: number;
  rankBy: Order;
  opener?: string;
  explain?: string | boolean;
  candidatesOnly?: boolean;
  compare?: string[];
  print?: Printable;
}

export function addSolveOptions(command: Command): Command {
  command
    .optionsGroup('Solving:')
    .addOption(boardOption())
    .option('-i, --interactive', 'follow a whole game, row by row')
    .option('--no-spoilers', 'interactive, but show nothing until asked')
    .option('--no-journal', 'keep interactive games out of your journal')
    .addOption(boardsOption('boards that share each guess; default: from the rows'))
    .addOption(topOption())
    .addOption(rankByOption(ORDERS))
    .option('--explain [word]', 'show how the word to play, or this one, splits the candidates')
    .option('--opener <word>', 'your own first word, to recommend on an empty board')
    .option('--candidates-only', 'print only words that could be the answer')
    .option('--compare <words>', 'print only these words, each with its true rank', commaList)
    .addOption(
      new Option('--print <what>', 'print only that, one value a line').choices(PRINTABLE).conflicts('json'),
    );
  command.option('--exact', 'search until the optimal word is proven').addOption(memoOption());
  return addSettingsOptions(addWordleOptions(command));
}
