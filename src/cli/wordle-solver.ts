import { looksLikePattern } from '../game/tile-symbols.js';
import { InputError } from '../support/errors.js';
import { looseRowsAsBoards, subcommandPlace } from './arguments.js';
import { SUBCOMMANDS } from './commands/index.js';
import { defineSolve } from './commands/solve/command.js';
import { createProgram, runProgram } from './program.js';

async function runSubcommand(name: string, args: string[]): Promise<void> {
  const command = createProgram(`wordle-solver ${name}`);
  (await SUBCOMMANDS[name].load()).define(command);
  await command.parseAsync(args, { from: 'user' });
}

/** Otherwise "simulat" would be told that it is a row without its tiles. */
function refuseMistypedCommand(word = '', next = ''): void {
  const meant = Object.keys(SUBCOMMANDS).find((name) => word.toLowerCase().startsWith(name.slice(0, 4)));
  if (meant && /^[a-z]+$/i.test(word) && !looksLikePattern(next.replace(/^--[a-z].*/, ''))) {
    throw new InputError(`There is no command "${word}". Did you mean ${meant}?`);
  }
}

async function main(args: string[]): Promise<unknown> {
  if (args[0] === 'help') return main([...args.slice(1), '--help']);
  const solve = defineSolve(createProgram('wordle-solver'));
  const place = subcommandPlace(solve, args);
  if (Object.hasOwn(SUBCOMMANDS, args[place])) return runSubcommand(args[place], args.toSpliced(place, 1));
  refuseMistypedCommand(args[place], args[place + 1]);
  return solve.parseAsync(looseRowsAsBoards(solve, args), { from: 'user' });
}

runProgram(main);
