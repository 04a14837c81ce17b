import { fstatSync } from 'node:fs';
import { writeAll } from '../../support/descriptors.js';
import { errorCode, plainCause } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import { ExitCode } from '../exit-code.js';
import { withFlagNames } from './flag-names.js';

const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 };

/** The call's language, for capitals wherever they are printed. */
export const locale: { language?: string } = {};

/** The stream, if it is a terminal. Others are left untouched: Node's streams take milliseconds to load. */
export function terminalOn<Name extends keyof typeof DESCRIPTORS>(
  name: Name,
): NodeJS.Process[Name] | undefined {
  return fstatSync(DESCRIPTORS[name]).isCharacterDevice() && process[name].isTTY ? process[name] : undefined;
}

function send(name: 'stdout' | 'stderr', text: string | Buffer): void {
  const terminal = terminalOn(name);
  if (terminal) terminal.write(text);
  else writeAll(DESCRIPTORS[name], Buffer.from(text));
}

export const asText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

/** Writes results to standard output, as they are. */
export function write(text: string | Buffer): void {
  try {
    send('stdout', text);
  } catch (error) {
    // A reader such as `head` has all it wants.
    if (errorCode(error) === 'EPIPE' || errorCode(error) === 'ECONNRESET') process.exit(ExitCode.done);
    printError(`Cannot write the output: ${plainCause(error)}.`);
    process.exit(ExitCode.failed);
  }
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

export const screenWidth = (): number => terminalOn('stdout')?.columns || 80;

/** Columns to lay text out in: the terminal's, but never more than is easy to read. */
export const textWidth = (): number => Math.min(screenWidth(), 100);

/** Writes plain lines to standard error, with control characters spelled out. */
export function printAside(lines: readonly string[]): void {
  if (lines.length === 0) return;
  const width = terminalOn('stderr')?.columns;
  const safe = lines.map((line) => printable(withFlagNames(line)));
  try {
    send('stderr', asText(width ? safe.flatMap((line) => wrap(line, width, '  ')) : safe));
  } catch {
    // With nowhere to send notes, the results are still worth writing.
  }
}

export const printNotes = (notes: readonly string[]): void =>
  printAside(notes.map((note) => `Note: ${note}`));

export const printError = (message: string): void => printAside(`Error: ${message}`.split('\n'));
