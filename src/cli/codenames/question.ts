// What `clue`, `guess` and `check` have in common: one question from the flags, or many with --batch.

import type { Option } from 'commander';
import { MAX_WORD_LENGTH, parseBoardWords, tidied } from '../../codenames/card.js';
import { english, isKnownWord } from '../../codenames/english/model.js';
import { InputError, plainCause } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { type Definition, type FlagGroup, flagGroup, type Given, type Values } from '../definition.js';
import { ExitCode } from '../exit-code.js';
import { withFlagNames } from '../output/flag-names.js';
import { OUTPUT, type OutputFlags, type Presentation, present, toJson } from '../output/present.js';
import { printError, printNotes, write } from '../output/streams.js';
import { FlagOption } from '../program.js';
import { cardsFlag } from './options.js';

export interface Answer extends Presentation {
  json(): object;
  /** False gives exit code 1. */
  fits: boolean;
}

/** Puts the notes on how the question was read before the answer's own, and all of them in its JSON. */
function withNotes(answer: Answer, onQuestion: string[]): Answer {
  const notes = [...onQuestion, ...(answer.notes ?? [])];
  return { ...answer, notes, json: () => ({ ...answer.json(), notes }) };
}

export const BOARD_AND_CLUE = {
  board: cardsFlag('the visible words, with commas between them'),
  clue: { takes: '<word>', help: 'the clue' },
} as const;

export type BoardFlags = Values<typeof BOARD_AND_CLUE>;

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

/**
 * The cards in a flag's values, which commas separate. PowerShell passes `cat,dog` as `cat dog`, so a lone value
 * with no comma is a list too, unless it is a known phrase. Where it could be either, a note says how it was read.
 */
function cardsIn(values: string[], flag: string, notes: string[]): string[] {
  return values.flatMap((text) => {
    const words = text.trim().split(/\s+/);
    if (/[,;\n]/.test(text) || words.length < 2)
      return text.split(/[,;\n]/).filter((item) => item.trim() !== '');
    const hasPhrase = words.slice(1).some((word, at) => english().isPhrase(`${words[at]} ${word}`));
    // Words that are not English may be a phrase of another language.
    const isOne = words.length === 2 && (hasPhrase || values.length > 1 || !words.every(isKnownWord));
    const reading = isOne ? 'one card' : `${words.length} cards`;
    if (words.length === 2 || hasPhrase)
      notes.push(
        `--${flag}: read ${quoted(text)} as ${reading}. To be sure, put commas inside quotes: "cat,dog" or "ice cream,".`,
      );
    return isOne ? text : words;
  });
}

function parseObject(line: string): object {
  if (line.includes('\0')) throw new InputError('It is not UTF-8 text. Save the input as UTF-8.');
  try {
    const value: unknown = JSON.parse(line);
    if (value instanceof Object && !Array.isArray(value)) return value;
  } catch {}
  throw new InputError(`${quoted(line)} is not a JSON object. Give one object a line.`);
}

/** Checks a JSON value as its flag would check text. */
function flagValue(option: Option, value: unknown, notes: string[]): unknown {
  const key = quoted(option.name());
  if (option.variadic && Array.isArray(value) && value.every((item) => typeof item === 'string'))
    return value;
  if (typeof value !== 'string' && (option.variadic || typeof value !== 'number')) {
    throw new InputError(
      `${key} must be ${option.variadic ? 'an array of strings' : 'a string or a number'}.`,
    );
  }
  if (option.variadic) return cardsIn([String(value)], option.name(), notes);
  try {
    return option.parseArg ? option.parseArg(String(value), undefined) : String(value);
  } catch (error) {
    throw new InputError(`${key} cannot be ${quoted(String(value))}. ${plainCause(error)}`);
  }
}

function parseRequest(
  line: string,
  options: readonly Option[],
): { values: Record<string, unknown>; notes: string[] } {
  const values: Record<string, unknown> = {};
  const notes: string[] = [];
  for (const [key, value] of Object.entries(parseObject(line))) {
    const option = options.find((known) => known.required && known.name() === key);
    if (!option)
      notes.push(`Ignored the key ${quoted(key)}, which is not among the flags that a line can set.`);
    else if (value !== null) values[option.attributeName()] = flagValue(option, value, notes);
  }
  return { values, notes };
}

/** Answers each line as it comes. One that fails gets an error in its place, and the rest go on. */
async function runBatch<Flags>(
  options: readonly Option[],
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
      const { values, notes } = parseRequest(line, options);
      write(toJson(withNotes(await answer({ ...defaults, ...values }), notes).json(), 0));
    } catch (error) {
      const isBadInput = error instanceof InputError;
      const message = `Line ${lineNumber}: ${withFlagNames(plainCause(error))}`;
      write(toJson({ error: { code: isBadInput ? 'bad-request' : 'failed', message } }, 0));
      printError(message);
      process.exitCode = Math.max(
        Number(process.exitCode ?? 0),
        isBadInput ? ExitCode.badInput : ExitCode.failed,
      );
    }
  }
}

const BATCH = flagGroup(
  'Output:',
  { batch: { help: "read JSON Lines keyed by the flags' names, and write one JSON line for each" } },
  ({ batch, format }: { batch?: boolean; format?: string }) => [
    { flags: ['format', 'header'], when: batch && format !== 'json', because: '--batch writes JSON Lines' },
  ],
);

interface Question<Groups> extends Pick<Definition, 'description' | 'examples' | 'manual'> {
  groups: Groups;
  answer(flags: Given<Groups>): Promise<Answer>;
}

export function questionCommand<const Groups extends readonly FlagGroup[]>(
  question: Question<Groups>,
): Definition {
  const { groups, answer, ...help } = question;
  const options = groups.flatMap(({ heading, flags }) =>
    Object.entries(flags).map(([key, flag]) => new FlagOption(key, flag, heading)),
  );
  async function ask(given: Record<string, unknown> & OutputFlags): Promise<void> {
    const notes: string[] = [];
    const cards = options.flatMap(({ key, variadic }) => {
      const values = given[key];
      return variadic && Array.isArray(values) ? [[key, cardsIn(values, key, notes)]] : [];
    });
    const flags = { ...given, ...Object.fromEntries(cards) };
    if (given.batch) {
      if (!given.quiet) printNotes(notes);
      return runBatch(options, flags, answer);
    }
    const result = withNotes(await answer(flags), notes);
    await present(result, given);
    if (!result.fits) process.exitCode = ExitCode.noFit;
  }
  return { ...help, groups: [...groups, BATCH, OUTPUT], run: (request) => ask(request as never) };
}
