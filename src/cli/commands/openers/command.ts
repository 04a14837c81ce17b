import { type Command, Option } from 'commander';
import { SECOND_WORD_ORDERS } from '../../../analysis/second-words.js';
import { positionOf } from '../../../solver/position.js';
import { InputError } from '../../../support/errors.js';
import { commaList } from '../../flag-values.js';
import { present } from '../../output/present.js';
import { addWordleOptions, loadRules, rankByOption, topOption } from '../../wordle-options.js';
import { firstWords } from './first-words.js';
import type { OpenersFlags } from './flags.js';
import { secondWords } from './second-words.js';

const MANUAL = `
bits is the information that a word is expected to give, remaining the number
of words that it is expected to leave, and worst the most that it can leave.

Examples:
  wordle-solver openers
  wordle-solver openers --answers-only --no-repeats --rank-by remaining
  wordle-solver openers --compare adieu,audio,crane
  wordle-solver openers --second raise --answers-only
  wordle-solver openers --second raise,slate --second-by remaining`;

async function studyOpeners(flags: OpenersFlags): Promise<void> {
  if (flags.secondBy && !flags.second) {
    throw new InputError('--second-by needs an opener to follow. Add one, as in --second raise.');
  }
  const start = positionOf(await loadRules(flags), []);
  await present(flags.second ? secondWords(start, flags.second, flags) : firstWords(start, flags), flags);
}

export function define(command: Command): void {
  command
    .description('Rank first words, or find the second words to go with one.')
    .optionsGroup('Ranking:')
    .addOption(rankByOption())
    .addOption(topOption())
    .option('--no-repeats', 'only words whose letters all differ')
    .option('--compare <words>', 'print only these words, each with its true rank', commaList)
    .option(
      '--second <openers>',
      'what to play after these openers, pattern by pattern and in general',
      commaList,
    )
    .addOption(
      new Option('--second-by <measure>', 'print only the general second words, ranked by this').choices(
        SECOND_WORD_ORDERS,
      ),
    );
  addWordleOptions(command).addHelpText('after', MANUAL).action(studyOpeners);
}
