import { formatBoard } from '../game/board.js';
import { feedback, type Pattern } from '../game/pattern.js';
import { isDigits, isWord, normalizeWord } from '../game/word.js';
import { type WordId, wordId } from '../lexicon/lexicon.js';
import { type Game, whyNotLegal } from '../solver/game.js';
import { advance, type Position, positionAfter, positionsAfter } from '../solver/position.js';
import { fixedWord } from '../studies/fixed-words.js';
import { dayNumber } from '../support/dates.js';
import { InputError } from '../support/errors.js';
import { Random } from '../support/random.js';
import type { Run } from '../support/run.js';
import { quoted, quotedPath } from '../support/text.js';
import { addCandidates, type GameLog, type Puzzle } from './games.js';
import type { Trial } from './plan.js';
import { ANY_CANDIDATE, Fault, type Player } from './players/player.js';
import { type OnGuess, RandomGames } from './players/random-games.js';
import { strategyNamed } from './players/strategies.js';
import { gameOn } from './replay.js';

/** A player's word for a position. Games that share it also share the positions that it leads to. */
interface Move {
  word: WordId | typeof ANY_CANDIDATE | undefined;
  /** By secret, for speed, and by pattern, for a secret that is no candidate. */
  next?: Map<WordId | Pattern, Position>;
}

/** All that belongs to one game's words and weights, which in a replay may change each day. */
interface Day {
  game: Game;
  start: Position;
  player: Player;
  /** Kept where a position always gets the same word. */
  moves?: WeakMap<Position, Move>;
  randomGames?: RandomGames;
}

function legalWord(text: string, { game, board }: Position): WordId {
  const word = normalizeWord(text, game.lexicon);
  const id = wordId(game.lexicon, word);
  if (id === undefined) {
    throw new Fault(
      isWord(word) || isDigits(word)
        ? `plays ${quoted(text)}, which is not an accepted guess. Change the word, or give its list with \`guesses\`.`
        : `writes ${quoted(text)}, which is not a word. Write the word alone, and all else to standard error.`,
    );
  }
  const reason = whyNotLegal(game, board, word);
  if (reason) throw new Fault(`plays ${quoted(word)}, which ${reason}. Change it, or leave out \`hard\`.`);
  return id;
}

function outcomes(position: Position, guess: WordId): Move['next'] {
  const next: Move['next'] = new Map();
  positionsAfter(position, position.game.lexicon.words[guess]).forEach((after, pattern) => {
    next.set(pattern, after);
    for (let at = 0; at < after.candidates.length; at++) next.set(after.candidates[at], after);
  });
  return next;
}

function afterGuess(position: Position, guess: WordId, secret: WordId, { next }: Move): Position {
  const known = next?.get(secret);
  if (known) return known;
  const { lexicon } = position.game;
  const pattern = feedback(lexicon.words[guess], lexicon.words[secret], lexicon);
  const after = next?.get(pattern) ?? advance(position, { guess: lexicon.words[guess], pattern });
  next?.set(pattern, after);
  return after;
}

/** Plays a trial's games on one thread, one after another, and stops at the first fault. */
export class Simulator {
  private day?: Day;
  private openers: readonly string[];

  /** Without `ownPlayer`, it loads the strategy that the trial names. */
  constructor(
    private readonly trial: Trial,
    private readonly run: Run,
    private readonly ownPlayer?: Player,
  ) {
    this.openers = trial.openers;
  }

  /** Undefined when the player opens at random. */
  async firstWord({ date }: Puzzle): Promise<string | undefined> {
    const { start, player } = await this.loadDay(date);
    const word = await player.choose(new Array(start.game.boards).fill(start));
    return word === ANY_CANDIDATE ? undefined : word;
  }

  async play(puzzles: readonly Puzzle[], openers: readonly string[]): Promise<GameLog> {
    const { game, repeat, rows, seed } = this.trial;
    const log: GameLog = { played: [], candidatesByRow: [] };
    this.openers = openers;
    for (const puzzle of puzzles) {
      const { date } = puzzle;
      const day = await this.loadDay(date);
      const own = { date, secrets: puzzle.secrets.map((id) => sameWord(id, game, day.game)) };
      // A stream for each puzzle, so its games are the same on any thread. An answer that comes again gets other luck.
      const daySeed = date ? Random.forStream(seed, dayNumber(date)).uint32() : seed;
      const random = Random.forStream(daySeed, own.secrets[0]);
      const guesses: WordId[] = [];
      const onGuess: OnGuess = (guess, row, candidates) => {
        guesses.push(sameWord(guess, day.game, game));
        addCandidates(log, row, candidates);
      };
      for (let again = 0; again < repeat; again++) await this.playGame(day, own, random, onGuess);
      log.played.push({ secrets: puzzle.secrets, date, guesses: new Uint32Array(guesses), rows });
    }
    return log;
  }

  private async playGame(day: Day, puzzle: Puzzle, random: Random, onGuess: OnGuess): Promise<void> {
    let open = puzzle.secrets.map((secret) => ({ secret, position: day.start }));
    for (let row = 0; open.length > 0 && row < this.trial.rows; row++) {
      const { secret, position } = open[0];
      const move =
        day.moves?.get(position) ??
        (await this.askPlayer(
          day,
          puzzle,
          open.map((board) => board.position),
        ));
      if (move.word === undefined) return;
      if (move.word === ANY_CANDIDATE) {
        day.randomGames ??= new RandomGames(day.game.lexicon);
        if (day.randomGames.finish(position, secret, random, onGuess)) return;
      }
      const guess = move.word === ANY_CANDIDATE ? random.pick(position.candidates) : move.word;
      onGuess(guess, row, position.candidates.length);
      open = open.filter((board) => board.secret !== guess);
      for (const board of open) board.position = afterGuess(board.position, guess, board.secret, move);
    }
  }

  private async askPlayer({ player, moves }: Day, puzzle: Puzzle, open: Position[]): Promise<Move> {
    const { entrant } = this.trial;
    const [position] = open;
    const { game, board } = position;
    try {
      const fixed = fixedWord(this.openers, game, board);
      // A bot is asked even where the word is fixed, so that it sees each game from its empty board on.
      const own = fixed && entrant.kind !== 'bot' ? undefined : await player.choose(open, puzzle.date);
      const choice = fixed ?? own;
      const move: Move = { word: typeof choice === 'string' ? legalWord(choice, position) : choice };
      if (moves && typeof move.word === 'number' && position.candidates.length > 1)
        move.next = outcomes(position, move.word);
      moves?.set(position, move);
      return move;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const who = `${entrant.kind} ${quotedPath(entrant.source ?? entrant.name)}`;
      const which = `the answer "${game.lexicon.words[puzzle.secrets[0]]}"${puzzle.date ? ` of ${puzzle.date}` : ''}`;
      const place = board.length > 0 ? `after ${formatBoard(board)}` : 'on the empty board';
      const sentence = `The ${who} fails on ${which}, ${place}: it ${error.message}`;
      throw new InputError([sentence, ...(player.evidence?.() ?? [])].join('\n'));
    }
  }

  private async loadDay(date?: string): Promise<Day> {
    const { entrant, openers, replay } = this.trial;
    const game = replay && date ? gameOn(replay, date) : this.trial.game;
    if (this.day?.game === game) return this.day;
    const setup = { ...entrant, openers, isReplay: replay !== undefined };
    const player = this.ownPlayer ?? (await strategyNamed(entrant.name).load(game, setup, this.run));
    // A bot may have a memory or chance.
    const moves = entrant.kind !== 'bot' && game.boards === 1 ? new WeakMap() : undefined;
    this.day = { game, start: positionAfter(game, []), player, moves };
    return this.day;
  }
}

/** A past answer that the list lacks moves the ids of the later days. */
const sameWord = (id: WordId, from: Game, to: Game): WordId =>
  from.lexicon.words === to.lexicon.words ? id : (wordId(to.lexicon, from.lexicon.words[id]) ?? 0);
