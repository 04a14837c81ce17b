import { splitLetters } from '../../rules/word.js';
import { positionAfter } from '../../solver/position.js';
import { DEFAULT_TRAP_SIZE, describeTrap, type Trap, trapFamilies } from '../../studies/traps.js';
import { wordLimitSentences } from '../../studies/word-limit.js';
import { type Column, figureColumn, type Table, table, textColumn } from '../../support/columns.js';
import { counted, percent, withCommas } from '../../support/text.js';
import { defineCommand, flagGroup } from '../definition.js';
import { wholeNumber } from '../flag-values.js';
import { GAME_GROUPS, type GameRequest, gameRequest, MODE_FLAGS } from '../game-request.js';
import { colour } from '../output/colour.js';
import { paragraph, paragraphs } from '../output/layout.js';
import { present } from '../output/present.js';
import { looks } from '../output/streams.js';
import { drawTable } from '../output/table.js';

const ROWS_SHOWN = 3;

const EXAMPLES = ['wordle-solver traps', 'wordle-solver traps --min-size 4 --answers-only'];

const MANUAL = `
Once four tiles of _ight are green, hard mode can try only one word a row.
The breaker tests several of the missing letters at once; in hard mode it
must be played before those greens show.`;

function missingLetters({ shape, words }: Trap): string {
  const at = splitLetters(shape).indexOf('_');
  return words.map((word) => splitLetters(word, looks)[at]).join(' ');
}

const lossColumn = (row: number): Column<Trap> => ({
  name: row === 0 ? 'lossChance' : undefined,
  title: `row ${row + 1}`,
  value: (trap) => trap.lossChanceByRow[row],
  figure: (chance) => percent(chance, 0),
  spare: row && 1 + row,
});

const trapsTable = (traps: readonly Trap[], rows: number): Table =>
  table(
    [
      { ...textColumn('shape'), show: ({ shape }) => colour.bold(shape) },
      { ...figureColumn('size'), title: 'words' },
      ...Array.from({ length: Math.min(rows, ROWS_SHOWN) }, (_, row) => lossColumn(row)),
      textColumn('breaker'),
      figureColumn('worst'),
      {
        name: 'words',
        title: 'letters',
        value: ({ words }) => words.join(' '),
        show: missingLetters,
        spare: 1,
      },
    ],
    traps,
  );

const LEGEND =
  'Under each row is the chance of losing in hard mode, if you play the likeliest word of the family in that row and the answer is another of its words. Worst is the most words that the breaker can leave.';

async function listTraps({ game, run, ...flags }: GameRequest & { minSize: number }): Promise<void> {
  const traps = await run.track('Finding breakers', (report) =>
    trapFamilies(game, flags.minSize).map((family, done, all) => {
      report(done, all.length);
      return describeTrap(game, family);
    }),
  );
  const trapped = new Set(traps.flatMap(({ words }) => words)).size;
  const answers = positionAfter(game, []).candidates.length;
  const heading =
    traps.length === 0
      ? `No ${flags.minSize} answers differ in one position only.${flags.minSize > 2 ? ' Try a smaller --min-size.' : ''}`
      : `${counted(traps.length, 'family', 'families')} of ${flags.minSize} or more, with ${withCommas(trapped)} of the ${counted(answers, 'answer')} (${percent(trapped / answers)}).`;
  const found = trapsTable(traps, game.maxGuesses);
  const lines = () => (traps.length > 0 ? drawTable(found) : []);
  const limit = traps.length > 0 ? wordLimitSentences(game.lexicon) : [];
  const legend = traps.length > 0 ? paragraph([LEGEND, ...limit].join(' ')) : [];
  await present(
    {
      notes: game.lexicon.notes,
      json: () => ({ families: traps, share: trapped / answers }),
      table: () => found,
      summary: () => [heading, ...limit],
      screen: () => (flags.quiet ? lines() : paragraphs(paragraph(heading), lines(), legend)),
    },
    flags,
  );
}

const FAMILIES = flagGroup('Families:', {
  minSize: {
    takes: '<n>',
    help: 'the fewest words in a family',
    parse: wholeNumber(2),
    default: DEFAULT_TRAP_SIZE,
  },
});

export const command = defineCommand({
  description: 'List the families of answers that differ in one position.',
  examples: EXAMPLES,
  usual: ['hard'],
  manual: MANUAL,
  groups: [FAMILIES, ...GAME_GROUPS],
  request: (flags) => gameRequest(flags),
  idle: () => [{ flags: MODE_FLAGS, when: true, because: 'the chances are those of hard mode anyway' }],
  run: listTraps,
});
