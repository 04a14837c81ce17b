import type { Game } from '../game/game.js';
import { type WordId, wordsWithIds } from '../lexicon/lexicon.js';
import { feedback } from '../rules/pattern.js';
import { positionAfter } from '../solver/position.js';
import { rankOpeners } from '../studies/openers/first-words.js';
import { describeTrap, trapFamilies } from '../studies/traps.js';
import { forEachGame, type PlayedPuzzle, type Simulation } from './games.js';
import { confidenceInterval } from './interval.js';
import { findLeads, oneGame, type Scores, type Sums } from './leads.js';
import { BOARDS_FORMAT, BOARDS_VERSION, RESULTS_FORMAT, RESULTS_VERSION } from './results/format.js';
import type {
  BoardsSummary,
  HardWord,
  Lead,
  PlayedDay,
  SimulationSettings,
  StrategySummary,
  Summary,
} from './results/schema.js';

const HARDEST_WORDS = 10;
const OPENERS_AT_EACH_END = 8;
const LARGEST_TRAPS = 12;
/** Ranking more would take seconds that a quick simulation should not have to wait. */
const MAX_RANKED_ANSWERS = 20_000;

const sum = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

/** Adds one to a count, in a list that grows without holes. */
function increase(counts: number[], at: number): void {
  while (counts.length <= at) counts.push(0);
  counts[at]++;
}

/** Sums the games of one secret, and adds them to the run's counts of games by length. */
function tally(games: PlayedPuzzle, maxGuesses: number, solvedIn: number[], stoppedAt: number[]) {
  const sums = { secret: games.secrets[0], total: 0, squares: 0, failures: 0, worst: 0 };
  forEachGame(games, (start, end, score) => {
    increase(score === end - start ? solvedIn : stoppedAt, end - start - 1);
    sums.total += score;
    sums.squares += score * score;
    sums.worst = Math.max(sums.worst, score);
    if (score > maxGuesses) sums.failures++;
  });
  return sums;
}

type Tally = ReturnType<typeof tally>;

/**
 * The secrets are fixed, so only the spread among the games of one secret is chance.
 * With one game each that cannot be seen, and the spread of all games stands in, which errs wide.
 */
function chanceInterval(tallies: readonly Tally[], repeat: number, total: number) {
  const games = tallies.length * repeat;
  const squares = sum(tallies, (sums) => sums.squares);
  if (repeat === 1) return confidenceInterval(total / games, games, squares - total ** 2 / games, games - 1);
  const between = sum(tallies, (sums) => sums.total ** 2 / repeat);
  return confidenceInterval(total / games, games, squares - between, games - tallies.length);
}

function findHardest({ lexicon }: Game, tallies: readonly Tally[], repeat: number): HardWord[] {
  const seen = new Set<WordId>();
  return tallies
    .toSorted((a, b) => b.total - a.total || a.secret - b.secret)
    .filter(({ secret }) => !seen.has(secret) && seen.add(secret))
    .slice(0, HARDEST_WORDS)
    .map(({ secret, total, worst }) => ({ word: lexicon.words[secret], mean: total / repeat, worst }));
}

/** The first game of each day. Empty outside a replay. */
function daysPlayed({ lexicon }: Game, played: readonly PlayedPuzzle[]): PlayedDay[] {
  return played.flatMap(({ date, secrets: [secret], guesses, rows }) => {
    if (date === undefined) return [];
    const first = guesses.subarray(0, guesses.indexOf(secret) + 1 || guesses.length).subarray(0, rows);
    return { date, answer: lexicon.words[secret], guesses: wordsWithIds(lexicon, first) };
  });
}

const toBoard = ({ lexicon }: Game, { secrets: [secret], guesses }: PlayedPuzzle) =>
  wordsWithIds(lexicon, guesses).map((guess) => ({
    guess,
    pattern: feedback(guess, lexicon.words[secret], lexicon),
  }));

/** `trapped` holds the words that belong to a trap family. */
export function summarizePlayer(
  game: Game,
  simulation: Simulation,
  trapped: ReadonlySet<WordId>,
): StrategySummary {
  const { name, source, opener, hasChance, repeat, played, candidatesByRow } = simulation;
  const days = daysPlayed(game, played);
  // Real days are a sample of the true prior already.
  const weights = days.length === 0 && game.lexicon.weights;
  const distribution: number[] = [];
  const stoppedAt: number[] = [];
  const tallies = played.map((games) => tally(games, game.maxGuesses, distribution, stoppedAt));
  const games = played.length * repeat;
  const total = sum(tallies, (sums) => sums.total);
  const failures = sum(tallies, (sums) => sums.failures);
  const trapFailures = sum(tallies, (sums) => (trapped.has(sums.secret) ? sums.failures : 0));
  const gamesReaching = (turn: number) =>
    sum([...distribution.slice(turn), ...stoppedAt.slice(turn)], Number);
  return {
    name,
    ...(source !== undefined && { source }),
    opener: opener ?? null,
    games,
    total,
    mean: total / games,
    distribution,
    failures,
    unsolved: sum(stoppedAt, Number),
    interval: hasChance ? chanceInterval(tallies, repeat, total) : null,
    weightedMean: weights
      ? sum(tallies, (sums) => weights[sums.secret] * sums.total) /
        sum(tallies, (sums) => weights[sums.secret] * repeat)
      : null,
    trapShare: failures > 0 ? trapFailures / failures : null,
    wordsLeft: candidatesByRow.map((count, turn) => count / gamesReaching(turn)),
    hardest: findHardest(game, tallies, repeat),
    ...(days.length > 0 && { days }),
    ...(games === 1 && { board: toBoard(game, played[0]) }),
  };
}

function extremeOpeners(game: Game): Summary['openers'] {
  if (game.lexicon.answers.length > MAX_RANKED_ANSWERS) return { best: [], worst: [] };
  const { size, at } = rankOpeners(positionAfter(game, []), { rankBy: 'remaining', answersOnly: true });
  const rows = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, offset) => {
      const { word, bits, remaining, worst } = at(from + offset);
      return { word, bits, remaining, worst };
    });
  const best = Math.min(OPENERS_AT_EACH_END, Math.ceil(size / 2));
  return { best: rows(0, best), worst: rows(Math.max(best, size - OPENERS_AT_EACH_END), size) };
}

const scoresOf = ({ name, opener, hasChance, repeat }: Simulation, puzzles: readonly Sums[]): Scores => ({
  name,
  opener: opener ?? null,
  hasChance,
  repeat,
  puzzles,
});

function leadsOnOneBoard(game: Game, simulations: readonly Simulation[]): Lead[] {
  const { played } = simulations[0];
  const secrets = new Set(played.map((puzzle) => puzzle.secrets[0]));
  const answers = positionAfter(game, []).candidates;
  const sample =
    played[0].date !== undefined || secrets.size !== answers.length || answers.some((id) => !secrets.has(id));
  // A sample is drawn by the true prior already.
  const prior = sample ? undefined : game.lexicon.weights;
  const players = simulations.map((simulation) =>
    scoresOf(
      simulation,
      simulation.played.map((games) => tally(games, game.maxGuesses, [], [])),
    ),
  );
  return findLeads(players, { sample, weights: prior && Array.from(secrets, (id) => prior[id]) });
}

/** Everything that the report shows, so that it needs no word list. */
export function summarize(
  game: Game,
  settings: SimulationSettings,
  simulations: readonly Simulation[],
): Summary {
  const secrets = simulations[0].played.map((puzzle) => puzzle.secrets[0]);
  const families = trapFamilies(game);
  const trapped = new Set(families.flatMap(({ members }) => [...members]));
  return {
    format: RESULTS_FORMAT,
    version: RESULTS_VERSION,
    settings,
    secrets: new Set(secrets).size,
    strategies: simulations.map((simulation) => summarizePlayer(game, simulation, trapped)),
    leads: leadsOnOneBoard(game, simulations),
    openers: extremeOpeners(game),
    traps: {
      largest: families.slice(0, LARGEST_TRAPS).map((family) => describeTrap(game, family)),
      share: secrets.filter((id) => trapped.has(id)).length / secrets.length,
    },
  };
}

export function summarizeBoards(
  settings: BoardsSummary['settings'],
  simulations: readonly Simulation[],
): BoardsSummary {
  const strategies = simulations.map(({ name, opener = null, played }) => {
    const scores = played.map(({ guesses }) => guesses.length);
    const distribution: number[] = [];
    for (const score of scores) increase(distribution, score - 1);
    const games = scores.length;
    const total = sum(scores, Number);
    const mean = total / games;
    const failures = scores.filter((score) => score > settings.maxGuesses).length;
    const squares = sum(scores, (score) => (score - mean) ** 2);
    const interval = confidenceInterval(mean, games, squares, games - 1);
    return { name, opener, games, total, mean, distribution, failures, interval };
  });
  const players = simulations.map((simulation) =>
    scoresOf(
      simulation,
      simulation.played.map(({ guesses }) => oneGame(guesses.length)),
    ),
  );
  const leads = findLeads(players, { sample: true });
  return { format: BOARDS_FORMAT, version: BOARDS_VERSION, settings, strategies, leads };
}
