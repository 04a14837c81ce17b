import type { Command } from 'commander';
import { judgeClue } from '../../codenames/legality.js';
import { languageOption, wordsOption } from './options.js';
import { type Answer, answerWith, type BoardFlags, boardAndClue } from './question.js';

const EXAMPLES = `
The exit code is 0 for a legal clue and 1 for an illegal one.

Examples:
  codenames check --board row,horseshoe,break --clue sparrow
  echo '{"board":["break"],"clue":"broken"}' | codenames check --batch`;

async function answer(flags: BoardFlags & { language: string }): Promise<Answer> {
  const { board, clue } = boardAndClue(flags);
  const { legal, reason, notes } = judgeClue(clue, board, flags.language);
  return {
    fits: legal,
    notes,
    json: () => ({ legal, reason }),
    sheet: () => ({ columns: ['legal', 'reason'], rows: [[legal, reason]] }),
    summary: () => [],
    screen: () => [`${legal ? 'Legal' : 'Illegal'}: ${reason}`],
  };
}

export function define(command: Command): void {
  command
    .description('Say whether a clue is legal: one word that shares no form or part with a visible word.')
    .addOption(wordsOption('board', 'the visible words, with commas between them'))
    .option('--clue <word>', 'the clue')
    .addOption(languageOption())
    .addHelpText('after', EXAMPLES);
  answerWith(command, answer);
}
