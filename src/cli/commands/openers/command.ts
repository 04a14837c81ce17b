import { positionAfter } from '../../../solver/position.js';
import { defineCommand } from '../../definition.js';
import { gameRequest, MODE_FLAGS } from '../../game-request.js';
import { type Presentation, present } from '../../output/present.js';
import { firstWords } from './first-words.js';
import { OPENERS_GROUPS, type OpenersRequest } from './request.js';
import { secondWords } from './second-words.js';

const EXAMPLES = [
  'wordle-solver openers',
  'wordle-solver openers --answers-only --no-repeats --rank-by remaining',
  'wordle-solver openers --everyday',
  'wordle-solver openers --compare adieu,audio,crane',
  'wordle-solver openers --second raise --answers-only',
  'wordle-solver openers --second raise,slate --second-by remaining',
  'wordle-solver openers --second crane --exact',
  'wordle-solver openers --pairs --answers-only',
  'wordle-solver openers --pairs --exact',
  'wordle-solver openers --exact --compare salet,crane',
  'wordle-solver openers --exact --top 1 --shortlist 10',
];

const MANUAL = `
bits is the information that a word is expected to give, remaining the number
of words that it is expected to leave, and worst the most that it can leave.

--exact can take minutes for all first words. It saves its progress in the cache
folder and goes on from there. After all shards, a run without --shard merges.

--second ranks each pattern's words by --rank-by, which looks one guess ahead.
With --exact it gives the solver's optimal word. For a few words to remember,
see wordle-solver sheet.

--compare with --exact ranks only among the words named. To see their games side
by side, use wordle-solver simulate --compare.

--pairs finds the two words that tell the most together, among all pairs. With
--exact it ranks a shortlist of 50 by the guesses that games take after them.`;

async function study(request: OpenersRequest): Promise<Presentation> {
  const start = positionAfter(request.game, []);
  if (request.pairs) return (await import('./pairs.js')).openingPairs(start, request);
  if (request.second) return secondWords(start, request.second, request);
  return request.exact
    ? (await import('./exact.js')).exactOpeners(start, request)
    : firstWords(start, request);
}

export const command = defineCommand({
  description: 'Rank first words or pairs of them, or find the second words to go with one.',
  examples: EXAMPLES,
  usual: ['hard', 'everyday'],
  manual: MANUAL,
  groups: OPENERS_GROUPS,
  request: (flags) => gameRequest(flags),
  idle: ({ exact, compare, shortlist, shard, pairs, second, secondBy, json, format }) => [
    // It decides which openers a shortlist or a shard has.
    {
      flags: ['rankBy'],
      when: exact && !second && !shortlist && !shard,
      because: '--exact ranks by optimal play',
    },
    { flags: ['rankBy'], when: pairs, because: 'pairs are ranked by bits' },
    { flags: ['rankBy'], when: secondBy && !json && format !== 'json', because: '--second-by holds' },
    { flags: ['repeats'], when: exact && compare && !second, because: '--compare holds' },
    { flags: ['memo'], when: !exact, because: 'only --exact searches' },
    { flags: MODE_FLAGS, when: !exact && !second && !pairs, because: 'hard mode allows any first word' },
    {
      flags: ['maxGuesses'],
      when: !exact && !second,
      because: 'only --exact and --second look at later rows',
    },
  ],
  run: async (request) => present(await study(request), request),
});
