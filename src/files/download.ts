import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { type Dispatcher, EnvHttpProxyAgent, interceptors, request } from 'undici';
import { errorCode, InputError, plainCause } from '../support/errors.js';
import { counted } from '../support/text.js';

const MAX_REDIRECTS = 10;

export interface Limits {
  /** For the whole transfer, with its redirects. */
  seconds: number;
  /** For the body, both as sent and inflated. */
  megabytes: number;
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

/** As curl reads them: an empty variable is unset, and the scheme may be left out. */
function proxyIn(name: string): string {
  const value = process.env[name] || process.env[name.toUpperCase()] || '';
  const proxy = value === '' || value.includes('://') ? value : `http://${value}`;
  if (proxy === '' || (/^https?:/i.test(proxy) && URL.canParse(proxy))) return proxy;
  // Not quoted, since it may hold a password.
  throw new InputError(
    `${name} is not the address of an HTTP proxy. Set it as http://host:port, or unset it.`,
  );
}

function inflated(body: Buffer, encoding: string, maxOutputLength: number): Buffer | undefined {
  if (encoding === 'identity') return body;
  try {
    // Not fetch's decoders, which take a compressed body that was cut short for a whole one.
    return (encoding === 'br' ? brotliDecompressSync : unzipSync)(body, { maxOutputLength });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw new Error('its compressed body is damaged or cut short');
  }
}

async function bodyOf(url: string, dispatcher: Dispatcher, megabytes: number): Promise<Buffer> {
  const { statusCode, statusText, headers, body } = await request(url, {
    dispatcher: dispatcher.compose(interceptors.redirect({ maxRedirections: MAX_REDIRECTS })),
    headers: { 'user-agent': 'wordle-solver', 'accept-encoding': 'gzip, br' },
  });
  // A body that is left unread fails when its connection is closed.
  body.on('error', () => {});
  if (statusCode >= 300 && statusCode < 400 && headers.location)
    throw new Error(`it redirects more than ${MAX_REDIRECTS} times`);
  if (statusCode !== 200) throw new Error(`the server answered ${statusCode} ${statusText}`.trim());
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
  return bytes;
}

/** The whole body, or an error whose message is the cause, to follow a colon. */
export async function download(url: string, { seconds, megabytes }: Limits): Promise<Buffer> {
  const proxies = { httpProxy: proxyIn('http_proxy'), httpsProxy: proxyIn('https_proxy') };
  const agent = new EnvHttpProxyAgent({
    ...proxies,
    noProxy: process.env.no_proxy || process.env.NO_PROXY,
    // Many proxies tunnel only to the port of HTTPS.
    proxyTunnel: false,
    // A handshake that stalls outlives the agent, and would keep the process for its own time limit.
    connect: { timeout: seconds * 1000 },
    proxyTls: { timeout: seconds * 1000 },
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, seconds * 1000, new Error(`it timed out after ${counted(seconds, 'second')}`));
  });
  try {
    return await Promise.race([bodyOf(url, agent, megabytes), late]);
  } catch (error) {
    const code = errorCode(error)?.replace(/^ERR_SSL_.*/, 'EPROTO');
    const cause = CAUSES[code ?? ''] ?? plainCause(error).split(/\.\s|\.?$/m)[0];
    throw new Error(code && (proxies.httpProxy || proxies.httpsProxy) ? `${cause} (a proxy is set)` : cause);
  } finally {
    clearTimeout(timer);
    await agent.destroy();
  }
}
