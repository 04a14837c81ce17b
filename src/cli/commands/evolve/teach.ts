import { existsSync } from 'node:fs';
import { evaluate } from '../../../evolve/model/games.js';
import { tellingBoard, WORD_STARTS, withWords } from '../../../evolve/model/mind-reading.js';
import { checkRules, checkVocabulary } from '../../../evolve/model/model.js';
import { readModel, writeModel } from '../../../evolve/model/model-file.js';
import { DEFAULT_MAX_GUESSES, formatBoard } from '../../../rules/board.js';
import { chosenMode } from '../../../rules/mode.js';
import { fieldsTable } from '../../../support/columns.js';
import { InputError } from '../../../support/errors.js';
import { Random } from '../../../support/random.js';
import { counted, listed, printable, quotedPath } from '../../../support/text.js';
import { prepareOutputFile } from '../../../support/write-file.js';
import { defineCommand, flagGroup, type Given } from '../../definition.js';
import { wholeNumber } from '../../flag-values.js';
import { GAME_GROUPS } from '../../game-request.js';
import { present } from '../../output/present.js';
import { renderRow } from '../../output/tiles.js';
import { ANSWER_FLAGS, loadWordFile, MODEL, scoreText } from './shared.js';

const GROUPS = [
  flagGroup('Options:', {
    words: {
      takes: '<file>',
      help: 'the new words; - reads standard input',
      path: 'table',
      isRequired: true,
    },
    out: { takes: '<model>', help: 'the model file to write', path: 'output', isRequired: true },
    model: MODEL,
    init: { takes: '<start>', help: 'how a word starts', choices: WORD_STARTS, default: 'mind-reading' },
    seed: { takes: '<n>', help: 'the seed of --init random', parse: wholeNumber(0), default: 1 },
    showBoards: { help: 'show the board imagined for each new word' },
    force: { help: 'replace the file at --out' },
  }),
  ...GAME_GROUPS,
] as const;

const EXAMPLES = [
  'echo gizmo geode | wordle-solver evolve teach --words - --out taught.bin',
  'echo gizmo | wordle-solver evolve teach --words - --out one.bin --show-boards',
];

const MANUAL = `
Mind-reading shows the model a made-up board that only the new word fits, and
takes the word's embedding from its output. No training follows.`;

async function teach(flags: Given<typeof GROUPS>): Promise<void> {
  checkRules(chosenMode(flags), flags.maxGuesses);
  const model = readModel(flags.model);
  const list = await loadWordFile(flags.words, '--words', model.shape.length, flags);
  const known = new Set(model.words);
  const added = list.words.filter((word) => !known.has(word));
  const repeated = list.words.filter((word) => known.has(word));
  checkVocabulary([...model.words, ...added]);
  prepareOutputFile(flags.out, '--out');
  if (existsSync(flags.out) && !flags.force) {
    throw new InputError(
      `${quotedPath(flags.out)} exists. Give --out another file, or --force to replace it.`,
    );
  }

  const taught = withWords(model, added, flags.init, Random.forStream(flags.seed));
  writeModel(flags.out, taught);
  const result = { model: flags.out, added: added.length, vocabulary: taught.words.length };
  const showsBoards = flags.showBoards && flags.init === 'mind-reading';
  const boards = showsBoards ? added.map((word) => ({ word, board: tellingBoard(word) })) : undefined;
  const summary = () => {
    const play = (words: readonly string[]) =>
      scoreText(evaluate(taught, words, flags.maxGuesses ?? DEFAULT_MAX_GUESSES));
    return [
      `Wrote ${printable(flags.out)}, with ${counted(added.length, 'new word')} and ${counted(known.size, 'old one')}.`,
      ...(added.length > 0 ? [`New words: ${play(added)}.`, `Old words: ${play(model.words)}.`] : []),
    ];
  };
  const repeatedNote = `Left as they were: ${counted(repeated.length, 'word')} that the model had (${listed(repeated, 5)}).`;
  await present(
    {
      json: () => ({ ...result, boards }),
      table: () => fieldsTable(result),
      summary: () => [
        ...(boards ?? []).map(({ word, board }) => `${word}: ${formatBoard(board)}`),
        ...summary(),
      ],
      screen: () => [
        ...(boards ?? []).flatMap(({ word, board }) => [
          `The board for ${word}:`,
          ...board.map((row) => `  ${renderRow(row)}`),
          '',
        ]),
        ...summary(),
      ],
      notes: repeated.length > 0 ? [...list.notes, repeatedNote] : list.notes,
    },
    flags,
  );
}

export const teachCommand = defineCommand({
  description: 'give a model new words, without training',
  examples: EXAMPLES,
  manual: MANUAL,
  groups: GROUPS,
  idle: ({ init }) => [
    {
      flags: [...ANSWER_FLAGS, 'guesses', 'answersOnly', 'everyday', 'ignoreAccents', 'length'],
      when: true,
      because: 'the words are those of the model and of --words',
    },
    { flags: ['seed'], when: init !== 'random', because: 'only --init random has chance in it' },
    { flags: ['showBoards'], when: init !== 'mind-reading', because: 'only mind-reading imagines a board' },
  ],
  run: teach,
});
