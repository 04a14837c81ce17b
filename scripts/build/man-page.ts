import { exampleLines } from '../../src/cli/help.js';
import type { FlagOption, Program } from '../../src/cli/program.js';

/** Columns beside man's margin of 7, on a screen of 80. */
const ROOM = 73;

/** Keeps each character as it is typed, so that examples can be copied. */
const roff = (text: string): string =>
  text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replace(/['"`^~]/g, (mark) => `\\[${{ "'": 'aq', '"': 'dq', '`': 'ga', '^': 'ha', '~': 'ti' }[mark]}]`)
    .replace(
      /[^\0-~]/gu,
      (letter) => `\\[u${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`,
    )
    .replace(/^\./gm, '\\&.');

/** Text of --help. Its indented lines are laid out already, and the others may flow. */
function prose(text: string): string[] {
  return (text.match(/(?:^ .*\n*)+|(?:^\S.*\n?)+/gm) ?? []).flatMap((block) => {
    const lines = roff(block.trimEnd());
    // A wide block moves into the margin, to fit a screen.
    const shift = Math.min(ROOM - Math.max(...block.split('\n').map((line) => line.length)), 0);
    if (block.startsWith(' ')) return ['.PP', `.RS ${shift}`, '.nf', lines, '.fi', '.RE'];
    return /^.{1,40}:\n?$/.test(block) ? [`.PP\n\\fB${lines}\\fR`] : ['.PP', lines];
  });
}

const entry = (term: string, text: string): string[] => ['.TP', `\\fB${roff(term)}\\fR`, roff(text)];

/** Writes the sections of one command after another, so that it knows which options it has stated already. */
class Sections {
  private readonly stated = new Set<string>();

  /** An option is stated under the first command that takes it. Later ones only name it. */
  options(command: Program): string[] {
    const help = command.createHelp();
    const text = (option: FlagOption) => [help.optionTerm(option), help.optionDescription(option)] as const;
    const isNew = (option: FlagOption) => !this.stated.has(text(option).join());
    const all = command.flagOptions.filter(({ hidden }) => !hidden);
    const groups = [...new Set(all.map(({ helpGroupHeading }) => helpGroupHeading ?? ''))].map((heading) => ({
      heading,
      fresh: all.filter((option) => option.helpGroupHeading === heading && isNew(option)),
    }));
    const shared = all.filter((option) => !isNew(option)).map(({ long }) => long);
    for (const option of all) this.stated.add(text(option).join());
    return [
      ...help
        .visibleArguments(command)
        .flatMap((one) => entry(help.argumentTerm(one), help.argumentDescription(one))),
      ...groups.flatMap(({ heading, fresh }) =>
        fresh.length > 0
          ? ['.PP', `\\fI${roff(heading)}\\fR`, ...fresh.flatMap((option) => entry(...text(option)))]
          : [],
      ),
      ...prose(
        shared.length > 0
          ? `It also takes these options, which are described above: ${shared.join(', ')}.`
          : '',
      ),
    ];
  }

  command(command: Program, name: string): string[] {
    const { description, examples = [], manual = '' } = command.definition;
    return [
      `.SS "${roff(`${name} ${command.usage()}`)}"`,
      ...prose(`${description}\n\n${exampleLines(examples)}`),
      ...this.options(command),
      ...prose(manual),
      ...this.commandsOf(command, name),
    ];
  }

  commandsOf(command: Program, name: string): string[] {
    return command.commands.flatMap((sub) => this.command(sub as Program, `${name} ${sub.name()}`));
  }
}

/** `atThePrompt` are the lines of help of the program's interactive mode. */
export function manPage(program: Program, atThePrompt: readonly string[] = []): string {
  const name = program.name();
  const { description, examples = [], overview, manual = '' } = program.definition;
  const sections = new Sections();
  const lines = [
    `.TH ${roff(name.toUpperCase())} 1 "" "${roff(name)} ${program.version()}"`,
    '.nh',
    '.ad l',
    '.SH NAME',
    `${roff(name)} \\- ${roff(program.summary())}`,
    '.SH SYNOPSIS',
    '.nf',
    roff(`${name} ${program.usage()}`.replace(/^ +/gm, '')),
    '.fi',
    '.SH DESCRIPTION',
    ...prose([description, exampleLines(examples), overview?.whole ?? ''].join('\n\n')),
    '.SH OPTIONS',
    ...sections.options(program),
    ...entry('-h, --help', 'print the usual options of any command, or its whole manual'),
    ...entry('-V, --version', 'print the version'),
    ...(atThePrompt.length > 0
      ? ['.SH INTERACTIVE MODE', ...prose(atThePrompt.map((line) => ` ${line}`).join('\n'))]
      : []),
    '.SH NOTES',
    ...prose(manual),
    '.SH COMMANDS',
    ...sections.commandsOf(program, name),
  ];
  return `${lines.join('\n')}\n`;
}
