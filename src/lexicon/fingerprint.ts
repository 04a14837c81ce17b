import { hasOwnTiles } from '../game/word.js';
import { checksum } from '../support/cache.js';
import type { Lexicon } from './lexicon.js';

const known = new WeakMap<Lexicon, string>();

/**
 * Sixteen hex digits that change with anything that bears on the first guess.
 * Two CRCs, since loading `node:crypto` would take a tenth of the whole call.
 */
export function fingerprint(lexicon: Lexicon): string {
  const { words, answers, excluded, suggests, weights } = lexicon;
  const bare = lexicon.alphabet && lexicon.ignoreAccents ? (lexicon.language ?? '') : undefined;
  // Saved progress is found by these digits, so a new field is left out where it has its old value.
  const [answersOnly, everyday] = [suggests === 'answers', suggests === 'everyday' || undefined];
  const ownTiles = (lexicon.alphabet && hasOwnTiles(lexicon)) || undefined;
  const choices = JSON.stringify({ excluded: [...excluded], answersOnly, bare, everyday, ownTiles });
  const digits = known.get(lexicon) ?? checksum(words.join('\n')) + checksum(answers, choices, weights ?? '');
  known.set(lexicon, digits);
  return digits;
}
