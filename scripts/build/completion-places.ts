import type { Argument, Command, Option } from 'commander';
import { SETTING_CHOICES, SETTING_KEYS } from '../../src/cli/settings-file.js';

/** What to offer for a value. An empty list is for free text, such as a number. */
export type Offer = 'files' | 'folders' | readonly string[];

export interface Flag {
  names: string[];
  description: string;
  /** Undefined for a switch. */
  value?: Offer;
}

/** A point on the command line, which the names of commands lead to. */
export interface Place {
  /** Such as `/evolve/train`, and empty for the program itself. */
  path: string;
  flags: Flag[];
  next: { name: string; description: string }[];
  loose: Offer;
}

/** The name of a value in the manual, as in `--out <dir>`, tells its kind. */
function offerOf({ argChoices }: Option | Argument, placeholder: string): Offer {
  if (argChoices) return argChoices;
  if (placeholder === 'key') return SETTING_KEYS;
  if (/^(?:dir|folder|results)$/.test(placeholder)) return 'folders';
  return /^(?:file|model$|record$)/i.test(placeholder) ? 'files' : [];
}

function flagOf(option: Option): Flag {
  const placeholder = /[<[](.*)[>\]]/.exec(option.flags)?.[1];
  return {
    names: [option.short, option.long].filter((name) => name !== undefined),
    description: option.description,
    value: placeholder === undefined ? undefined : offerOf(option, placeholder),
  };
}

export function placesOf(command: Command, path = '', inherited: Flag[] = []): Place[] {
  const own = command.createHelp().visibleOptions(command).map(flagOf);
  const flags = [
    ...own,
    ...inherited.filter(({ names }) => !own.some((flag) => flag.names.includes(names[0]))),
  ];
  const [first] = command.registeredArguments;
  if (first?.name() === 'key') {
    // A setting's name decides its values, so it leads on as a command's does.
    const choices: Record<string, Offer> = SETTING_CHOICES;
    const next = SETTING_KEYS.map((name) => ({ name, description: `the default of --${name}` }));
    const values = next.map(({ name }) => ({
      path: `${path}/${name}`,
      flags,
      next: [],
      loose: choices[name] ?? [],
    }));
    return [{ path, flags, next, loose: [] }, ...values];
  }
  const next = command.commands.map((sub) => ({
    name: sub.name(),
    description: sub.summary() || sub.description(),
  }));
  return [
    { path, flags, next, loose: first ? offerOf(first, first.name()) : [] },
    // The solver's own flags do not pass to its commands.
    ...command.commands.flatMap((sub) => placesOf(sub, `${path}/${sub.name()}`, path ? flags : [])),
  ];
}
