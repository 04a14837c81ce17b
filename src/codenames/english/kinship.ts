import { folded, partsOf } from '../card.js';
import { english } from './model.js';
import { Origin } from './spelling.js';

/**
 * How a clue is related to a card. `holds`: it is a compound with the card in it. `part`: the card is a
 * compound with the clue in it. `cousin`: two compounds share a part, which the rules allow.
 */
export type Kinship = 'form' | 'holds' | 'part' | 'cousin';

const SHORTEST_STEM = 4;
const NEAR_SYNONYMS = 0.55;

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
    for (const [stem, origin] of english().originsOf(word)) if (follows(origin)) found.add(stem);
  }
  return found;
}

function lineageOf(text: string): Lineage {
  return {
    stems: reachable([folded(text)], (origin) => origin !== Origin.compound),
    pieces: reachable([text, ...partsOf(text)].map(folded), () => true),
  };
}

const overlap = (a: Set<string>, b: Set<string>): boolean => [...a].some((word) => b.has(word));

/** Catches what no affix explains, such as "exam" and "examination", or "waiter" and "waitress". */
function isClippedOrRespelled(a: string, b: string): boolean {
  const [short, long] = [folded(a), folded(b)].sort((x, y) => x.length - y.length);
  const stem = short.slice(0, Math.max(SHORTEST_STEM, short.length - 2));
  if (!long.startsWith(stem) && !(short.length >= SHORTEST_STEM && long.endsWith(short))) return false;
  return (english().closenessOfWords(a, b, 0) ?? 0) >= NEAR_SYNONYMS;
}

export function englishKinship(clue: string, card: string): Kinship | undefined {
  const [ofClue, ofCard] = [lineageOf(clue), lineageOf(card)];
  if (overlap(ofClue.stems, ofCard.stems)) return 'form';
  if (overlap(ofClue.pieces, ofCard.stems)) return 'holds';
  if (overlap(ofClue.stems, ofCard.pieces)) return 'part';
  if (overlap(ofClue.pieces, ofCard.pieces)) return 'cousin';
  return isClippedOrRespelled(clue, card) ? 'form' : undefined;
}
