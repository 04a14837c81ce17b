// Seeded games against a guesser that shares no data with the spymaster.
import { dataPath } from '../support/paths.js';
import { Random } from '../support/random.js';
import { cardParts } from './card.js';
import type { Risk } from './clue-value.js';
import type { Difficulty } from './difficulty.js';
import { dot, unit, Vectors, weightedSum } from './english/vectors.js';
import { Match } from './game.js';
import { adviseByVectors } from './spymaster.js';
import { guessInOrder, playRivals } from './team.js';

export interface BenchOptions {
  games: number;
  /** Of the first game. Each further game takes the next seed. */
  seed: number;
  risk: Risk;
  difficulty: Difficulty;
}

export interface BenchResult {
  guesser: string;
  games: number;
  wins: number;
  winRate: number;
  assassinHits: number;
  assassinRate: number;
  /** Over the games that were won. */
  meanTurns: number | null;
  guesses: number;
  rightGuesses: number;
  rightGuessRate: number;
  clues: number;
  /** The share of the clues that were for two words or more. */
  multiWordRate: number;
  /** The wins that came from the opposing team meeting the assassin. */
  giftedWins: number;
}

/** Puts the visible words in the order in which it would guess them. */
type Ordering = (clue: string, words: string[], random: Random) => string[];

const atRandom: Ordering = (_clue, words, random) => random.shuffled(words);

let glove: Vectors | undefined;

/** The guesser's vector for a word or a card of several, if it knows it. */
export function gloveVector(text: string): Float32Array | undefined {
  glove ??= new Vectors(dataPath('codenames', 'bench-guesser.bin'));
  const terms: [Float32Array, number][] = [];
  for (const part of cardParts(text)) {
    const row = glove.findRow(part);
    if (row === undefined) return undefined;
    terms.push([glove.vectorAt(row), 1]);
  }
  return unit(weightedSum(terms));
}

const byGlove: Ordering = (clue, words, random) => {
  const ofClue = gloveVector(clue);
  if (!ofClue) return atRandom(clue, words, random);
  const scored = words.map((word) => ({
    word,
    cosine: dot(gloveVector(word) ?? new Float32Array(), ofClue),
  }));
  return scored.sort((a, b) => b.cosine - a.cosine).map(({ word }) => word);
};

/** The guesser takes as many guesses as the clue's number, and never the extra one. */
function play(game: Match, risk: Risk, order: Ordering): Match {
  const random = Random.forStream(game.seed, 1);
  while (!game.outcome) {
    const { clue } = adviseByVectors(game.keyView, { risk, difficulty: game.difficulty, top: 1 });
    if (!clue) throw new Error(`The spymaster has no clue for the board of seed ${game.seed}.`);
    game.giveClue(clue);
    const visible = game.visible().map(({ word }) => word);
    guessInOrder(game, order(clue.word, visible, random).slice(0, clue.number));
    playRivals(game);
  }
  return game;
}

const ourTurns = (games: readonly Match[]) =>
  games.flatMap(({ turns }) => turns.filter(({ side }) => side === 'own'));

export function summarize(guesser: string, games: readonly Match[]): BenchResult {
  const won = games.filter(({ outcome }) => outcome === 'won' || outcome === 'gifted');
  const assassinHits = games.filter(({ outcome }) => outcome === 'assassin').length;
  const turns = ourTurns(games);
  const guesses = turns.flatMap((turn) => turn.guesses);
  const rightGuesses = guesses.filter(({ role }) => role === 'own').length;
  return {
    guesser,
    games: games.length,
    wins: won.length,
    winRate: won.length / games.length,
    assassinHits,
    assassinRate: assassinHits / games.length,
    meanTurns: won.length === 0 ? null : ourTurns(won).length / won.length,
    guesses: guesses.length,
    rightGuesses,
    rightGuessRate: rightGuesses / guesses.length,
    clues: turns.length,
    multiWordRate: turns.filter(({ clue }) => clue.number > 1).length / turns.length,
    giftedWins: won.filter(({ outcome }) => outcome === 'gifted').length,
  };
}

/** The independent guesser's result, then the random one's on the same boards. */
export function runBench(
  deck: readonly string[],
  { games, seed, risk, difficulty }: BenchOptions,
  onProgress?: (done: number, total: number) => void,
): BenchResult[] {
  const guessers = Object.entries({ glove: byGlove, random: atRandom });
  return guessers.map(([name, order], place) => {
    const played = Array.from({ length: games }, (_, at) => {
      onProgress?.(place * games + at, guessers.length * games);
      return play(new Match(deck, seed + at, difficulty), risk, order);
    });
    return summarize(name, played);
  });
}
