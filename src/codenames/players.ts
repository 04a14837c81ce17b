// Makes the player that the user asks for. The language model's code loads only when it is asked for.

import type { WordSource } from '../lexicon/word-list.js';
import { InputError } from '../support/errors.js';
import type { Run } from '../support/run.js';
import { languageName } from '../support/text.js';
import type { Style } from './clue-value.js';
import { type Deck, deckFrom } from './deck.js';
import { isKnownWord, noteOnUnknown } from './english/model.js';
import { type Guesser, vectorGuesser } from './guesser.js';
import { ENGLISH } from './language.js';
import { type Chat, serverFrom, watched } from './llm/chat.js';
import { type Spymaster, vectorSpymaster } from './spymaster.js';

export type PlayerKind = 'vectors' | 'llm';

export interface ModelOptions {
  language: string;
  model: string;
  timeout: number;
}

export interface SpymasterOptions extends ModelOptions, Style {
  spymaster: PlayerKind;
}

function requireEnglish(language: string, role: string): void {
  if (language === ENGLISH) return;
  throw new InputError(
    `The offline ${role} knows English only. For ${languageName(language)}, add \`${role}: llm\`.`,
  );
}

async function openChat({ model, timeout }: ModelOptions, run: Run): Promise<Chat> {
  const server = serverFrom(process.env, model, timeout);
  return watched((await import('./llm/openai-chat.js')).openAiChat(server), run);
}

const llmPlayers = () => import('./llm/players.js');

export async function spymasterFor(options: SpymasterOptions, run: Run): Promise<Spymaster> {
  if (options.spymaster === 'llm')
    return (await llmPlayers()).llmSpymaster(await openChat(options, run), options.language, options);
  requireEnglish(options.language, 'spymaster');
  return vectorSpymaster(options);
}

export async function guesserFor(
  options: ModelOptions & { guesser: PlayerKind },
  run: Run,
): Promise<Guesser> {
  if (options.guesser === 'llm')
    return (await llmPlayers()).llmGuesser(await openChat(options, run), options.language);
  requireEnglish(options.language, 'guesser');
  return vectorGuesser;
}

/** A user's deck, as far as the computer can play it. */
export function deckFor(source: WordSource, language: string, needsVectors: boolean): Deck {
  if (needsVectors) return deckFrom(source, isKnownWord);
  const { words, notes } = deckFrom(source, () => true);
  const unchecked = (names: string) =>
    `Clues cannot be checked against these words, which the vectors lack: ${names}.`;
  return { words, notes: [...notes, ...(language === ENGLISH ? noteOnUnknown(words, unchecked) : [])] };
}
