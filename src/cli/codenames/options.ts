// The options that several Codenames commands share.

import { RISKS } from '../../codenames/clue-value.js';
import { DIFFICULTIES } from '../../codenames/difficulty.js';
import { ENGLISH } from '../../codenames/language.js';
import type { ReadOptions } from '../../files/table.js';
import type { WordSource } from '../../lexicon/word-list.js';
import type { Run } from '../../support/run.js';
import { flagGroup } from '../definition.js';
import { languageCode, wholeNumber } from '../flag-values.js';

const DEFAULT_MODEL = 'gpt-5.4-mini';

/** Its values are split into cards later, by `cardsIn`. */
export const cardsFlag = (help: string) => ({ takes: '<words...>', help }) as const;

export const DIFFICULTY = {
  takes: '<level>',
  help: 'above easy, the opponent is a team, and the deck has words with several senses',
  choices: DIFFICULTIES,
  default: 'easy',
} as const;

export const DECK = { takes: '<file>', help: 'your own list of at least 25 words', path: 'table' } as const;

export async function readDeck(path: string, options: ReadOptions): Promise<WordSource> {
  const { readWordFile } = await import('../../files/read-word-file.js');
  return readWordFile(path, '--deck', options);
}

export const LANGUAGE = {
  takes: '<code>',
  help: 'of the cards and clues',
  parse: languageCode,
  default: ENGLISH,
} as const;

export const RISK = {
  takes: '<level>',
  help: 'how near a clue may come to the other cards',
  choices: RISKS,
  default: 'medium',
} as const;

export const PLAYER = {
  takes: '<kind>',
  help: 'offline word vectors, or a language model',
  choices: ['vectors', 'llm'],
  default: 'vectors',
} as const;

/** Shows the wait for a language model. */
export const modelRun = (flags: { quiet?: boolean }): Run => ({
  track: async (label, work) => (await import('../output/progress.js')).withProgress(label, flags, work),
});

export const LANGUAGE_MODEL = flagGroup(
  'Language model (also set by OPENAI_API_KEY and OPENAI_BASE_URL):',
  {
    model: { takes: '<name>', help: 'the model to ask', default: DEFAULT_MODEL },
    timeout: {
      takes: '<seconds>',
      help: 'how long to wait for each reply',
      parse: wholeNumber(1, 3600),
      default: 60,
    },
  },
  ({ spymaster, guesser, batch }: { spymaster?: string; guesser?: string; batch?: boolean }) => [
    {
      flags: ['model', 'timeout'],
      when: spymaster !== 'llm' && guesser !== 'llm' && !batch,
      because: `it goes with ${[spymaster && '--spymaster llm', guesser && '--guesser llm'].filter(Boolean).join(' or ')}`,
    },
  ],
);
