import type { Command } from 'commander';
import { type Found, findWords } from '../../advice/find.js';
import { type ClueTexts, parseClues, parseShape } from '../../game/clues.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import type { Candidate } from '../../solver/findings.js';
import { InputError, NoFitError } from '../../support/errors.js';
import { counted, percent } from '../../support/text.js';
import { repeated } from '../flag-values.js';
import { paragraph, paragraphs } from '../output/layout.js';
import { chosenFormat, type Presentation, present } from '../output/present.js';
import { rounded } from '../output/sheet.js';
import { printNotes } from '../output/streams.js';
import { addSettingsOptions, type SettingsFlags, withSettings } from '../settings.js';
import { addWordleOptions, loadRules, type WordleFlags } from '../wordle-options.js';

interface FindFlags extends WordleFlags, SettingsFlags, ClueTexts {}

const MANUAL = `
A shape has the known letters in place, and _ for each unknown one. The blanks
. ? and * work too; put quotes around the last two. The flags can be repeated.
A letter of the shape that is also in --not has no further copies.

The possible answers come first, likeliest first, and then the other accepted
words that fit. The exit code is 1 if no word fits.

Examples:
  $ wordle-solver find _o_ch
  $ wordle-solver find _o_ch --has r --not salet
  $ wordle-solver find --has rro --not-at 1:o --not-at 2:r
  $ wordle-solver find pl____ --not aeu`;

async function chanceTable(candidates: readonly Candidate[], hasPast: boolean): Promise<string[]> {
  const { renderTable } = await import('../output/table.js');
  return renderTable(
    [
      { title: 'word' },
      { title: 'chance', align: 'right' },
      ...(hasPast ? [{ title: 'kind' }, { title: 'last used' }] : []),
    ],
    candidates.map(({ word, probability, kind, lastUsed }) => [
      word,
      percent(probability),
      kind ?? '',
      lastUsed ?? '',
    ]),
  );
}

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
    sheet: () => ({
      columns: ['word', 'probability', ...(past ? ['kind', 'lastUsed'] : [])],
      rows: words.map(({ word, probability, kind = null, lastUsed = null }) => [
        word,
        // A rare candidate must not round to the 0 of the other words.
        probability < 1e-6 ? probability : rounded(probability, 6),
        ...(past ? [kind, lastUsed] : []),
      ]),
    }),
    summary: () => [`${answers}${others.length > 0 ? `, and ${rest}` : ''}.`],
    async screen() {
      if (quiet) return chanceTable(words, Boolean(past));
      const each = candidates.length > 1 ? `, ${percent(candidates[0].probability)} each` : '';
      const likely = weights
        ? [`${answers}:`, '', ...(await chanceTable(candidates, Boolean(past)))]
        : paragraph(`${answers}${each}: ${spelled(candidates)}.`);
      return paragraphs(likely, others.length > 0 ? paragraph(`${rest}: ${spelled(others)}.`) : []);
    },
  };
}

async function run([text, ...extra]: string[], flags: FindFlags): Promise<void> {
  if (extra.length > 0) {
    throw new InputError(
      'find takes one shape. Write it without spaces, as in _o_ch, and in quotes if it has ? or *.',
    );
  }
  if (text === undefined && !flags.has && !flags.not && !flags.notAt)
    throw new InputError('Say what is known of the word, as in "wordle-solver find _o_ch --not salet".');
  const shape = text === undefined ? undefined : parseShape(text, flags, flags.length);
  const { lexicon } = await loadRules(withSettings(flags, { length: shape?.length }), shape?.length);
  const found = findWords(
    lexicon,
    parseClues(shape ?? parseShape('_'.repeat(lexicon.length), lexicon), flags, lexicon),
  );
  if (!found.noFit || chosenFormat(flags) === 'json')
    await present(foundPresentation(found, lexicon, flags.quiet), flags);
  else if (!flags.quiet) printNotes(found.notes);
  if (found.noFit) throw new NoFitError(found.noFit);
}

export function define(command: Command): void {
  command
    .description('List the words that fit what you know, with no board.')
    .usage('[shape] [options]')
    .argument('[shape...]')
    .optionsGroup('Clues:')
    .option('--has <letters>', 'letters in the word; rr means at least two', repeated)
    .option('--not <letters>', 'letters that fill no blank', repeated)
    .option('--not-at <place:letters>', 'letters that are not in a place, counted from 1', repeated);
  addSettingsOptions(addWordleOptions(command)).addHelpText('after', MANUAL).action(run);
}
