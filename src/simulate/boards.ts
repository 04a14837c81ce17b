import { MAX_ROWS } from '../game/board.js';
import { feedback } from '../game/pattern.js';
import { wordsWithIds } from '../lexicon/lexicon.js';
import { advance, type Position, positionAfter } from '../solver/position.js';
import { rankGuesses, rankingPicks } from '../solver/ranking.js';
import { Random } from '../support/random.js';
import type { Job, Simulator } from './games.js';

/** The strategies that play several boards. */
export const BOARDS_STRATEGIES = ['best-guess', 'best-answer'];

/** Several boards have too many sets of secrets to play them all, so `games` are drawn at random. */
export interface BoardsJob extends Job {
  boards: number;
  games: number;
}

export interface BoardsGame {
  secrets: string[];
  guesses: string[];
}

/** All the games of one strategy on several boards. */
export interface BoardsSimulation {
  name: string;
  opener?: string;
  played: BoardsGame[];
}

export function boardsSimulator(job: BoardsJob): Simulator<BoardsGame[]> {
  const start = positionAfter(job.game, []);

  function choose(positions: readonly Position[]): string {
    const { bestGuess, bestAnswer } = rankingPicks(positions, rankGuesses(positions));
    return (job.strategy === 'best-guess' ? bestGuess : bestAnswer).word;
  }

  /** Different words, from a stream of the game's own, so that it is the same on any thread. */
  function drawSecrets(index: number): string[] {
    const random = Random.forStream(job.seed, index);
    const drawn = new Set<number>();
    while (drawn.size < job.boards) drawn.add(random.pick(job.secrets));
    return wordsWithIds(job.game.lexicon, [...drawn]);
  }

  function playUntilSolved(opener: string | undefined, secrets: string[]): BoardsGame {
    const guesses: string[] = [];
    let open = secrets.map((secret) => ({ secret, position: start }));
    while (open.length > 0 && guesses.length < MAX_ROWS) {
      const fixed = guesses.length === 0 ? opener : job.openers.at(guesses.length);
      const guess = fixed ?? choose(open.map(({ position }) => position));
      guesses.push(guess);
      open = open
        .filter(({ secret }) => secret !== guess)
        .map(({ secret, position }) => ({
          secret,
          position: advance(position, { guess, pattern: feedback(guess, secret, start.game.lexicon) }),
        }));
    }
    return { secrets, guesses };
  }

  return {
    ownOpener: () => choose(new Array(job.boards).fill(start)),
    play: (opener, games) => Array.from(games, (index) => playUntilSolved(opener, drawSecrets(index))),
  };
}
