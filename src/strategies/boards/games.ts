import { MAX_ROWS } from '../../game/board.js';
import { feedback } from '../../game/pattern.js';
import { type WordIds, wordsOf } from '../../lexicon/lexicon.js';
import { advance, type Position, positionOf, type Rules } from '../../solver/position.js';
import { adviseOnBoards } from '../../solver/several-boards.js';
import { Random } from '../../support/random.js';

export const BOARDS_STRATEGIES = { 'best-guess': 'bestGuess', 'best-answer': 'bestAnswer' } as const;

/** Random games on several boards. Plain data, for workers. */
export interface BoardsJob {
  rules: Rules;
  boards: number;
  strategy: keyof typeof BOARDS_STRATEGIES;
  opener: string;
  /** The words that secrets are drawn from: at least one a board. */
  secrets: WordIds;
  seed: number;
}

export interface BoardsGame {
  secrets: string[];
  guesses: string[];
}

export const wordToPlay = (positions: readonly Position[], strategy: BoardsJob['strategy']): string =>
  adviseOnBoards(positions)[BOARDS_STRATEGIES[strategy]]?.word ?? '';

/** Different words, from a stream of the game's own, so that it is the same on any thread. */
function drawSecrets({ rules, boards, secrets, seed }: BoardsJob, game: number): string[] {
  const random = Random.forStream(seed, game);
  const drawn = new Set<number>();
  while (drawn.size < boards) drawn.add(random.pick(secrets));
  return wordsOf(rules.lexicon, [...drawn]);
}

/** Plays the games numbered from `first` up to `end`, each until all its boards are solved. */
export function playBoards(job: BoardsJob, first: number, end: number): BoardsGame[] {
  const start = positionOf(job.rules, []);
  return Array.from({ length: end - first }, (_, offset) => {
    const game: BoardsGame = { secrets: drawSecrets(job, first + offset), guesses: [] };
    let open = game.secrets.map((secret) => ({ secret, position: start }));
    while (open.length > 0 && game.guesses.length < MAX_ROWS) {
      const guess =
        game.guesses.length === 0
          ? job.opener
          : wordToPlay(
              open.map(({ position }) => position),
              job.strategy,
            );
      game.guesses.push(guess);
      open = open
        .filter(({ secret }) => secret !== guess)
        .map(({ secret, position }) => ({
          secret,
          position: advance(position, { guess, pattern: feedback(guess, secret) }),
        }));
    }
    return game;
  });
}
