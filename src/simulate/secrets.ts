import { type Lexicon, type WordIds, wordId } from '../lexicon/lexicon.js';
import { requireWords, type WordSource } from '../lexicon/word-list.js';
import { InputError } from '../support/errors.js';
import { counted, listed } from '../support/text.js';

interface Secrets {
  ids: WordIds;
  notes: string[];
}

/** The words of a user's list that a game can be played for. */
export function secretsFrom(lexicon: Lexicon, source: WordSource): Secrets {
  const { words, notes } = requireWords(source, lexicon.length, lexicon);
  const found = words.map((word) => wordId(lexicon, word));
  const ids = Uint32Array.from(new Set(found.filter((id) => id !== undefined)));
  const unknown = words.filter((_, at) => found[at] === undefined);
  if (ids.length === 0) {
    throw new InputError(
      `${source.name} has no word that the game accepts: ${listed(unknown, 5)}. Give their list with \`answers\` or \`guesses\`.`,
    );
  }
  if (unknown.length > 0) {
    notes.push(
      `${source.name}: skipped ${counted(unknown.length, 'word')} that the game does not accept, and so cannot be guessed: ${listed(unknown, 5)}.`,
    );
  }
  return { ids, notes };
}
