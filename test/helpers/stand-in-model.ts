import { createServer } from 'node:http';
import { onTestFinished, vi } from 'vitest';

export const KEY = 'sk-test-0123456789-secret';

const sendJson = (response, status, body, headers = {}) =>
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

export const completion =
  (message, finish = 'stop') =>
  (response) =>
    sendJson(response, 200, {
      choices: [{ index: 0, finish_reason: finish, message: { role: 'assistant', ...message } }],
    });

export const says = (content) =>
  completion({ content: typeof content === 'string' ? content : JSON.stringify(content) });

/** An error in the API's shape. The header keeps the client's back-off short. */
export const fails =
  (status, error = {}, headers = { 'retry-after-ms': '1' }) =>
  (response) =>
    sendJson(response, status, { error: { message: 'No.', ...error } }, headers);

/** Starts a chat server on the loopback, and points the environment at it. The last reply repeats. */
export async function standIn(...replies) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    requests.push({ ...body, url: request.url, authorization: request.headers.authorization });
    replies[Math.min(requests.length, replies.length) - 1](response, body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  vi.stubEnv('OPENAI_BASE_URL', `http://127.0.0.1:${server.address().port}/v1`);
  vi.stubEnv('OPENAI_API_KEY', KEY);
  vi.stubEnv('no_proxy', '127.0.0.1');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.closeAllConnections();
    server.close();
  });
  return requests;
}
