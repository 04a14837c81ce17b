import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { subcommandPlace } from './arguments.js';
import { SUBCOMMANDS } from './codenames/index.js';
import { playCommand } from './codenames/play.js';
import { Program, runProgram } from './program.js';

async function main(args: string[]): Promise<unknown> {
  if (args[0] === 'help') return main([...args.slice(1), '--help']);
  const play = new Program('codenames', playCommand);
  const place = subcommandPlace(play, args);
  const name = args[place];
  if (name === undefined) return play.parseAsync(args, { from: 'user' });
  if (!Object.hasOwn(SUBCOMMANDS, name)) {
    // It may be the value of a mistyped flag, which is the one to name.
    if (play.parseOptions(args).unknown.length > 0) return play.parseAsync(args, { from: 'user' });
    const known = Object.keys(SUBCOMMANDS).join(', ');
    throw new InputError(
      `${quoted(name)} is not a command. Start with one of ${known}, or with none to play.`,
    );
  }
  const { command } = await SUBCOMMANDS[name]();
  return new Program(`codenames ${name}`, command).parseAsync(args.toSpliced(place, 1), { from: 'user' });
}

runProgram(main);
