import { type Command, Option } from 'commander';
import { letterCount, parseWord } from '../../game/word.js';
import { typedWord } from '../../lexicon/lexicon.js';
import { sheetPage } from '../../report/sheet-page.js';
import {
  exceptionRules,
  rulesFor,
  shareOfGames,
  sheetSentences,
  sheetTitle,
} from '../../report/sheet-wording.js';
import { type Position, positionAfter } from '../../solver/position.js';
import { type SecondWordSheet, type SheetRule, sheetFor } from '../../studies/sheet/sheet.js';
import { InputError } from '../../support/errors.js';
import { counted, percent, quotedPath } from '../../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../../support/write-file.js';
import { wholeNumber } from '../flag-values.js';
import { colour, hasColour } from '../output/colour.js';
import { paragraph, paragraphs } from '../output/layout.js';
import { type Presentation, present } from '../output/present.js';
import { save } from '../output/save.js';
import { rounded } from '../output/sheet.js';
import { printAside, printNotes, textWidth } from '../output/streams.js';
import { renderRow } from '../output/tiles.js';
import { addSettingsOptions, type SettingsFlags, withSettings } from '../settings.js';
import {
  addWordleOptions,
  effortOf,
  loadRules,
  memoOption,
  type SearchFlags,
  type WordleFlags,
} from '../wordle-options.js';

interface SheetFlags extends WordleFlags, SearchFlags, SettingsFlags {
  opener?: string;
  words: number;
  allWords?: boolean;
  out?: string;
}

const MOST_WORDS = 50;

const MANUAL = `
Each pattern of the opener gets a rule: the word to play second. The cost is
exact, for these rules and optimal play after them. A rule has a word from
outside the handful only where hard mode or the risk of a loss rules them out.

With --out, the file's ending picks the format: .html for one printable page,
or .json, .csv, .tsv or .txt.

Examples:
  $ wordle-solver sheet crane
  $ wordle-solver sheet slate --words 6 --out sheet.html
  $ wordle-solver sheet salet --hard --all-words`;

function describeGame({ game: { lexicon, maxGuesses }, candidates }: Position): string {
  const prior = lexicon.past ? `weighed by the history before ${lexicon.past.date}` : 'weighed by frequency';
  return `For ${counted(candidates.length, 'possible answer')}, ${lexicon.weights ? prior : 'equally likely'}, and ${maxGuesses} rows.`;
}

/** Each word with its patterns, likeliest first. */
function ruleLines(sheet: SecondWordSheet, isColoured: boolean): string[] {
  const { opener, words } = sheet;
  const length = letterCount(opener);
  const tiles = ({ pattern }: SheetRule) => (isColoured ? renderRow({ guess: opener, pattern }) : pattern);
  const indent = Math.max(length, 'other'.length) + 8;
  const block = (head: string, rules: SheetRule[], withWords = false) => {
    const width = (isColoured ? 3 * length : length) + (withWords ? length + 1 : 0) + 2;
    const inLine = Math.max(Math.floor((textWidth() - indent + 2) / width), 1);
    const cells = rules.map((rule) => (withWords ? `${tiles(rule)} ${rule.word}` : tiles(rule)));
    const share = percent(shareOfGames(rules), 0).padStart(indent - letterCount(head) - 2);
    const margin = `${isColoured ? colour.bold(head) : head}${share}  `;
    return Array.from(
      { length: Math.ceil(cells.length / inLine) },
      (_, line) =>
        (line === 0 ? margin : ' '.repeat(indent)) +
        cells.slice(line * inLine, (line + 1) * inLine).join('  '),
    );
  };
  const blocks = [
    ...words.map((word) => block(word, rulesFor(sheet, word))),
    block('other', exceptionRules(sheet), true),
  ];
  return isColoured ? paragraphs(...blocks) : blocks.flat();
}

function sheetPresentation(sheet: SecondWordSheet, game: string, { quiet, out }: SheetFlags): Presentation {
  const sentences = [...sheetSentences(sheet), game];
  return {
    notes: sheet.notes,
    json: () => sheet,
    sheet: () => ({
      columns: ['pattern', 'probability', 'word', 'count'],
      rows: sheet.rules.map(({ pattern, probability, word, count }) => [
        pattern,
        rounded(probability, 6),
        word,
        count,
      ]),
    }),
    summary: () => [`${sheetTitle(sheet)}: ${sheet.words.join(', ')}.`, ...sentences],
    screen() {
      const rules = ruleLines(sheet, hasColour && out === undefined);
      if (quiet) return rules;
      const heading = `${sheetTitle(sheet)}, each with its share of games and the first rows that call for it:`;
      return paragraphs(paragraph(heading), rules, paragraph(sentences.join(' ')));
    },
  };
}

async function run(given: string | undefined, ownFlags: SheetFlags): Promise<void> {
  const length =
    given === undefined ? undefined : letterCount(parseWord(given, 'The opener', ownFlags.length, ownFlags));
  const flags = withSettings(ownFlags, { length });
  const { out, quiet } = flags;
  const text = given ?? flags.opener;
  if (text === undefined) {
    throw new InputError(
      'A sheet is for one opener. Name it, as in "wordle-solver sheet crane", or keep one with "wordle-solver config opener crane".',
    );
  }
  const start = positionAfter(
    await loadRules(flags, letterCount(parseWord(text, 'The opener', flags.length, flags))),
    [],
  );
  const opener = typedWord(start.game.lexicon, text, 'The opener');
  if (out !== undefined) prepareOutputFile(out, '--out');
  const sheet = await sheetFor(
    start,
    opener,
    { size: flags.words, allWords: flags.allWords },
    effortOf(flags),
  );
  if (!sheet) return printAside(['Interrupted, so there is no sheet.']);
  const game = describeGame(start);
  const result = sheetPresentation(sheet, game, flags);
  if (out === undefined) return present(result, flags);
  if (!/\.html?$/i.test(out)) return save(out, result, flags);
  writeFileAtomic(out, sheetPage(sheet, game, flags));
  if (flags.json || flags.format) return present(result, flags);
  if (quiet) return;
  printNotes(sheet.notes);
  printAside([...result.summary(), `Wrote ${quotedPath(out)}. Print it from a browser.`]);
}

export function define(command: Command): void {
  command
    .description('Make a one-page sheet of second words for an opener.')
    .argument('[opener]', 'default: the opener setting')
    .optionsGroup('Sheet:')
    // The setting of this name comes in through the option.
    .addOption(new Option('--opener <word>').hideHelp())
    .option('--words <n>', 'the most second words to remember', wholeNumber(1, MOST_WORDS), 12)
    .option('--all-words', 'allow any accepted word, not just everyday ones')
    .option('--out <file>', 'write the sheet to this file, such as sheet.html')
    .addOption(memoOption());
  addSettingsOptions(addWordleOptions(command)).addHelpText('after', MANUAL).action(run);
}
