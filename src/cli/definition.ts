// How a command is described. Its options, manual, completions, checks and the type of its values all follow from this.

/** What a path names. A `table` has columns, and `text` has an encoding too. */
export type PathKind = 'table' | 'text' | 'binary' | 'output' | 'folder';

/** The key of a flag is its name in camel case. */
export interface Flag {
  help: string;
  /** The value as the manual shows it: `<n>`, or `[word]` if it may be left out. A switch has none. */
  takes?: string;
  /** It stands without a name, and `takes` says how many there are. */
  isArgument?: true;
  /** It is written `--no-name`, and is on without that. */
  isNegated?: true;
  short?: string;
  parse?(text: string, earlier?: never): unknown;
  choices?: readonly string[];
  /** Values for a shell to complete, where others are allowed too. */
  offers?: readonly string[];
  default?: unknown;
  isRequired?: true;
  isHidden?: true;
  path?: PathKind;
  /** The files that the value stands for, where that is not just itself. */
  files?(value: never, flags: never): { kind: PathKind; paths: string[] };
  /** Flags that it is an error to give with it. */
  conflicts?: readonly string[];
  /** A flag that it is an error to leave out. */
  needs?: string;
  /** Flags that do nothing beside it. */
  overrules?: readonly string[];
  /** A flag that it takes back, if that came before it. */
  undoes?: string;
  /** It has no meaning on several boards, or these of its values have none. */
  oneBoard?: true | readonly string[];
}

export type Flags = Record<string, Flag>;

type Parsed<F> = F extends { parse(...text: never[]): infer Value }
  ? Value
  : F extends { choices: readonly (infer Choice)[] }
    ? Choice
    : F extends { takes: `${string}...${string}` }
      ? string[]
      : F extends { takes: `[${string}`; isArgument?: undefined }
        ? string | true
        : F extends { takes: string }
          ? string
          : boolean;

type AlwaysSet =
  | { default: unknown }
  | { isRequired: true }
  | { isNegated: true }
  | { isArgument: true; takes: `<${string}` | `${string}...]` };

export type Values<Own> = {
  [Key in keyof Own as Own[Key] extends AlwaysSet ? Key : never]: Parsed<Own[Key]>;
} & {
  [Key in keyof Own as Own[Key] extends AlwaysSet ? never : Key]?: Parsed<Own[Key]>;
};

/**
 * Flags that a request leaves without effect, and why. They get a note and no error, since scripts pass one set of flags
 * to many commands. The first rule to name a flag speaks for it.
 */
export interface Idle<Key = string> {
  flags: readonly Key[];
  when: unknown;
  because: string;
}

/** Flags under one heading of the manual. */
export interface FlagGroup<Own extends Flags = Flags> {
  heading: string;
  flags: Own;
  idle?(request: never): Idle[];
  /** What else the user should know before the command runs. */
  notes?(flags: never): string[];
}

export const flagGroup = <const Own extends Flags, Request = Values<Own> & Call>(
  heading: string,
  flags: Own,
  idle?: (request: Request) => Idle[],
): FlagGroup<Own> => ({ heading, flags, idle });

/** Flags that a command accepts, so that a script can pass the same ones to all, but neither uses nor advertises. */
export function unusedGroup({ heading, flags }: FlagGroup, because: string): FlagGroup<Record<never, Flag>> {
  const hidden = Object.entries(flags).map(([key, flag]) => [key, { ...flag, isHidden: true }]);
  return {
    heading,
    flags: Object.fromEntries(hidden),
    idle: () => [{ flags: Object.keys(flags), when: true, because }],
  };
}

export interface NamedFile {
  /** The flag that names it, or what the command calls it. */
  flag: string;
  path: string;
  kind: PathKind;
}

/** What the definition makes of a command line, beside the values. */
export interface Call {
  /** The keys of the flags that were typed. */
  typed: ReadonlySet<string>;
  /** The users' files that are read as text. */
  texts: readonly NamedFile[];
  /** The reading options are for several files. */
  isShared: boolean;
  /** What was typed that has no meaning on several boards. */
  forOneBoard: readonly string[];
}

/** The values of a command with these groups. */
export type Given<Groups> = Groups extends readonly [FlagGroup<infer Own>, ...infer Rest]
  ? Values<Own> & Given<Rest>
  : Call;

export interface Definition<
  Groups extends readonly FlagGroup[] = readonly FlagGroup[],
  Flags = Call,
  Request = Flags,
> {
  description: string;
  /** Default: made from the arguments. */
  usage?: string;
  /** Command lines, the most usual first. */
  examples?: readonly string[];
  /** Between the examples and the options: in `-h`, and in the whole manual. */
  overview?: { brief: string; whole: string };
  /** After the options. */
  manual?: string;
  /** The flags of later groups that `-h` shows with those of the first. */
  usual?: readonly string[];
  groups: Groups;
  /** They also take this command's groups, on either side of their names. */
  subcommands?: Record<string, Definition>;
  /** Reads and checks all that the flags name. Default: the flags as they are. */
  request?(flags: Flags): Request | Promise<Request>;
  /** It is about flags, so it sees them beside the request. */
  idle?(request: Omit<Flags, keyof Request> & Request): Idle<keyof Flags>[];
  run?(request: Request): unknown;
}

/** Checks a definition's types, and then forgets them, so that any can stand in a list. */
export const defineCommand = <const Groups extends readonly FlagGroup[], Request = Given<Groups>>(
  definition: Definition<Groups, Given<Groups>, Request>,
): Definition => definition as unknown as Definition;
