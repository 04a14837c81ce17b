import { isTilesOf, looksLikePattern } from '../notation/tile-symbols.js';
import { InputError } from '../support/errors.js';
import { looseAfter, looseRowsAsBoards, subcommandPlace } from './arguments.js';
import { MAIN_COMMAND, SUBCOMMANDS } from './commands/index.js';
import { Program, runProgram } from './program.js';

async function runSubcommand(name: string, args: string[]): Promise<void> {
  const { command } = await SUBCOMMANDS[name].load();
  await new Program(`wordle-solver ${name}`, command).parseAsync(args, { from: 'user' });
}

/** Arguments of a command's own that could pass for tiles: blanks to fill, and words of digits. */
const OWN_ARGUMENTS: Record<string, RegExp> = { find: /[_.]/, review: /^\d+$/, tree: /^\d+$/ };

/** Many names are words too, so "sheet bybbb" is a row. */
const isCommand = (word: string, next: string): boolean =>
  Object.hasOwn(SUBCOMMANDS, word) && (!isTilesOf(word, next) || OWN_ARGUMENTS[word]?.test(next));

/** Otherwise "simulat" would be told that it is a row without its tiles. */
function refuseMistypedCommand(word: string, next: string, later: string[]): void {
  const meant = Object.keys(SUBCOMMANDS).find((name) => word.toLowerCase().startsWith(name.slice(0, 4)));
  if (!meant || !/^[a-z]+$/i.test(word)) return;
  if (looksLikePattern(next) || later.some((text) => isTilesOf(word, text))) return;
  throw new InputError(
    `There is no command "${word}". Did you mean ${meant}? If it is a word that you played, add its tiles.`,
  );
}

async function main(args: string[]): Promise<unknown> {
  if (args[0] === 'help') return main([...args.slice(1), '--help']);
  const solve = new Program('wordle-solver', MAIN_COMMAND);
  const place = subcommandPlace(solve, args);
  const [word = '', next] = [args[place], looseAfter(solve, args, place)];
  if (isCommand(word, next)) return runSubcommand(word, args.toSpliced(place, 1));
  refuseMistypedCommand(word, next, args.slice(place + 1));
  return solve.parseAsync(looseRowsAsBoards(solve, args), { from: 'user' });
}

runProgram(main);
