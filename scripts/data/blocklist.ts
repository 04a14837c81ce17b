import { FAMILIAR_SIZE, scowlWords } from './scowl.js';
import { loadSource } from './sources.js';

/** cuss rates a word 2 when it is likely to be used as an insult or a profanity. */
const LIKELY_OFFENSIVE = 2;

export function blockedWords(): Set<string> {
  const { cuss }: { cuss: Record<string, number> } = loadSource('cuss');
  const obscene: string[] = loadSource('naughty-words/en.json');
  return new Set([...Object.keys(cuss).filter((word) => cuss[word] >= LIKELY_OFFENSIVE), ...obscene]);
}

/** cuss's "maybe" holds plain words such as "trap" beside rare slurs, so it blocks only the unfamiliar ones. */
export function offensiveWords(): Set<string> {
  const { cuss }: { cuss: Record<string, number> } = loadSource('cuss');
  const familiar = scowlWords(FAMILIAR_SIZE);
  return new Set([
    ...blockedWords(),
    ...Object.keys(cuss).filter((word) => cuss[word] > 0 && !familiar.has(word)),
  ]);
}
