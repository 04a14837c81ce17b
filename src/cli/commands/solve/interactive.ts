import type { WrittenRow } from '../../../game/parse-board.js';
import { looksLikePattern } from '../../../game/tile-symbols.js';
import { InputError } from '../../../support/errors.js';
import { forgetInterruption } from '../../interrupt.js';
import { printAside, printError } from '../../output/streams.js';
import { openPrompt } from '../../prompt.js';
import type { SolveFlags } from './flags.js';
import { adviceAfter, type SolveRequest } from './game.js';
import { JournalKeeper } from './journal.js';
import { Session } from './session.js';

const HELP = [
  'raise bygbb     add a row: the word you played and its tiles (b, y, g)',
  'bygbb           add a row for the suggested word',
  'undo            take back the last row',
  'fix 2 bygbb     correct the tiles or the word of a row, and keep the later ones',
  'explain [word]  show how the suggested word, or the one named, splits the words',
  'hard [on|off]   switch hard mode',
  'list            name every word that could be the answer',
  'hint            give away a little more: the count, a letter, the word',
  'show            show the ranking and the picks',
  'skip [word]     the game refused the suggested word, or the one named',
  'review [word]   judge the finished game; name the answer if you lost',
  'share [word]    print its grid for a chat',
  'forget          keep this game out of your journal',
  'new             start another game',
  'quit            leave; so does Ctrl-D',
  'With several boards, give a pattern for each: raise bygbb/bbbbb',
];

const COMMANDS: Record<string, (session: Session, ...words: string[]) => void | Promise<void>> = {
  undo: (session) => session.undo(),
  fix: (session, ...words) => session.fix(words),
  explain: (session, word) => session.explain(word),
  hard: (session, setting) => session.setHard(setting?.toLowerCase()),
  share: (session, word) => session.share(word),
  list: (session) => session.list(),
  hint: (session) => session.hint(),
  show: (session) => session.show(),
  skip: (session, word) => session.skip(word),
  review: (session, word) => session.review(word),
  forget: (session) => session.journal.forget(),
  new: (session) => session.restart(),
  help: () => printAside(HELP),
  '?': () => printAside(HELP),
};

async function obey(session: Session, line: string): Promise<void> {
  const [first, ...words] = line.split(/\s+/);
  const name = first.toLowerCase();
  const [argument] = words;
  // "hint bygb" is a row of a four-letter game, but "review buggy" is a command.
  const isRow =
    argument !== undefined &&
    looksLikePattern(argument) &&
    (argument.includes('/') || [...argument].length === name.length);
  try {
    await (Object.hasOwn(COMMANDS, name) && !isRow
      ? COMMANDS[name](session, ...words)
      : session.addRows(line));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(error.message);
  }
}

export async function playInteractively(
  request: SolveRequest,
  rows: readonly WrittenRow[],
  flags: SolveFlags,
): Promise<void> {
  const session = new Session(
    request,
    rows,
    await adviceAfter(request, rows),
    flags,
    new JournalKeeper(flags),
  );
  await session.start();
  const shortcut = flags.spoilers ? 'only the tiles for the word in []' : 'hint when you are stuck';
  if (!flags.quiet)
    printAside([`Type a word and its tiles (raise bygbb), or ${shortcut}.`, 'Type help for more.']);
  const prompt = openPrompt();
  try {
    for (;;) {
      const line = await prompt.ask(session.label);
      if (line === undefined || /^(?:quit|exit|q)$/i.test(line)) return;
      await obey(session, line);
      forgetInterruption();
    }
  } finally {
    prompt.close();
    session.journal.leave();
  }
}
