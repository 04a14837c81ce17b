import type { Command } from 'commander';
import { looksLikePattern } from '../notation/tile-symbols.js';

// Tiles that start with a dash, alone or before a colon, would be taken for a flag.
const DASHED_PATTERN = /^-[-bxwyg._012/]{2,}(?=$|[:,; ])/i;

/** Whether an argument is a flag that takes the next argument as its value. */
function takesValue(command: Command, args: readonly string[], at: number): boolean {
  const option = command.options.find(({ long, short }) => [long, short].includes(args[at]));
  if (!option?.optional) return Boolean(option?.required);
  // In "--explain raise:bygbb" and "--explain raise bygbb", what follows is a row.
  const [value = '-', next = '-'] = args.slice(at + 1);
  const isTiles = (text: string) => looksLikePattern(text) && !/^--[a-z]|:/.test(text) && text.length > 2;
  return !/^-|[:=\s]/.test(value) && !/^[byg]+$|^[^a-z]+$/i.test(value) && !isTiles(next);
}

const isFlag = (argument: string): boolean => /^-./.test(argument) && !DASHED_PATTERN.test(argument);

/** The place of the argument that may name a subcommand: the first that belongs to no flag or row. */
export function subcommandPlace(command: Command, args: readonly string[]): number {
  for (let at = 0; at < args.length; at++) {
    if (!isFlag(args[at])) return at;
    // After the pattern of "--board gybbb traps", a command's name is only a word.
    if (
      /^(?:--board[= ]|-b )[^\s:]{2,}$/.test(
        args.slice(at, args[at].includes('=') ? at + 1 : at + 2).join(' '),
      )
    )
      return -1;
    if (takesValue(command, args, at)) at++;
  }
  return -1;
}

/** The next loose argument after `place`, if only the command's own flags come between. */
export function looseAfter(command: Command, args: readonly string[], place: number): string {
  for (let at = place + 1; at < args.length; at++) {
    if (!isFlag(args[at])) return args[at];
    if (takesValue(command, args, at)) at++;
    else if (!/^--$|^-[qi]+$|=/.test(args[at]) && !command.options.some(({ long }) => long === args[at]))
      break;
  }
  return '';
}

/** Turns every loose argument into a `--board`, so that rows keep their order however they are given. */
export function looseRowsAsBoards(command: Command, args: readonly string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const argument = args[at];
    if (argument === '--') return [...result, ...args.slice(at + 1).map((row) => `--board=${row}`)];
    result.push(isFlag(argument) ? argument : `--board=${argument}`);
    if (takesValue(command, args, at) && at + 1 < args.length) result.push(args[++at]);
  }
  return result;
}
