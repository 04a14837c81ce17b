import { InputError } from '../support/errors.js';
import { listed, quoted, withCommas } from '../support/text.js';
import type { Action } from './coded-game.js';
import { GameOverError, InvalidWordError } from './errors.js';
import type { WordleEnv } from './wordle-env.js';

export const MAX_LINE_BYTES = 1 << 16;
const NEWLINE = 0x0a;

/** `arrays` follow the line as bytes: as JSON they would take longer than all the rest of a step. */
export type Reply = object | { arrays: Record<string, ArrayBufferView> };

/** The fields' types are hopes: the environment checks each value that it is given. */
export type Operations<Env, Request> = Record<
  string,
  { fields: readonly (keyof Request & string)[]; reply(env: Env, request: Request): Reply | Promise<Reply> }
>;

/** What answers the lines. */
export interface Service {
  maxLineBytes: number;
  reply(request: object): Reply | Promise<Reply>;
}

interface GameRequest {
  seed?: number;
  secret?: Action;
  action?: Action;
  colour?: unknown;
}

const GAME_OPERATIONS: Operations<WordleEnv, GameRequest> = {
  reset: {
    fields: ['seed', 'secret'],
    // Python sends None for what it leaves out.
    reply: (env, { seed, secret }) => env.reset({ seed: seed ?? undefined, secret: secret ?? undefined }),
  },
  step: {
    fields: ['action'],
    reply(env, { action }) {
      if (action === undefined) throw new InputError('A step needs an "action", such as "opens".');
      return env.step(action);
    },
  },
  sample: { fields: [], reply: (env) => ({ action: env.sampleAction() }) },
  mask: { fields: [], reply: (env) => ({ mask: Array.from(env.actionMask()) }) },
  render: {
    fields: ['colour'],
    reply: (env, { colour }) => ({ text: env.render({ colour: colour === true }) }),
  },
  spaces: {
    fields: [],
    reply: ({ observationSpace, actionSpace, letters, words }) => ({
      observationSpace,
      actionSpace,
      letters,
      words,
    }),
  },
};

export const gameService = (env: WordleEnv): Service => newService(env, GAME_OPERATIONS, MAX_LINE_BYTES);

function parseRequest(line: string | undefined, maxLineBytes: number): object {
  const example = 'Send one JSON object a line, such as {"op":"reset"}.';
  if (line === undefined)
    throw new InputError(`The line is over ${withCommas(maxLineBytes)} bytes. ${example}`);
  try {
    const request: unknown = JSON.parse(line);
    if (typeof request === 'object' && request !== null && !Array.isArray(request)) return request;
  } catch {
    // The same advice serves for text that is not JSON.
  }
  throw new InputError(`${quoted(line)} is not a JSON object. ${example}`);
}

export const newService = <Env, Request>(
  env: Env,
  operations: Operations<Env, Request>,
  maxLineBytes: number,
): Service => ({
  maxLineBytes,
  reply(request: Request & { op?: unknown }) {
    const { op } = request;
    if (typeof op !== 'string' || !Object.hasOwn(operations, op)) {
      throw new InputError(`"op" must be one of ${listed(Object.keys(operations))}.`);
    }
    // A misspelt seed must not pass for an unseeded game.
    const fields = ['op', ...operations[op].fields];
    const stray = Object.keys(request).find((field) => !fields.includes(field));
    if (stray !== undefined)
      throw new InputError(`${op} has no field ${quoted(stray)}. It takes ${listed(fields)}.`);
    return operations[op].reply(env, request);
  },
});

async function replyTo({ reply, maxLineBytes }: Service, line: string | undefined): Promise<Reply> {
  try {
    return await reply(parseRequest(line, maxLineBytes));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isRefusedMove = error instanceof InvalidWordError || error instanceof GameOverError;
    return { error: { code: isRefusedMove ? error.code : 'bad-request', message: error.message } };
  }
}

/**
 * The stream's lines, in one batch for each chunk read. A line over the limit comes as undefined,
 * and is never held in memory; `readline` would hold all of it.
 */
async function* readLines(
  input: AsyncIterable<Buffer>,
  maxLineBytes: number,
): AsyncGenerator<(string | undefined)[]> {
  let pieces: Buffer[] = [];
  let size = 0;
  const add = (piece: Buffer) => {
    size += piece.length;
    if (size <= maxLineBytes) pieces.push(piece);
  };
  const take = () => {
    const line = size <= maxLineBytes ? Buffer.concat(pieces).toString() : undefined;
    pieces = [];
    size = 0;
    return line;
  };
  for await (const chunk of input) {
    const lines: (string | undefined)[] = [];
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      add(chunk.subarray(from, end));
      lines.push(take());
      from = end + 1;
    }
    add(chunk.subarray(from));
    yield lines;
  }
  if (size > 0) yield [take()];
}

/** One reply for each line that is not blank. */
export async function* serve(service: Service, input: AsyncIterable<Buffer>): AsyncGenerator<Reply> {
  for await (const lines of readLines(input, service.maxLineBytes)) {
    // `trim` also takes a byte-order mark.
    for (const line of lines) if (line?.trim() !== '') yield replyTo(service, line?.trim());
  }
}
