// The one way to the network.
import { setTimeout as wait } from 'node:timers/promises';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { type Dispatcher, EnvHttpProxyAgent, interceptors, Pool, request } from 'undici';
import { errorCode, InputError, plainCause } from './errors.js';
import { counted } from './text.js';

const MAX_REDIRECTS = 10;

export interface Limits {
  /** For the whole transfer, with its redirects. */
  seconds: number;
  /** For the body, both as sent and inflated. */
  megabytes: number;
}

export interface HttpRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal | null;
}

export interface HttpReply {
  status: number;
  statusText: string;
  headers: Headers;
  body: Buffer;
}

const CUT_OFF = 'the connection was cut before the end';
const CAUSES: Record<string, string> = {
  ENOTFOUND: 'the name of the server was not found',
  EAI_AGAIN: 'the name of the server was not found',
  ECONNREFUSED: 'the connection was refused',
  ENETUNREACH: 'the network cannot be reached',
  EPROTO: 'no secure connection could be made',
  ECONNRESET: CUT_OFF,
  UND_ERR_SOCKET: CUT_OFF,
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: CUT_OFF,
  ERR_INVALID_URL: 'it redirects to something that is not an address',
};

/** The ending of a host that stands for a variable whose value is no proxy. It is never looked up. */
const UNUSABLE = '.unusable.invalid';

function isHttpProxy(address: string): boolean {
  try {
    const { protocol, pathname, search, hash, username, password } = new URL(address);
    decodeURIComponent(`${username}:${password}`);
    return /^https?:$/.test(protocol) && pathname + search + hash === '/';
  } catch {
    return false;
  }
}

/** As curl reads them: an empty variable is unset, and the scheme may be left out. */
function proxyIn(name: string): string {
  const value = process.env[name] || process.env[name.toUpperCase()] || '';
  const proxy = value.includes('://') ? value : `http://${value}`;
  if (value === '') return '';
  return isHttpProxy(proxy) ? proxy : `https://${name}${UNUSABLE}`;
}

/** Only the agent knows which proxy a request takes, if any, so a bad one fails when it is connected to. */
function proxyClient(proxy: URL, options: object): Dispatcher {
  if (!proxy.hostname.endsWith(UNUSABLE)) return new Pool(proxy, options);
  const name = proxy.hostname.replace(UNUSABLE, '');
  // The value is not quoted, since it may hold a password.
  const fault = new InputError(
    `${process.env[name] ? name : name.toUpperCase()} is not the address of an HTTP proxy. Set it as http://host:port, or unset it.`,
  );
  return new Pool(proxy, { connect: (_, done) => queueMicrotask(() => done(fault, null)) });
}

/** It sees each step of one request's redirects. */
const staySecure: Dispatcher.DispatcherComposeInterceptor = (dispatch) => {
  let wasSecure = false;
  return (options, handler) => {
    const isSecure = String(options.origin).startsWith('https:');
    if (wasSecure && !isSecure) throw new Error('it redirects from HTTPS to HTTP, which is not secure');
    wasSecure = isSecure;
    return dispatch(options, handler);
  };
};

function inflated(body: Buffer, encoding: string, maxOutputLength: number): Buffer | undefined {
  if (encoding === 'identity' || body.length === 0) return body;
  try {
    // Not fetch's decoders, which take a compressed body that was cut short for a whole one.
    return (encoding === 'br' ? brotliDecompressSync : unzipSync)(body, { maxOutputLength });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw new Error('its compressed body is damaged or cut short');
  }
}

async function exchange(
  url: string,
  agent: Dispatcher,
  megabytes: number,
  sent: HttpRequest,
): Promise<HttpReply> {
  const {
    statusCode: status,
    statusText,
    headers,
    body,
  } = await request(url, {
    dispatcher: agent.compose(staySecure, interceptors.redirect({ maxRedirections: MAX_REDIRECTS })),
    method: sent.method,
    headers: { 'user-agent': 'wordle-solver', 'accept-encoding': 'gzip, br', ...sent.headers },
    body: sent.body,
  });
  // A body that is left unread fails when its connection is closed.
  body.on('error', () => {});
  if (status >= 300 && status < 400 && headers.location)
    throw new Error(`it redirects more than ${MAX_REDIRECTS} times`);
  const limit = megabytes * 2 ** 20;
  const tooLarge = new Error(`it is over ${megabytes} MB`);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) throw tooLarge;
    chunks.push(chunk);
  }
  const encoding = String(headers['content-encoding'] || 'identity').toLowerCase();
  const bytes = inflated(Buffer.concat(chunks), encoding, limit);
  if (!bytes) throw tooLarge;
  const fields = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
  return { status, statusText, headers: new Headers(fields), body: bytes };
}

/**
 * The whole reply, whatever its status.
 * @throws {InputError} for a bad proxy. Any other error's message is the cause, to follow a colon.
 */
export async function send(
  url: string,
  { seconds, megabytes }: Limits,
  sent: HttpRequest = {},
): Promise<HttpReply> {
  const proxies = { httpProxy: proxyIn('http_proxy'), httpsProxy: proxyIn('https_proxy') };
  const agent = new EnvHttpProxyAgent({
    ...proxies,
    noProxy: process.env.no_proxy || process.env.NO_PROXY,
    clientFactory: proxyClient,
    // Many proxies tunnel only to the port of HTTPS.
    proxyTunnel: false,
    // A handshake that stalls outlives the agent, and would keep the process for its own time limit.
    connect: { timeout: seconds * 1000 },
    proxyTls: { timeout: seconds * 1000 },
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  const ended = new AbortController();
  const cutOff = new Promise<never>((_, reject) => {
    const { signal } = ended;
    wait(seconds * 1000, undefined, { signal }).then(
      () => reject(new Error(`it timed out after ${counted(seconds, 'second')}`)),
      reject,
    );
    sent.signal?.addEventListener('abort', () => reject(sent.signal?.reason), { signal });
  });
  try {
    return await Promise.race([exchange(url, agent, megabytes, sent), cutOff]);
  } catch (error) {
    if (error instanceof InputError || sent.signal?.aborted) throw error;
    const code = errorCode(error)?.replace(/^ERR_SSL_.*/, 'EPROTO');
    const cause = CAUSES[code ?? ''] ?? plainCause(error).split(/\.\s|\.?$/m)[0];
    throw new Error(code && (proxies.httpProxy || proxies.httpsProxy) ? `${cause} (a proxy is set)` : cause);
  } finally {
    ended.abort();
    await agent.destroy();
  }
}

/** What Retry-After asks for, as seconds or as a time. 0 if nothing, or if it cannot be read. */
export function secondsToWait(headers: Headers): number {
  const value = headers.get('retry-after') ?? '';
  // Date.parse finds a year in any text that ends in a number.
  const isTime = /\d\d:\d\d:\d\d/.test(value);
  const seconds = isTime ? (Date.parse(value) - Date.now()) / 1000 : Number(/^[\d.]+$/.exec(value)?.[0]);
  return Number.isFinite(seconds) ? Math.max(seconds, 0) : 0;
}
