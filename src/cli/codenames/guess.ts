import type { Command } from 'commander';
import { type Guesses, wordsToGuess } from '../../codenames/guesser.js';
import { guesserFor, type ModelOptions, type PlayerKind } from '../../codenames/players.js';
import { listed } from '../../support/text.js';
import { wholeNumber } from '../flag-values.js';
import { rounded } from '../output/sheet.js';
import { addModelOptions, languageOption, playerOption, wordsOption } from './options.js';
import { type Answer, answerWith, type BoardFlags, boardAndClue } from './question.js';

interface GuessFlags extends BoardFlags, ModelOptions {
  number?: number;
  guesser: PlayerKind;
}

const EXAMPLES = `
Examples:
  codenames guess --board apple,moon,horse,pear --clue fruit --number 2
  echo '{"board":["cat","moon"],"clue":"night"}' | codenames guess --batch`;

async function tableOf(ranking: Guesses['ranking']): Promise<string[]> {
  const { renderTable } = await import('../output/table.js');
  return renderTable(
    [{ title: 'word' }, { title: 'score', align: 'right' }],
    ranking.map(({ word, score }) => [word, score?.toFixed(2) ?? '?']),
  );
}

async function answer(flags: GuessFlags): Promise<Answer> {
  const question = { ...boardAndClue(flags), number: flags.number };
  const { ranking, unknown, source, notes } = await (await guesserFor(flags))(question);
  const likeliest = wordsToGuess(ranking, flags.number || 1);
  // A clue for zero says that no word of ours fits it.
  const [verb, picks, avoid] = flags.number === 0 ? ['Avoid', [], likeliest] : ['Guess', likeliest, []];
  const summary = likeliest.length > 0 ? `${verb}: ${listed(likeliest).toUpperCase()}` : 'No guess.';
  return {
    fits: likeliest.length > 0,
    notes,
    json: () => ({ ranking, picks, avoid, unknown, guesser: source }),
    sheet: () => ({
      columns: ['word', 'score'],
      rows: ranking.map(({ word, score }) => [word, score && rounded(score)]),
    }),
    summary: () => [summary],
    screen: async () => [summary, '', ...(await tableOf(ranking))],
  };
}

export function define(command: Command): void {
  command
    .description('Rank the words of a board by how well they fit a clue.')
    .addOption(wordsOption('board', 'the visible words, with commas between them'))
    .option('--clue <word>', 'the clue')
    .option('--number <n>', "the clue's number; 0 names what to avoid", wholeNumber(0))
    .addOption(playerOption('guesser'))
    .addOption(languageOption())
    .addHelpText('after', EXAMPLES);
  answerWith(addModelOptions(command), answer);
}
