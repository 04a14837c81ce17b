// The only file that loads the openai package. The client itself tries twice more, with back-off and
// Retry-After, after a time-out, a lost connection, 408, 409, 429 or 5xx.
import { APIConnectionError, APIConnectionTimeoutError, APIError, OpenAI } from 'openai';
import { InputError, plainCause } from '../../support/errors.js';
import { secondsToWait, send } from '../../support/network.js';
import { counted, quoted } from '../../support/text.js';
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

/** The statuses that go with the errors that some servers give a name and no number. */
const STATUS_OF_NAME = [
  [OUT_OF_QUOTA, 429],
  [/rate_limit/, 429],
  [/server_error|overloaded|unavailable/, 500],
  [/invalid_api_key/, 401],
] as const;

interface ServerError {
  message?: unknown;
  code?: unknown;
  type?: unknown;
}

/** An error in a reply, whatever its status. OpenRouter may put it in the choice, and Gemini wraps it in an array. */
function errorIn(text: string): ServerError | undefined {
  try {
    const [reply] = [JSON.parse(text)].flat();
    const error = reply.error || reply.choices[0].error || undefined;
    return typeof error === 'string' ? { message: error } : error;
  } catch {
    return undefined;
  }
}

/** The status that an error which came with a 200 should have had, if it says. */
function statusOf({ code, type }: ServerError): number | undefined {
  if (/^[45]\d\d$/.test(String(code))) return Number(code);
  return STATUS_OF_NAME.find(([name]) => name.test(`${code} ${type}`))?.[1];
}

/** 0 if the server asks for no wait that can be read. */
function secondsAsked(headers: Headers): number {
  const milliseconds = /^\d+(?:\.\d+)?$/.exec(headers.get('retry-after-ms') ?? '');
  return Number(milliseconds?.[0]) / 1000 || secondsToWait(headers);
}

/** Gives the client one wait that we have checked: by itself it would sit out any, even a Retry-After of "3600s". */
function limitRetries(headers: Headers, body: string): void {
  const seconds = secondsAsked(headers);
  for (const name of ['retry-after', 'retry-after-ms']) headers.delete(name);
  if (seconds > 0) headers.set('retry-after-ms', String(Math.ceil(seconds * 1000)));
  if (OUT_OF_QUOTA.test(body) || seconds > LONGEST_WAIT_SECONDS) headers.set('x-should-retry', 'false');
}

/** Reads the body at once, so that the time-out covers it, and puts any error where the client looks for one. */
const fetchWithin =
  (seconds: number): typeof fetch =>
  async (url, { method, headers: fields, body: sent, signal } = {}) => {
    const request = { method, headers: Object.fromEntries(new Headers(fields)), body: String(sent), signal };
    const { status, headers, body } = await send(String(url), { seconds, megabytes: MAX_MEGABYTES }, request);
    const text = new TextDecoder().decode(body);
    limitRetries(headers, text);
    const error = errorIn(text);
    if (!error) return new Response(text || null, { status, headers });
    headers.set('content-type', 'application/json');
    return new Response(JSON.stringify({ error }), {
      status: status < 400 ? statusOf(error) : status,
      headers,
    });
  };

function withoutKey(text: string, { key = '' }: Server): string {
  return key.length < SHORTEST_SECRET ? text : text.replaceAll(key, '[key]');
}

const serversWords = (text: unknown, server: Server): string =>
  quoted(withoutKey(String(text), server), QUOTE_LENGTH);

/** A bad proxy is the user's input, as it is for `update`. */
function asModelFault(error: unknown, server: Server): ModelFault | InputError {
  if (error instanceof APIConnectionTimeoutError) {
    return new ModelFault(
      `The model did not answer within ${server.timeoutSeconds} s. A slow one needs a longer \`timeout\`.`,
      'stalled',
    );
  }
  if (error instanceof APIConnectionError) {
    if (error.cause instanceof InputError) return error.cause;
    return new ModelFault(
      `Cannot get a reply from the server: ${plainCause(error.cause)}. Check the network and OPENAI_BASE_URL.`,
    );
  }
  if (!(error instanceof APIError))
    return new ModelFault('The server did not send a chat reply. Check OPENAI_BASE_URL.');
  const said = serversWords(error.message, server);
  const { status = 0 } = error;
  if (status === 401) {
    // The server's own words are left out: they quote a part of the key.
    const cause = server.key ? 'refused the key (401). Check' : 'needs a key (401). Set';
    return new ModelFault(`The server ${cause} OPENAI_API_KEY.`, 'lasting');
  }
  if (status === 402 || (status === 429 && OUT_OF_QUOTA.test(`${error.code} ${error.type}`))) {
    return new ModelFault(`The account is out of quota: ${said}. Add credit, or raise its limit.`, 'lasting');
  }
  if ((status === 400 || status === 403) && FILTERED.test(`${error.code} ${error.message}`))
    return new ModelFault(HELD_BACK);
  const seconds = Math.ceil(secondsAsked(new Headers(error.headers)));
  const advice = `Try again ${seconds > LONGEST_WAIT_SECONDS ? `in ${counted(seconds, 'second')}` : 'later'}.`;
  if (status === 429)
    return new ModelFault(`The server is limiting the rate of requests: ${said}. ${advice}`);
  if (status >= 500 || status === 408 || status === 409)
    return new ModelFault(`The server failed: ${said}. ${advice}`);
  // Gemini answers a wrong key with 400.
  const key = /api.key/i.test(error.message) ? 'OPENAI_API_KEY' : undefined;
  const suspects = key ?? `\`model\` and ${status === 403 ? "the key's permissions" : 'OPENAI_BASE_URL'}`;
  return new ModelFault(`The server refused the request: ${said}. Check ${suspects}.`, 'lasting');
}

/** Mistral's content is a list of chunks, of which some are thoughts. */
function contentText(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return content.map((chunk) => contentText(chunk?.type === 'text' ? chunk.text : chunk)).join('');
}

function readReply(
  completion: (Partial<OpenAI.ChatCompletion> & { error?: ServerError }) | undefined,
  server: Server,
): Reply {
  const error = completion?.error;
  if (error)
    throw new ModelFault(
      `The server sent an error: ${serversWords(error.message ?? JSON.stringify(error), server)}.`,
    );
  if (!Array.isArray(completion?.choices)) throw asModelFault(undefined, server);
  const { message, finish_reason: finish } = completion.choices[0] ?? {};
  if (message?.refusal) {
    throw new ModelFault(`The model refused: ${serversWords(message.refusal, server)}.`);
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
