import type { Evaluation } from '../../../evolve/model/evaluate.js';

export function scoreText({ winRate, meanGuesses }: Omit<Evaluation, 'games'>): string {
  // Rounded down, so that 100% means every game.
  const wins = `${(Math.floor(winRate * 1000 + 1e-9) / 10).toFixed(1)}% wins`;
  return meanGuesses === null ? wins : `${wins} in ${meanGuesses.toFixed(3)} guesses`;
}
