import type { WordId } from '../../lexicon/lexicon.js';
import type { Rules } from '../../solver/position.js';
import type { HardWord, StrategySummary } from '../results/schema.js';
import { endOfGame, type SecretGames, scoreOfGame } from './games.js';
import { intervalOf } from './interval.js';
import type { Simulation } from './simulate.js';

const HARDEST_WORDS = 10;

const sumOf = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

/** Adds one to a count, in a list that grows without holes. */
function increase(counts: number[], at: number): void {
  while (counts.length <= at) counts.push(0);
  counts[at]++;
}

/** Sums the games of one secret, and adds them to the run's counts of games by length. */
function tally(
  { secret, guesses }: SecretGames,
  maxGuesses: number,
  solvedIn: number[],
  stoppedAt: number[],
) {
  const sums = { secret, total: 0, squares: 0, failures: 0, worst: 0 };
  for (let start = 0, end = 0; start < guesses.length; start = end) {
    end = endOfGame(secret, guesses, start);
    const score = scoreOfGame(secret, guesses, start, end);
    increase(score === end - start ? solvedIn : stoppedAt, end - start - 1);
    sums.total += score;
    sums.squares += score * score;
    sums.worst = Math.max(sums.worst, score);
    if (score > maxGuesses) sums.failures++;
  }
  return sums;
}

type Tally = ReturnType<typeof tally>;

/**
 * The secrets are fixed, so only the spread among the games of one secret is chance.
 * With one game each that cannot be seen, and the spread of all games stands in, which errs wide.
 */
function chanceInterval(tallies: readonly Tally[], repeat: number, total: number) {
  const games = tallies.length * repeat;
  const squares = sumOf(tallies, (sums) => sums.squares);
  if (repeat === 1) return intervalOf(total / games, games, squares - total ** 2 / games, games - 1);
  const between = sumOf(tallies, (sums) => sums.total ** 2 / repeat);
  return intervalOf(total / games, games, squares - between, games - tallies.length);
}

function hardestOf({ lexicon }: Rules, tallies: readonly Tally[], repeat: number): HardWord[] {
  return tallies
    .toSorted((a, b) => b.total - a.total || a.secret - b.secret)
    .slice(0, HARDEST_WORDS)
    .map(({ secret, total, worst }) => ({ word: lexicon.words[secret], mean: total / repeat, worst }));
}

/** `trapped` holds the words that belong to a trap family. */
export function summarize(
  rules: Rules,
  simulation: Simulation,
  trapped: ReadonlySet<WordId>,
): StrategySummary {
  const { name, opener, hasChance, repeat, played, candidatesByTurn } = simulation;
  const { weights } = rules.lexicon;
  const distribution: number[] = [];
  const stoppedAt: number[] = [];
  const tallies = played.map((games) => tally(games, rules.maxGuesses, distribution, stoppedAt));
  const games = played.length * repeat;
  const total = sumOf(tallies, (sums) => sums.total);
  const failures = sumOf(tallies, (sums) => sums.failures);
  const trapFailures = sumOf(tallies, (sums) => (trapped.has(sums.secret) ? sums.failures : 0));
  const gamesReaching = (turn: number) =>
    sumOf([...distribution.slice(turn), ...stoppedAt.slice(turn)], Number);
  return {
    name,
    opener: opener ?? null,
    games,
    total,
    mean: total / games,
    distribution,
    failures,
    unsolved: sumOf(stoppedAt, Number),
    interval: hasChance ? chanceInterval(tallies, repeat, total) : null,
    weightedMean: weights
      ? sumOf(tallies, (sums) => weights[sums.secret] * sums.total) /
        sumOf(tallies, (sums) => weights[sums.secret] * repeat)
      : null,
    trapShare: failures > 0 ? trapFailures / failures : null,
    wordsLeft: candidatesByTurn.map((count, turn) => count / gamesReaching(turn)),
    hardest: hardestOf(rules, tallies, repeat),
  };
}
