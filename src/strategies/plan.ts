import type { WordSource } from '../lexicon/word-list.js';
import { positionOf, type Rules } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import { quoted, withCommas } from '../support/text.js';
import { BOARDS_STRATEGIES } from './boards.js';
import type { Job } from './games.js';
import { strategyNamed } from './players.js';
import { parseOpener, secretsFrom } from './secrets.js';

export const DEFAULT_STRATEGIES = ['best-guess', 'best-answer', 'minimax', 'random'];

/** For one strategy. Their rows take about 1.5 GB on disk. */
const MAX_GAMES = 10_000_000;

/** A comparison of strategies, as a user asks for it. */
export interface Request {
  boards: number;
  strategies?: readonly string[];
  opener?: string;
  /** Default: the answer list. */
  secrets?: WordSource;
  repeat: number;
  seed: number;
}

/** A request that can be played. */
export interface Plan {
  /** One for each strategy. They differ in nothing else. */
  jobs: Job[];
  notes: string[];
}

function strategiesOf({ boards, strategies }: Request): string[] {
  const given = strategies ?? (boards === 1 ? DEFAULT_STRATEGIES : ['best-guess']);
  const names = [...new Set(given.map((name) => name.toLowerCase()))];
  for (const name of names) {
    if (boards === 1) strategyNamed(name);
    else if (!BOARDS_STRATEGIES.includes(name)) {
      throw new InputError(
        `${quoted(name)} does not play several boards. Use ${BOARDS_STRATEGIES.join(' or ')}.`,
      );
    }
  }
  return names;
}

/** Throws for a request that cannot be played. */
export function planOf(rules: Rules, request: Request): Plan {
  const { lexicon } = rules;
  const { boards, repeat, seed } = request;
  const strategies = strategiesOf(request);
  const opener = request.opener === undefined ? undefined : parseOpener(lexicon, request.opener, '--opener');
  const { ids: secrets, notes } = request.secrets
    ? secretsFrom(lexicon, request.secrets)
    : { ids: positionOf(rules, []).candidates, notes: [] };
  if (secrets.length < boards) {
    throw new InputError(
      `${boards} boards need as many different secrets, and there are ${secrets.length}. Give a longer list.`,
    );
  }
  const hasChance = strategies.some((name) => strategyNamed(name).hasChance);
  if (hasChance && secrets.length * repeat > MAX_GAMES) {
    throw new InputError(
      `That is over ${withCommas(MAX_GAMES)} games. Give --repeat at most ${Math.floor(MAX_GAMES / secrets.length)}.`,
    );
  }
  if (!hasChance && repeat > 1)
    notes.push('No strategy here has chance in it, so each plays once despite --repeat.');
  return {
    jobs: strategies.map((strategy) => ({ rules, strategy, opener, secrets, repeat, seed })),
    notes: [...lexicon.notes, ...notes],
  };
}
