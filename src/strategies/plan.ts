import { checkFixedWords, splitWords } from '../advice/fixed-words.js';
import { idOf, parseOpener } from '../lexicon/lexicon.js';
import type { WordSource } from '../lexicon/word-list.js';
import { positionOf, type Rules } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import { quoted, withCommas } from '../support/text.js';
import { BOARDS_STRATEGIES } from './boards.js';
import type { Job } from './games.js';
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
  /** One for each strategy. They differ in nothing else. */
  jobs: Job[];
  replay?: Replay;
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

/** What is played, by which rules, and the words that the first game accepts. */
function gamesOf(base: Rules, { period, secrets }: Request) {
  if (!period) {
    const { ids, notes } = secrets
      ? secretsFrom(base.lexicon, secrets)
      : { ids: positionOf(base, []).candidates, notes: [] };
    return { rules: base, first: base.lexicon, secrets: ids, notes: [...base.lexicon.notes, ...notes] };
  }
  const { replay, notes } = replayOf(base, period);
  const { days } = replay;
  // The last day knows every word of the earlier ones.
  const rules = rulesOn(replay, days[days.length - 1].date);
  const ids = Uint32Array.from(days, ({ word }) => idOf(rules.lexicon, word) ?? 0);
  return { rules, first: rulesOn(replay, days[0].date).lexicon, secrets: ids, notes, replay };
}

/** Throws for a request that cannot be played. */
export function planOf(base: Rules, request: Request): Plan {
  const { boards, repeat, seed } = request;
  const strategies = strategiesOf(request);
  const { rules, first, secrets, notes, replay } = gamesOf(base, request);
  const given = request.opener === undefined ? [] : splitWords(request.opener);
  const openers = given.map((text) => parseOpener(first, text, '--opener'));
  notes.push(...checkFixedWords(openers, rules, rules.maxGuesses));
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
    jobs: strategies.map((strategy) => ({ rules, strategy, openers, secrets, repeat, seed })),
    replay,
    notes,
  };
}
