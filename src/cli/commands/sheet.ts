import { letterCount, wordLength } from '../../game/word.js';
import { typedWord } from '../../lexicon/lexicon.js';
import { sheetPage } from '../../report/sheet-page.js';
import {
  exceptionRules,
  isAnswerRule,
  rulesFor,
  shareOfGames,
  sheetSentences,
  sheetTitle,
} from '../../report/sheet-wording.js';
import { type Position, positionAfter } from '../../solver/position.js';
import { type SecondWordSheet, type SheetRule, sheetFor } from '../../studies/sheet/sheet.js';
import { table } from '../../support/columns.js';
import { InputError } from '../../support/errors.js';
import { counted, percent, quotedPath } from '../../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../../support/write-file.js';
import { defineCommand, flagGroup, type Values } from '../definition.js';
import { wholeNumber } from '../flag-values.js';
import { gameRequest, MEMO, PLAYING_GROUPS } from '../game-request.js';
import { colour, hasColour } from '../output/colour.js';
import { discreet } from '../output/discretion.js';
import { paragraph, paragraphs } from '../output/layout.js';
import { type OutputFlags, type Presentation, present } from '../output/present.js';
import { save } from '../output/save.js';
import { looks, printAside, printNotes, textWidth } from '../output/streams.js';
import { displayWidth, drawGrid } from '../output/table.js';
import { renderRow } from '../output/tiles.js';

const MOST_WORDS = 50;

const SHEET = flagGroup('Sheet:', {
  firstWord: { isArgument: true, takes: '[opener]', help: 'default: the opener setting' },
  opener: { takes: '<word>', help: 'the same as the argument', isHidden: true },
  words: {
    takes: '<n>',
    help: 'the most second words to remember',
    parse: wholeNumber(1, MOST_WORDS),
    default: 12,
  },
  allWords: { help: 'allow any accepted word, not just everyday ones' },
  out: { takes: '<file>', help: 'write the sheet to this file, such as sheet.html', path: 'output' },
  memo: MEMO,
});

type SheetFlags = Values<typeof SHEET.flags> & OutputFlags;

const EXAMPLES = [
  'wordle-solver sheet crane',
  'wordle-solver sheet slate --words 6 --out sheet.html',
  'wordle-solver sheet salet --hard --all-words',
];

const MANUAL = `
Each pattern of the opener gets a rule: the word to play second. The cost is
exact, for these rules and optimal play after them. A rule has a word from
outside the handful only where it is the only answer that fits, or where hard
mode or the risk of a loss rules them out.

With --out, the file's ending picks the format: .html for one printable page,
or .json, .csv, .tsv or .txt.`;

function describeGame({ game: { lexicon, maxGuesses }, candidates }: Position): string {
  const prior = lexicon.past ? `weighed by the history before ${lexicon.past.date}` : 'weighed by frequency';
  return `For ${counted(candidates.length, 'possible answer')}, ${lexicon.weights ? prior : 'equally likely'}, and ${maxGuesses} rows.`;
}

/** Each word with its patterns, likeliest first. */
function ruleLines(sheet: SecondWordSheet, isColoured: boolean): string[] {
  const { opener, words } = sheet;
  const length = letterCount(opener, looks);
  const tiles = ({ pattern }: SheetRule) => (isColoured ? renderRow({ guess: opener, pattern }) : pattern);
  const room = textWidth() - Math.max(length, 'answer'.length) - ' 100%  '.length;
  const block = (head: string, rules: SheetRule[], withWords = false): string[][] => {
    const cells = rules.map((rule) => (withWords ? `${tiles(rule)} ${rule.word}` : tiles(rule)));
    const inLine = Math.max(Math.floor(room / (displayWidth(cells[0] ?? '') + 2)), 1);
    const lines = Array.from({ length: Math.ceil(cells.length / inLine) }, (_, line) =>
      cells.slice(line * inLine, (line + 1) * inLine).join('  '),
    );
    // Coloured tiles need a blank line to tell one word's from the next's.
    const row = [
      isColoured ? colour.bold(head) : head,
      percent(shareOfGames(rules), 0),
      lines.join('\n') + (isColoured ? '\n' : ''),
    ];
    return rules.length > 0 ? [row] : [];
  };
  const rows = [
    ...words.flatMap((word) => block(word, rulesFor(sheet, word))),
    ...block('other', exceptionRules(sheet), true),
    ...block('answer', sheet.rules.filter(isAnswerRule), true),
  ];
  return rows.length > 0 ? drawGrid(rows, ['left', 'right']).slice(0, isColoured ? -1 : undefined) : [];
}

function sheetPresentation(sheet: SecondWordSheet, game: string, { quiet, out }: SheetFlags): Presentation {
  const sentences = [...sheetSentences(sheet), game];
  return {
    notes: sheet.notes,
    json: () => sheet,
    table: () =>
      table(
        [{ name: 'pattern' }, { name: 'probability', digits: 6 }, { name: 'word' }, { name: 'count' }],
        sheet.rules,
      ),
    summary: () => [`${sheetTitle(sheet)}: ${sheet.words.join(', ') || 'none is needed'}.`, ...sentences],
    screen() {
      const rules = ruleLines(sheet, hasColour() && out === undefined);
      if (quiet) return rules;
      const heading = `${sheetTitle(sheet)}, each with its share of games and the first rows that call for it:`;
      return paragraphs(paragraph(heading), rules, paragraph(sentences.join(' ')));
    },
  };
}

export const command = defineCommand({
  description: 'Make a one-page sheet of second words for an opener.',
  examples: EXAMPLES,
  usual: ['hard'],
  manual: MANUAL,
  groups: [SHEET, ...PLAYING_GROUPS],

  async request(flags) {
    const given = flags.firstWord ?? flags.opener;
    const length = given === undefined ? undefined : wordLength(given, 'The opener', flags);
    // Asking for all words beats the settings for fewer.
    const implied = flags.allWords ? { everyday: false, answersOnly: false } : {};
    const request = await gameRequest(flags, { length }, { implied });
    const text = given ?? request.usualOpener;
    if (text === undefined) {
      throw new InputError(
        'A sheet is for one opener. Name it, as in "wordle-solver sheet crane", or keep one with "wordle-solver config opener crane".',
      );
    }
    const opener = typedWord(request.game.lexicon, text, given ? 'The opener' : 'The opener setting');
    if (flags.out !== undefined) prepareOutputFile(flags.out, '--out');
    return { ...request, opener };
  },

  idle: ({ answersOnly, everyday }) => [
    {
      flags: ['allWords'],
      when: answersOnly || everyday,
      because: `${answersOnly ? '--answers-only' : '--everyday'} holds`,
    },
  ],

  async run({ game, run, ...flags }) {
    const { opener, words: size, allWords, out, quiet } = flags;
    const start = positionAfter(game, []);
    const sheet = await sheetFor(start, opener, { size, allWords }, run);
    if (!sheet) return printAside(['Interrupted, so there is no sheet.']);
    const description = describeGame(start);
    const result = sheetPresentation(sheet, description, flags);
    if (out === undefined) return present(result, flags);
    if (!/\.html?$/i.test(out)) return save(out, result, flags);
    writeFileAtomic(
      out,
      discreet(sheetPage(sheet, description, { ...game.lexicon, highContrast: flags.highContrast })),
    );
    if (flags.json || flags.format) return present(result, flags);
    if (quiet) return;
    printNotes(sheet.notes);
    printAside([...(result.summary?.() ?? []), `Wrote ${quotedPath(out)}. Print it from a browser.`]);
  },
});
