import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { subcommandPlace } from './arguments.js';
import { definePlay } from './codenames/play.js';
import type { CommandModule } from './commands/index.js';
import { createProgram, runProgram } from './program.js';

const SUBCOMMANDS: Record<string, () => Promise<CommandModule>> = {
  clue: () => import('./codenames/clue.js'),
  guess: () => import('./codenames/guess.js'),
  check: () => import('./codenames/check.js'),
  bench: () => import('./codenames/bench.js'),
};

async function main(args: string[]): Promise<unknown> {
  if (args[0] === 'help') return main([...args.slice(1), '--help']);
  const play = definePlay(createProgram('codenames'));
  const place = subcommandPlace(play, args);
  const name = args[place];
  if (name === undefined) return play.parseAsync(args, { from: 'user' });
  if (!Object.hasOwn(SUBCOMMANDS, name)) {
    const known = Object.keys(SUBCOMMANDS).join(', ');
    throw new InputError(
      `${quoted(name)} is not a command. Start with one of ${known}, or with none to play.`,
    );
  }
  const command = createProgram(`codenames ${name}`);
  (await SUBCOMMANDS[name]()).define(command);
  return command.parseAsync(args.toSpliced(place, 1), { from: 'user' });
}

runProgram(main);
