import { mkdirSync, writeFileSync } from 'node:fs';
import { wholeProgram } from '../../src/cli/commands/index.js';
import { manPage } from './man-page.js';

/** Writes the man page, from the definitions that the commands run by. */
export async function buildManuals(): Promise<void> {
  mkdirSync('dist/man', { recursive: true });
  writeFileSync('dist/man/wordle-solver.1', manPage(await wholeProgram()));
}
