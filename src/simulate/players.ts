import type { Model } from '../evolve/model/model.js';
import { bestAnswer } from '../solver/best-words.js';
import type { Game } from '../solver/game.js';
import type { Position } from '../solver/position.js';
import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { bestAnswerStrategy, bestGuessStrategy, minimaxStrategy } from './strategy.js';

/** A `Strategy` that may leave the rest of a game to chance. */
export interface Player {
  /** Undefined means: from here on, play any word that still fits. */
  choose(position: Position): string | undefined | Promise<string>;
}

/** What a strategy may want to know before the games start. */
export interface StrategyContext {
  /** The simulation plays these first, and asks the strategy only after them. */
  openers: readonly string[];
  model?: Model;
  threads: number;
  /** It will play too few games by these rules for preparing all of them to pay. */
  isLive?: boolean;
  signal?: AbortSignal;
  /** For a strategy that works out its games while it loads. */
  onProgress?(secretsDone: number): void;
}

export interface StrategyEntry {
  /** For the manual: one short line. */
  summary: string;
  /** Called once on each thread that plays. Import anything heavy in here. */
  load(game: Game, context: StrategyContext): Promise<Player>;
  /** Its games differ from run to run, so they are repeated and get an interval. */
  hasChance?: boolean;
  /** Outside a replay it is loaded once and its games are never split, as when it has threads of its own. */
  staysOnMainThread?: boolean;
  /** It may never find the secret, so its games stop at the last row. */
  stopsAtLastRow?: boolean;
}

export const STRATEGIES: Record<string, StrategyEntry> = {
  'best-guess': { summary: 'the word that tells the most', load: async () => bestGuessStrategy },
  'best-answer': { summary: 'the candidate that tells the most', load: async () => bestAnswerStrategy },
  minimax: { summary: 'the word whose largest group is smallest', load: async () => minimaxStrategy },
  optimal: {
    summary: 'the word with the fewest expected guesses',
    staysOnMainThread: true,
    async load(game, context) {
      const { liveOptimalPlayer, optimalStrategy } = await import('./optimal.js');
      return context.isLive ? liveOptimalPlayer() : optimalStrategy(game, context);
    },
  },
  random: {
    summary: 'any candidate',
    hasChance: true,
    load: async () => ({ choose: () => undefined }),
  },
  'second-then-random': {
    summary: 'best-answer for two rows, then any candidate',
    hasChance: true,
    load: async () => ({
      choose: (position) => (position.board.length < 2 ? bestAnswer(position) : undefined),
    }),
  },
  network: {
    summary: 'the neural player that ships, or one from evolve',
    stopsAtLastRow: true,
    load: async (game, { model }) => (await import('./network.js')).networkStrategy(game, model),
  },
};

export function strategyNamed(name: string): StrategyEntry {
  if (Object.hasOwn(STRATEGIES, name)) return STRATEGIES[name];
  throw new InputError(
    `There is no strategy ${quoted(name)}. Use one or more of ${Object.keys(STRATEGIES).join(', ')}.`,
  );
}
