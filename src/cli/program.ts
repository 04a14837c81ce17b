// Turns a definition into a commander command, and runs it.

import { readFileSync } from 'node:fs';
import {
  Argument,
  Command,
  CommanderError,
  Option,
  type OptionValueSource,
  type OptionValues,
} from 'commander';
import { InputError, NoFitError, plainCause } from '../support/errors.js';
import { packagePath } from '../support/paths.js';
import type { Call, Definition, Flag, Idle, NamedFile } from './definition.js';
import { ExitCode } from './exit-code.js';
import { refuseOverwriting } from './files.js';
import { helpText } from './help.js';
import { COLOUR, useColour } from './output/colour.js';
import { flagName } from './output/flag-names.js';
import { fitted, looks, printError, printNotes, write } from './output/streams.js';

const spelled = (key: string, { isNegated }: Flag): string => `--${isNegated ? 'no-' : ''}${flagName(key)}`;

export class FlagOption extends Option {
  constructor(
    readonly key: string,
    readonly flag: Flag,
    heading: string,
  ) {
    const { short, takes, help, parse, choices, conflicts = [] } = flag;
    super([short && `-${short},`, spelled(key, flag), takes].filter(Boolean).join(' '), help);
    if (parse) this.argParser((text, earlier) => parse(text, earlier as never));
    if (choices) this.choices(choices);
    this.default(flag.default)
      .conflicts([...conflicts])
      .helpGroup(heading);
    this.hideHelp(Boolean(flag.isHidden)).makeOptionMandatory(Boolean(flag.isRequired));
  }
}

export class FlagArgument extends Argument {
  constructor(
    readonly key: string,
    readonly flag: Flag,
  ) {
    super(flag.takes ?? key, flag.help);
    if (flag.choices) this.choices(flag.choices);
    this.default(flag.default);
  }
}

export class Program extends Command {
  /** Its own, and those of the command above it. */
  readonly flagOptions: FlagOption[];
  readonly flagArguments: FlagArgument[] = [];
  private readonly repeated = new Set<string>();

  constructor(
    name: string,
    readonly definition: Definition,
    private readonly above?: Program,
  ) {
    super(name);
    const { description, usage, groups, usual = [], subcommands = {}, run } = definition;
    this.flagOptions = [...(above?.flagOptions ?? [])];
    if (above) this.copyInheritedSettings(above);
    this.description(description);
    if (usage) this.usage(usage);
    const own = above ? groups.filter((one) => !above.definition.groups.includes(one)) : [...groups, COLOUR];
    for (const group of own) {
      for (const [key, flag] of Object.entries(group.flags))
        this.addFlag(key, flag, usual.includes(key) && !flag.isNegated ? own[0].heading : group.heading);
    }
    if (!above) this.setUpOutput();
    for (const [subName, sub] of Object.entries(subcommands))
      this.addCommand(new Program(subName, sub, this));
    if (run) this.action(() => this.answer());
  }

  override helpInformation(): string {
    return helpText(this, process.argv.includes('-h') && !process.argv.includes('--help'));
  }

  override setOptionValueWithSource(key: string, value: unknown, source: OptionValueSource): this {
    const isAgain = this.getOptionValueSource(key) === 'cli' && source === 'cli';
    const isOther = JSON.stringify(this.getOptionValue(key)) !== JSON.stringify(value);
    if (isAgain && isOther && !Array.isArray(value)) this.repeated.add(key);
    return super.setOptionValueWithSource(key, value, source);
  }

  /** Usage errors are thrown, so that `runProgram` gives them their exit code. */
  private setUpOutput(): void {
    const { version }: { version: string } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
    const outputError = (message: string) => {
      const fix = message.includes('cannot be used with') ? 'Leave one out.' : `See ${this.name()} --help.`;
      printError(`${message.replace(/^error: /, '').trim()}\n${fix}`);
    };
    const writeOut = (text: string) =>
      write(text.replace(/.+/g, (line) => fitted(line, 'stdout').join('\n')));
    this.exitOverride()
      .configureOutput({ writeOut, outputError })
      .configureHelp({ showGlobalOptions: Boolean(this.definition.subcommands) })
      .optionsGroup('Help:')
      .version(version, '-V, --version', 'print the version')
      .helpOption('-h, --help', '-h prints the usual options, and --help the whole manual');
  }

  private addFlag(key: string, flag: Flag, heading: string): void {
    if (flag.isArgument) {
      const argument = new FlagArgument(key, flag);
      this.addArgument(argument).flagArguments.push(argument);
    } else {
      const option = new FlagOption(key, flag, heading);
      this.addOption(option).flagOptions.push(option);
      const { undoes } = flag;
      if (undoes)
        this.on(`option:${option.name()}`, () => this.setOptionValueWithSource(undoes, undefined, 'default'));
    }
  }

  private async answer(): Promise<void> {
    const { definition } = this;
    const values = this.optsWithGlobals();
    useColour(values.color);
    for (const [at, { key }] of this.flagArguments.entries())
      values[key] = this.processedArgs[at] ?? values[key];
    const typed = this.flagOptions.filter(
      ({ key, negate }) =>
        this.getOptionValueSourceWithGlobals(key) === 'cli' && negate === (values[key] === false),
    );
    refuseLoneFlags(typed);
    const files = this.namedFiles(values);
    refuseOverwriting(files);
    const texts = files.filter(({ kind }) => kind === 'table' || kind === 'text');
    const call: Call = {
      typed: new Set(typed.map(({ key }) => key)),
      texts,
      isShared: texts.length > 1,
      forOneBoard: typed.flatMap((option) => oneBoardSpelling(option, values[option.key])),
    };
    const flags = { ...values, ...call };
    const request = (await definition.request?.(flags)) ?? flags;
    const both: Call & OptionValues = { ...flags, ...request };
    Object.assign(looks, { language: both.language, highContrast: both.highContrast });
    const groupNotes = () => definition.groups.flatMap((group) => group.notes?.(flags as never) ?? []);
    if (!values.quiet) printNotes([...this.repeatNotes(), ...this.idleNotes(typed, both), ...groupNotes()]);
    await definition.run?.(request);
  }

  private namedFiles(values: OptionValues): NamedFile[] {
    return [...this.flagOptions, ...this.flagArguments].flatMap(({ key, flag }) => {
      if (!flag.path || values[key] === undefined) return [];
      const name = flag.isArgument ? `the ${key} argument` : spelled(key, flag);
      const own = { kind: flag.path, paths: [values[key]].flat() };
      const { kind, paths } = flag.files?.(values[key] as never, values as never) ?? own;
      return paths.map((path) => ({ flag: name, path, kind }));
    });
  }

  private repeatNotes(): string[] {
    return [
      ...(this.above?.repeatNotes() ?? []),
      ...[...this.repeated].map((key) => `--${flagName(key)} is given more than once, and the last holds.`),
    ];
  }

  private idleNotes(typed: readonly FlagOption[], request: Call): string[] {
    const { definition } = this;
    const rules: Idle[] = [
      ...typed.map(({ long, flag }) => ({
        flags: flag.overrules ?? [],
        when: true,
        because: `${long} holds`,
      })),
      ...(definition.idle?.(request) ?? []),
      ...definition.groups.flatMap((group) => group.idle?.(request as never) ?? []),
    ];
    return typed.flatMap(({ key, long }) => {
      const rule = rules.find(({ flags, when }) => when && flags.includes(key));
      return rule ? `${long} has no effect: ${rule.because}.` : [];
    });
  }
}

function refuseLoneFlags(typed: readonly FlagOption[]): void {
  for (const { long, flag } of typed) {
    if (!flag.needs || typed.some(({ key }) => key === flag.needs)) continue;
    throw new InputError(`${long} goes with --${flagName(flag.needs)}. Add that, or leave out ${long}.`);
  }
}

function oneBoardSpelling({ long = '', flag: { oneBoard } }: FlagOption, value: unknown): string[] {
  if (oneBoard === true) return [long];
  return oneBoard?.includes(String(value)) ? [`${long} ${value}`] : [];
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.done : ExitCode.badInput;
  printError(plainCause(error));
  if (error instanceof NoFitError) return ExitCode.noFit;
  return error instanceof InputError ? ExitCode.badInput : ExitCode.failed;
}

/** Runs a command's whole life. Any failure becomes a message and an exit code, never a stack trace. */
export function runProgram(main: (args: string[]) => Promise<unknown>): void {
  process.on('uncaughtException', (error) => process.exit(report(error)));
  main(process.argv.slice(2)).catch((error: unknown) => {
    process.exitCode = report(error);
  });
}
