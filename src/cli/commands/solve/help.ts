// Hints and checks, as the solver and the practice game print them.

import { checkWord, type WordCheck } from '../../../advice/check.js';
import { TOP_SCORE } from '../../../advice/review-scores.js';
import { typedWord } from '../../../lexicon/lexicon.js';
import { type Game, whyNotLegal } from '../../../solver/game.js';
import type { Position } from '../../../solver/position.js';
import { fieldsTable } from '../../../support/columns.js';
import { InputError } from '../../../support/errors.js';
import type { Run } from '../../../support/run.js';
import { paragraph } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import type { PromptCommands } from '../../prompt.js';

export const hintPresentation = (hint: string): Presentation => ({
  json: () => ({ hint }),
  table: () => fieldsTable({ hint }),
  summary: () => [hint],
  screen: () => paragraph(hint),
});

/** The least skill for each word of praise. */
const GRADES: [number, string][] = [
  [TOP_SCORE, 'as good as any word'],
  [85, 'a very good guess'],
  [65, 'a fair guess'],
  [40, 'a weak guess'],
  [0, 'a poor guess'],
];

function checkSentence({ word, accepted, fits, legal, skill }: WordCheck, { game, board }: Position): string {
  const grade = skill === null ? undefined : GRADES.find(([least]) => skill >= least)?.[1];
  return [
    !accepted && `${word} is not in the word list.`,
    `${accepted ? word : 'It'} ${fits ? 'fits your tiles' : 'does not fit your tiles, so it cannot be the answer'}.`,
    !legal && `It ${whyNotLegal(game, board, word)}.`,
    legal && grade && `Skill ${skill} of ${TOP_SCORE}: ${grade}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function checkPresentation(position: Position, word: string, run: Run): Promise<Presentation> {
  const check = await checkWord(position, word, run);
  const sentence = checkSentence(check, position);
  return {
    json: () => check,
    table: () => fieldsTable({ ...check }),
    summary: () => [sentence],
    screen: () => paragraph(sentence),
  };
}

/** At a prompt. */
export function wordToCheck({ lexicon, boards }: Game, typed?: string): string {
  if (boards > 1) throw new InputError('A word can be checked on one board only.');
  if (typed === undefined) throw new InputError('Name the word, as in "check round".');
  return typedWord(lexicon, typed, 'check');
}

export const helpCommands = <Played>(
  hint: (played: Played) => unknown,
  check: (played: Played, word?: string) => unknown,
): PromptCommands<Played> => ({
  hint: { help: 'give away a little more: the count, some facts, a word', obey: hint },
  check: { takes: 'round', help: 'say whether your idea fits, and how good it is', obey: check },
});
