import type { Command } from 'commander';
import { letterCount, parseWord } from '../../../game/word.js';
import { InputError } from '../../../support/errors.js';
import { wholeNumber } from '../../flag-values.js';
import { forgetInterruption } from '../../interrupt.js';
import { printAside, printError, printNotes } from '../../output/streams.js';
import { openPrompt } from '../../prompt.js';
import { addSettingsOptions, withSettings } from '../../settings.js';
import { addWordleOptions, loadRules, memoOption } from '../../wordle-options.js';
import { type PlayFlags, Practice } from './practice.js';

const HELP = [
  'crane     play a word',
  'hint      give away a little more: the count, a letter, the word to play',
  'give up   see the word, and the review',
  'new       start another game',
  'quit      leave; so does Ctrl-D',
  'Where a command is a word of the game too, put / before it: /hint',
];

const MANUAL = `
The word is drawn by the prior, from what was known before the puzzle's day.
Practice games stay out of the journal.

In a game:
${HELP.map((line) => `  ${line}`).join('\n')}

Examples:
  $ wordle-solver play
  $ wordle-solver play --hard --seed 7
  $ printf 'crane\\nmoist\\ninput\\n' | wordle-solver play --secret input --json`;

const COMMANDS: Record<string, (practice: Practice) => void | Promise<void>> = {
  hint: (practice) => practice.hint(),
  'give up': (practice) => practice.giveUp(),
  giveup: (practice) => practice.giveUp(),
  new: (practice) => practice.next(),
  help: () => printAside(HELP),
  '?': () => printAside(HELP),
};

/** False once the player has left. */
async function obey(practice: Practice, line: string): Promise<boolean> {
  const name = practice.takes(line) ? '' : line.toLowerCase().replace(/^\//, '').replace(/\s+/g, ' ');
  if (/^(?:quit|exit|q)$/.test(name)) return false;
  try {
    if (Object.hasOwn(COMMANDS, name)) await COMMANDS[name](practice);
    else if (line !== '') await practice.guess(line);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printError(error.message);
  }
  forgetInterruption();
  return true;
}

async function run(given: PlayFlags): Promise<void> {
  const length =
    given.secret === undefined
      ? undefined
      : letterCount(parseWord(given.secret, '--secret', given.length, given));
  const flags = withSettings(given, { length });
  const game = await loadRules(flags, length);
  const practice = new Practice(game, flags);
  if (!flags.quiet) printNotes(game.lexicon.notes);
  practice.start();
  const prompt = openPrompt();
  try {
    for (;;) {
      const line = await prompt.ask(practice.label);
      if (line === undefined || !(await obey(practice, line))) return;
    }
  } finally {
    prompt.close();
  }
}

export function define(command: Command): void {
  command
    .description('Practise against a hidden word, with hints and a review at the end.')
    .optionsGroup('Practice:')
    .option('--seed <n>', 'repeat a game; each next game adds 1', wholeNumber(0, 2 ** 32 - 1))
    .option('--secret <word>', "the first game's word")
    .option('--exact', 'search until hints and costs are proven')
    .addOption(memoOption());
  addSettingsOptions(addWordleOptions(command)).addHelpText('after', MANUAL).action(run);
}
