// Seeded games against a guesser that shares no data with the spymaster.
import { dataPath } from '../support/paths.js';
import { Random } from '../support/random.js';
import type { Risk } from './clue-value.js';
import { builtInDeck } from './deck.js';
import { dot, Vectors } from './english/vectors.js';
import { Game } from './game.js';
import { ENGLISH } from './language.js';
import { adviseByVectors } from './spymaster.js';

export interface BenchOptions {
  games: number;
  /** Of the first game. Each further game takes the next seed. */
  seed: number;
  risk: Risk;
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
}

/** Puts the visible words in the order in which it would guess them. */
type Ordering = (clue: string, words: string[], random: Random) => string[];

const atRandom: Ordering = (_clue, words, random) => random.shuffled(words);

function byGlove(): Ordering {
  const glove = new Vectors(dataPath('codenames', 'bench-guesser.bin'));
  const vectorOf = (word: string) => {
    const row = glove.rowOf(word);
    return row === undefined ? undefined : glove.vectorAt(row);
  };
  return (clue, words, random) => {
    const ofClue = vectorOf(clue);
    if (!ofClue) return atRandom(clue, words, random);
    const scored = words.map((word) => ({ word, cosine: dot(vectorOf(word) ?? new Float32Array(), ofClue) }));
    return scored.sort((a, b) => b.cosine - a.cosine).map(({ word }) => word);
  };
}

/** The guesser takes as many guesses as the clue's number, and never the extra one. */
function play(game: Game, risk: Risk, order: Ordering, random: Random): Game {
  while (!game.outcome) {
    const { clue } = adviseByVectors(game.keyView, risk);
    if (!clue) throw new Error('The spymaster has no clue for a board of the built-in deck.');
    game.giveClue(clue);
    const visible = game.visible().map(({ word }) => word);
    for (const word of order(clue.word, visible, random).slice(0, clue.number)) {
      if (game.guessesLeft > 0) game.guess(word);
    }
    if (game.mayPass) game.pass();
  }
  return game;
}

export function summarize(guesser: string, games: readonly Game[]): BenchResult {
  const won = games.filter(({ outcome }) => outcome === 'won');
  const assassinHits = games.filter(({ outcome }) => outcome === 'assassin').length;
  const guesses = games.flatMap(({ turns }) => turns.flatMap((turn) => turn.guesses));
  const rightGuesses = guesses.filter(({ role }) => role === 'own').length;
  return {
    guesser,
    games: games.length,
    wins: won.length,
    winRate: won.length / games.length,
    assassinHits,
    assassinRate: assassinHits / games.length,
    meanTurns: won.length === 0 ? null : won.flatMap(({ turns }) => turns).length / won.length,
    guesses: guesses.length,
    rightGuesses,
    rightGuessRate: rightGuesses / guesses.length,
  };
}

/** The independent guesser's result, then the random one's on the same boards. */
export function runBench(
  { games, seed, risk }: BenchOptions,
  onProgress?: (done: number, total: number) => void,
): BenchResult[] {
  const deck = builtInDeck(ENGLISH).words;
  const guessers = Object.entries({ glove: byGlove(), random: atRandom });
  return guessers.map(([name, order], place) => {
    const played = Array.from({ length: games }, (_, at) => {
      onProgress?.(place * games + at, guessers.length * games);
      return play(new Game(deck, seed + at), risk, order, Random.forStream(seed + at, 1));
    });
    return summarize(name, played);
  });
}
