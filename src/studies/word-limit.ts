import type { Lexicon } from '../lexicon/lexicon.js';

/** What a stored result records of `answersOnly` and `everyday`. */
export const wordLimitFields = ({ suggests }: Lexicon): { answersOnly?: true; everyday?: true } =>
  suggests === 'all' ? {} : suggests === 'answers' ? { answersOnly: true } : { everyday: true };

/** A sentence for a study whose "best" and "proven" hold only among some of the accepted words. */
export function wordLimitSentences({ suggests, common, past }: Lexicon): string[] {
  if (suggests === 'all') return [];
  if (past) return ['The solver chose only among listed answers, past answers and everyday words.'];
  if (suggests === 'answers') return ['The solver chose only among listed answers.'];
  return common.length > 0
    ? ['The solver chose only among listed answers and everyday words.']
    : ['These lists have no everyday words, so the solver chose only among listed answers.'];
}
