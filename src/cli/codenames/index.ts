import type { Definition } from '../definition.js';
import { Program } from '../program.js';
import { playCommand } from './play.js';

export const SUBCOMMANDS: Record<string, () => Promise<{ command: Definition }>> = {
  clue: () => import('./clue.js'),
  guess: () => import('./guess.js'),
  check: () => import('./check.js'),
  bench: () => import('./bench.js'),
};

/** All commands as one tree, for the man page. A call loads only its own. */
export async function wholeProgram(): Promise<Program> {
  const program = new Program('codenames', playCommand);
  for (const [name, load] of Object.entries(SUBCOMMANDS))
    program.addCommand(new Program(name, (await load()).command));
  return program.summary('play Codenames solo, or get clues for a real table');
}
