import { wordsToGuess } from '../../codenames/guesser.js';
import { guesserFor, type ModelOptions, type PlayerKind } from '../../codenames/players.js';
import { figureColumn, fixed, table, textColumn } from '../../support/columns.js';
import { listed } from '../../support/text.js';
import { flagGroup } from '../definition.js';
import { wholeNumber } from '../flag-values.js';
import { drawTable } from '../output/table.js';
import { LANGUAGE, LANGUAGE_MODEL, modelRun, PLAYER } from './options.js';
import { type Answer, BOARD_AND_CLUE, type BoardFlags, boardAndClue, questionCommand } from './question.js';

interface GuessFlags extends BoardFlags, ModelOptions {
  number?: number;
  guesser: PlayerKind;
  quiet?: boolean;
}

const EXAMPLES = [
  'codenames guess --board apple,moon,horse,pear --clue fruit --number 2',
  `echo '{"board":["cat","moon"],"clue":"night"}' | codenames guess --batch`,
];

async function answer(flags: GuessFlags): Promise<Answer> {
  const question = { ...boardAndClue(flags), number: flags.number };
  const { ranking, unknown, source, notes } = await (await guesserFor(flags, modelRun(flags)))(question);
  const likeliest = wordsToGuess(ranking, flags.number || 1);
  // A clue for zero says that no word of ours fits it.
  const [verb, picks, avoid] = flags.number === 0 ? ['Avoid', [], likeliest] : ['Guess', likeliest, []];
  const summary = likeliest.length > 0 ? `${verb}: ${listed(likeliest).toUpperCase()}` : 'No guess.';
  const scores = table([textColumn('word'), figureColumn('score', fixed(2))], ranking);
  return {
    fits: likeliest.length > 0,
    notes,
    json: () => ({ ranking, picks, avoid, unknown, guesser: source }),
    table: () => scores,
    summary: () => [summary],
    screen: () => [summary, '', ...drawTable(scores)],
  };
}

const GUESS = flagGroup('Options:', {
  ...BOARD_AND_CLUE,
  number: { takes: '<n>', help: "the clue's number; 0 names what to avoid", parse: wholeNumber(0) },
  guesser: PLAYER,
  language: LANGUAGE,
});

export const command = questionCommand({
  description: 'Rank the words of a board by how well they fit a clue.',
  examples: EXAMPLES,
  groups: [GUESS, LANGUAGE_MODEL],
  answer,
});
