import { type Game, whyNotLegal } from '../game/game.js';
import { type WordId, wordId } from '../lexicon/lexicon.js';
import { formatBoard } from '../rules/board.js';
import { modeOption } from '../rules/mode.js';
import { feedback, type Pattern } from '../rules/pattern.js';
import { isSymbols, isWord, normalizeWord } from '../rules/word.js';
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

/** A position in a game. Where a position always gets the same word, all games that reach it share the turn. */
interface Turn {
  position: Position;
  /** The player's word, once it is known. */
  word?: WordId | typeof ANY_CANDIDATE;
  /** The turns after that word: by secret, for speed, and by pattern, for a secret that is no candidate. */
  next?: Map<WordId | Pattern, Turn>;
}

/** All that belongs to one game's words and weights, which in a replay may change each day. */
interface Day {
  game: Game;
  start: Turn;
  player: Player;
  randomGames?: RandomGames;
}

function legalWord(text: string, { game, board }: Position): WordId {
  const word = normalizeWord(text, game.lexicon);
  const id = wordId(game.lexicon, word);
  if (id === undefined) {
    throw new Fault(
      isWord(word) || isSymbols(word)
        ? `plays ${quoted(text)}, which is not an accepted guess. Change the word, or give its list with \`guesses\`.`
        : `writes ${quoted(text)}, which is not a word. Write the word alone, and all else to standard error.`,
    );
  }
  const reason = whyNotLegal(game, board, word);
  if (reason)
    throw new Fault(
      `plays ${quoted(word)}, which ${reason}. Change it, or leave out ${modeOption(game.mode)}.`,
    );
  return id;
}

function remember(turn: Turn, word: Turn['word']): void {
  const { position } = turn;
  turn.word = word;
  if (typeof word !== 'number' || position.candidates.length === 1) return;
  const next: Turn['next'] = new Map();
  positionsAfter(position, position.game.lexicon.words[word]).forEach((after, pattern) => {
    const nextTurn = { position: after };
    next.set(pattern, nextTurn);
    for (let at = 0; at < after.candidates.length; at++) next.set(after.candidates[at], nextTurn);
  });
  turn.next = next;
}

function turnAfter({ position, next }: Turn, guess: WordId, secret: WordId): Turn {
  const known = next?.get(secret);
  if (known) return known;
  const { lexicon } = position.game;
  const pattern = feedback(lexicon.words[guess], lexicon.words[secret], lexicon);
  const after = next?.get(pattern) ?? {
    position: advance(position, { guess: lexicon.words[guess], pattern }),
  };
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
    const { game, start, player } = await this.loadDay(date);
    const word = await player.choose(new Array(game.boards).fill(start.position));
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
    let open = puzzle.secrets.map((secret) => ({ secret, turn: day.start }));
    for (let row = 0; open.length > 0 && row < this.trial.rows; row++) {
      const { secret, turn } = open[0];
      const { position } = turn;
      const word =
        turn.word ??
        (await this.askPlayer(
          day,
          puzzle,
          open.map((board) => board.turn),
        ));
      if (word === undefined) return;
      if (word === ANY_CANDIDATE) {
        day.randomGames ??= new RandomGames(day.game.lexicon);
        if (day.randomGames.finish(position, secret, random, onGuess)) return;
      }
      const guess = word === ANY_CANDIDATE ? random.pick(position.candidates) : word;
      onGuess(guess, row, position.candidates.length);
      open = open.filter((board) => board.secret !== guess);
      for (const board of open) board.turn = turnAfter(board.turn, guess, board.secret);
    }
  }

  private async askPlayer({ player }: Day, puzzle: Puzzle, turns: Turn[]): Promise<Turn['word']> {
    const { entrant } = this.trial;
    const open = turns.map(({ position }) => position);
    const { game, board } = open[0];
    try {
      const fixed = fixedWord(this.openers, game, board);
      // A bot is asked even where the word is fixed, so that it sees each game from its empty board on.
      const own = fixed && entrant.kind !== 'bot' ? undefined : await player.choose(open, puzzle.date);
      const choice = fixed ?? own;
      const word = typeof choice === 'string' ? legalWord(choice, open[0]) : choice;
      // A bot may have a memory or chance, and several boards seldom come again together.
      if (entrant.kind !== 'bot' && game.boards === 1) remember(turns[0], word);
      return word;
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
    this.day = { game, start: { position: positionAfter(game, []) }, player };
    return this.day;
  }
}

/** A past answer that the list lacks moves the ids of the later days. */
const sameWord = (id: WordId, from: Game, to: Game): WordId =>
  from.lexicon.words === to.lexicon.words ? id : (wordId(to.lexicon, from.lexicon.words[id]) ?? 0);
