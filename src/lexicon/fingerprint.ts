import { checksum } from '../support/cache.js';
import type { Lexicon } from './lexicon.js';

const known = new WeakMap<Lexicon, string>();

/**
 * Sixteen hex digits that change with anything that bears on the first guess.
 * Two CRCs, since loading `node:crypto` would take a tenth of the whole call.
 */
export function fingerprint(lexicon: Lexicon): string {
  const { words, answers, excluded, answersOnly, weights } = lexicon;
  const bare = lexicon.alphabet && lexicon.ignoreAccents ? (lexicon.language ?? '') : undefined;
  const game = JSON.stringify({ excluded: [...excluded], answersOnly, bare });
  const digits = known.get(lexicon) ?? checksum(words.join('\n')) + checksum(answers, game, weights ?? '');
  known.set(lexicon, digits);
  return digits;
}
