// The options that several Codenames commands share.
import { type Command, Option } from 'commander';
import { RISKS } from '../../codenames/clue-value.js';
import { DIFFICULTIES } from '../../codenames/difficulty.js';
import { ENGLISH } from '../../codenames/language.js';
import type { WordSource } from '../../lexicon/word-list.js';
import type { ReadFlags } from '../files.js';
import { languageCode, wholeNumber } from '../flag-values.js';

const DEFAULT_MODEL = 'gpt-5.4-mini';

/** Its values are split into cards later, by `cardsIn`. */
export const wordsOption = (name: string, description: string): Option =>
  new Option(`--${name} <words...>`, description);

export const difficultyOption = (): Option =>
  new Option(
    '--difficulty <level>',
    'above easy, the opponent is a team, and the deck has words with several senses',
  )
    .choices(DIFFICULTIES)
    .default('easy');

export async function readDeck(path: string, flags: ReadFlags): Promise<WordSource> {
  const { readWordFile } = await import('../../files/read-word-file.js');
  return readWordFile(path, '--deck', flags);
}

export const languageOption = (): Option =>
  new Option('--language <code>', 'of the cards and clues').argParser(languageCode).default(ENGLISH);

export const riskOption = (): Option =>
  new Option('--risk <level>', 'how near a clue may come to the other cards')
    .choices(RISKS)
    .default('medium');

export const playerOption = (role: 'spymaster' | 'guesser'): Option =>
  new Option(`--${role} <kind>`, 'offline word vectors, or a language model')
    .choices(['vectors', 'llm'])
    .default('vectors');

export function addModelOptions(command: Command): Command {
  return command
    .optionsGroup('Language model (also set by OPENAI_API_KEY and OPENAI_BASE_URL):')
    .option('--model <name>', 'the model to ask', DEFAULT_MODEL)
    .option('--timeout <seconds>', 'how long to wait for each reply', wholeNumber(1, 3600), 60);
}
