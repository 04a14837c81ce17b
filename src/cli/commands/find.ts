import { type Found, findWords } from '../../advice/find.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { parseClues, parseShape } from '../../notation/clues.js';
import type { Candidate } from '../../solver/findings.js';
import { type Table, table, textColumn } from '../../support/columns.js';
import { InputError, NoFitError } from '../../support/errors.js';
import { counted, percent } from '../../support/text.js';
import { defineCommand, flagGroup } from '../definition.js';
import { repeated } from '../flag-values.js';
import { gameRequest, MODE_FLAGS, PLAYING_GROUPS } from '../game-request.js';
import { isUnwelcome } from '../output/discretion.js';
import { paragraph, paragraphs } from '../output/layout.js';
import { chosenFormat, type Presentation, present } from '../output/present.js';
import { printNotes } from '../output/streams.js';
import { drawTable } from '../output/table.js';

const EXAMPLES = [
  'wordle-solver find _o_ch',
  'wordle-solver find _o_ch --has r --not salet',
  'wordle-solver find --has rro --not-at 1:o --not-at 2:r',
  'wordle-solver find pl____ --not aeu',
];

const MANUAL = `
A shape has the known letters in place, and _ for each unknown one. The blanks
. ? and * work too; put quotes around the last two. The flags can be repeated.
A letter of the shape that is also in --not has no further copies.

The possible answers come first, likeliest first, and then the other accepted
words that fit. The exit code is 1 if no word fits.`;

const wordsTable = (words: readonly Candidate[], hasPast: boolean): Table =>
  table(
    [
      textColumn('word'),
      // A rare candidate must not round to the 0 of the other words.
      {
        name: 'probability',
        title: 'chance',
        figure: percent,
        digits: ({ probability }) => (probability < 1e-6 ? 100 : 6),
      },
      hasPast && textColumn('kind'),
      hasPast && { name: 'lastUsed', title: 'last used' },
    ],
    words,
  );

const spelled = (words: readonly Candidate[]): string => words.map(({ word }) => word).join(', ');

function foundPresentation(found: Found, { past, weights }: Lexicon, quiet = false): Presentation {
  const { words, notes } = found;
  const candidates = words.filter(({ probability }) => probability > 0);
  const others = words.slice(candidates.length);
  const answers = counted(candidates.length, 'possible answer');
  const rest = counted(others.length, 'other accepted word');
  return {
    notes,
    json: () => found,
    table: () => wordsTable(words, Boolean(past)),
    summary: () => [`${answers}${others.length > 0 ? `, and ${rest}` : ''}.`],
    screen() {
      const named = others.filter(({ word }) => !isUnwelcome(word));
      if (quiet) return drawTable(wordsTable([...candidates, ...named], Boolean(past)));
      const each = candidates.length > 1 ? `, ${percent(candidates[0].probability)} each` : '';
      const likely = weights
        ? [`${answers}:`, '', ...drawTable(wordsTable(candidates, Boolean(past)))]
        : paragraph(`${answers}${each}: ${spelled(candidates)}.`);
      const hidden = others.length - named.length;
      const list = [spelled(named), hidden > 0 && `${counted(hidden, 'offensive word')} not shown`].filter(
        Boolean,
      );
      return paragraphs(likely, others.length > 0 ? paragraph(`${rest}: ${list.join(', and ')}.`) : []);
    },
  };
}

const CLUES = flagGroup('Clues:', {
  shapes: { isArgument: true, takes: '[shape...]', help: '' },
  has: { takes: '<letters>', help: 'letters in the word; rr means at least two', parse: repeated },
  not: { takes: '<letters>', help: 'letters that fill no blank', parse: repeated },
  notAt: {
    takes: '<place:letters>',
    help: 'letters that are not in a place, counted from 1',
    parse: repeated,
  },
});

export const command = defineCommand({
  description: 'List the words that fit what you know, with no board.',
  usage: '[shape] [options]',
  examples: EXAMPLES,
  manual: MANUAL,
  groups: [CLUES, ...PLAYING_GROUPS],

  async request(flags) {
    const [text, ...extra] = flags.shapes;
    if (extra.length > 0)
      throw new InputError(
        'find takes one shape. Write it without spaces, as in _o_ch, and in quotes if it has ? or *.',
      );
    if (text === undefined && !flags.has && !flags.not && !flags.notAt)
      throw new InputError('Say what is known of the word, as in "wordle-solver find _o_ch --not salet".');
    const shape = text === undefined ? undefined : parseShape(text, flags, flags.length);
    const request = await gameRequest(flags, { length: shape?.length });
    const { lexicon } = request.game;
    return {
      ...request,
      clues: parseClues(shape ?? parseShape('_'.repeat(lexicon.length), lexicon), flags, lexicon),
    };
  },

  idle: () => [
    {
      flags: [...MODE_FLAGS, 'maxGuesses', 'answersOnly', 'everyday'],
      when: true,
      because: 'the rules of play change nothing about what fits',
    },
  ],

  async run({ game: { lexicon }, clues, ...flags }) {
    const found = findWords(lexicon, clues);
    if (!found.noFit || chosenFormat(flags) === 'json')
      await present(foundPresentation(found, lexicon, flags.quiet), flags);
    else if (!flags.quiet) printNotes(found.notes);
    if (found.noFit) throw new NoFitError(found.noFit);
  },
});
