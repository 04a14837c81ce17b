import { fstatSync } from 'node:fs';
import { writeAll } from '../../support/descriptors.js';
import { errorCode, plainCause } from '../../support/errors.js';
import { stringWidth, wrapAnsi } from '../../support/on-first-use.cjs';
import { printable } from '../../support/text.js';
import { ExitCode } from '../exit-code.js';
import { discreet } from './discretion.js';
import { withFlagNames } from './flag-names.js';

const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 };

/** What the call asks of tiles, wherever they are printed. Its language sets their capitals. */
export const looks: { language?: string; highContrast?: boolean } = {};

const isDevice: Partial<Record<keyof typeof DESCRIPTORS, boolean>> = {};

/** The stream, if it is a terminal. Others are left untouched: Node's streams take milliseconds to load. */
export function terminalOn<Name extends keyof typeof DESCRIPTORS>(
  name: Name,
): NodeJS.Process[Name] | undefined {
  isDevice[name] ??= fstatSync(DESCRIPTORS[name]).isCharacterDevice();
  return isDevice[name] && process[name].isTTY ? process[name] : undefined;
}

function send(name: 'stdout' | 'stderr', text: string | Buffer): void {
  const terminal = terminalOn(name);
  if (terminal) terminal.write(text);
  else writeAll(DESCRIPTORS[name], Buffer.from(text));
}

export const asText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

/** A reader such as `head` has all it wants. */
const hasReaderLeft = (error: unknown): boolean =>
  errorCode(error) === 'EPIPE' || errorCode(error) === 'ECONNRESET';

/** Writes results to standard output, as they are. */
export function write(text: string | Buffer): void {
  try {
    send('stdout', text);
  } catch (error) {
    if (hasReaderLeft(error)) process.exit(ExitCode.done);
    printError(`Cannot write the output: ${plainCause(error)}.`);
    process.exit(ExitCode.failed);
  }
}

/** Writes lines of results to standard output. */
export function print(lines: readonly string[]): void {
  write(asText(lines));
}

/** Breaks text at spaces, by the columns that it takes. Later lines start with `indent`. */
export function wrap(text: string, width: number, indent = ''): string[] {
  const [margin] = /^ */.exec(text) ?? [''];
  const lines = wrapAnsi()(text, Math.max(width - Math.max(indent.length, margin.length), 1)).split('\n');
  return lines.map((line, at) => (at === 0 ? margin : indent) + line);
}

/** The least room beside a term in which its meaning is still easy to read. */
const NARROWEST_MEANING = 18;

/** A line of help: a term, a gap and its meaning. That keeps its column, or else goes below. */
function wrapEntry(term: string, meaning: string, width: number): string[] {
  const isBeside = width - term.length >= NARROWEST_MEANING;
  const indent = ' '.repeat(isBeside ? term.length : term.search(/\S/) + 4);
  const [first, ...rest] = wrap(indent + meaning, width, indent);
  return isBeside ? [term + first.trimStart(), ...rest] : [term.trimEnd(), first, ...rest];
}

/** A line that is too long for the terminal breaks between words, and not where the terminal would break it. */
export function fitted(line: string, stream: 'stdout' | 'stderr'): string[] {
  const width = terminalOn(stream)?.columns;
  if (!width || line.length <= width || stringWidth()(line) <= width) return [line];
  const [, term, meaning] = /^( *[!-~][ -~]{0,30}? {2,})(\S+(?: \S+)*)$/.exec(line) ?? [];
  return term ? wrapEntry(term, meaning, width) : wrap(line, width, '  ');
}

export const screenWidth = (): number => terminalOn('stdout')?.columns || 80;

/** Columns to lay text out in: the terminal's, but never more than is easy to read. */
export const textWidth = (): number => Math.min(screenWidth(), 100);

/** Writes plain lines to standard error, with control characters spelled out. */
function printPlain(lines: readonly string[]): void {
  if (lines.length === 0) return;
  const safe = lines.map((line) => printable(withFlagNames(line)));
  try {
    send('stderr', asText(safe.flatMap((line) => fitted(line, 'stderr'))));
  } catch (error) {
    // With nowhere to send notes, the results are still worth writing, unless they go to the same reader.
    if (hasReaderLeft(error) && fstatSync(1).ino === fstatSync(2).ino) process.exit(ExitCode.done);
  }
}

export const printAside = (lines: readonly string[]): void => printPlain(lines.map(discreet));

export const printNotes = (notes: readonly string[]): void =>
  printAside(notes.map((note) => `Note: ${note}`));

/** An error quotes what the user must mend, so nothing in it is masked. */
export const printError = (message: string): void => printPlain(`Error: ${message}`.split('\n'));
