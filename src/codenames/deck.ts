import type { WordSource } from '../lexicon/word-list.js';
import { InputError } from '../support/errors.js';
import { stringWidth } from '../support/on-first-use.cjs';
import { counted, languageName, listed, quoted } from '../support/text.js';
import { folded, isCardWord, tidied } from './card.js';
import type { Difficulty } from './difficulty.js';
import { BOARD_SIZE } from './game.js';
import { builtInList, ENGLISH } from './language.js';

/** The longest word that lets five cards fit in 80 columns. */
const CARD_COLUMNS = 13;

const EXAMPLES_SHOWN = 10;
const SINGLE_LINE_SHARE = 0.8;

export interface Deck {
  words: string[];
  notes: string[];
}

/** In English, the easy game has a deck of its own, whose words mostly have one sense. */
export function builtInDeck(language: string, difficulty: Difficulty): Deck {
  const words = builtInList('decks', language === ENGLISH && difficulty === 'easy' ? 'en-easy' : language);
  if (words.length > 0) return { words, notes: [] };
  throw new InputError(
    `No ${languageName(language)} deck is built in. Give one with \`deck\`, or choose en, fr, de or es.`,
  );
}

/** The list reader splits at spaces. In a list of one card a line, "ice cream" is put together again. */
function cardTexts({ entries }: WordSource): string[] {
  const byLine = new Map<number, string[]>();
  for (const { text, line = -byLine.size } of entries) {
    if (!byLine.get(line)?.push(text)) byLine.set(line, [text]);
  }
  const lines = [...byLine.values()];
  const isOneALine = lines.filter((texts) => texts.length === 1).length >= SINGLE_LINE_SHARE * lines.length;
  return lines.flatMap((texts) => (isOneALine && texts.length === 2 ? [texts.join(' ')] : texts));
}

/** A user's deck. `isKnown` says which words can be played, and `who` must know them. */
export function deckFrom(
  source: WordSource,
  isKnown: (word: string) => boolean,
  who = 'the offline spymaster',
): Deck {
  const notes = [...source.notes];
  let words = [...new Set(cardTexts(source).map(tidied))];
  const keep = (isFit: (word: string) => boolean, flaw: string, limit = EXAMPLES_SHOWN) => {
    const unfit = words.filter((word) => !isFit(word)).map((word) => quoted(word));
    words = words.filter(isFit);
    if (unfit.length === 0) return;
    notes.push(
      `${source.name}: left out ${counted(unfit.length, 'entry', 'entries')} ${flaw}: ${listed(unfit, limit)}.`,
    );
  };
  keep((word) => isCardWord(word) && /\p{L}/u.test(word), 'not made of letters');
  keep(
    (word) => stringWidth()(word.toUpperCase()) <= CARD_COLUMNS,
    `too long for a card of ${CARD_COLUMNS} columns`,
  );
  keep(isKnown, `that ${who} does not know`, 5 * EXAMPLES_SHOWN);
  // Sorted, so that a seed deals the same game however the list was saved.
  words = [...new Map(words.sort().map((word) => [folded(word), word])).values()];
  if (words.length >= BOARD_SIZE) return { words, notes };
  const shortage = `${source.name} has ${counted(words.length, 'usable word')}, and a board takes ${BOARD_SIZE}. Add more words.`;
  throw new InputError([shortage, ...notes].join('\n'));
}
