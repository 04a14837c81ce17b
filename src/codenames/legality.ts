import { isWord } from '../rules/word.js';
import { quoted } from '../support/text.js';
import { cardParts, folded, MAX_WORD_LENGTH } from './card.js';
import { english, noteOnUnknown } from './english/model.js';
import { Origin } from './english/spelling.js';
import { ENGLISH } from './language.js';

/**
 * How a clue is related to a card. `holds`: it is a compound with the card in it. `part`: the card is a
 * compound with the clue in it. `cousin`: two compounds share a part.
 */
export type Kinship = 'form' | 'holds' | 'part' | 'cousin';

const SHORTEST_ENGLISH_STEM = 4;
const NEAR_SYNONYMS = 0.55;
/** A link catches a kinship in one sense of a word, as of FAN with "fanatic". Any more, and BEE would bar "beetle". */
const LINK_WEIGHT = 0.1;

interface Lineage {
  /** The word, and what it is a form of: "teachers", "teacher", "teach". */
  stems: Set<string>;
  /** Those, and the parts of any compound among them. */
  pieces: Set<string>;
}

function reachable(words: string[], follows: (origin: Origin) => boolean): Set<string> {
  const found = new Set(words);
  // A set's iterator also visits what is added on the way.
  for (const word of found) {
    for (const [stem, origin] of english().findOrigins(word)) if (follows(origin)) found.add(stem);
  }
  return found;
}

function traceLineage(text: string): Lineage {
  return {
    stems: reachable([folded(text)], (origin) => origin !== Origin.compound),
    pieces: reachable([text, ...cardParts(text)].map(folded), () => true),
  };
}

const overlap = (a: Set<string>, b: Set<string>): boolean => [...a].some((word) => b.has(word));

/** Catches what no affix explains, such as "exam" and "examination", or "waiter" and "waitress". */
function isClippedOrRespelled(a: string, b: string): boolean {
  const [short, long] = [folded(a), folded(b)].sort((x, y) => x.length - y.length);
  const stem = short.slice(0, Math.max(SHORTEST_ENGLISH_STEM, short.length - 2));
  if (!long.startsWith(stem) && !(short.length >= SHORTEST_ENGLISH_STEM && long.endsWith(short)))
    return false;
  return (english().closenessOfWords(a, b, LINK_WEIGHT) ?? 0) >= NEAR_SYNONYMS;
}

export function englishKinship(clue: string, card: string): Kinship | undefined {
  const [ofClue, ofCard] = [traceLineage(clue), traceLineage(card)];
  if (overlap(ofClue.stems, ofCard.stems)) return 'form';
  if (overlap(ofClue.pieces, ofCard.stems)) return 'holds';
  if (overlap(ofClue.stems, ofCard.pieces)) return 'part';
  if (overlap(ofClue.pieces, ofCard.pieces)) return 'cousin';
  return isClippedOrRespelled(clue, card) ? 'form' : undefined;
}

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
  return isPart(ofClue, ofCard) || cardParts(card).map(folded).includes(ofClue) ? 'part' : undefined;
}

export function kinship(clue: string, card: string, language: string): Kinship | undefined {
  return language === ENGLISH ? englishKinship(clue, card) : kinshipBySpelling(clue, card);
}

const OBJECTIONS: Record<Kinship, string> = {
  form: 'is a form of',
  holds: 'is a compound of',
  part: 'is a part of',
  cousin: 'shares a part with',
};

/** Why a tidied clue breaks the rules, or undefined if it is legal. */
export function whyIllegal(clue: string, visible: readonly string[], language: string): string | undefined {
  if (clue.length > MAX_WORD_LENGTH || !isWord(clue))
    return `${quoted(clue)} is not one word made of letters.`;
  if (visible.some((card) => folded(card) === folded(clue))) return `${quoted(clue)} is on the board.`;
  for (const card of visible) {
    const kind = kinship(clue, card, language);
    if (!kind) continue;
    // Spelling alone cannot tell a relative from a look-alike.
    const objection = language === ENGLISH ? OBJECTIONS[kind] : OBJECTIONS[kind].replace(/^is/, 'looks like');
    return `${quoted(clue)} ${objection} ${quoted(card)}, which is on the board.`;
  }
  return undefined;
}

function doubtsAbout(words: string[], language: string): string[] {
  if (language !== ENGLISH) return ['Outside English, clues are judged by their spelling alone.'];
  return noteOnUnknown(words, (names) => `Not in the dictionary, so judged by spelling alone: ${names}.`);
}

/** The verdict for a person at the table, with its reason either way, and notes on how far to trust it. */
export function judgeClue(clue: string, visible: readonly string[], language: string) {
  const objection = whyIllegal(clue, visible, language);
  return {
    legal: objection === undefined,
    reason: objection ?? `${quoted(clue)} is one word, and shares no form or part with a word on the board.`,
    notes: doubtsAbout([clue, ...visible], language),
  };
}
