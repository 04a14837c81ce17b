import { askHint } from '../../../advice/hints.js';
import type { WrittenRow } from '../../../game/parse-board.js';
import { typedWord } from '../../../lexicon/lexicon.js';
import { gameShape, isDaily } from '../../../solver/game.js';
import { positionAfter } from '../../../solver/position.js';
import { InputError } from '../../../support/errors.js';
import { boardText } from '../../board-flags.js';
import { defineCommand } from '../../definition.js';
import { ExitCode } from '../../exit-code.js';
import { resolveChoices } from '../../game-request.js';
import { colour } from '../../output/colour.js';
import { paragraph } from '../../output/layout.js';
import { chosenFormat, type Presentation, present } from '../../output/present.js';
import { print, terminalOn } from '../../output/streams.js';
import { isFirstToday } from '../../reminder.js';
import { INTRODUCTION, MANUAL } from './manual.js';
import { finishUp, showAdvice } from './reply.js';
import {
  adviceAfter,
  boardsOf,
  readRows,
  SOLVE_GROUPS,
  type SolveFlags,
  type SolveRequest,
  shapeOfRows,
  solveRequest,
} from './request.js';
import { problemIn } from './sentences.js';

/** It comes before the advice, so that on a full screen it is the line that scrolls away. */
function mentionUpdate(request: SolveRequest, flags: SolveFlags): void {
  const { game, quiet } = request;
  const hasOldWords = isDaily(gameShape(game)) && !game.lexicon.isCustom;
  if (!hasOldWords || quiet || request.print || chosenFormat(request) !== 'table' || !terminalOn('stdout'))
    return;
  if (resolveChoices(flags).list || !isFirstToday('old-lists', request.run)) return;
  print(
    paragraph(`These lists date from 2022. "wordle-solver update" fetches today's.`).map((line) =>
      colour.dim(line),
    ),
  );
}

/** With no notes, which might name other words. */
async function helpAlone(request: SolveRequest, rows: readonly WrittenRow[]): Promise<Presentation> {
  const { checkPresentation, hintPresentation } = await import('./hints.js');
  const { game, run, question, check, hint = 1 } = request;
  const boards = boardsOf(request, rows);
  if (check === undefined) return hintPresentation(await askHint(game, boards, hint, run, question.opener));
  return checkPresentation(positionAfter(game, boards[0]), typedWord(game.lexicon, check, '--check'), run);
}

export const solveCommand = defineCommand({
  usage: '[options] [word:pattern ...]\n       wordle-solver <command> [options]',
  description: INTRODUCTION,
  manual: MANUAL,
  groups: SOLVE_GROUPS,

  async request(given) {
    const flags = { ...given, interactive: given.interactive || !given.spoilers };
    if (flags.interactive && flags.board?.includes('-'))
      throw new InputError('--interactive reads standard input itself. Leave out "--board -".');
    const played = readRows(await boardText(flags), flags);
    const request = await solveRequest(flags, shapeOfRows(played.rows, flags), { header: played });
    const converse = async () => (await import('./interactive.js')).playInteractively(request, played, flags);
    const greet = () => mentionUpdate(request, flags);
    return { ...request, greet, rows: played.rows, converse, usesDate: flags.interactive };
  },

  idle({ print, rankBy, interactive, rows, secret }) {
    const ranksNothing = print === 'count' || print === 'candidates';
    const printsRanked = (print === 'guess' || print === 'answer') && rankBy !== 'guesses';
    return [
      { flags: ['journal'], when: !interactive, because: 'only --interactive saves a game' },
      { flags: ['journal'], when: secret, because: 'a game with --secret is never saved' },
      { flags: ['rankBy'], when: ranksNothing, because: `--print ${print} ranks nothing` },
      {
        flags: ['exact', 'memo'],
        when: ranksNothing || printsRanked,
        because: `--print ${print} needs no search`,
      },
      { flags: ['opener'], when: print && !interactive, because: '--print holds' },
      { flags: ['opener'], when: rows.length > 0 && !interactive, because: 'it is for an empty board' },
    ];
  },

  async run({ converse, rows, greet, ...request }) {
    if (request.check !== undefined || request.hint !== undefined)
      return present({ ...(await helpAlone(request, rows)), summary: undefined }, request);
    greet();
    if (request.interactive) return converse();
    const advice = await adviceAfter(request, rows);
    await showAdvice(advice, request);
    finishUp(advice, request);
    if (problemIn(advice)) process.exitCode = ExitCode.noFit;
    // Ending by itself, Node first collects its garbage. Only a terminal on Windows may still have output to write.
    if (process.platform !== 'win32') process.exit();
  },
});
