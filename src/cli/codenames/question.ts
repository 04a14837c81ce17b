// What `clue`, `guess` and `check` have in common: one question from the flags, or many with --batch.
import type { Command, Option } from 'commander';
import { MAX_WORD_LENGTH, parseBoardWords, tidied } from '../../codenames/card.js';
import { causeOf, InputError } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { ExitCode } from '../exit-code.js';
import { addOutputOptions, type OutputFlags, type Presentation, present, toJson } from '../output/present.js';
import { printError, write } from '../output/streams.js';

export interface Answer extends Presentation {
  json(): object;
  /** False gives exit code 1. */
  fits: boolean;
}

export interface BoardFlags {
  board?: string[];
  clue?: string;
}

export function boardAndClue(flags: BoardFlags): { board: string[]; clue: string } {
  const { board } = parseBoardWords({ board: flags.board ?? [] });
  const clue = tidied(flags.clue ?? '');
  if (board.length === 0)
    throw new InputError('No board is given. List the visible words, as in --board apple,moon,horse.');
  if (clue === '') throw new InputError('No clue is given. Give one, as in --clue fruit.');
  if (clue.length > MAX_WORD_LENGTH)
    throw new InputError(`The clue has over ${MAX_WORD_LENGTH} characters. Give one word.`);
  return { board, clue };
}

function objectOf(line: string): object {
  if (line.includes('\0')) throw new InputError('It is not UTF-8 text. Save the input as UTF-8.');
  try {
    const value: unknown = JSON.parse(line);
    if (value instanceof Object && !Array.isArray(value)) return value;
  } catch {}
  throw new InputError(`${quoted(line)} is not a JSON object. Give one object a line.`);
}

/** Checks a JSON value as its flag would check text. */
function flagValue(option: Option, value: unknown): unknown {
  const key = quoted(option.name());
  if (option.variadic && Array.isArray(value) && value.every((item) => typeof item === 'string'))
    return value;
  if (typeof value !== 'string' && (option.variadic || typeof value !== 'number')) {
    throw new InputError(
      `${key} must be ${option.variadic ? 'an array of strings' : 'a string or a number'}.`,
    );
  }
  try {
    return option.parseArg ? option.parseArg(String(value), undefined) : String(value);
  } catch (error) {
    throw new InputError(`${key} cannot be ${quoted(String(value))}. ${causeOf(error)}`);
  }
}

function parseRequest(line: string, command: Command): { values: Record<string, unknown>; notes: string[] } {
  const values: Record<string, unknown> = {};
  const notes: string[] = [];
  for (const [key, value] of Object.entries(objectOf(line))) {
    const option = command.options.find((known) => known.required && known.name() === key);
    if (!option) notes.push(`Ignored the key ${quoted(key)}, which is not a flag of this command.`);
    else if (value !== null) values[option.attributeName()] = flagValue(option, value);
  }
  return { values, notes };
}

/** Answers each line as it comes. One that fails gets an error in its place, and the rest go on. */
async function runBatch<Flags>(
  command: Command,
  defaults: Flags,
  answer: (flags: Flags) => Promise<Answer>,
): Promise<void> {
  const { createInterface } = await import('node:readline');
  let lineNumber = 0;
  for await (const text of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    lineNumber++;
    const line = text.trim();
    if (line === '') continue;
    try {
      const { values, notes } = parseRequest(line, command);
      const result = await answer({ ...defaults, ...values });
      write(toJson({ ...result.json(), notes: [...notes, ...(result.notes ?? [])] }, 0));
    } catch (error) {
      const isBadInput = error instanceof InputError;
      const message = `Line ${lineNumber}: ${causeOf(error)}`;
      write(toJson({ error: { code: isBadInput ? 'bad-request' : 'failed', message } }, 0));
      printError(message);
      process.exitCode = Math.max(
        Number(process.exitCode ?? 0),
        isBadInput ? ExitCode.badInput : ExitCode.failed,
      );
    }
  }
}

export function answerWith<Flags>(command: Command, answer: (flags: Flags) => Promise<Answer>): void {
  addOutputOptions(command)
    .option('--batch', "read JSON Lines keyed by the flags' names, and write one JSON line for each")
    .action(async (flags: Flags & OutputFlags & { batch?: boolean }) => {
      if (flags.batch) return runBatch(command, flags, answer);
      const result = await answer(flags);
      await present(result, flags);
      if (!result.fits) process.exitCode = ExitCode.noFit;
    });
}
