import type { Model } from '../../evolve/model/model.js';
import type { Game } from '../../game/game.js';
import { bestAnswer, bestGuess } from '../../solver/best-words.js';
import { rankGuesses, rankingPicks } from '../../solver/ranking.js';
import { InputError } from '../../support/errors.js';
import type { Run } from '../../support/run.js';
import { quoted } from '../../support/text.js';
import { ANY_CANDIDATE, type Player } from './player.js';

export interface Strategy {
  /** For the manual: one short line. */
  summary: string;
  /** Called on each thread that plays, and again for each day that changes the game. Import anything heavy in here. */
  load(
    game: Game,
    setup: { openers: readonly string[]; isReplay: boolean; model?: Model },
    run: Run,
  ): Promise<Player>;
  /** Its games differ from run to run, so they are repeated and get an interval. */
  hasChance?: boolean;
  /** Outside a replay it is loaded once, on the main thread. */
  hasOwnThreads?: boolean;
  /** It may never find the secret, so its games stop at the last row. */
  stopsAtLastRow?: boolean;
  playsSeveralBoards?: boolean;
}

/** One board has a quicker way to the top of its ranking. */
const fromRanking = (pick: 'bestGuess' | 'bestAnswer', { boards }: Game): Player => ({
  choose: (open) =>
    boards === 1
      ? { bestGuess, bestAnswer }[pick](open[0])
      : rankingPicks(open, rankGuesses(open))[pick].word,
});

export const STRATEGIES: Record<string, Strategy> = {
  'best-guess': {
    summary: 'the word that tells the most',
    playsSeveralBoards: true,
    load: async (game) => fromRanking('bestGuess', game),
  },
  'best-answer': {
    summary: 'the candidate that tells the most',
    playsSeveralBoards: true,
    load: async (game) => fromRanking('bestAnswer', game),
  },
  minimax: {
    summary: 'the word whose largest group is smallest',
    load: async () => ({ choose: ([position]) => bestGuess(position, 'worst') }),
  },
  optimal: {
    summary: 'the word with the fewest expected guesses',
    hasOwnThreads: true,
    async load(game, { openers, isReplay }, run) {
      const { budgetedPlayer, provenPlayer } = await import('./optimal.js');
      // A day is one game, for which a whole tree would not pay.
      return isReplay ? budgetedPlayer : provenPlayer(game, openers, run);
    },
  },
  random: {
    summary: 'any candidate',
    hasChance: true,
    load: async () => ({ choose: () => ANY_CANDIDATE }),
  },
  'second-then-random': {
    summary: 'best-answer for two rows, then any candidate',
    hasChance: true,
    load: async () => ({
      choose: ([position]) => (position.board.length < 2 ? bestAnswer(position) : ANY_CANDIDATE),
    }),
  },
  network: {
    summary: 'the neural player that ships, or one from evolve',
    stopsAtLastRow: true,
    load: async (game, { model }) => (await import('./network.js')).networkPlayer(game, model),
  },
};

export function strategyNamed(name: string): Strategy {
  if (Object.hasOwn(STRATEGIES, name)) return STRATEGIES[name];
  throw new InputError(
    `There is no strategy ${quoted(name)}. Use one or more of ${Object.keys(STRATEGIES).join(', ')}.`,
  );
}
