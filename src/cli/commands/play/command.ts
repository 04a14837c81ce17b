import { letterCount, parseWord } from '../../../rules/word.js';
import { dateOfPuzzle } from '../../../support/dates.js';
import { defineCommand, flagGroup } from '../../definition.js';
import { wholeNumber } from '../../flag-values.js';
import { gameRequest, MEMO, PLAYING_GROUPS, readWordSources, resolveChoices } from '../../game-request.js';
import { printNotes } from '../../output/streams.js';
import { commandHelp, converse, type PromptCommands } from '../../prompt.js';
import { helpCommands } from '../solve/hints.js';
import { archiveDay, dealerFor } from './dealer.js';
import { Practice } from './practice.js';

const MOVES = { crane: 'play a word' };

const COMMANDS: PromptCommands<Practice> = {
  ...helpCommands<Practice>(
    (practice) => practice.hint(),
    (practice, word) => practice.check(word),
  ),
  'give up': { help: 'see the word, and the review', obey: (practice) => practice.giveUp() },
  giveup: { obey: (practice) => practice.giveUp() },
  new: { help: 'start another game', obey: (practice) => practice.next() },
};

const HELP = [
  ...commandHelp(MOVES, COMMANDS),
  'Where a command is a word of the game too, put / before it: /hint',
];

const EXAMPLES = [
  'wordle-solver play',
  'wordle-solver play --hard --seed 7',
  'wordle-solver play --archive 1700',
  "printf 'crane\\nmoist\\ninput\\n' | wordle-solver play --secret input --json",
];

const MANUAL = `
The word is drawn by the prior, from what was known before the puzzle's day.
With --archive, hints and the review know only the days before that one, and new
goes on to the next. Practice games stay out of the journal.

In a game:
${HELP.map((line) => `  ${line}`).join('\n')}`;

const PRACTICE = flagGroup('Practice:', {
  seed: { takes: '<n>', help: 'repeat a game; each next game adds 1', parse: wholeNumber(0, 2 ** 32 - 1) },
  secret: { takes: '<word>', help: "the first game's word" },
  archive: {
    takes: '<day>',
    help: "play a past day's real word: a date, its number or random",
    parse: archiveDay,
    conflicts: ['secret', 'date'],
  },
  exact: { help: 'search until hints and costs are proven' },
  memo: MEMO,
});

export const command = defineCommand({
  description: 'Practise against a hidden word, with hints and a review at the end.',
  examples: EXAMPLES,
  usual: ['hard'],
  manual: MANUAL,
  groups: [PRACTICE, ...PLAYING_GROUPS],

  async request(flags) {
    const secret =
      flags.secret === undefined ? undefined : parseWord(flags.secret, '--secret', flags.length, flags);
    // The days that the history lacks since then do not matter to a past one.
    const implied = { date: flags.archive === 'random' ? dateOfPuzzle(0) : flags.archive };
    const shape = { length: secret ? letterCount(secret, flags) : undefined };
    const request = await gameRequest(flags, shape, { implied });
    const pastWords = () => {
      const { prior = 'history', ...choices } = resolveChoices(flags, shape, { implied });
      return readWordSources({ ...flags, ...choices, prior });
    };
    return { ...request, dealer: dealerFor(request, flags.archive ? await pastWords() : {}), usesDate: true };
  },

  idle: ({ archive = 'random' }) => [
    { flags: ['seed'], when: archive !== 'random', because: '--archive holds' },
  ],

  async run(request) {
    const practice = new Practice(request, request.dealer);
    if (!request.quiet) printNotes(practice.notes);
    await practice.start();
    await converse(practice, COMMANDS, HELP);
  },
});
