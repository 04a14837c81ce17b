import { readFileSync } from 'node:fs';
import { Command, CommanderError, type OptionValueSource } from 'commander';
import { InputError, NoFitError, plainCause } from '../support/errors.js';
import { packagePath } from '../support/paths.js';
import { ExitCode } from './exit-code.js';
import { filesOf, refuseOverwriting } from './files.js';
import { idleFlagNotes } from './idle-flags.js';
import { locale, printError, printNotes, write } from './output/streams.js';

/** Checks the flags and files of a call once, before any work. */
class Program extends Command {
  private readonly overruled = new Set<string>();

  override createCommand(name?: string): Command {
    return new Program(name);
  }

  override setOptionValueWithSource(key: string, value: unknown, source: OptionValueSource): this {
    const isAgain = this.getOptionValueSource(key) === 'cli' && source === 'cli';
    const isOther = JSON.stringify(this.getOptionValue(key)) !== JSON.stringify(value);
    if (isAgain && isOther && !Array.isArray(value)) this.overruled.add(key);
    return super.setOptionValueWithSource(key, value, source);
  }

  /** The hook comes last, so that it sees the settings. */
  override action(run: Parameters<Command['action']>[0]): this {
    this.hook('preAction', () => this.prepare());
    return super.action(run);
  }

  private repeatNotes(): string[] {
    const flagOf = (key: string) => this.options.find((option) => option.attributeName() === key)?.long;
    return [
      ...(this.parent instanceof Program ? this.parent.repeatNotes() : []),
      ...[...this.overruled].map((key) => `${flagOf(key)} is given more than once, and the last holds.`),
    ];
  }

  private prepare(): void {
    const { inputs, outputs } = filesOf(this);
    refuseOverwriting(inputs, outputs);
    const texts = inputs.filter(({ flag }) => flag !== '--model');
    this.setOptionValue('isShared', texts.length > 1);
    const { language, quiet } = this.optsWithGlobals();
    locale.language = language;
    if (!quiet) printNotes([...this.repeatNotes(), ...idleFlagNotes(this, texts)]);
  }
}

/** A command whose usage errors are thrown, so that `runProgram` gives them their exit code. */
export function createProgram(name: string): Command {
  const { version }: { version: string } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  return new Program(name)
    .exitOverride()
    .configureOutput({
      writeOut: write,
      outputError: (message) => printError(`${message.replace(/^error: /, '').trim()}\nSee ${name} --help.`),
    })
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this manual');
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
