import { MAX_ROWS } from '../../game/board.js';
import type { Rules } from '../../solver/position.js';
import { endOfGame, type SecretGames, scoreOfGame } from '../simulation/games.js';
import type { Simulation } from '../simulation/simulate.js';
import { type Piece, Pieces, PieceWriter, pieceOf, type Sink } from './piece-writer.js';
import type { Summary } from './schema.js';

// One row a game. Nothing needs escaping: a cell is a strategy's name, a number or letters.

/** The text around a row's values. */
interface RowSyntax {
  beforeRepeat(strategy: string, secret: string): string;
  beforeGuesses(score: number, won: boolean): string;
  betweenGuesses: string;
  afterGuesses: string;
  betweenRows: string;
}

function writeRows(sink: Sink, rules: Rules, simulations: readonly Simulation[], syntax: RowSyntax): void {
  const { words } = rules.lexicon;
  const writer = new PieceWriter(sink);
  const repeats = new Pieces(Math.max(...simulations.map(({ repeat }) => repeat)), (index) =>
    String(index + 1),
  );
  const outcomes = new Pieces(MAX_ROWS + 2, (score) =>
    syntax.beforeGuesses(score, score <= rules.maxGuesses),
  );
  const earlyGuesses = new Pieces(words.length, (id) => words[id] + syntax.betweenGuesses);
  const lastGuesses = new Pieces(words.length, (id) => words[id] + syntax.afterGuesses);
  const writeGames = (first: Piece, later: Piece, { secret, guesses }: SecretGames) => {
    for (let start = 0, repeat = 0; start < guesses.length; repeat++) {
      const end = endOfGame(secret, guesses, start);
      writer.put(start === 0 ? first : later);
      writer.put(repeats.of(repeat));
      writer.put(outcomes.of(scoreOfGame(secret, guesses, start, end)));
      while (start < end - 1) writer.put(earlyGuesses.of(guesses[start++]));
      writer.put(lastGuesses.of(guesses[start++]));
    }
  };
  for (const { name, played } of simulations) {
    for (const games of played) {
      const opening = syntax.beforeRepeat(name, words[games.secret]);
      const later = pieceOf(syntax.betweenRows + opening);
      writeGames(games === simulations[0].played[0] ? pieceOf(opening) : later, later, games);
    }
  }
  writer.flush();
}

export const GAMES_CSV_HEADER = 'strategy,secret,repeat,score,won,guesses';

export function writeGamesCsv(sink: Sink, rules: Rules, simulations: readonly Simulation[]): void {
  sink(Buffer.from(`${GAMES_CSV_HEADER}\n`));
  writeRows(sink, rules, simulations, {
    beforeRepeat: (strategy, secret) => `${strategy},${secret},`,
    beforeGuesses: (score, won) => `,${score},${won},`,
    betweenGuesses: ' ',
    afterGuesses: '\n',
    betweenRows: '',
  });
}

export function writeGamesJson(
  sink: Sink,
  rules: Rules,
  simulations: readonly Simulation[],
  { format, version, settings }: Summary,
): void {
  const head = JSON.stringify({ format, version, settings }, null, 2).slice(0, -'\n}'.length);
  sink(Buffer.from(`${head},\n  "games": [\n`));
  writeRows(sink, rules, simulations, {
    beforeRepeat: (strategy, secret) => `{"strategy":"${strategy}","secret":"${secret}","repeat":`,
    beforeGuesses: (score, won) => `,"score":${score},"won":${won},"guesses":["`,
    betweenGuesses: '","',
    afterGuesses: '"]}',
    betweenRows: ',\n',
  });
  sink(Buffer.from('\n  ]\n}\n'));
}
