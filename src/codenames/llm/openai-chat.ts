// The only file that loads the openai package. The client itself tries twice more, with back-off and
// Retry-After, after a time-out, a lost connection, 408, 409, 429 or 5xx.
import { APIConnectionError, APIConnectionTimeoutError, APIError, OpenAI } from 'openai';
import { InputError, plainCause } from '../../support/errors.js';
import { secondsToWait, send } from '../../support/network.js';
import { quoted } from '../../support/text.js';
import { type Chat, ModelFault, type Reply, type Server } from './chat.js';

/** A player should not sit through a longer Retry-After. */
const LONGEST_WAIT_SECONDS = 20;
const OUT_OF_QUOTA = /insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded/;
/** As Azure, OpenAI and OpenRouter say that a filter stopped the prompt. */
const FILTERED = /content_filter|content_policy_violation|invalid_prompt|flagged/;
const HELD_BACK = "The server's content filter held back this board or its reply.";
const MAX_MEGABYTES = 10;
const QUOTE_LENGTH = 200;
/** A shorter key is a placeholder for a local server, and hiding it would garble ordinary words. */
const SHORTEST_SECRET = 6;

/** Reads the body at once, so that the time-out covers it, and stops the retries that cannot help. */
const fetchWithin =
  (seconds: number): typeof fetch =>
  async (url, { method, headers: fields, body: sent, signal } = {}) => {
    const request = { method, headers: Object.fromEntries(new Headers(fields)), body: String(sent), signal };
    const {
      status,
      headers,
      body: bytes,
    } = await send(String(url), { seconds, megabytes: MAX_MEGABYTES }, request);
    const text = new TextDecoder().decode(bytes);
    // Gemini wraps its error in an array, where the client does not look.
    const body = status < 400 ? text : text.replace(/^\s*\[(.*)\]\s*$/s, '$1');
    if (OUT_OF_QUOTA.test(body) || secondsToWait(headers) > LONGEST_WAIT_SECONDS)
      headers.set('x-should-retry', 'false');
    return new Response(body || null, { status, headers });
  };

function withoutKey(text: string, { key = '' }: Server): string {
  return key.length < SHORTEST_SECRET ? text : text.replaceAll(key, '[key]');
}

function asModelFault(error: unknown, server: Server): ModelFault {
  if (error instanceof APIConnectionTimeoutError) {
    return new ModelFault(
      `The model did not answer within ${server.timeoutSeconds} s. A slow one needs a longer \`timeout\`.`,
    );
  }
  if (error instanceof APIConnectionError) {
    if (error.cause instanceof InputError) return new ModelFault(error.cause.message, true);
    return new ModelFault(
      `Cannot reach the server: ${plainCause(error.cause)}. Check the network and OPENAI_BASE_URL.`,
    );
  }
  if (!(error instanceof APIError))
    return new ModelFault('The server did not send a chat reply. Check OPENAI_BASE_URL.');
  const said = quoted(withoutKey(plainCause(error), server), QUOTE_LENGTH);
  const { status = 0 } = error;
  if (status === 401) {
    // The server's own words are left out: they quote a part of the key.
    const cause = server.key ? 'refused the key (401). Check' : 'needs a key (401). Set';
    return new ModelFault(`The server ${cause} OPENAI_API_KEY.`, true);
  }
  if (status === 402 || (status === 429 && OUT_OF_QUOTA.test(`${error.code} ${error.type}`))) {
    return new ModelFault(`The account is out of quota (${status}). Add credit, or raise its limit.`, true);
  }
  if ((status === 400 || status === 403) && FILTERED.test(`${error.code} ${error.message}`))
    return new ModelFault(HELD_BACK);
  if (status === 429)
    return new ModelFault('The server is limiting the rate of requests (429). Wait a little.');
  if (status >= 500 || status === 408 || status === 409)
    return new ModelFault(`The server failed: ${said}. Try again later.`);
  // Gemini answers a wrong key with 400.
  const key = /api.key/i.test(error.message) ? 'OPENAI_API_KEY' : undefined;
  const suspects = key ?? `\`model\` and ${status === 403 ? "the key's permissions" : 'OPENAI_BASE_URL'}`;
  return new ModelFault(`The server refused the request: ${said}. Check ${suspects}.`, true);
}

/** Mistral's content is a list of chunks, of which some are thoughts. */
function contentText(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return content.map((chunk) => contentText(chunk?.type === 'text' ? chunk.text : chunk)).join('');
}

function readReply(completion: Partial<OpenAI.ChatCompletion> | undefined, server: Server): Reply {
  if (!Array.isArray(completion?.choices)) throw asModelFault(undefined, server);
  const { message, finish_reason: finish } = completion.choices[0] ?? {};
  if (message?.refusal) {
    throw new ModelFault(
      `The model refused: ${quoted(withoutKey(String(message.refusal), server), QUOTE_LENGTH)}.`,
    );
  }
  if (finish === 'content_filter') throw new ModelFault(HELD_BACK);
  return { text: withoutKey(contentText(message?.content), server), isCut: finish === 'length' };
}

export function openAiChat(server: Server): Chat {
  const client = new OpenAI({
    // The client insists on a key, though a local server has no use for one.
    apiKey: server.key ?? 'none',
    baseURL: server.baseUrl,
    timeout: server.timeoutSeconds * 1000,
    fetch: fetchWithin(server.timeoutSeconds),
    // OPENAI_LOG would print requests and replies among the results.
    logLevel: 'off',
  });
  return async (messages) => {
    // No temperature, token limit or response format: each is refused by some model or server.
    const completion = await client.chat.completions
      .create({ model: server.model, messages: [...messages] })
      .catch((error: unknown) => {
        throw asModelFault(error, server);
      });
    return readReply(completion, server);
  };
}
