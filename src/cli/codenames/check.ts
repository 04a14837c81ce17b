import type { Command } from 'commander';
import { noteOnUnknown } from '../../codenames/english/model.js';
import { ENGLISH } from '../../codenames/language.js';
import { whyIllegal } from '../../codenames/legality.js';
import { quoted } from '../../support/text.js';
import { languageOption, wordsOption } from './options.js';
import { type Answer, answerWith, type BoardFlags, boardAndClue } from './table-help.js';

const EXAMPLES = `
The exit code is 0 for a legal clue and 1 for an illegal one.

Examples:
  codenames check --board row,horseshoe,break --clue sparrow
  echo '{"board":["break"],"clue":"broken"}' | codenames check --batch`;

function doubtsAbout(words: string[], language: string): string[] {
  if (language !== ENGLISH) return ['Outside English, clues are judged by their spelling alone.'];
  return noteOnUnknown(words, (names) => `Not in the dictionary, so judged by spelling alone: ${names}.`);
}

async function answer(flags: BoardFlags & { language: string }): Promise<Answer> {
  const { board, clue } = boardAndClue(flags);
  const objection = whyIllegal(clue, board, flags.language);
  const legal = objection === undefined;
  const reason = objection ?? `${quoted(clue)} is one word, and no form or part of a word on the board.`;
  const notes = doubtsAbout([clue, ...board], flags.language);
  return {
    fits: legal,
    notes,
    json: () => ({ legal, reason, notes }),
    sheet: () => ({ columns: ['legal', 'reason'], rows: [[legal, reason]] }),
    summary: () => [],
    screen: () => [`${legal ? 'Legal' : 'Illegal'}: ${reason}`],
  };
}

export function define(command: Command): void {
  command
    .description(
      'Say whether a clue is legal: one word, and neither a form of a visible word nor a part of one.',
    )
    .addOption(wordsOption('board', 'the visible words, with commas between them'))
    .option('--clue <word>', 'the clue')
    .addOption(languageOption())
    .addHelpText('after', EXAMPLES);
  answerWith(command, answer);
}
