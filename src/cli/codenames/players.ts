// Makes the player that the flags ask for. The language model's code loads only when it is asked for.
import { type Guesser, vectorGuesser } from '../../codenames/guesser.js';
import { ENGLISH, languageName } from '../../codenames/language.js';
import type { Chat } from '../../codenames/llm/chat.js';
import { serverFrom } from '../../codenames/llm/server.js';
import type { Spymaster } from '../../codenames/spymaster.js';
import { vectorSpymaster } from '../../codenames/vector-spymaster.js';
import { InputError } from '../../support/errors.js';
import type { ModelFlags, PlayerKind, SpymasterFlags } from './options.js';

function requireEnglish(language: string, role: string): void {
  if (language === ENGLISH) return;
  throw new InputError(
    `The offline ${role} knows English only. For ${languageName(language)}, add --${role} llm.`,
  );
}

async function openChat({ model, timeout }: ModelFlags): Promise<Chat> {
  const server = serverFrom(process.env, model, timeout);
  return (await import('../../codenames/llm/openai-chat.js')).openAiChat(server);
}

const llmPlayers = () => import('../../codenames/llm/players.js');

export async function spymasterFor(flags: SpymasterFlags): Promise<Spymaster> {
  if (flags.spymaster === 'llm')
    return (await llmPlayers()).llmSpymaster(await openChat(flags), flags.language, flags.risk);
  requireEnglish(flags.language, 'spymaster');
  return vectorSpymaster(flags.risk);
}

export async function guesserFor(flags: ModelFlags & { guesser: PlayerKind }): Promise<Guesser> {
  if (flags.guesser === 'llm') return (await llmPlayers()).llmGuesser(await openChat(flags), flags.language);
  requireEnglish(flags.language, 'guesser');
  return vectorGuesser;
}
