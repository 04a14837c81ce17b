// Hints and checks, as the solver and the practice game print them.

import { checkWord, type WordCheck } from '../../../advice/check.js';
import { TOP_SCORE } from '../../../advice/review-scores.js';
import { whyNotLegal } from '../../../game/game.js';
import { typedWord, wordId } from '../../../lexicon/lexicon.js';
import { isOffList } from '../../../solver/certainty.js';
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
  [TOP_SCORE, "as good as the solver's word"],
  [85, 'a very good guess'],
  [65, 'a fair guess'],
  [40, 'a weak guess'],
  [0, 'a poor guess'],
];

function fitSentence({ word, accepted, fits }: WordCheck, position: Position): string {
  const subject = accepted ? word : 'It';
  if (!fits) return `${subject} does not fit your tiles, so it cannot be the answer.`;
  if (!isOffList(position, word)) return `${subject} fits your tiles.`;
  const { lexicon } = position.game;
  const reason = lexicon.excluded.has(wordId(lexicon, word) ?? -1) ? 'excluded' : 'off the answer list';
  return `${subject} fits your tiles, and is less likely for being ${reason}.`;
}

/** The skill of a word off the list leaves out its chance to win, so it gets no grade. */
function skillSentence(word: string, skill: number, position: Position): string {
  const score = `${skill} of ${TOP_SCORE}`;
  if (isOffList(position, word)) return `Leaving aside its own chance to win, its skill is ${score}.`;
  return `Skill ${score}: ${GRADES.find(([least]) => skill >= least)?.[1]}.`;
}

function checkSentence(check: WordCheck, position: Position): string {
  const { word, accepted, legal, skill } = check;
  return [
    !accepted && `${word} is not in the word list.`,
    fitSentence(check, position),
    !legal && `It ${whyNotLegal(position.game, position.board, word)}.`,
    legal && skill !== null && skillSentence(word, skill, position),
  ]
    .filter(Boolean)
    .join(' ');
}

export function checkPresentation(check: WordCheck, position: Position): Presentation {
  const sentence = checkSentence(check, position);
  return {
    json: () => check,
    table: () => fieldsTable({ ...check }),
    summary: () => [sentence],
    screen: () => paragraph(sentence),
  };
}

/** The reply to `check` at a prompt. */
export async function checkTyped(
  position: Position,
  typed: string | undefined,
  run: Run,
): Promise<Presentation> {
  const { lexicon, boards } = position.game;
  if (boards > 1) throw new InputError('A word can be checked on one board only.');
  if (typed === undefined) throw new InputError('Name the word, as in "check round".');
  return checkPresentation(await checkWord(position, typedWord(lexicon, typed, 'check'), run), position);
}

export const helpCommands = <Played>(
  hint: (played: Played) => unknown,
  check: (played: Played, word?: string) => unknown,
): PromptCommands<Played> => ({
  hint: { help: 'give away a little more: the count, some facts, a word', obey: hint },
  check: { takes: 'round', help: 'say whether your idea fits, and how good it is', obey: check },
});
