// Judges a journal's games as `review` does, less the searches that neither skill nor luck needs.

import { Judge } from '../../advice/judge.js';
import { luckScore, meanLuck, meanSkill } from '../../advice/review-scores.js';
import { type Game, newGame } from '../../game/game.js';
import { type WholeGame, wordsPlayed } from '../../game/played-game.js';
import { withHistory } from '../../lexicon/history.js';
import { asListed } from '../../lexicon/lexicon.js';
import { type Mode, modeFields } from '../../rules/mode.js';
import { feedback, isWin } from '../../rules/pattern.js';
import { UNWATCHED } from '../../support/run.js';
import { serveTasks, workerSetup } from '../../support/worker-setup.js';
import { slipIn } from './habits.js';
import type { Judged, Words } from './verdicts.js';

const { lexicon, history, date: today } = workerSetup<Words>();

const newJudge = (game: Game) => new Judge(game, UNWATCHED);

/** A judge remembers its words, so games under the same rules share one. Under a history, each day has its own. */
const judges = new Map<Mode, { day?: string; game: Game; judge: Judge }>();

function judgeFor({ date = today, mode = 'easy' }: WholeGame) {
  const day = history && date;
  const known = judges.get(mode);
  if (known && known.day === day) return { ...known, isShared: true };
  const game = newGame(history ? withHistory(lexicon, history, date) : lexicon, modeFields(mode));
  const made = { day, game, judge: newJudge(game) };
  judges.set(mode, made);
  return { ...made, isShared: false };
}

async function judgeGame(entry: WholeGame): Promise<Judged> {
  const { game, judge, isShared } = judgeFor(entry);
  const [answer, ...guesses] = [entry.answer, ...wordsPlayed(entry)].map((word) => asListed(lexicon, word));
  const board = guesses.map((guess) => ({ guess, pattern: feedback(guess, answer, lexicon) }));
  const before = (row: number) => judge.position(board.slice(0, row), answer);
  const opener = luckScore(before(0), board[0], isWin(board[0].pattern) ? 1 : before(1).candidates.length);
  const rows = [];
  for (let at = 1; at < board.length; at++) {
    const row = await judge.row(board, at, answer);
    // How far a budget goes depends on the searches before it, so an unproven score takes those of `review`.
    const mayDiffer = isShared && !row.proven;
    rows.push(mayDiffer ? await newJudge(game).row(board, at, answer) : row);
  }
  return {
    board,
    skill: meanSkill(rows),
    luck: meanLuck([opener, ...rows]),
    slips: rows.flatMap((row, at) => slipIn(before(at + 1), row) ?? []),
  };
}

serveTasks({ judgeGame });
