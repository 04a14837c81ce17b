import { InputError } from '../../support/errors.js';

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
