// Boards that nobody chose: the largest group after openers that are drawn from the listed answers.
import { loadLexicon } from '../src/files/load-lexicon.js';
import { newGame } from '../src/game/game.js';
import { builtInWords } from '../src/lexicon/built-in.js';
import type { Lexicon } from '../src/lexicon/lexicon.js';
import { formatBoard } from '../src/rules/board.js';
import { type Mode, modeFields } from '../src/rules/mode.js';
import { type Position, positionAfter, positionsAfter } from '../src/solver/position.js';
import { Random } from '../src/support/random.js';
import {
  type BenchOptions,
  commandLine,
  geometricMean,
  type Result,
  type Section,
  timesStartUp,
} from './measure.js';
import { checkTotal, ownCommand, provenShare, runPeer, timed } from './optimal.js';
import { DAY, historyLexicon } from './today.js';

const MODES: Mode[] = ['easy', 'hard'];
const OPENERS = { proven: 100, called: 12, boards: 6, trees: 3 };
/** The peer takes minutes on larger boards, and on smaller ones little but its set-up. */
const PEER_BOARD = { fewest: 250, most: 450 };

export const drawnOpeners = (seed: number): string[] =>
  new Random(seed).shuffled([...builtInWords('nyt', 'answers', 5)]);

const emptyBoard = (lexicon: Lexicon, mode: Mode): Position =>
  positionAfter(newGame(lexicon, modeFields(mode)), []);

const largestGroup = (start: Position, opener: string): Position =>
  [...positionsAfter(start, opener).values()].reduce((a, b) =>
    b.candidates.length > a.candidates.length ? b : a,
  );

function againstPeer(
  work: string,
  mode: Mode,
  starts: string[],
  options: BenchOptions,
  target: number,
): Result {
  const ratios = starts.map((start) => {
    const row = { list: 'nyt', start, mode, isTree: !start.includes(':') } as const;
    const [own, peer] = [timed(ownCommand(row, options, 1), 3), runPeer(row, options, 1)];
    const document = JSON.parse(own.stdout);
    // A tree plays its lost games on, and so always has a total.
    const total = document.failures > 0 ? null : (document.optimal ?? document).total;
    checkTotal(total, { ...row, total: peer.total }, 'our');
    return peer.milliseconds / own.milliseconds;
  });
  const mean = geometricMean(ratios);
  return {
    work: `${starts.length} ${work}, ${mode}`,
    measured: `${mean.toFixed(1)} x peer (${Math.min(...ratios).toFixed(0)} to ${Math.max(...ratios).toFixed(0)})`,
    target: `at least ${target} x`,
    met: mean >= target,
  };
}

function defaultCalls(work: string, start: Position, openers: string[], flags: string[]): Result {
  const limit = start.game.mode === 'easy' ? 31 : 25;
  const ratios = openers.map((opener) => {
    const board = formatBoard(largestGroup(start, opener).board);
    return timesStartUp(() => commandLine([board, ...flags]), 3).ratio;
  });
  return {
    work: `${openers.length} default calls, ${work}`,
    measured: `${geometricMean(ratios).toFixed(1)} x node, at worst ${Math.max(...ratios).toFixed(1)}`,
    target: `at worst ${limit} x`,
    met: Math.max(...ratios) <= limit,
  };
}

function secondGuessesProven(start: Position, openers: string[]): Result {
  const { mode } = start.game;
  const share = openers.reduce((sum, opener) => sum + provenShare(opener, start), 0) / openers.length;
  return {
    work: `second guess proven after ${openers.length} openers, ${mode}`,
    measured: `${(share * 100).toFixed(1)}% of games`,
    ...(mode === 'easy' && { target: 'at least 90%', met: share >= 0.9 }),
  };
}

export const bench: Section = (options) => {
  const { seed, peer, history, guesses } = options;
  const openers = drawnOpeners(seed).slice(0, OPENERS.proven);
  const called = openers.slice(0, OPENERS.called);
  return MODES.flatMap((mode) => {
    const start = emptyBoard(loadLexicon(), mode);
    const flags = mode === 'easy' ? [] : [`--${mode}`];
    const results = [secondGuessesProven(start, openers), defaultCalls(mode, start, called, flags)];
    if (history && guesses) {
      const lexicon = historyLexicon(history, guesses);
      const today = [...flags, '--history', history, '--guesses', guesses, '--date', DAY];
      results.push(defaultCalls(`${mode}, with a history`, emptyBoard(lexicon, mode), called, today));
    }
    if (!peer) return results;
    const boards = openers
      .map((opener) => largestGroup(start, opener))
      .filter(({ candidates: { length } }) => length >= PEER_BOARD.fewest && length <= PEER_BOARD.most)
      .slice(0, OPENERS.boards)
      .map(({ board }) => formatBoard(board));
    return [
      ...results,
      againstPeer('boards', mode, boards, options, mode === 'easy' ? 11 : 30),
      againstPeer('trees', mode, openers.slice(0, OPENERS.trees), options, 12),
    ];
  });
};
