import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { causeOf, InputError, NoFitError } from '../support/errors.js';
import { packagePath } from '../support/paths.js';
import { ExitCode } from './exit-code.js';
import { checkFiles } from './files.js';
import { locale, printError, write } from './output/streams.js';

function prepare(command: Command): void {
  locale.language = command.optsWithGlobals().language;
  checkFiles(command);
}

/** A command whose usage errors are thrown, so that `runProgram` gives them their exit code. */
export function createProgram(name: string): Command {
  const { version }: { version: string } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  return new Command(name)
    .exitOverride()
    .hook('preAction', (_, command) => prepare(command))
    .configureOutput({
      writeOut: write,
      outputError: (message) => printError(`${message.replace(/^error: /, '').trim()}\nSee ${name} --help.`),
    })
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this manual');
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.done : ExitCode.badInput;
  printError(causeOf(error));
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
