import * as v from 'valibot';
import { modeFields } from '../game/mode.js';
import type { Game } from '../solver/game.js';
import { BOOLEAN, checkOptions, someOptions, wholeFrom } from '../support/checks.js';
import type { Run } from '../support/run.js';
import { Batch, type StepOptions } from './batch.js';
import { Expert } from './expert.js';
import { Masks, NO_HINTS } from './legal-words.js';
import { promptOf } from './prompt.js';
import { MAX_LINE_BYTES, type Operations, type Reply, type Service, serviceOf } from './protocol.js';
import { renderGame } from './render.js';
import { type Action, actionSpaceOf, type EnvOptions, observationSpaceOf, Setup } from './setup.js';

export const MAX_GAMES = 16_384;
const LINE_BYTES_A_GAME = 1024;

interface Served {
  batch: Batch;
  masks: Masks;
  expert: Expert;
}

const regretOf = ({ batch, expert }: Served, game: number) =>
  batch.hasMoved(game) ? expert.regret(batch.boardIn(game)) : undefined;

/** What a request can ask to be told of each game. */
const EXTRAS: Record<string, (served: Served, game: number) => unknown> = {
  candidates: ({ batch, expert }, game) => expert.candidates(batch.boardIn(game)),
  candidateCount: ({ batch, expert }, game) => expert.candidateCount(batch.boardIn(game)),
  expert: ({ batch, expert }, game) =>
    batch.isOver(game) ? batch.secretOf(game) : expert.word(batch.boardIn(game)),
  regret: async (served, game) => (await regretOf(served, game))?.guesses ?? null,
  winRegret: async (served, game) => (await regretOf(served, game))?.winChance ?? null,
  prompt: ({ batch }, game) => promptOf(batch, game),
};

interface BatchRequest extends StepOptions {
  seed?: number;
  secrets?: Action[];
  actions?: Action[];
  extras?: string[];
  colour?: boolean;
}

const ONE_EACH = v.instance(Array, 'an array with one for each game');
const EXTRA_NAMES = Object.keys(EXTRAS);

const FIELDS = someOptions<Omit<BatchRequest, 'seed'>>({
  secrets: ONE_EACH,
  actions: ONE_EACH,
  extras: v.message(v.array(v.picklist(EXTRA_NAMES)), `an array of some of ${EXTRA_NAMES.join(', ')}`),
  restart: BOOLEAN,
  penalty: v.message(v.pipe(v.number(), v.finite(), v.minValue(0)), 'a number, 0 or more'),
  maxRefusals: wholeFrom(1, 1_000_000),
  colour: BOOLEAN,
});

function gamesWhere({ count }: Batch, test: (game: number) => boolean): number[] {
  const games: number[] = [];
  for (let game = 0; game < count; game++) if (test(game)) games.push(game);
  return games;
}

const everyGame = (batch: Batch): number[] => gamesWhere(batch, () => true);

async function stateOf(served: Served, names: readonly string[] = []): Promise<Reply> {
  const { batch } = served;
  const { rewards, terminated, truncated } = batch;
  const ended = gamesWhere(batch, (game) => batch.isOver(game));
  const refused = gamesWhere(batch, (game) => batch.refusalOf(game) !== undefined);
  const extras: Record<string, unknown[]> = {};
  for (const name of new Set(names)) {
    extras[name] = [];
    for (const game of everyGame(batch)) extras[name].push(await EXTRAS[name](served, game));
  }
  return {
    arrays: { ...batch.games.observation, rewards, terminated, truncated },
    info: {
      won: { games: ended, values: ended.map((game) => batch.hasWon(game)) },
      secret: { games: ended, values: ended.map((game) => batch.secretOf(game)) },
      refused: { games: refused, values: refused.map((game) => batch.refusalOf(game)?.code) },
    },
    extras,
  };
}

function masksOf({ batch, masks }: Served): Reply {
  const { games } = batch;
  const restricted = gamesWhere(batch, (game) => games.hintRow(game) !== NO_HINTS);
  const bits = new Int32Array(restricted.length * masks.size);
  restricted.forEach((game, at) => {
    masks.pack(games.observation, games.hintRow(game), bits.subarray(at * masks.size, (at + 1) * masks.size));
  });
  return { games: restricted, arrays: { bits } };
}

const OPERATIONS: Operations<Served, BatchRequest> = {
  reset: {
    fields: ['seed', 'secrets', 'extras'],
    reply(served, request) {
      const { seed, secrets, extras } = checkOptions(request, FIELDS);
      served.batch.reset(seed, secrets);
      return stateOf(served, extras);
    },
  },
  step: {
    fields: ['actions', 'restart', 'penalty', 'maxRefusals', 'extras'],
    reply(served, request) {
      const { actions = [], extras, ...options } = checkOptions(request, FIELDS);
      served.batch.step(actions, options);
      return stateOf(served, extras);
    },
  },
  mask: { fields: [], reply: masksOf },
  render: {
    fields: ['colour'],
    reply({ batch }, request) {
      const { colour = false } = checkOptions(request, FIELDS);
      return {
        texts: everyGame(batch).map((game) => renderGame(batch.observationOf(game), batch.setup, { colour })),
      };
    },
  },
  spaces: {
    fields: [],
    reply: ({ batch: { setup } }) => ({
      observationSpace: observationSpaceOf(setup),
      actionSpace: actionSpaceOf(setup),
      letters: setup.letters,
      words: setup.words,
      arrays: { codes: setup.codes },
    }),
  },
};

/** `run` is the expert's. */
export function batchService(options: Game & EnvOptions, count: number, run: Run): Service {
  const setup = new Setup({ ...options, ...modeFields(options.mode) });
  const served = {
    batch: new Batch(setup, count),
    masks: new Masks(setup),
    expert: new Expert(options, run),
  };
  return serviceOf(served, OPERATIONS, MAX_LINE_BYTES + count * LINE_BYTES_A_GAME);
}
