import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { serverFrom } from '../../../src/codenames/llm/chat.js';
import { openAiChat } from '../../../src/codenames/llm/openai-chat.js';
import { llmGuesser, llmSpymaster } from '../../../src/codenames/llm/players.js';
import { completion, fails, KEY, says, standIn } from '../../helpers/stand-in-model.js';

const view = {
  own: ['apple', 'pear', 'horseshoe'],
  opponent: ['train'],
  neutral: ['pencil'],
  assassin: ['shark'],
  covered: [{ word: 'moon', role: 'opponent' }],
  earlierClues: ['orchard'],
};
const fruit = { clue: 'fruit', number: 2, targets: ['apple', 'pear'] };
const chat = (timeout = 30) => openAiChat(serverFrom(process.env, 'some-model', timeout));
const spymaster = (language = 'en', timeout = 30) =>
  llmSpymaster(chat(timeout), language, { risk: 'medium' });

describe('replies', () => {
  test('the request carries the key, the model and the whole position', async () => {
    const requests = await standIn(says(fruit));
    expect(await spymaster()(view)).toMatchObject({
      clue: { word: 'fruit', number: 2, targets: ['apple', 'pear'] },
      source: 'llm',
      notes: [],
    });
    expect(requests).toMatchObject([
      { url: '/v1/chat/completions', model: 'some-model', authorization: `Bearer ${KEY}` },
    ]);
    expect(requests[0].messages[1].content).toMatch(
      /Our.*apple, pear, horseshoe\n.*opponent.*train\nNeutral.*pencil\n.*assassin.*shark\n.*revealed.*moon.*\nEarlier.*orchard/,
    );
  });

  test.each([
    'Sure!\n```json\n{"clue": "Fruit", "number": "2", "targets": ["APPLE", "Pear"]}\n```',
    '<think>{"clue": "tree", "number": 1}</think>FRUIT - 2',
    '**Clue: fruit (2)**',
    'fruit, 2',
    '{"clue": "fruit", "number": 2, "why": {"apple": "a } fruit", "others": [{"clue": "tree", "number": 1}]}}',
    'I thought {hard}: {"answer": {"clue": "fruit", "number": 2}, "sure": true}',
    '{"clue": {"word": "fruit", "number": 2}, "targets": [{"word": "apple"}, {"word": "pear"}]}',
  ])('%j is understood', async (reply) => {
    const requests = await standIn(says(reply));
    expect((await spymaster()(view)).clue).toMatchObject({ word: 'fruit', number: 2 });
    expect(requests).toHaveLength(1);
  });

  test.each([
    ['not a JSON object', says('I would go with something fruity.')],
    ['not a JSON object', says('{"clue": "fruit", "number": ')],
    ['from 1 to 3', says({ ...fruit, number: 0 })],
    ['from 1 to 3', says('FRUIT - -1')],
    ['from 1 to 3', says({ ...fruit, number: 4 })],
    ['from 1 to 3', says({ ...fruit, number: 1.5 })],
    ['the targets were 2', says({ ...fruit, number: 3 })],
    ['"train" is not one of our', says({ ...fruit, targets: ['apple', 'train'] })],
    ['named twice', says({ ...fruit, targets: ['apple', 'Apple'] })],
    ['list of strings', says({ ...fruit, targets: 'apple' })],
    ['is on the board', says({ ...fruit, clue: 'Pencil' })],
    ['is a form of', says({ ...fruit, clue: 'apples' })],
    ['is a part of', says({ ...fruit, clue: 'horse' })],
    ['not one word', says({ ...fruit, clue: 'fruit salad' })],
    ['not one word', says({ ...fruit, clue: '\u001b[2Jfruit' })],
    ['repeats an earlier clue', says({ ...fruit, clue: 'orchards' })],
    ['offensive', says({ ...fruit, clue: 'bastard' })],
    ['too close to the assassin', says({ ...fruit, clue: 'fish' })],
    ['was empty', completion({ content: null })],
    ['cut off', completion({ content: JSON.stringify(fruit) }, 'length')],
  ])('asks again, saying "%s"', async (reason, bad) => {
    const requests = await standIn(bad, says(fruit));
    expect((await spymaster()(view)).clue.word).toBe('fruit');
    expect(requests[1].messages.at(-1).content).toContain(reason);
  });

  test('content in chunks is joined, without the thoughts', async () => {
    const thought = { type: 'thinking', thinking: [{ type: 'text', text: '{"clue": "tree", "number": 1}' }] };
    const texts = ['{"clue": "fru', 'it", "number": 2}'].map((text) => ({ type: 'text', text }));
    await standIn(completion({ content: [...texts, thought] }));
    expect(await spymaster()(view)).toMatchObject({ source: 'llm', clue: { word: 'fruit' } });
  });

  test('a number that was asked for is held to', async () => {
    const requests = await standIn(says(fruit), says('LUCK - 1'));
    expect((await llmSpymaster(chat(), 'en', { risk: 'medium', number: 1 })(view)).clue.word).toBe('luck');
    expect(requests[0].messages[0].content).toContain('exactly 1');
  });

  test('a covered word is a legal clue, and an unknown one is marked as unchecked', async () => {
    await standIn(says('MOON - 1'), says('XQZZY - 1'));
    expect((await spymaster()(view)).clue.word).toBe('moon');
    expect((await spymaster()(view)).notes).toEqual([expect.stringMatching(/"xqzzy".*not checked/)]);
  });
});

describe('faults', () => {
  const html = (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<html>');
  const halfBody = (response) =>
    response.writeHead(200, { 'content-type': 'application/json' }).write('{"cho');

  const failsInArray = (status, message) => (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json' })
      .end(JSON.stringify([{ error: { code: status, message } }]));

  test.each([429, 500, 503])('a passing %i is tried again', async (status) => {
    await standIn(fails(status), says(fruit));
    expect((await spymaster()(view)).source).toBe('llm');
  });

  test.each([
    ['a Retry-After that cannot be read', fails(429, {}, { 'retry-after': '3600s' })],
    ['a retry-after-ms that cannot be read', fails(429, {}, { 'retry-after-ms': '3600000ms' })],
    ['an error in the choice', (response) => response.end('{"choices":[{"error":{"code":502}}]}')],
  ])('%s is tried again soon', async (_, reply) => {
    await standIn(reply, says(fruit));
    expect((await spymaster()(view)).source).toBe('llm');
  });

  test.each([
    ['no usable reply in 3 tries', 3, says('Hm.')],
    ['limiting the rate', 3, fails(429, { code: 'rate_limit_exceeded' })],
    ['limiting the rate', 1, fails(429, {}, { 'retry-after': '3600' })],
    ['in 3,600 seconds', 1, fails(429, {}, { 'retry-after-ms': '3600000' })],
    ['in 21 seconds', 1, fails(503, {}, { 'retry-after-ms': '21000', 'retry-after': '1' })],
    ['The server failed: "502 Provider is down"', 3, fails(200, { code: 502, message: 'Provider is down' })],
    ['limiting the rate.*Slow down', 3, fails(200, { code: '429', message: 'Slow down' })],
    ['limiting the rate.*Slow down', 3, fails(200, { code: 'rate_limit_exceeded', message: 'Slow down' })],
    ['content filter', 1, fails(200, { code: 403, message: 'Your input was flagged' })],
    ['sent an error: "Odd .key."', 1, fails(200, { code: 'odd', message: `Odd ${KEY}` })],
    ['sent an error: "Not loaded"', 1, (response) => response.end('{"error":"Not loaded"}')],
    ['The server failed', 3, fails(500, { message: `Crashed on ${KEY}` })],
    ['The model refused', 1, completion({ content: null, refusal: 'I cannot help.' })],
    ['content filter', 1, completion({ content: '' }, 'content_filter')],
    ['content filter', 1, fails(400, { code: 'content_filter', message: 'The response was filtered' })],
    ['content filter', 1, fails(403, { code: 403, message: 'Your input was flagged by moderation' })],
    ['did not send a chat reply', 1, html],
    ['Cannot get a reply', 3, (response) => response.destroy()],
  ])('the offline spymaster stands in after "%s" and %i requests', async (cause, count, reply) => {
    const requests = await standIn(reply);
    const { source, clue, notes } = await spymaster()(view);
    expect([source, clue.targets.toSorted(), requests.length]).toEqual(['vectors', ['apple', 'pear'], count]);
    expect(notes[0]).toMatch(new RegExp(`${cause}.*stands in`));
    expect(notes[0]).not.toContain(KEY);
  });

  test.each([
    ['never answers', () => {}],
    ['stalls in mid-reply', halfBody],
  ])('a server that %s times out, and is not asked again', async (_, reply) => {
    await standIn(reply);
    const play = spymaster('en', 0.05);
    expect((await play(view)).notes[0]).toMatch(/`timeout`.*takes over/);
    expect(await play(view)).toMatchObject({ source: 'vectors', notes: [] });
  });

  test.each([
    [
      'refused the key (401). Check OPENAI_API_KEY.',
      fails(401, { message: `Incorrect API key provided: ${KEY}` }),
    ],
    ['out of quota', fails(429, { type: 'insufficient_quota', code: 'credit_balance_exhausted' })],
    ['"404 No [key]". Check `model`', fails(404, { message: `No ${KEY}` })],
    ['permissions', fails(403)],
    ['"402 No credits". Add credit', fails(200, { code: 402, message: 'No credits' })],
    ['out of quota: "402 Insufficient Balance". Add credit', fails(402, { message: 'Insufficient Balance' })],
    ['"404 No such model". Check `model`', failsInArray(404, 'No such model')],
    ['Check OPENAI_API_KEY', failsInArray(400, 'API key not valid.')],
  ])('"%s" stops at the start, with no second request', async (cause, reply) => {
    const requests = await standIn(reply);
    await expect(spymaster()(view)).rejects.toThrow(cause);
    expect(requests).toHaveLength(1);
  });

  test("only --timeout limits the wait, not the 300 s of Node's fetch", async () => {
    // That limit, cut down to the least that it can be.
    const usual = getGlobalDispatcher();
    setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
    onTestFinished(() => setGlobalDispatcher(usual));
    const requests = await standIn((response) => setTimeout(says(fruit), 1500, response));
    expect([(await spymaster()(view)).source, requests.length]).toEqual(['llm', 1]);
  });

  test('a proxy is used, and a bad one is named', async () => {
    const requests = await standIn(says(fruit));
    const { origin } = new URL(process.env.OPENAI_BASE_URL);
    vi.stubEnv('no_proxy', 'localhost').stubEnv('http_proxy', origin);
    await spymaster()(view);
    // Only a proxy is asked for a whole address.
    expect(requests[0].url).toBe(`${origin}/v1/chat/completions`);
    vi.stubEnv('http_proxy', origin.replace('http', 'socks5'));
    await expect(spymaster()(view)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining('http_proxy is not the address of an HTTP proxy'),
    });
  });

  test('a key that fails in mid-game hands over for good', async () => {
    const requests = await standIn(says(fruit), fails(401));
    const play = spymaster();
    const turns = [await play(view), await play(view), await play(view)];
    expect(turns.map(({ source }) => source)).toEqual(['llm', 'vectors', 'vectors']);
    expect(turns[1].notes[0]).toContain('takes over');
    expect(requests).toHaveLength(2);
  });

  test('the note for the player does not give away the assassin', async () => {
    await standIn(says({ ...fruit, clue: 'fish' }));
    expect((await spymaster()(view)).notes).toEqual([
      'The model gave no usable reply in 3 tries. The offline spymaster stands in.',
    ]);
  });

  test('in French there is no stand-in', async () => {
    const requests = await standIn(says('Euh.'));
    await expect(spymaster('fr')(view)).rejects.toThrow('no usable reply');
    expect(requests[0].messages[0].content).toContain('in French');
  });

  test('a local server needs no key, and one that does says so', async () => {
    await standIn(says(fruit), fails(401));
    vi.stubEnv('OPENAI_API_KEY', '');
    expect((await spymaster()(view)).source).toBe('llm');
    await expect(spymaster()(view)).rejects.toThrow('Set OPENAI_API_KEY');
  });

  // These only read the settings: no client is made.
  test.each([
    [{}, 'Set OPENAI_API_KEY'],
    [{ OPENAI_API_KEY: 'sk-a\nb' }, 'line break'],
    [{ OPENAI_BASE_URL: '127.0.0.1:8080' }, 'http or https'],
  ])('the settings %j are refused', (env, fix) => {
    expect(() => serverFrom(env, 'some-model', 1)).toThrow(fix);
  });
});

describe('the guesser', () => {
  const question = { board: ['apple', 'moon', 'pear', 'train'], clue: 'fruit', number: 2 };

  test.each([
    ['not on the board', { guesses: ['banana'] }],
    ['named twice', { guesses: ['pear', 'pear'] }],
    ['from 1 to 3', { guesses: [] }],
    ['from 1 to 3', { guesses: question.board }],
    ['not a JSON object', 'Apples?'],
  ])('asks again, saying "%s"', async (reason, bad) => {
    const requests = await standIn(says(bad), says({ guesses: ['PEAR', 'apple'] }));
    const { ranking } = await llmGuesser(chat(), 'en')(question);
    expect(ranking.map(({ word, score }) => `${word} ${score}`)).toEqual([
      'pear 1',
      'apple 0.5',
      'moon 0',
      'train 0',
    ]);
    expect(requests[1].messages.at(-1).content).toContain(reason);
  });

  test('reads guesses that are nested', async () => {
    await standIn(says({ result: { guesses: [{ word: 'pear', why: { kind: 'fruit' } }] } }));
    expect(await llmGuesser(chat(), 'en')(question)).toMatchObject({
      source: 'llm',
      ranking: { 0: { word: 'pear' } },
    });
  });

  test('falls back to the vectors', async () => {
    await standIn(fails(503));
    expect(await llmGuesser(chat(), 'en')(question)).toMatchObject({
      source: 'vectors',
      notes: [expect.stringContaining('503')],
    });
  });
});
