import { type Command, Option } from 'commander';
import { positionAfter } from '../../../solver/position.js';
import { SECOND_WORD_ORDERS } from '../../../studies/openers/second-words.js';
import { InputError } from '../../../support/errors.js';
import { commaList, wholeNumber } from '../../flag-values.js';
import { present } from '../../output/present.js';
import { addWordleOptions, loadRules, memoOption, rankByOption, topOption } from '../../wordle-options.js';
import { firstWords } from './first-words.js';
import { type OpenersFlags, parseShard } from './flags.js';
import { secondWords } from './second-words.js';

const MANUAL = `
bits is the information that a word is expected to give, remaining the number
of words that it is expected to leave, and worst the most that it can leave.

--exact takes minutes for a whole list. It saves its progress in the cache
folder and goes on from there. After all shards, a run without --shard merges.

--second ranks each pattern's words by --rank-by, which looks one guess ahead.
With --exact it gives the solver's optimal word. For a few words to remember,
see wordle-solver sheet.

--pairs finds the two words that tell the most together, among all pairs. With
--exact it ranks a shortlist of 50 by the guesses that games take after them.

Examples:
  wordle-solver openers
  wordle-solver openers --answers-only --no-repeats --rank-by remaining
  wordle-solver openers --compare adieu,audio,crane
  wordle-solver openers --second raise --answers-only
  wordle-solver openers --second raise,slate --second-by remaining
  wordle-solver openers --second crane --exact
  wordle-solver openers --pairs --answers-only
  wordle-solver openers --pairs --exact
  wordle-solver openers --exact --compare salet,crane
  wordle-solver openers --exact --top 1 --shortlist 10`;

async function studyOpeners(flags: OpenersFlags): Promise<void> {
  if (flags.secondBy && !flags.second) {
    throw new InputError('--second-by needs an opener to follow. Add one, as in --second raise.');
  }
  if (!flags.exact && (flags.shard || flags.shortlist)) {
    throw new InputError('--shard and --shortlist split the exact search. Add --exact.');
  }
  if (flags.second && (flags.shard || flags.shortlist))
    throw new InputError(
      '--shard and --shortlist choose among openers, and --second names its own. Leave them out.',
    );
  if (flags.exact && flags.secondBy)
    throw new InputError(
      '--exact finds a word for each pattern, and --second-by prints no patterns. Leave one out.',
    );
  const start = positionAfter(await loadRules(flags), []);
  if (flags.pairs) return present(await (await import('./pairs.js')).openingPairs(start, flags), flags);
  if (flags.second) return present(await secondWords(start, flags.second, flags), flags);
  if (flags.exact) return present(await (await import('./exact.js')).exactOpeners(start, flags), flags);
  await present(await firstWords(start, flags), flags);
}

export function define(command: Command): void {
  command
    .description('Rank first words or pairs of them, or find the second words to go with one.')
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
    )
    .addOption(
      new Option('--pairs', 'rank pairs of first words, played whatever the tiles').conflicts([
        'second',
        'compare',
        'shard',
      ]),
    )
    .optionsGroup('Proof:')
    .option('--exact', 'rank by the guesses that optimal play takes')
    .addOption(
      new Option('--shortlist <n>', 'try only the n most promising openers or pairs')
        .argParser(wholeNumber(1))
        .conflicts('compare'),
    )
    .addOption(
      new Option('--shard <i/n>', 'try only part i of n, from 1').argParser(parseShard).conflicts('compare'),
    )
    .addOption(memoOption());
  addWordleOptions(command).addHelpText('after', MANUAL).action(studyOpeners);
}
