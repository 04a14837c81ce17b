import type { WrittenGame } from '../../../game/played-game.js';
import { printAside } from '../../output/streams.js';
import { commandHelp, converse, type PromptCommands } from '../../prompt.js';
import { helpCommands } from './hints.js';
import { adviceAfter, type SolveFlags, type SolveRequest } from './request.js';
import { Session } from './session.js';
import { check, explainWord, hint, list, review, share } from './side-commands.js';

const MOVES = {
  'raise bygbb': 'add a row: your word and its tiles (b, y, g)',
  bygbb: 'add a row for the suggested word',
};

const COMMANDS: PromptCommands<Session> = {
  undo: { help: 'take back the last row', obey: (session) => session.undo() },
  fix: {
    takes: '2 bygbb',
    help: 'correct the tiles or the word of a row',
    obey: (session, ...words) => session.fix(words),
  },
  explain: {
    takes: '[word]',
    help: 'show how a word splits the possible answers',
    obey: explainWord,
  },
  hard: {
    takes: '[on|off|ultra]',
    help: 'switch hard mode',
    obey: (session, setting) => session.setHard(setting?.toLowerCase()),
  },
  list: { help: 'name the possible answers, and other words that fit', obey: list },
  ...helpCommands(hint, check),
  show: { help: 'show the ranking and the picks', obey: (session) => session.show() },
  skip: {
    takes: '[word]',
    help: 'the game refused the suggested word, or the one named',
    obey: (session, word) => session.skip(word),
  },
  review: { takes: '[word]', help: 'judge the finished game; if you lost, add the answer', obey: review },
  share: { takes: '[word]', help: 'print its grid for a chat', obey: share },
  forget: { help: 'keep this game out of your journal', obey: (session) => session.journal.forget() },
  new: { help: 'start another game', obey: (session) => session.restart() },
};

export const HELP = [
  ...commandHelp(MOVES, COMMANDS),
  'You can also paste a shared game, and then type its words.',
  'With several boards, give a pattern for each: raise bygbb/bbbbb',
];

/** `flags` are the layer that each game of the session is chosen from again. */
export async function playInteractively(
  request: SolveRequest,
  played: WrittenGame,
  flags: SolveFlags,
): Promise<void> {
  const session = new Session(request, played, await adviceAfter(request, played.rows), flags);
  await session.start();
  const shortcut = request.spoilers ? 'only the tiles for the word in []' : 'hint when you are stuck';
  const moves = request.secret ? 'Type a word.' : `Type a word and its tiles (raise bygbb), or ${shortcut}.`;
  if (!request.quiet) printAside([moves, 'Type help for more.']);
  try {
    await converse(session, COMMANDS, HELP);
  } finally {
    session.journal.leave();
  }
}
