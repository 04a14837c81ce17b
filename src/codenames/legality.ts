import { isWord } from '../game/word.js';
import { quoted } from '../support/text.js';
import { folded, MAX_WORD_LENGTH, partsOf } from './card.js';
import { englishKinship, type Kinship } from './english/kinship.js';
import { ENGLISH } from './language.js';

/** Plural, gender and diminutive endings of French, German and Spanish, without their accents. */
const ENDING = /^(s|x|e|es|n|en|er|ern|a|o|as|os|in|chen|lein|ette|it[ao]s?|ill[ao]s?)?$/;
const SHORTEST_STEM = 3;
/** A shorter word turns up inside others by chance. */
const SHORTEST_PART = 4;

/** With no dictionary for the language, spelling has to do. */
function kinshipBySpelling(clue: string, card: string): Kinship | undefined {
  const [ofClue, ofCard] = [folded(clue), folded(card)];
  const isStem = (length: number) =>
    ofClue.slice(0, length) === ofCard.slice(0, length) &&
    [ofClue, ofCard].every((word) => ENDING.test(word.slice(length)));
  const isPart = (part: string, whole: string) =>
    part.length >= SHORTEST_PART && (whole.startsWith(part) || whole.endsWith(part));
  const shorter = Math.min(ofClue.length, ofCard.length);
  if (ofClue === ofCard || (shorter >= SHORTEST_STEM && isStem(shorter))) return 'form';
  if (shorter > SHORTEST_STEM && isStem(shorter - 1)) return 'form';
  if (isPart(ofCard, ofClue)) return 'holds';
  return isPart(ofClue, ofCard) || partsOf(card).map(folded).includes(ofClue) ? 'part' : undefined;
}

export function kinship(clue: string, card: string, language: string): Kinship | undefined {
  return language === ENGLISH ? englishKinship(clue, card) : kinshipBySpelling(clue, card);
}

const BARRED: Partial<Record<Kinship, string>> = {
  form: 'is a form of',
  holds: 'is a compound of',
  part: 'is a part of',
};

/** Why a tidied clue breaks the rules, or undefined if it is legal. */
export function whyIllegal(clue: string, visible: readonly string[], language: string): string | undefined {
  if (clue.length > MAX_WORD_LENGTH || !isWord(clue))
    return `${quoted(clue)} is not one word made of letters.`;
  if (visible.some((card) => folded(card) === folded(clue))) return `${quoted(clue)} is on the board.`;
  for (const card of visible) {
    const kind = kinship(clue, card, language);
    if (kind && BARRED[kind])
      return `${quoted(clue)} ${BARRED[kind]} ${quoted(card)}, which is on the board.`;
  }
  return undefined;
}
