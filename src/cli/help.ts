// The two levels of help that a command prints. The third, the man page, is made by the build.
import type { Command, Option } from 'commander';
import type { Definition } from './definition.js';
import { textWidth } from './output/streams.js';

const BRIEF_EXAMPLES = 5;

export const exampleLines = (examples: readonly string[]): string =>
  examples.length > 0 ? ['Examples:', ...examples.map((line) => `  $ ${line}`)].join('\n') : '';

/** `-h` is one screen of what most calls need. `--help` has it all, with the examples and those options first. */
export function helpText(command: Command & { definition: Definition }, isBrief: boolean): string {
  const { description, examples = [], overview, manual = '', groups } = command.definition;
  const help = command.createHelp();
  help.prepareContext({ helpWidth: textWidth() });
  help.commandDescription = () =>
    [
      help.boxWrap(description, textWidth()),
      exampleLines(isBrief ? examples.slice(0, BRIEF_EXAMPLES) : examples),
      isBrief ? overview?.brief : overview?.whole,
    ]
      .filter(Boolean)
      .join('\n\n');
  if (!isBrief) return `${help.formatHelp(command, help)}${manual && `${manual}\n`}`;
  const isUsual = ({ hidden, helpGroupHeading }: Option) =>
    !hidden && helpGroupHeading === groups[0]?.heading;
  help.visibleOptions = () => command.options.filter(isUsual);
  help.visibleGlobalOptions = () => [];
  return `${help.formatHelp(command, help)}\nFor the whole manual, give --help in place of -h.\n`;
}
