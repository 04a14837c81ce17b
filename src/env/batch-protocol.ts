import * as v from 'valibot';
import type { Game } from '../game/game.js';
import { limitsGuesses } from '../rules/mode.js';
import { BOOLEAN, checkOptions, SEED, someOptions, wholeFrom } from '../support/checks.js';
import type { Run } from '../support/run.js';
import { Batch, SAVED_BEFORE_WORDS, type SavedGame, type StepOptions } from './batch.js';
import { type Action, CodedGame } from './coded-game.js';
import { UNUSED } from './encoding.js';
import { Expert } from './expert.js';
import { type Deal, Games } from './games.js';
import { actionSpace, observationSpace } from './observation.js';
import { prompt } from './prompt.js';
import { MAX_LINE_BYTES, newService, type Operations, type Reply, type Service } from './protocol.js';
import { renderGame } from './render.js';
import { chosenReward, type RewardName } from './rewards.js';

export const MAX_GAMES = 16_384;
const LINE_BYTES_A_GAME = 1024;

interface Served {
  batch: Batch;
  games: Games;
  expert: Expert;
  schemas: ReturnType<typeof fieldSchemas>;
}

const regret = ({ batch, games, expert }: Served, game: number) =>
  batch.hasMoved(game) ? expert.regret(games.board(game)) : undefined;

const rowPlayed = ({ batch, games }: Served, game: number) =>
  batch.hasMoved(game) ? games.board(game).at(-1) : undefined;

/** What a request can ask to be told of each game. */
const EXTRAS: Record<string, (served: Served, game: number) => unknown> = {
  candidates: ({ games, expert }, game) => expert.candidates(games.board(game)),
  candidateCount: ({ games, expert }, game) => expert.candidateCount(games.board(game)),
  expert: ({ batch, games, expert }, game) =>
    batch.isOver(game) ? games.secret(game) : expert.word(games.board(game)),
  regret: async (served, game) => (await regret(served, game))?.guesses ?? null,
  winRegret: async (served, game) => (await regret(served, game))?.winChance ?? null,
  guess: (served, game) => rowPlayed(served, game)?.guess ?? '',
  tiles: (served, game) => rowPlayed(served, game)?.pattern ?? '',
  prompt: ({ batch }, game) => prompt(batch, game),
};

interface BatchRequest extends Deal, StepOptions {
  actions?: Action[];
  extras?: string[];
  save?: boolean;
  saved?: SavedGame[];
  colour?: boolean;
}

const ONE_EACH = v.instance(Array, 'an array with one for each game');
const EXTRA_NAMES = Object.keys(EXTRAS);

function fieldSchemas({ count, coded: { words, maxGuesses } }: Games) {
  const someGames = v.array(wholeFrom(0, count - 1));
  const savedGame = v.pipe(
    v.tupleWithRest(
      [v.number(), v.number(), wholeFrom(0, 1), wholeFrom(0, words.length - 1)],
      wholeFrom(UNUSED, words.length - 1),
    ),
    v.length(SAVED_BEFORE_WORDS + maxGuesses),
  );
  return someOptions<Omit<BatchRequest, 'seed'>>({
    seeds: v.custom(
      (seeds) => v.is(v.array(v.nullable(SEED)), seeds),
      'an array with a seed or null for each game',
    ),
    secrets: ONE_EACH,
    games: v.custom((games) => v.is(someGames, games), `an array of games from 0 to ${count - 1}`),
    actions: ONE_EACH,
    extras: v.message(v.array(v.picklist(EXTRA_NAMES)), `an array of some of ${EXTRA_NAMES.join(', ')}`),
    restart: v.custom(
      (games) => v.is(v.union([BOOLEAN, someGames]), games),
      `true, false or an array of games from 0 to ${count - 1}`,
    ),
    penalty: v.message(v.pipe(v.number(), v.finite(), v.minValue(0)), 'a number, 0 or more'),
    maxRefusals: wholeFrom(1, 1_000_000),
    save: BOOLEAN,
    saved: v.custom((saved) => v.is(v.array(savedGame), saved), "each game's part of a reply's `saved`"),
    colour: BOOLEAN,
  });
}

function gamesWhere({ count }: Games, test: (game: number) => boolean): number[] {
  const games: number[] = [];
  for (let game = 0; game < count; game++) if (test(game)) games.push(game);
  return games;
}

const everyGame = (games: Games): number[] => gamesWhere(games, () => true);

async function stateReply(served: Served, { extras: names, save }: BatchRequest): Promise<Reply> {
  const { batch, games } = served;
  const { observation, rewards, terminated } = games;
  const ended = gamesWhere(games, (game) => batch.isOver(game));
  const refused = gamesWhere(games, (game) => batch.refusal(game) !== undefined);
  const extras: Record<string, unknown[]> = {};
  for (const name of new Set(names)) {
    extras[name] = [];
    for (const game of everyGame(games)) extras[name].push(await EXTRAS[name](served, game));
  }
  return {
    arrays: {
      ...observation,
      rewards,
      terminated,
      truncated: batch.truncated,
      ...(save && { saved: batch.save() }),
    },
    info: {
      won: { games: ended, values: ended.map((game) => games.hasWon(game)) },
      secret: { games: ended, values: ended.map((game) => games.secret(game)) },
      refused: { games: refused, values: refused.map((game) => batch.refusal(game)?.code) },
    },
    extras,
  };
}

function maskReply({ games }: Served): Reply {
  const { legal, turns, coded } = games;
  const limited = gamesWhere(games, (game) => limitsGuesses(coded.game.mode) && turns[game] > 0);
  const bits = new Int32Array(limited.length * legal.size);
  for (const [at, game] of limited.entries())
    legal.pack(game, bits.subarray(at * legal.size, (at + 1) * legal.size));
  return { games: limited, arrays: { bits } };
}

const OPERATIONS: Operations<Served, BatchRequest> = {
  reset: {
    fields: ['seed', 'seeds', 'secrets', 'games', 'extras', 'save'],
    reply(served, request) {
      served.batch.reset(checkOptions(request, served.schemas));
      return stateReply(served, request);
    },
  },
  step: {
    fields: ['actions', 'restart', 'penalty', 'maxRefusals', 'extras', 'save'],
    reply(served, request) {
      const { actions = [], ...options } = checkOptions(request, served.schemas);
      served.batch.step(actions, options);
      return stateReply(served, request);
    },
  },
  restore: {
    fields: ['saved'],
    reply({ batch, schemas }, request) {
      batch.restore(checkOptions(request, schemas).saved ?? []);
      return {};
    },
  },
  mask: { fields: [], reply: maskReply },
  render: {
    fields: ['colour'],
    reply({ games, schemas }, request) {
      const { colour = false } = checkOptions(request, schemas);
      return {
        texts: everyGame(games).map((game) => renderGame(games, game, { colour })),
      };
    },
  },
  spaces: {
    fields: [],
    reply: ({ games: { coded } }) => ({
      observationSpace: observationSpace(coded),
      actionSpace: actionSpace(coded),
      letters: coded.letters,
      words: coded.words,
      answers: Array.from(coded.secrets, (word) => coded.words[word]),
      arrays: { codes: coded.codes },
    }),
  },
};

/** `run` is the expert's. */
export function batchService(game: Game, count: number, reward: RewardName, run: Run): Service {
  const games = new Games(new CodedGame(game), count, chosenReward(reward));
  const served = {
    games,
    batch: new Batch(games),
    expert: new Expert(game, run),
    schemas: fieldSchemas(games),
  };
  return newService(served, OPERATIONS, MAX_LINE_BYTES + count * LINE_BYTES_A_GAME);
}
