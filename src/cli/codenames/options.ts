// The options that several Codenames commands share.
import { type Command, Option } from 'commander';
import { RISKS } from '../../codenames/clue-value.js';
import { ENGLISH } from '../../codenames/language.js';
import { languageCode, wholeNumber } from '../flag-values.js';

const DEFAULT_MODEL = 'gpt-5.4-mini';

/** Commas separate cards, so that "ice cream" can be one. With no comma, three words or more are a list. */
function cardList(text: string, earlier: string[] = []): string[] {
  const isSpaced = !/[,;\n]/.test(text) && text.trim().split(/\s+/).length > 2;
  return [...earlier, ...text.split(isSpaced ? /\s/ : /[,;\n]/).filter((item) => item.trim() !== '')];
}

export const wordsOption = (name: string, description: string): Option =>
  new Option(`--${name} <words...>`, description).argParser(cardList);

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
