// The little that the players need of a language model.
import { InputError } from '../../support/errors.js';
import type { Run } from '../../support/run.js';

export interface Server {
  key: string | undefined;
  /** Undefined for OpenAI's own. */
  baseUrl: string | undefined;
  model: string;
  timeoutSeconds: number;
}

/** Reads the server's address and key from the environment. No message repeats either. */
export function serverFrom(env: NodeJS.ProcessEnv, model: string, timeoutSeconds: number): Server {
  const key = env.OPENAI_API_KEY?.trim() || undefined;
  const baseUrl = env.OPENAI_BASE_URL?.trim() || undefined;
  if (!key && !baseUrl) {
    throw new InputError(
      'The language model needs a key. Set OPENAI_API_KEY, or set OPENAI_BASE_URL to a server that needs none.',
    );
  }
  if (key && !/^[ -~]+$/.test(key)) {
    throw new InputError(
      'OPENAI_API_KEY holds a line break or another character that no key has. Set it again.',
    );
  }
  if (baseUrl && !(/^https?:\/\/[^@/]+(\/|$)/i.test(baseUrl) && URL.canParse(baseUrl))) {
    throw new InputError(
      'OPENAI_BASE_URL is not a plain http or https address. Give one such as http://localhost:11434/v1.',
    );
  }
  return { key, baseUrl, model, timeoutSeconds };
}

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface Reply {
  text: string;
  /** It stopped at the server's limit on tokens. */
  isCut: boolean;
}

export type Chat = (messages: readonly Message[]) => Promise<Reply>;

/** The chat, telling the run each second how long it has waited. */
export const watched =
  (chat: Chat, run: Run): Chat =>
  (messages) =>
    run.track('Waiting for the model', (report) => {
      let seconds = 0;
      const timer = setInterval(() => report(0, 0, `${++seconds} s so far`), 1000);
      return chat(messages).finally(() => clearInterval(timer));
    });

/** No usable answer came. The message is safe to print. */
export class ModelFault extends Error {
  override name = 'ModelFault';

  /**
   * `lasting`: asking again cannot help until the user changes something, such as the key.
   * `stalled`: it might help, but is likely to cost as long a wait again.
   */
  constructor(
    message: string,
    readonly kind: 'passing' | 'stalled' | 'lasting' = 'passing',
  ) {
    super(message);
  }
}

/** A reply that cannot be used. The message tells the model why. */
export class BadReply extends Error {
  override name = 'BadReply';
}

const ATTEMPTS = 3;

/** Asks until `read` accepts a reply, passing on each reason for which it threw a `BadReply`. */
export async function askUntilValid<Answer>(
  chat: Chat,
  opening: readonly Message[],
  read: (text: string) => Answer,
): Promise<Answer> {
  const messages = [...opening];
  for (let attempt = 1; ; attempt++) {
    const { text, isCut } = await chat(messages);
    try {
      if (isCut) throw new BadReply('The reply was cut off for being too long.');
      if (text.trim() === '') throw new BadReply('The reply was empty.');
      return read(text);
    } catch (error) {
      if (!(error instanceof BadReply)) throw error;
      // The reason stays between us and the model: it may name the assassin.
      if (attempt === ATTEMPTS) throw new ModelFault(`The model gave no usable reply in ${ATTEMPTS} tries.`);
      messages.push(
        // Some servers refuse a message with no content.
        { role: 'assistant', content: text.trim() || '(nothing)' },
        { role: 'user', content: `${error.message} Try again, and reply with only the JSON object.` },
      );
    }
  }
}
