import { causeOf, errorCode } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import { ExitCode } from '../exit-code.js';

let isWatched = false;

function watchStreams(): void {
  if (isWatched) return;
  isWatched = true;
  // With nowhere to send notes, the results are still worth writing.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    // A reader such as `head` has all it wants.
    if (errorCode(error) === 'EPIPE') process.exit(ExitCode.done);
    printError(`Cannot write the output: ${causeOf(error)}.`);
    process.exit(ExitCode.failed);
  });
}

export const asText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

/** Writes results to standard output, as they are. */
export function write(text: string): void {
  watchStreams();
  process.stdout.write(text);
}

/** Writes lines of results to standard output. */
export function print(lines: readonly string[]): void {
  write(asText(lines));
}

/** Breaks plain text at spaces. Later lines start with `indent`. */
export function wrap(text: string, width: number, indent = ''): string[] {
  const [first, ...words] = text.split(' ');
  const lines = [first];
  for (const word of words) {
    const joined = `${lines.at(-1)} ${word}`;
    if (joined.length <= width) lines[lines.length - 1] = joined;
    else lines.push(indent + word);
  }
  return lines;
}

/** Columns to lay text out in: the terminal's, but never more than is easy to read. */
export const textWidth = (): number => Math.min(process.stdout.columns || 80, 100);

/** Writes plain lines to standard error, with control characters spelled out. */
export function printAside(lines: readonly string[]): void {
  if (lines.length === 0) return;
  watchStreams();
  const width = process.stderr.columns;
  const safe = lines.map(printable);
  process.stderr.write(asText(width ? safe.flatMap((line) => wrap(line, width, '  ')) : safe));
}

export const printNotes = (notes: readonly string[]): void =>
  printAside(notes.map((note) => `Note: ${note}`));

export const printError = (message: string): void => printAside(`Error: ${message}`.split('\n'));
