import { ask, type Reply } from '../../../advice/ask.js';
import { gameShape, isDaily } from '../../../game/game.js';
import { type Position, positionAfter } from '../../../solver/position.js';
import { InputError } from '../../../support/errors.js';
import { boardText } from '../../board-flags.js';
import { defineCommand } from '../../definition.js';
import { ExitCode } from '../../exit-code.js';
import { resolveChoices } from '../../game-request.js';
import { colour } from '../../output/colour.js';
import { paragraph } from '../../output/layout.js';
import { chosenFormat, type OutputFlags, present } from '../../output/present.js';
import { print, terminalOn } from '../../output/streams.js';
import { isFirstToday } from '../../reminder.js';
import { EXAMPLES, MANUAL } from './help.js';
import { finishUp, showAdvice } from './reply.js';
import {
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
async function showAlone(
  reply: Exclude<Reply, { advice: unknown }>,
  position: () => Position,
  flags: OutputFlags,
) {
  const { checkPresentation, hintPresentation } = await import('./hints.js');
  const result = 'hint' in reply ? hintPresentation(reply.hint) : checkPresentation(reply.check, position());
  return present({ ...result, summary: undefined }, flags);
}

export const solveCommand = defineCommand({
  usage: '[options] [word:tiles ...]\n       wordle-solver <command> [options]',
  description: 'Rank the guesses for a Wordle in progress, and pick the best.',
  examples: EXAMPLES,
  usual: ['hard', 'everyday', 'date', 'json'],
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
    const { game, question, run } = request;
    if (question.check === undefined && question.hint === undefined) greet();
    if (request.interactive) return converse();
    const boards = boardsOf(request, rows);
    const reply = await ask(game, boards, question, run);
    if (!('advice' in reply)) return showAlone(reply, () => positionAfter(game, boards[0]), request);
    const { advice } = reply;
    await showAdvice(advice, request);
    finishUp(advice, request);
    if (problemIn(advice)) process.exitCode = ExitCode.noFit;
    // Ending by itself, Node first collects its garbage. Only a terminal on Windows may still have output to write.
    if (process.platform !== 'win32') process.exit();
  },
});
