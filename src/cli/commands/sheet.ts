import { typedWord } from '../../lexicon/lexicon.js';
import { sheetPage } from '../../report/sheet-page.js';
import {
  exceptionRules,
  HOW_TO_READ,
  isAnswerRule,
  rulesByTiles,
  rulesFor,
  shareOfGames,
  sheetSentences,
  sheetTitle,
} from '../../report/sheet-wording.js';
import { tileNumbers } from '../../rules/pattern.js';
import { wordLength } from '../../rules/word.js';
import { type Position, positionAfter } from '../../solver/position.js';
import { type SecondWordSheet, sheetFor } from '../../studies/sheet/sheet.js';
import { tilePaints } from '../../support/colour.js';
import { table } from '../../support/columns.js';
import { InputError } from '../../support/errors.js';
import { counted, percent, quotedPath } from '../../support/text.js';
import { prepareOutputFile, writeFileAtomic } from '../../support/write-file.js';
import { defineCommand, flagGroup, type Values } from '../definition.js';
import { wholeNumber } from '../flag-values.js';
import { gameRequest, MEMO, PLAYING_GROUPS } from '../game-request.js';
import { hasColour } from '../output/colour.js';
import { discreet } from '../output/discretion.js';
import { paragraph, paragraphs } from '../output/layout.js';
import { type OutputFlags, type Presentation, present } from '../output/present.js';
import { save } from '../output/save.js';
import { looks, printAside, printNotes, textWidth } from '../output/streams.js';
import { displayWidth, sideBySide } from '../output/table.js';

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
  exact: { help: 'search until the figures are proven' },
  memo: MEMO,
});

type SheetFlags = Values<typeof SHEET.flags> & OutputFlags;

const EXAMPLES = [
  'wordle-solver sheet crane',
  'wordle-solver sheet slate --words 6 --out sheet.html',
  'wordle-solver sheet salet --hard --all-words',
];

const MANUAL = `
Each pattern of the opener gets a rule: the word to play second. A rule has a
word from outside the handful only where it is the only answer that fits, or
where hard mode or the risk of a loss rules them out.

The cost is for these rules and the best play after them. The search keeps to a
budget of some seconds, and says so if that was too little for a proof.

With --out, the file's ending picks the format: .html for one printable page,
or .json, .csv, .tsv or .txt.`;

function describeGame({ game: { lexicon, maxGuesses }, candidates }: Position): string {
  const prior = lexicon.past ? `weighed by the history before ${lexicon.past.date}` : 'weighed by frequency';
  return `For ${counted(candidates.length, 'possible answer')}, ${lexicon.weights ? prior : 'equally likely'}, and ${maxGuesses} rows.`;
}

const ANSWER_MARK = '*';
const OTHER_MARK = '+';
const GAP = 2;

/** Each pattern with its word, in columns that are read downwards. */
function ruleLines(sheet: SecondWordSheet, isColoured: boolean): string[] {
  const paints = tilePaints(looks.highContrast);
  const cells = rulesByTiles(sheet).map((rule) => {
    const { pattern, word } = rule;
    const tiles = tileNumbers(pattern).map((tile, at) =>
      isColoured ? paints[tile](pattern[at]) : pattern[at],
    );
    const mark = isAnswerRule(rule) ? ANSWER_MARK : sheet.words.includes(word) ? ' ' : OTHER_MARK;
    return `${tiles.join('')} ${word}${mark}`;
  });
  const width = cells.reduce((widest, cell) => Math.max(widest, displayWidth(cell)), 0);
  const height = Math.ceil(cells.length / Math.max(Math.floor((textWidth() + GAP) / (width + GAP)), 1));
  const columns = Array.from({ length: Math.ceil(cells.length / height) }, (_, at) =>
    cells.slice(at * height, (at + 1) * height),
  );
  return cells.length > 0 ? sideBySide(columns, GAP).map((line) => line.trimEnd()) : [];
}

function legend(sheet: SecondWordSheet): string {
  return [
    HOW_TO_READ,
    'They are written b, y and g.',
    sheet.rules.some(isAnswerRule) && `A word with ${ANSWER_MARK} is the only answer that fits.`,
    exceptionRules(sheet).length > 0 && `A word with ${OTHER_MARK} is not among those above.`,
  ]
    .filter(Boolean)
    .join(' ');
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
      const shares = sheet.words.map(
        (word) => `${word} (${percent(shareOfGames(rulesFor(sheet, word)), 0)})`,
      );
      const heading =
        shares.length > 0
          ? `${sheetTitle(sheet)}, each with its share of games: ${shares.join(', ')}.`
          : `${sheetTitle(sheet)}: none is needed.`;
      return paragraphs(paragraph(heading), paragraph(legend(sheet)), rules, paragraph(sentences.join(' ')));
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
