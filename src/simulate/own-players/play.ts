import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import type { Branch, StoredTree } from '../../files/trees/stored-tree.js';
import { type Board, formatBoard, MAX_ROWS } from '../../game/board.js';
import { brokenRule } from '../../game/mode.js';
import { feedback } from '../../game/pattern.js';
import { isDigits, isWord, normalizeWord } from '../../game/word.js';
import { type WordId, wordId } from '../../lexicon/lexicon.js';
import type { Game } from '../../solver/game.js';
import { advance, type Position, positionAfter } from '../../solver/position.js';
import { fixedWord } from '../../studies/fixed-words.js';
import { InputError } from '../../support/errors.js';
import { quoted, quotedPath } from '../../support/text.js';
import { addCandidates, emptyLog, type Job, type Simulation } from '../games.js';
import { type Replay, rulesOn } from '../replay.js';
import type { RunOptions } from '../simulate.js';
import { BotProcess } from './bot.js';
import { Fault, type Guest, type GuestPlayer } from './own-player.js';

function treePlayer({ root, remedy }: StoredTree, rows: number): GuestPlayer {
  let last: Branch | undefined;
  return {
    choose(board) {
      last = board.reduce<Branch | undefined>((branch, { pattern }) => branch?.next.get(pattern), root);
      // Past the last row the game is lost anyway, and a tree need not play on.
      if (last || board.length >= rows) return last?.guess;
      throw new Fault(`has no branch for these tiles. ${remedy}`);
    },
    evidence: () => (last?.line ? [`The word is on line ${last.line}.`] : []),
  };
}

/** The word as the list spells it. */
function legalWord(text: string, { lexicon, mode }: Game, board: Board): string {
  const word = normalizeWord(text, lexicon);
  const id = wordId(lexicon, word);
  if (id === undefined) {
    throw new Fault(
      isWord(word) || isDigits(word)
        ? `plays ${quoted(text)}, which is not an accepted guess. Change the word, or give its list with \`guesses\`.`
        : `writes ${quoted(text)}, which is not a word. Write the word alone, and all else to standard error.`,
    );
  }
  const violation = brokenRule(mode, board, word, lexicon);
  if (!violation) return lexicon.words[id];
  throw new Fault(
    `plays ${quoted(word)}, which breaks hard mode: that word ${violation}. Change it, or leave out \`hard\`.`,
  );
}

/** Plays whole games one after another, since a bot may have a memory or chance, and stops at the first fault. */
export async function simulateGuest(
  job: Job,
  guest: Guest,
  replay: Replay | undefined,
  { signal, onProgress }: RunOptions,
): Promise<Simulation> {
  const { lexicon, maxGuesses } = job.game;
  const isBot = guest.kind === 'bot';
  const [openers, repeat, rows] = isBot ? [job.openers, job.repeat, maxGuesses] : [[], 1, MAX_ROWS];
  const player: GuestPlayer = isBot ? new BotProcess(guest, signal) : treePlayer(guest, maxGuesses);
  const log = emptyLog();
  const firstWords = new Set<string>();

  async function playGame(start: Position, answer: string, date?: string): Promise<Board> {
    let position = start;
    try {
      for (let board = start.board; board.length < rows && board.at(-1)?.guess !== answer; ) {
        // A bot is asked even where the word is fixed, so that it sees each game from its empty board on.
        const own = await player.choose(board, date);
        if (own === undefined) break;
        const guess = fixedWord(openers, start.game, board) ?? legalWord(own, start.game, board);
        addCandidates(log, board.length, position.candidates.length);
        position = advance(position, { guess, pattern: feedback(guess, answer, lexicon) });
        board = position.board;
      }
      return position.board;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const which = `the answer "${answer}"${date ? ` of ${date}` : ''}`;
      const place = position.board.length > 0 ? `after ${formatBoard(position.board)}` : 'on the empty board';
      const sentence = `The ${guest.kind} ${quotedPath(guest.source)} fails on ${which}, ${place}: it ${error.message}`;
      throw new InputError([sentence, ...(player.evidence?.() ?? [])].join('\n'));
    }
  }

  try {
    const usualStart = positionAfter(job.game, []);
    for (const [at, secret] of job.secrets.entries()) {
      const date = replay?.days[at].date;
      const start = replay && date ? positionAfter(rulesOn(replay, date), []) : usualStart;
      const guesses: WordId[] = [];
      for (let again = 0; again < repeat; again++) {
        const board = await playGame(start, lexicon.words[secret], date);
        firstWords.add(board[0].guess);
        guesses.push(...board.map(({ guess }) => wordId(lexicon, guess) ?? 0));
      }
      log.played.push({ secret, date, guesses: Uint32Array.from(guesses), rows });
      onProgress?.(at + 1);
      // Lets a Ctrl-C be heard.
      await nextTurnOfLoop();
      signal?.throwIfAborted();
    }
  } finally {
    await player.close?.(log.played.length === job.secrets.length);
  }
  const opener = openers.join(',') || (firstWords.size === 1 ? [...firstWords][0] : undefined);
  return { name: job.strategy, source: guest.source, opener, hasChance: repeat > 1, repeat, ...log };
}
