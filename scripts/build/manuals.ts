import { mkdirSync, writeFileSync } from 'node:fs';
import { SUBCOMMANDS } from '../../src/cli/commands/index.js';
import { defineSolve } from '../../src/cli/commands/solve/command.js';
import { createProgram } from '../../src/cli/program.js';
import { COMPLETIONS } from './completions.js';
import { manPage } from './man-page.js';

/** Writes the man page and the shells' completions, from the definitions that the commands run by. */
export async function buildManuals(): Promise<void> {
  const program = defineSolve(createProgram('wordle-solver'));
  for (const [name, { summary, load }] of Object.entries(SUBCOMMANDS)) {
    const command = createProgram(name).summary(summary);
    (await load()).define(command);
    program.addCommand(command);
  }
  for (const folder of ['man', 'completions']) mkdirSync(`dist/${folder}`, { recursive: true });
  for (const [shell, scriptOf] of Object.entries(COMPLETIONS))
    writeFileSync(`dist/completions/wordle-solver.${shell}`, scriptOf(program));
  writeFileSync('dist/man/wordle-solver.1', manPage(program));
}
