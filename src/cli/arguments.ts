import type { Command } from 'commander';

// Tiles that start with a dash, alone or before a colon, would be taken for a flag.
const DASHED_PATTERN = /^-[-bxwyg._012/]{2,}(?=$|[:,; ])/i;

/** Whether an argument is a flag that takes the next argument as its value. */
function takesValue(command: Command, argument: string): boolean {
  return command.options.some((option) => option.required && [option.long, option.short].includes(argument));
}

const isFlag = (argument: string): boolean => /^-./.test(argument) && !DASHED_PATTERN.test(argument);

/** The place of the argument that may name a subcommand: the first that belongs to no flag or row. */
export function subcommandPlace(command: Command, args: readonly string[]): number {
  for (let at = 0; at < args.length; at++) {
    if (!isFlag(args[at])) return at;
    // After the pattern of "--board gybbb traps", a command's name is only a word.
    if (args[at] === '--board' && /^[^\s:]{2,}$/.test(args[at + 1] ?? '')) return -1;
    if (takesValue(command, args[at])) at++;
  }
  return -1;
}

/** Turns every loose argument into a `--board`, so that rows keep their order however they are given. */
export function looseRowsAsBoards(command: Command, args: readonly string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const argument = args[at];
    if (argument === '--') return [...result, ...args.slice(at + 1).map((row) => `--board=${row}`)];
    result.push(isFlag(argument) ? argument : `--board=${argument}`);
    if (takesValue(command, argument) && at + 1 < args.length) result.push(args[++at]);
  }
  return result;
}
