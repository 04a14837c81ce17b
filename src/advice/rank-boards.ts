import { newGame } from '../game/game.js';
import { WORDLE_LENGTH } from '../lexicon/built-in.js';
import { fingerprint } from '../lexicon/fingerprint.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { type Position, positionAfter } from '../solver/position.js';
import {
  type Measure,
  mustGuessCandidate,
  type RankedGuess,
  type Ranking,
  rankGuesses,
  rowsWhere,
} from '../solver/ranking.js';
import type { Cache, Shelf } from '../support/cache.js';
import { plainCause } from '../support/errors.js';
import { type Run, UNWATCHED } from '../support/run.js';
import { quotedPath } from '../support/text.js';

const NEW_LINE = 0x0a;
const HEADER = 'rank,word,bits,remaining,worst,probability';
const CUSTOM_FILES_KEPT = 4;

function parseRow(line: string): RankedGuess {
  const [rank, word, bits, remaining, worst, probability] = line.split(',');
  return { rank: +rank, word, bits: +bits, remaining: +remaining, worst: +worst, probability: +probability };
}

const formatRow = ({ rank, word, bits, remaining, worst, probability }: RankedGuess): string =>
  `${rank},${word},${bits},${remaining},${worst},${probability}\n`;

/** Reads only as far as it is asked to, which is mostly ten lines. */
function rankingIn(bytes: Buffer): Ranking {
  const rows: RankedGuess[] = [];
  let start = bytes.indexOf(NEW_LINE) + 1;
  function at(index: number): RankedGuess {
    while (rows.length <= index) {
      const end = bytes.indexOf(NEW_LINE, start);
      rows.push(parseRow(bytes.toString('utf8', start, end)));
      start = end + 1;
    }
    return rows[index];
  }
  const last = parseRow(bytes.toString('utf8', bytes.lastIndexOf(NEW_LINE, -2) + 1));
  return {
    size: last.rank,
    at,
    wordAt: (index) => at(index).word,
    probabilityAt: (index) => at(index).probability,
  };
}

/** The cache has every opener of a lexicon, ranked by bits, as CSV. Each built-in list has a shelf of its own. */
function openersShelf({ isCustom, list, length, suggests, weights }: Lexicon): Shelf {
  const kind = isCustom
    ? 'custom'
    : `${list}${length}${suggests === 'all' ? 'g' : suggests[0]}${weights ? 'f' : 'u'}`;
  return { name: `starting_guesses-${kind}-v1`, ending: 'csv', kept: isCustom ? CUSTOM_FILES_KEPT : 1 };
}

function openersCsv({ alphabet }: Lexicon, byBits: Ranking): string {
  // Spreadsheets need a byte-order mark to read other alphabets.
  return `${alphabet ? '\ufeff' : ''}${HEADER}\n${rowsWhere(byBits, byBits.size).map(formatRow).join('')}`;
}

export interface BoardsRanking {
  ranking: Ranking;
  notes: string[];
  /** Writes the cache if that is due, which need not keep the player waiting. Returns more notes. */
  afterwards?: () => string[];
}

/** Tries something on the cache, and returns a note if it fails. */
function notesOnTrying({ folder }: Cache, attempt: () => void): string[] {
  try {
    attempt();
    return [];
  } catch (error) {
    const cause = plainCause(error instanceof Error ? (error.cause ?? error) : error);
    return [
      `Cannot write the openers cache in ${quotedPath(folder)}: ${cause}. Set \`cacheDir\`, or use \`cache: false\`.`,
    ];
  }
}

function fillingCache(cache: Cache, lexicon: Lexicon, byBits: () => Ranking): Omit<BoardsRanking, 'ranking'> {
  const shelf = openersShelf(lexicon);
  const notes = notesOnTrying(cache, () => cache.checkWritable(shelf));
  const write = () => cache.write(shelf, fingerprint(lexicon), openersCsv(lexicon, byBits()));
  return { notes, afterwards: notes.length === 0 ? () => notesOnTrying(cache, write) : undefined };
}

/** Fewer guess and candidate pairs than this are ranked well within a second. */
const LONG_WORK = 300_000_000;

/** The ranking of a game's open boards. One empty board's ranking by bits comes from the cache, which any first run fills. */
export async function rankBoards(
  open: readonly Position[],
  rankBy: Measure,
  run: Run,
): Promise<BoardsRanking> {
  const [{ game, board, candidates }] = open;
  const { lexicon } = game;
  const { cache } = run;
  const tracker = candidates.length * lexicon.words.length < LONG_WORK ? UNWATCHED : run;
  const rank = () => tracker.track('Ranking', (report) => rankGuesses(open, rankBy, report));
  if (!cache || open.length > 1) return { ranking: await rank(), notes: [] };

  if (board.length > 0 || rankBy !== 'bits' || mustGuessCandidate(open)) {
    const ranking = await rank();
    // Only names are looked at: hashing the words would slow a mid-game call.
    const isDue = !lexicon.isCustom && lexicon.length === WORDLE_LENGTH && !cache.has(openersShelf(lexicon));
    const openers = () => rankGuesses([positionAfter(newGame(lexicon), [])]);
    return isDue ? { ranking, ...fillingCache(cache, lexicon, openers) } : { ranking, notes: [] };
  }

  const stored = cache.read(openersShelf(lexicon), fingerprint(lexicon));
  if (stored) return { ranking: rankingIn(stored), notes: [] };
  const ranking = await rank();
  return { ranking, ...fillingCache(cache, lexicon, () => ranking) };
}
