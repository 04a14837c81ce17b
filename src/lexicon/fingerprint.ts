import { hasOwnTiles } from '../rules/word.js';
import { checksum } from '../support/cache.js';
import type { Lexicon } from './lexicon.js';

const known = new WeakMap<Lexicon, string>();

/**
 * Sixteen hex digits that change with anything that bears on the scores and costs of first guesses.
 * The everyday words count only where they do; a result that names one must add them to its key.
 * Two CRCs, since loading `node:crypto` would take a tenth of the whole call.
 */
export function fingerprint(lexicon: Lexicon): string {
  const { words, answers, common, excluded, suggests, weights } = lexicon;
  const bare = lexicon.alphabet && lexicon.ignoreAccents ? (lexicon.language ?? '') : undefined;
  // Saved progress is found by these digits, so a new field is left out where it has its old value.
  const answersOnly = suggests === 'answers' || (suggests === 'everyday' && common.length === 0);
  const everyday = (suggests === 'everyday' && !answersOnly) || undefined;
  // With every answer excluded, the everyday words are the candidates.
  const usesCommon = everyday || (excluded.size >= answers.length && answers.every((id) => excluded.has(id)));
  const ownTiles = (lexicon.alphabet && hasOwnTiles(lexicon)) || undefined;
  const choices = JSON.stringify({ excluded: [...excluded], answersOnly, bare, everyday, ownTiles });
  const digits =
    known.get(lexicon) ??
    checksum(words.join('\n')) + checksum(answers, choices, weights ?? '', usesCommon ? common : '');
  known.set(lexicon, digits);
  return digits;
}
