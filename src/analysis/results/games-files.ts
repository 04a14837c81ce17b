import { MAX_ROWS } from '../../game/board.js';
import type { Rules } from '../../solver/position.js';
import { endOfGame, scoreOfGame } from '../simulation/games.js';
import type { Simulation } from '../simulation/simulate.js';
import { Pieces, PieceWriter, pieceOf, type Sink } from './piece-writer.js';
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
  const betweenRows = pieceOf(syntax.betweenRows);
  const repeats = new Pieces(0, (index) => String(index + 1));
  const outcomes = new Pieces(MAX_ROWS, (score) => syntax.beforeGuesses(score, score <= rules.maxGuesses));
  const earlyGuesses = new Pieces(words.length, (id) => words[id] + syntax.betweenGuesses);
  const lastGuesses = new Pieces(words.length, (id) => words[id] + syntax.afterGuesses);
  let isFirst = true;
  for (const { name, played } of simulations) {
    for (const { secret, guesses } of played) {
      const opening = pieceOf(syntax.beforeRepeat(name, words[secret]));
      for (let start = 0, repeat = 0; start < guesses.length; repeat++) {
        const end = endOfGame(secret, guesses, start);
        if (!isFirst) writer.put(betweenRows);
        isFirst = false;
        writer.put(opening);
        writer.put(repeats.of(repeat));
        writer.put(outcomes.of(scoreOfGame(secret, guesses, start, end)));
        while (start < end - 1) writer.put(earlyGuesses.of(guesses[start++]));
        writer.put(lastGuesses.of(guesses[start++]));
      }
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
