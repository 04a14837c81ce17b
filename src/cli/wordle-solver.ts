import { looseRowsAsBoards, subcommandPlace } from './arguments.js';
import { SUBCOMMANDS } from './commands/index.js';
import { defineSolve } from './commands/solve/command.js';
import { createProgram, runProgram } from './program.js';

async function runSubcommand(name: string, args: string[]): Promise<void> {
  const command = createProgram(`wordle-solver ${name}`);
  (await SUBCOMMANDS[name].load()).define(command);
  await command.parseAsync(args, { from: 'user' });
}

async function main(args: string[]): Promise<unknown> {
  if (args[0] === 'help') return main([...args.slice(1), '--help']);
  const solve = defineSolve(createProgram('wordle-solver'));
  const place = subcommandPlace(solve, args);
  if (Object.hasOwn(SUBCOMMANDS, args[place])) return runSubcommand(args[place], args.toSpliced(place, 1));
  return solve.parseAsync(looseRowsAsBoards(solve, args), { from: 'user' });
}

runProgram(main);
