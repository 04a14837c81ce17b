import { mkdirSync, writeFileSync } from 'node:fs';
import { wholeProgram as codenames } from '../../src/cli/codenames/index.js';
import { wholeProgram as solver } from '../../src/cli/commands/index.js';
import { HELP } from '../../src/cli/commands/solve/interactive.js';
import { manPage } from './man-page.js';

/** Writes the man pages, from the definitions that the commands run by. */
export async function buildManuals(): Promise<void> {
  mkdirSync('dist/man', { recursive: true });
  writeFileSync('dist/man/wordle-solver.1', manPage(await solver(), HELP));
  writeFileSync('dist/man/codenames.1', manPage(await codenames()));
}
