import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { root, run, runJson, tempDir, tempFile } from '../../helpers/cli.js';
import { homeWith, inHome, listen, read, start } from '../../helpers/stored-lists.js';

const GUESSES = `${readFileSync(join(root, 'data/nyt/guesses.txt'), 'utf8')}zzzzz\n`;
const DAYS = [
  { date: '2024-01-01', word: 'align' },
  { date: '2024-01-02', word: 'moist' },
  { date: '2024-01-04', word: 'zesty' },
];
const HISTORY = JSON.stringify({ results: DAYS.map((day, at) => ({ ...day, number: at })) }, null, 2);
const CSV = DAYS.map(({ date, word }) => `${date},${word}\n`).join('');
const RESULT = { guesses: 12_948, answers: 3, lastDate: '2024-01-04' };
const STORE = JSON.stringify({
  format: 'wordle-solver-today',
  version: 1,
  guesses: GUESSES.trim().replaceAll('\n', ' '),
  days: DAYS,
});
const files = { history: tempFile(HISTORY), guesses: tempFile(GUESSES) };

const packed = (encoding, body) => (reply) =>
  reply.writeHead(200, { 'content-encoding': encoding }).end(body);
let hops = 0;
const ROUTES = {
  history: (reply) => reply.end(HISTORY),
  gzip: packed('gzip', gzipSync(HISTORY)),
  brotli: packed('br', brotliCompressSync(HISTORY)),
  moved: (reply) => reply.writeHead(301, { location: '/history' }).end(),
  loop: (reply) => reply.writeHead(302, { location: '/loop' }).end(),
  far: (reply) => reply.writeHead(302, { location: `/far?${++hops}` }).end(),
  missing: (reply) => reply.writeHead(404).end(HISTORY),
  page: (reply) => reply.end('<!DOCTYPE html><p>2024-01-05 login</p>'),
  silent: () => {},
  drip(reply) {
    const timer = setInterval(() => reply.write(' '), 50);
    reply.on('close', () => clearInterval(timer));
  },
  // The body so far is a sound history in each of these three.
  short: (reply) => reply.writeHead(200, { 'content-length': 999 }).write(CSV, () => reply.destroy()),
  chunks: (reply) => reply.write(CSV, () => reply.destroy()),
  'cut-gzip': packed('gzip', gzipSync(CSV).subarray(0, -8)),
  huge: (reply) => reply.end(CSV.padEnd(11 << 20)),
  bomb: packed('gzip', gzipSync(CSV.padEnd(11 << 20))),
};
const site = await listen((request, reply) => ROUTES[request.url.split(/[/?]/)[1]](reply));

/** Always with both sources, so that nothing leaves the machine. */
async function update(
  home,
  { history = files.history, guesses = files.guesses, flags = ['--json'], env } = {},
) {
  const args = ['update', '--history-from', history, '--guesses-from', guesses, ...flags];
  const result = await start(args, inHome(home, { https_proxy: '', ...env })).ended;
  expect(result.stdout + result.stderr).not.toMatch(/align|moist|zesty|\n +at /i);
  return result;
}

async function expectRefusal(options, status, message) {
  const home = homeWith({ 'today.json': STORE });
  const result = await update(home, options);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(readdirSync(home)).toEqual(['today.json']);
  expect(read(home, 'today.json')).toBe(STORE);
  return result;
}

test('a store of version 1 opens', () => {
  const home = homeWith({ 'today.json': readFileSync(join(root, 'test/fixtures/today-v1.json')) });
  const { candidates } = runJson(['raise:bygbb', '--list', 'today', '--date', '2024-02-01'], inHome(home));
  expect(candidates.find(({ word }) => word === 'align')).toMatchObject({ lastUsed: '2024-01-01' });
});

describe('from files', () => {
  test('the first update makes a plain solve use the history, and says how to undo that', async () => {
    const home = join(tempDir(), 'new');
    const { stdout, stderr } = await update(home);
    expect(JSON.parse(stdout)).toEqual(RESULT);
    expect(stderr).toContain('config --unset list');
    expect(stderr).toContain('Its source was behind');
    const kindOfAlign = () =>
      runJson(['raise:bygbb'], inHome(home)).candidates.find(({ word }) => word === 'align').kind;
    expect(kindOfAlign()).toBe('repeat');
    run(['config', '--unset', 'list'], inHome(home));
    expect((await update(home)).status).toBe(0);
    expect(kindOfAlign()).toBeUndefined();
  });

  test.each([
    ['list = original\n', 'stays original'],
    ['?\n', 'line 1'],
  ])('the settings %j stay', async (settings, note) => {
    const home = homeWith({ 'settings.conf': settings });
    expect(await update(home)).toMatchObject({ status: 0, stderr: expect.stringContaining(note) });
    expect(read(home, 'settings.conf')).toBe(settings);
  });

  test.each([
    ['tsv', 'guesses\tanswers\tlastDate\n12948\t3\t2024-01-04\n'],
    ['csv', 'guesses,answers,lastDate\n12948,3,2024-01-04\n'],
    ['table', 'Stored 12,948 accepted guesses and 3 past answers, up to 2024-01-04.\n'],
  ])('as %s', async (format, expected) => {
    const { stdout } = await update(homeWith(), {
      history: tempFile(CSV.trim()),
      flags: ['--format', format],
    });
    expect(stdout).toBe(expected);
  });

  const manyDays = Array.from(
    { length: 28 },
    (_, at) => `2024-02-${String(at + 1).padStart(2, '0')},${DAYS[at % 3].word}\n`,
  ).join('');

  test.each([
    ['history', 'is empty', ' \n'],
    ['history', 'HTML page', '<html><body>2024-01-05 login</body></html>'],
    ['history', 'cannot be read as a history', '404: Not Found'],
    ['history', 'only one word', '2024-01-05 ERROR\n2024-01-06 ERROR\n'],
    ['history', 'JSON but is broken or cut short', HISTORY.slice(0, -20)],
    ['history', 'middle of a line', `${manyDays}2024-03-01,mo`],
    ['history', 'not a list of five-letter words', '2024-01-01,planet\n2024-01-02,rocket\n'],
    ['history', 'would change the word of 2 stored days', CSV.replace(/align|moist/g, 'crane')],
    ['history', 'YYYY-MM-DD', '01/02/2024,align\n03/04/2024,moist\n05/06/2024,zesty\n'],
    ['guesses', 'not a list of five-letter words', 'Error: too many tries'],
    ['guesses', 'lacks 12,945 of the 12,948', HISTORY],
    ['guesses', 'middle of a line', GUESSES.slice(0, -3)],
    ['guesses', 'before the alphabet ends', GUESSES.slice(0, -600)],
    ['guesses', 'lacks 7,000 of', GUESSES.slice(6 * 7000)],
    ['guesses', 'over 10 MB', GUESSES.padEnd(11 << 20)],
  ])('bad %s: %s', async (part, message, text) => {
    // The other list is new, so storing it alone would show.
    const others = { history: tempFile(`${CSV}2024-01-05,crane\n`), guesses: tempFile(`${GUESSES}aaaaa\n`) };
    const { stderr } = await expectRefusal({ ...others, [part]: tempFile(text) }, 2, message);
    expect(stderr).toContain(`--${part}-from`);
  });

  test('a first update that fails leaves nothing', async () => {
    const home = homeWith();
    expect((await update(home, { guesses: tempFile('error\n') })).status).toBe(2);
    expect(readdirSync(home)).toEqual([]);
  });

  test('one odd record is skipped', async () => {
    const { stdout, stderr } = await update(homeWith(), {
      history: tempFile(`2024-01-01,planet\n${manyDays}`),
    });
    expect(JSON.parse(stdout).answers).toBe(28);
    expect(stderr).toContain('skipped 1 entry of 29');
  });

  test('--force takes fewer guesses, but drops no day', async () => {
    const shorter = { history: tempFile(CSV.slice(17)), guesses: tempFile('zzzzz\n') };
    const { stdout } = await update(homeWith({ 'today.json': STORE }), {
      ...shorter,
      flags: ['--json', '--force'],
    });
    expect(JSON.parse(stdout)).toEqual({ ...RESULT, guesses: 2310 });
  });

  test('a damaged store is replaced, but not one of a later version', async () => {
    const damaged = homeWith({ 'today.json': STORE.slice(0, 99) });
    expect((await update(damaged)).stderr).toContain('replaced');
    expect(JSON.parse(read(damaged, 'today.json')).days).toEqual(DAYS);
    expect(existsSync(join(damaged, 'settings.conf'))).toBe(false);
    const later = homeWith({ 'today.json': STORE.replace('"version":1', '"version":3') });
    expect(await update(later)).toMatchObject({ status: 2, stderr: expect.stringContaining('Upgrade') });
  });

  test('a remark at the end of a history is no sign that it was cut', async () => {
    expect((await update(homeWith(), { history: tempFile(`${CSV}# to be continued`) })).status).toBe(0);
  });

  test('a history that reaches today is not called past', async () => {
    const history = tempFile(`${CSV}${new Date(Date.now() + 864e5).toISOString().slice(0, 10)},crane\n`);
    const { stdout } = await update(homeWith(), { history, flags: ['--format', 'table'] });
    expect(stdout).toContain('4 daily answers');
  });

  test('a folder in the way is named', async () => {
    const home = homeWith();
    mkdirSync(join(home, 'today.json'));
    expect(await update(home)).toMatchObject({ status: 2, stderr: expect.stringContaining('today.json') });
  });

  test.each(['ftp://127.0.0.1/words', 'http://', ''])('%j is a bad flag', async (history) => {
    await expectRefusal({ history }, 2, 'http or https');
  });
});

describe('from a server', () => {
  test.each(['history', 'gzip', 'brotli', 'moved'])('/%s', async (route) => {
    const { stdout } = await update(homeWith(), { history: `${site.url}/${route}` });
    expect(JSON.parse(stdout)).toEqual(RESULT);
  });

  test.each([
    ['loop', 'Redirect loop'],
    ['far', 'redirects more than 10 times'],
    ['missing', '404 Not Found'],
    ['page', 'HTML page'],
    ['silent', 'timed out after 1 second'],
    ['drip', 'timed out after 1 second'],
    ['short', 'cut before the end'],
    ['chunks', 'cut before the end'],
    ['cut-gzip', 'damaged or cut short'],
    ['huge', 'over 10 MB'],
    ['bomb', 'over 10 MB'],
  ])('/%s: %s', async (route, message) => {
    const flags = message.startsWith('timed') ? ['--timeout', '1'] : [];
    const { stderr } = await expectRefusal({ history: `${site.url}/${route}`, flags }, 3, message);
    expect(stderr).toContain('Nothing was changed');
  });
});

const proxy = await listen((_, reply) => reply.end(`${CSV}2024-01-05,crane\n`));
proxy.server.on('connect', (_, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));

describe('through a proxy', () => {
  const SOCKS = proxy.url.replace('http', 'socks5');

  // The proxy's history has one answer more than the site's.
  test.each([
    ['http_proxy', { http_proxy: proxy.url }, 4],
    ['HTTP_PROXY with no scheme', { http_proxy: '', HTTP_PROXY: proxy.url.slice('http://'.length) }, 4],
    ['https_proxy alone', { https_proxy: proxy.url }, 3],
    ['no_proxy', { http_proxy: proxy.url, no_proxy: '127.0.0.1' }, 3],
    ['NO_PROXY', { http_proxy: proxy.url, NO_PROXY: '*' }, 3],
    ['SOCKS for HTTPS only', { http_proxy: proxy.url, https_proxy: SOCKS, all_proxy: SOCKS }, 4],
    ['SOCKS for other hosts only', { http_proxy: SOCKS, no_proxy: '127.0.0.1' }, 3],
  ])('%s', async (_, env, answers) => {
    const { stdout } = await update(homeWith(), { history: `${site.url}/history`, env });
    expect(JSON.parse(stdout).answers).toBe(answers);
  });

  test.each(['https_proxy', 'HTTPS_PROXY'])('%s is asked for a tunnel', async (name) => {
    const history = `${site.url.replace('http', 'https')}/history`;
    await expectRefusal({ history, env: { [name]: proxy.url } }, 3, '403');
  });

  test.each([
    ['http_proxy', 'http://me:secret@127.0.0.1:port'],
    ['http_proxy', proxy.url.replace('//', '//me:secret%zz@')],
    ['http_proxy', `${proxy.url}/secret.pac`],
    ['HTTP_PROXY', SOCKS],
  ])('a bad %s is named without its value: %#', async (name, value) => {
    const options = { history: `${site.url}/history`, env: { [name]: value } };
    const { stderr } = await expectRefusal(options, 2, `${name} is not the address of an HTTP proxy`);
    expect(stderr).not.toContain('secret');
  });
});

const [key, cert] = [tempFile(''), tempFile('')];
const openssl = spawnSync('openssl', [
  ...'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'.split(' '),
  ...['-keyout', key, '-out', cert],
]);

describe.skipIf(openssl.status !== 0)('over HTTPS', async () => {
  if (openssl.status !== 0) return;
  const { url } = await listen(
    (request, reply) =>
      request.url === '/history'
        ? reply.end(HISTORY)
        : reply.writeHead(302, { location: request.url.slice(2) }).end(),
    createServer({ key: readFileSync(key), cert: readFileSync(cert) }),
  );
  const secure = url.replace('http', 'https');
  const env = { NODE_EXTRA_CA_CERTS: cert };

  test('a redirect is followed, but not to HTTP', async () => {
    expect((await update(homeWith(), { history: `${secure}/?${secure}/history`, env })).status).toBe(0);
    await expectRefusal({ history: `${secure}/?${site.url}/history`, env }, 3, 'from HTTPS to HTTP');
  });
});
