import type { Command } from 'commander';
import { splitLetters } from '../../game/word.js';
import { positionAfter } from '../../solver/position.js';
import { DEFAULT_TRAP_SIZE, describeTrap, type Trap, trapFamilies } from '../../studies/traps.js';
import { counted, percent, withCommas } from '../../support/text.js';
import { wholeNumber } from '../flag-values.js';
import { colour } from '../output/colour.js';
import { paragraph, paragraphs } from '../output/layout.js';
import { present } from '../output/present.js';
import { withProgress } from '../output/progress.js';
import { rounded, type Sheet } from '../output/sheet.js';
import { type Column, renderTable } from '../output/table.js';
import { addWordleOptions, loadRules, type WordleFlags } from '../wordle-options.js';

interface TrapsFlags extends WordleFlags {
  minSize: number;
}

const ROWS_SHOWN = 3;

const MANUAL = `
Once four tiles of _ight are green, hard mode can try only one word a row.
The breaker tests several of the missing letters at once; in hard mode it
must be played before those greens show.

Examples:
  wordle-solver traps
  wordle-solver traps --min-size 4 --answers-only`;

const sheetOf = (traps: readonly Trap[]): Sheet => ({
  columns: ['shape', 'size', 'lossChance', 'breaker', 'worst', 'words'],
  rows: traps.map((trap) => [
    trap.shape,
    trap.size,
    rounded(trap.lossChance),
    trap.breaker,
    trap.worst,
    trap.words.join(' '),
  ]),
});

function missingLetters({ shape, words }: Trap): string {
  const at = splitLetters(shape).indexOf('_');
  return words.map((word) => splitLetters(word)[at]).join(' ');
}

function tableOf(traps: readonly Trap[]): string[] {
  const rows = traps[0].lossChanceByRow.slice(0, ROWS_SHOWN).map((_, row) => `row ${row + 1}`);
  const numbers = new Set(['words', ...rows, 'worst']);
  const columns = ['shape', 'words', ...rows, 'breaker', 'worst', 'letters'].map(
    (title): Column => ({ title, align: numbers.has(title) ? 'right' : 'left' }),
  );
  return renderTable(
    columns,
    traps.map((trap) => [
      colour.bold(trap.shape),
      String(trap.size),
      ...trap.lossChanceByRow.slice(0, ROWS_SHOWN).map((chance) => percent(chance, 0)),
      trap.breaker,
      String(trap.worst),
      missingLetters(trap),
    ]),
  );
}

const LEGEND =
  'Row 1, 2, 3: the chance of losing in hard mode, when a wrong word of the family is played in that row. Worst: the most words that the breaker can leave.';

async function listTraps(flags: TrapsFlags): Promise<void> {
  const game = await loadRules(flags);
  const traps = await withProgress('Finding breakers', flags, (report) =>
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
  const table = () => (traps.length > 0 ? tableOf(traps) : []);
  const legend = traps.length > 0 ? paragraph(LEGEND) : [];
  await present(
    {
      notes: game.lexicon.notes,
      json: () => ({ families: traps, share: trapped / answers }),
      sheet: () => sheetOf(traps),
      summary: () => [heading],
      screen: () => (flags.quiet ? table() : paragraphs(paragraph(heading), table(), legend)),
    },
    flags,
  );
}

export function define(command: Command): void {
  command
    .description('List the families of answers that differ in one position.')
    .optionsGroup('Families:')
    .option('--min-size <n>', 'the fewest words in a family', wholeNumber(2), DEFAULT_TRAP_SIZE);
  addWordleOptions(command).addHelpText('after', MANUAL).action(listTraps);
}
