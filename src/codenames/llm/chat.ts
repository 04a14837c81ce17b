/** The little that the players need of a language model. */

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

/** No usable answer came. The message is safe to print. */
export class ModelFault extends Error {
  override name = 'ModelFault';

  /** `isLasting`: asking again cannot help until the user changes something, such as the key. */
  constructor(
    message: string,
    readonly isLasting = false,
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
