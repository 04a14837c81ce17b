import type { Game } from '../game/game.js';
import { parseOpener, playableIds, type WordIds, wordId } from '../lexicon/lexicon.js';
import type { WordSource } from '../lexicon/word-list.js';
import { MAX_ROWS } from '../rules/board.js';
import { positionAfter } from '../solver/position.js';
import { checkFixedWords, splitWords } from '../studies/fixed-words.js';
import { wordLimitSentences } from '../studies/word-limit.js';
import { InputError } from '../support/errors.js';
import { Random } from '../support/random.js';
import { counted, listed, quoted, withCommas } from '../support/text.js';
import type { Puzzle } from './games.js';
import type { Entrant, OwnModel, OwnPlayer } from './players/player.js';
import { STRATEGIES, strategyNamed } from './players/strategies.js';
import { gameOn, type Period, planReplay, type Replay } from './replay.js';
import { secretsFrom } from './secrets.js';

export const DEFAULT_STRATEGIES = ['best-guess', 'best-answer', 'minimax', 'random'];
export const DEFAULT_GAMES = 1000;

/** For one strategy. Their rows take about 1.5 GB on disk. */
const MAX_GAMES = 10_000_000;

// Pairs of an answer and a guess, or of an answer and a game: each about a second's work for one thread.
const LONG_PAIRS = 1e8;
const LONG_RANDOM_PAIRS = 2e9;

/** A comparison of strategies, as a user asks for it. */
export interface Request {
  strategies?: readonly string[];
  /** They play whatever `strategies` names, and so does the network if it has a model. */
  ownPlayers?: readonly OwnPlayer[];
  model?: OwnModel;
  /** One word, or several with commas between them. */
  opener?: string;
  /** Openers for each player to start from in turn, in place of `opener`. */
  compare?: readonly string[];
  /** Default: the answer list. */
  secrets?: WordSource;
  /** Real days to play instead. The game then comes without the history. */
  period?: Period;
  /** Several boards have too many sets of secrets to play them all, so this many are drawn. */
  games?: number;
  repeat: number;
  seed: number;
}

interface Conditions {
  /** In a replay that of the last day, which knows every word of the earlier ones. */
  game: Game;
  replay?: Replay;
  /** The fixed first words. With none, a player picks its own. */
  openers: readonly string[];
  /** Games for each puzzle. */
  repeat: number;
  seed: number;
}

/** How one player is to play, as plain data that a worker can be started with. */
export interface Trial extends Conditions {
  entrant: Entrant;
  /** A game is given up after so many guesses. */
  rows: number;
  hasChance: boolean;
  usesWorkers: boolean;
}

/** A request that can be played. */
export interface Plan extends Conditions {
  /** The openers that are compared, each once. */
  compared?: string[];
  puzzles: Puzzle[];
  trials: Trial[];
  notes: string[];
}

/** The user's players come first, so that a fault shows at once. Several bots are `bot1` and `bot2`. */
function listEntrants({ boards }: Game, { strategies, ownPlayers = [], model }: Request): Entrant[] {
  const entrants: Entrant[] = ownPlayers.map((player) => {
    const alike = ownPlayers.filter(({ kind }) => kind === player.kind);
    return { ...player, name: `${player.kind}${alike.length > 1 ? alike.indexOf(player) + 1 : ''}` };
  });
  const given = strategies ?? (boards === 1 ? DEFAULT_STRATEGIES : ['best-guess']);
  const able = Object.keys(STRATEGIES).filter((name) => STRATEGIES[name].playsSeveralBoards);
  for (const name of new Set([...given.map((text) => text.toLowerCase()), ...(model ? ['network'] : [])])) {
    if (ownPlayers.some(({ kind }) => kind === name)) continue;
    if (name === 'bot' || name === 'tree')
      throw new InputError(`\`strategy: ${name}\` plays a ${name} of your own. Name it with \`${name}\`.`);
    if (boards > 1 && !able.includes(name))
      throw new InputError(`${quoted(name)} does not play several boards. Use ${able.join(' or ')}.`);
    strategyNamed(name);
    entrants.push({ kind: 'strategy', name, ...(name === 'network' && { model, source: model?.source }) });
  }
  return entrants;
}

/** Different words, from a stream for each puzzle. */
function drawPuzzles(ids: WordIds, boards: number, { games = DEFAULT_GAMES, seed }: Request): Puzzle[] {
  if (ids.length < boards) {
    throw new InputError(
      `${boards} boards need as many different secrets, and there are ${ids.length}. Give a longer list.`,
    );
  }
  return Array.from({ length: games }, (_, index) => {
    const random = Random.forStream(seed, index);
    const drawn = new Set<number>();
    while (drawn.size < boards) drawn.add(random.pick(ids));
    return { secrets: [...drawn] };
  });
}

function planPuzzles(
  base: Game,
  request: Request,
  entrants: readonly Entrant[],
): Pick<Plan, 'game' | 'puzzles' | 'replay' | 'notes'> {
  if (request.period) {
    const { replay, notes } = planReplay(base, request.period);
    const { days } = replay;
    const game = gameOn(replay, days[days.length - 1].date);
    const puzzles = days.map(({ word, date }) => ({ secrets: [wordId(game.lexicon, word) ?? 0], date }));
    return { game, puzzles, notes, replay };
  }
  const { ids, notes } = request.secrets
    ? secretsFrom(base.lexicon, request.secrets)
    : { ids: positionAfter(base, []).candidates, notes: [] };
  const outsiders = ids.filter((id) => !base.lexicon.isAnswer[id]).length;
  // The network and the user's players have words of their own.
  const widening = entrants.filter(({ kind, name }) => kind === 'strategy' && name !== 'network');
  if (outsiders > 0 && widening.length > 0) {
    notes.push(
      `The answer list lacks ${counted(outsiders, 'secret')}. Once no listed answer fits, other words are tried by ${listed(widening.map(({ name }) => name))}.`,
    );
  }
  const puzzles =
    base.boards === 1 ? Array.from(ids, (id) => ({ secrets: [id] })) : drawPuzzles(ids, base.boards, request);
  return { game: base, puzzles, notes: [...base.lexicon.notes, ...notes] };
}

function planTrial(conditions: Conditions, entrant: Entrant, puzzles: number): Trial {
  const { game, replay, repeat } = conditions;
  const once = { ...conditions, entrant, repeat: 1, rows: MAX_ROWS, hasChance: false, usesWorkers: false };
  if (entrant.kind === 'tree') return { ...once, openers: [] };
  if (entrant.kind === 'bot') return { ...once, repeat, rows: game.maxGuesses, hasChance: repeat > 1 };
  const { hasChance, hasOwnThreads, stopsAtLastRow } = strategyNamed(entrant.name);
  const answers = game.lexicon.answers.length;
  const isLong = hasChance
    ? answers * puzzles * repeat > LONG_RANDOM_PAIRS
    : answers * playableIds(game.lexicon).length > LONG_PAIRS;
  const usesWorkers = replay !== undefined || game.boards > 1 || (isLong && !hasOwnThreads);
  // Playing candidates always comes to an end.
  if (hasChance) return { ...once, usesWorkers, repeat, hasChance, rows: Number.POSITIVE_INFINITY };
  return { ...once, usesWorkers, rows: stopsAtLastRow ? game.maxGuesses : MAX_ROWS };
}

/** The options that a player of the user's own does not follow. */
function ownPlayerNotes({ lexicon: { suggests } }: Game, { ownPlayers = [], opener, compare }: Request) {
  const notes: string[] = [];
  if ((opener ?? compare) && ownPlayers.some(({ kind }) => kind === 'tree'))
    notes.push(`A tree keeps its own first words, despite \`${compare ? 'compare' : 'opener'}\`.`);
  if (suggests !== 'all' && ownPlayers.length > 0) {
    const option = suggests === 'answers' ? 'answersOnly' : 'everyday';
    notes.push(`A tree or a bot may play any accepted word, despite \`${option}\`.`);
  }
  return notes;
}

/** Throws for a request that cannot be played. */
export async function planSimulation(base: Game, request: Request): Promise<Plan> {
  const { repeat, seed } = request;
  const entrants = listEntrants(base, request);
  const { game, puzzles, notes, replay } = planPuzzles(base, request, entrants);
  const firstGame = replay ? gameOn(replay, replay.days[0].date) : game;
  const given = request.opener === undefined ? [] : splitWords(request.opener);
  const openers = given.map((text) => parseOpener(firstGame.lexicon, text, '`opener`'));
  notes.push(...checkFixedWords(openers, game, game.maxGuesses));
  const named = request.compare?.map((text) => parseOpener(firstGame.lexicon, text, '`compare`'));
  const compared = named && [...new Set(named)];
  notes.push(...ownPlayerNotes(game, request));
  if (base.lexicon.suggests === 'everyday' && base.lexicon.common.length === 0 && !base.lexicon.past)
    notes.push(...wordLimitSentences(base.lexicon));
  const conditions = { game, replay, openers, repeat, seed };
  const starts = compared?.map((word) => [word]) ?? [openers];
  const trials = entrants.flatMap((entrant) =>
    (entrant.kind === 'tree' ? [[]] : starts).map((words) =>
      planTrial({ ...conditions, openers: words }, entrant, puzzles.length),
    ),
  );
  if (trials.some((trial) => puzzles.length * trial.repeat > MAX_GAMES)) {
    throw new InputError(
      `That is over ${withCommas(MAX_GAMES)} games. Give \`repeat\` at most ${Math.floor(MAX_GAMES / puzzles.length)}.`,
    );
  }
  if (trials.every((trial) => trial.repeat < repeat))
    notes.push('No strategy here has chance in it, so each plays once despite `repeat`.');
  if (entrants.some(({ name }) => name === 'network')) {
    const { networkNotes } = await import('./players/network.js');
    const secrets = puzzles.map(({ secrets }) => game.lexicon.words[secrets[0]]);
    notes.push(
      ...networkNotes(
        firstGame,
        secrets.filter((word) => !starts.some((words) => words.includes(word))),
        request.model,
      ),
    );
  }
  return { ...conditions, compared, puzzles, trials, notes };
}
