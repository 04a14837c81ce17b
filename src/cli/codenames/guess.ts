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
  const picks = wordsToGuess(ranking, flags.number);
  const summary = picks.length > 0 ? `Guess: ${listed(picks).toUpperCase()}` : 'No guess.';
  return {
    fits: picks.length > 0,
    notes,
    json: () => ({ ranking, picks, unknown, guesser: source, notes }),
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
    .option('--number <n>', "the clue's number", wholeNumber(1))
    .addOption(playerOption('guesser'))
    .addOption(languageOption())
    .addHelpText('after', EXAMPLES);
  answerWith(addModelOptions(command), answer);
}
