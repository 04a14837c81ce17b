import { judgeClue } from '../../codenames/legality.js';
import { fieldsTable } from '../../support/columns.js';
import { flagGroup } from '../definition.js';
import { LANGUAGE } from './options.js';
import { type Answer, BOARD_AND_CLUE, type BoardFlags, boardAndClue, questionCommand } from './question.js';

const EXAMPLES = [
  'codenames check --board row,horseshoe,break --clue sparrow',
  `echo '{"board":["break"],"clue":"broken"}' | codenames check --batch`,
];

const MANUAL = `
The exit code is 0 for a legal clue and 1 for an illegal one.`;

async function answer(flags: BoardFlags & { language: string }): Promise<Answer> {
  const { board, clue } = boardAndClue(flags);
  const { legal, reason, notes } = judgeClue(clue, board, flags.language);
  return {
    fits: legal,
    notes,
    json: () => ({ legal, reason }),
    table: () => fieldsTable({ legal, reason }),
    screen: () => [`${legal ? 'Legal' : 'Illegal'}: ${reason}`],
  };
}

export const command = questionCommand({
  description: 'Say whether a clue is legal: one word that shares no form or part with a visible word.',
  examples: EXAMPLES,
  manual: MANUAL,
  groups: [flagGroup('Options:', { ...BOARD_AND_CLUE, language: LANGUAGE })],
  answer,
});
