import { parseOpener, wordId } from '../lexicon/lexicon.js';
import type { WordSource } from '../lexicon/word-list.js';
import type { Game } from '../solver/game.js';
import { positionAfter } from '../solver/position.js';
import { checkFixedWords, splitWords } from '../studies/fixed-words.js';
import { InputError } from '../support/errors.js';
import { quoted, withCommas } from '../support/text.js';
import { BOARDS_STRATEGIES } from './boards.js';
import type { Job, OwnModel } from './games.js';
import type { Guest } from './own-players/own-player.js';
import { strategyNamed } from './players.js';
import { type Period, type Replay, replayOf, rulesOn } from './replay.js';
import { secretsFrom } from './secrets.js';

export const DEFAULT_STRATEGIES = ['best-guess', 'best-answer', 'minimax', 'random'];

/** For one strategy. Their rows take about 1.5 GB on disk. */
const MAX_GAMES = 10_000_000;

/** A comparison of strategies, as a user asks for it. */
export interface Request {
  boards: number;
  strategies?: readonly string[];
  /** They play whatever `strategies` names, and so does the network if it has a model. */
  guests: readonly Guest[];
  model?: OwnModel;
  /** One word, or several with commas between them. */
  opener?: string;
  /** Default: the answer list. */
  secrets?: WordSource;
  /** Real days to play instead. The rules then come without the history. */
  period?: Period;
  repeat: number;
  seed: number;
}

/** A request that can be played. */
export interface Plan {
  /** One for each player. They differ in nothing else. Guests come first, so that a fault shows at once. */
  jobs: Job[];
  replay?: Replay;
  notes: string[];
}

function strategiesOf({ boards, strategies, guests, model }: Request): string[] {
  const given = strategies ?? (boards === 1 ? DEFAULT_STRATEGIES : ['best-guess']);
  const all = new Set([...given.map((name) => name.toLowerCase()), ...(model ? ['network'] : [])]);
  const names = [...all].filter((name) => !guests.some(({ kind }) => kind === name));
  for (const name of names) {
    if (name === 'bot' || name === 'tree')
      throw new InputError(`\`strategy: ${name}\` plays a ${name} of your own. Name it with --${name}.`);
    if (boards === 1) strategyNamed(name);
    else if (!BOARDS_STRATEGIES.includes(name)) {
      throw new InputError(
        `${quoted(name)} does not play several boards. Use ${BOARDS_STRATEGIES.join(' or ')}.`,
      );
    }
  }
  return names;
}

/** `bot`, or with several `bot1` and `bot2`. */
function nameOf(guest: Guest, guests: readonly Guest[]): string {
  const alike = guests.filter(({ kind }) => kind === guest.kind);
  return alike.length > 1 ? `${guest.kind}${alike.indexOf(guest) + 1}` : guest.kind;
}

/** What is played, by which rules, and the words that the first game accepts. */
function gamesOf(base: Game, { period, secrets }: Request) {
  if (!period) {
    const { ids, notes } = secrets
      ? secretsFrom(base.lexicon, secrets)
      : { ids: positionAfter(base, []).candidates, notes: [] };
    return { game: base, first: base.lexicon, secrets: ids, notes: [...base.lexicon.notes, ...notes] };
  }
  const { replay, notes } = replayOf(base, period);
  const { days } = replay;
  // The last day knows every word of the earlier ones.
  const game = rulesOn(replay, days[days.length - 1].date);
  const ids = Uint32Array.from(days, ({ word }) => wordId(game.lexicon, word) ?? 0);
  return { game, first: rulesOn(replay, days[0].date).lexicon, secrets: ids, notes, replay };
}

/** Throws for a request that cannot be played. */
export function planOf(base: Game, request: Request): Plan {
  const { boards, guests, model, repeat, seed } = request;
  const strategies = strategiesOf(request);
  const { game, first, secrets, notes, replay } = gamesOf(base, request);
  const given = request.opener === undefined ? [] : splitWords(request.opener);
  const openers = given.map((text) => parseOpener(first, text, '`opener`'));
  notes.push(...checkFixedWords(openers, game, game.maxGuesses));
  if (secrets.length < boards) {
    throw new InputError(
      `${boards} boards need as many different secrets, and there are ${secrets.length}. Give a longer list.`,
    );
  }
  if (openers.length > 0 && guests.some(({ kind }) => kind === 'tree'))
    notes.push('A tree keeps its own first words, despite `opener`.');
  const hasChance =
    guests.some(({ kind }) => kind === 'bot') || strategies.some((name) => strategyNamed(name).hasChance);
  if (hasChance && secrets.length * repeat > MAX_GAMES) {
    throw new InputError(
      `That is over ${withCommas(MAX_GAMES)} games. Give \`repeat\` at most ${Math.floor(MAX_GAMES / secrets.length)}.`,
    );
  }
  if (!hasChance && repeat > 1)
    notes.push('No strategy here has chance in it, so each plays once despite `repeat`.');
  const players = [
    ...guests.map((guest) => ({ strategy: nameOf(guest, guests), guest })),
    ...strategies.map((strategy) => ({ strategy, model: strategy === 'network' ? model : undefined })),
  ];
  return {
    jobs: players.map((player) => ({ ...player, game, openers, secrets, repeat, seed })),
    replay,
    notes,
  };
}
