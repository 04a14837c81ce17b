import type { Command, Option } from 'commander';
import type { Flag } from '../../definition.js';
import { FlagArgument, FlagOption } from '../../program.js';
import { SETTING_CHOICES, SETTING_KEYS } from '../../settings-file.js';

/** What to offer for a value. An empty list is for free text, such as a number. */
export type Offer = 'files' | 'folders' | readonly string[];

export interface OfferedFlag {
  names: string[];
  description: string;
  /** Undefined for a switch. */
  value?: Offer;
}

/** A point on the command line, which the names of commands lead to. */
export interface Place {
  /** Such as `/evolve/train`, and empty for the program itself. */
  path: string;
  flags: OfferedFlag[];
  next: { name: string; description: string }[];
  loose: Offer;
}

function offerFor({ choices, offers = choices, path }: Flag): Offer {
  return offers ?? (path === undefined ? [] : path === 'folder' ? 'folders' : 'files');
}

const offeredFlag = (option: Option): OfferedFlag => ({
  names: [option.short, option.long].filter((name) => name !== undefined),
  description: option.description,
  value: option instanceof FlagOption && option.flag.takes ? offerFor(option.flag) : undefined,
});

export function completionPlaces(command: Command, path = '', inherited: OfferedFlag[] = []): Place[] {
  const own = command.createHelp().visibleOptions(command).map(offeredFlag);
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
    { path, flags, next, loose: first instanceof FlagArgument ? offerFor(first.flag) : [] },
    // The solver's own flags do not pass to its commands.
    ...command.commands.flatMap((sub) => completionPlaces(sub, `${path}/${sub.name()}`, path ? flags : [])),
  ];
}
