import type { Command } from 'commander';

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

/** What `addHelpText` added. */
function extraText(command: Command): string {
  let text = '';
  command.configureHelp({ formatHelp: () => '' }).configureOutput({ writeOut: (part) => (text += part) });
  command.outputHelp();
  return text;
}

function entriesOf(command: Command): [term: string, text: string][] {
  const help = command.createHelp();
  return [
    ...help
      .visibleArguments(command)
      .map((one): [string, string] => [help.argumentTerm(one), help.argumentDescription(one)]),
    ...command.options.map((one): [string, string] => [help.optionTerm(one), help.optionDescription(one)]),
  ];
}

const list = (entries: [string, string][]): string[] =>
  entries.flatMap(([term, text]) => ['.TP', `\\fB${roff(term)}\\fR`, roff(text)]);

/** Options that are the same as the solver's are only named. */
function sectionsOf(command: Command, name: string, solving: ReadonlySet<string>): string[] {
  const entries = entriesOf(command);
  const same = entries
    .filter((entry) => solving.has(entry.join()))
    .map(([term]) => /--[\w-]+/.exec(term)?.[0]);
  return [
    `.SS "${roff(`${name} ${command.usage()}`)}"`,
    ...prose(command.description()),
    ...list(entries.filter((entry) => !solving.has(entry.join()))),
    ...prose(same.length > 0 ? `Also, as under OPTIONS: ${same.join(', ')}.` : ''),
    ...prose(extraText(command)),
    ...command.commands.flatMap((sub) => sectionsOf(sub, `${name} ${sub.name()}`, solving)),
  ];
}

export function manPage(program: Command): string {
  const solving = new Set(entriesOf(program).map((entry) => entry.join()));
  const lines = [
    `.TH WORDLE\\-SOLVER 1 "" "wordle\\-solver ${program.version()}"`,
    '.nh',
    '.ad l',
    '.SH NAME',
    `wordle\\-solver \\- ${roff(program.summary())}`,
    '.SH SYNOPSIS',
    '.nf',
    roff(`wordle-solver ${program.usage()}`.replace(/^ +/gm, '')),
    '.fi',
    '.SH DESCRIPTION',
    ...prose(program.description()),
    '.SH OPTIONS',
    ...list(entriesOf(program)),
    '.SH NOTES',
    ...prose(extraText(program)),
    '.SH COMMANDS',
    ...program.commands.flatMap((command) => sectionsOf(command, `wordle-solver ${command.name()}`, solving)),
  ];
  return `${lines.join('\n')}\n`;
}
