import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root, run, runJson, tempDir, tempFile } from '../helpers/cli.js';
import { openTerminal } from '../helpers/terminal.js';

const has = (program) => !spawnSync(program, ['--version']).error;
const words = (text) => text.split(' ');
const help = run(['--help']).stdout;
const commandsUnder = (heading) =>
  help
    .split(`\n${heading}:\n`)[1]
    .split('\n\n')[0]
    .match(/(?<=^ {2})\w+/gm);
const COMMANDS = ['Playing', 'Studying', 'Agents', 'Set-up'].flatMap(commandsUnder);

describe('--help', () => {
  test('starts with examples, and has the usual options before the rare ones', () => {
    expect(help.split('\n').slice(0, 12).join('\n')).toMatch(/^Usage:.*Examples:.*\$ wordle-solver raise:/s);
    expect(help).toMatch(/^ {2}--hard .*^ {2}--memo .*^Exit codes/ms);
  });

  test('-h is one screen of what a player uses', () => {
    const brief = run(['-h']).stdout;
    expect(brief).toMatch(/^(?:.{0,80}\n){25,42}$/);
    for (const said of ['--hard', '--hint', 'review', 'update', '--help', ...COMMANDS])
      expect(brief).toContain(said);
    expect(brief).not.toMatch(/--memo|--encoding/);
    expect(run(['evolve', 'train', '-h']).stdout).toMatch(/--generations(?!.*--encoding)/s);
  });

  test('groups the commands', () => {
    expect(commandsUnder('Playing')).toContain('review');
    expect(commandsUnder('Studying')).toContain('simulate');
    expect(commandsUnder('Agents')).toEqual(['env', 'evolve']);
    expect(commandsUnder('Set-up')).toEqual(['update', 'config', 'completion']);
  });

  test.each(commandsUnder('Set-up'))('of %s fits 80 columns', (name) => {
    expect(run([name, '--help']).stdout).toMatch(/^(?:.{0,80}\n)+$/);
  });
});

describe("a command's name", () => {
  test.each([
    ['config bybbbb', 'config'],
    ['config --hard ⬛🟨⬛⬛⬛⬛', 'config'],
    ['config --top 3 010000', 'config'],
    ['config:bybbbb', 'config'],
    ['--board bybbbb config', 'config'],
    ['-b bybbbb config', 'config'],
    ['--board=bybbbb config', 'config'],
    ['traps -y---', 'traps'],
    ['sheet bybbb', 'sheet'],
    ['--board find bybb', 'find'],
    ['trees -q bbbbb', 'trees'],
    [`trees ${':black_large_square:'.repeat(5)}`, 'trees'],
  ])('is a word in %s', (args, guess) => {
    expect(runJson(words(args)).board[0].guess).toBe(guess);
  });

  test('is a word on several boards', () => {
    expect(runJson(words('traps bybbb/bbbbb')).boards).toHaveLength(2);
  });

  test.each([
    ['config bybb', 'There is no setting'],
    ['configs top 10', 'Did you mean config?'],
    ['simulat --games 10', 'Did you mean simulate?'],
  ])('is no word in %s', (args, message) => {
    expect(run(words(args))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test('takes a word of digits', () => {
    const args = ['tree', '0120', '--answers', tempFile('0120\n3456\n0789\n')];
    expect(runJson(args)).toMatchObject({ games: 3, total: 5 });
  });
});

describe('the line about update', () => {
  async function shown(args, env) {
    const terminal = openTerminal(args, { env: { WORDLE_SOLVER_CACHE_DIR: tempDir(), ...env } });
    terminal.type('quit\n');
    expect(await terminal.exited).toBe(0);
    return terminal;
  }

  test.each(['raise:bbbbb', '-i raise:bygbb'])('is shown once, and dim, for %s', async (args) => {
    const raw = (await shown(words(args))).raw();
    expect(raw.match(/.*wordle-solver update/g)).toEqual([expect.stringContaining('\u001b[2m')]);
  });

  test('is shown once a day', async () => {
    const env = { WORDLE_SOLVER_CACHE_DIR: tempDir() };
    expect((await shown(['raise:bygbb'], env)).text()).toContain('update');
    expect((await shown(['raise:bygbb'], env)).text()).not.toContain('update');
  });

  test('leaves the table room on 80 by 24, with the next prompt', async () => {
    const terminal = openTerminal(['raise:bbbbb']);
    await terminal.exited;
    expect(terminal.text()).toMatch(/^(?:.{0,80}\n){15,23}$/);
  });

  test.each([
    'raise:bygbb --quiet',
    'raise:bygbb --print guess',
    'raise:bygbb --json',
    'raise:bygbb --list nyt',
    'planet:bybbyg',
    'raise:bygbb/bbbbb',
    `--answers ${tempFile('crane\nmoist\n')}`,
    `raise:bygbb --guesses ${tempFile('crane\nmoist\n')}`,
    `raise:bygbb --history ${tempFile('2024-01-01 align\n')}`,
  ])('is left out for call %#', async (args) => {
    expect((await shown(words(args))).text()).not.toContain('update');
  });

  test('is left out in a pipe, and under a list setting', async () => {
    const { stdout, stderr } = run(words('raise:bygbb --format table'));
    expect(stdout + stderr).not.toContain('update');
    const env = { WORDLE_SOLVER_HOME: dirname(tempFile('list = nyt\n', 'settings.conf')) };
    expect((await shown(['raise:bygbb'], env)).text()).not.toContain('update');
  });
});

describe('completion', () => {
  const cwd = dirname(tempFile('', 'past.csv'));
  mkdirSync(join(cwd, 'pack'));
  const scriptOf = (shell) => tempFile(run(['completion', shell]).stdout, 'script');
  const [bash, zsh, fish] = ['bash', 'zsh', 'fish'].map(scriptOf);
  const env = { PATH: process.env.PATH, HOME: tempDir(), TERM: 'dumb' };
  const ask = (shell, args) => spawnSync(shell, args, { cwd, env, encoding: 'utf8', timeout: 60_000 }).stdout;

  const OFFERS = {
    bash: (line) =>
      ask('bash', [
        '-c',
        `. "$0"; COMP_WORDS=(x "$@"); COMP_CWORD=$#; _wordle_solver; printf "%s\\n" "\${COMPREPLY[@]}"`,
        bash,
        ...words(line),
      ]),
    fish: (line) => ask('fish', ['-c', `source ${fish}; complete -C 'wordle-solver ${line}'`]),
    // zsh completes only in its line editor, so one is run on a pseudo-terminal. The widget inserts all matches.
    zsh: (line) =>
      ask('zsh', [
        '-fc',
        `zmodload zsh/zpty; zpty z zsh -fi
        zpty -w z 'autoload compinit; compinit -uD; . ${zsh}; wordle-solver() { print -r "<""<$*>"">" }'
        zpty -w z 'zle -C all complete-word _generic; bindkey "^I" all; zstyle ":completion:all:*" completer _all_matches _complete; zstyle ":completion:all:*" insert true'
        zpty -w z $'wordle-solver ${line}\\t'; zpty -r z out '*>>*'; print -r -- $out`,
      ])
        .match(/<<(.*)>>/)[1]
        .split(' ')
        .slice(words(line).length - 1)
        .filter((word) => word !== words(line).at(-1))
        .join('\n'),
  };

  describe.each(Object.keys(OFFERS))('%s', (shell) => {
    test.skipIf(!has(shell)).each([
      ['--hard --top 3 co', ['completion', 'config']],
      ['raise bygbb co', []],
      ['--list o', ['original']],
      ['--answers pa', ['pack', 'past.csv']],
      ['--cache-dir pa', ['pack']],
      ['--top pa', []],
      ['review --sha', ['--share']],
      ['--sha', []],
      ['evolve t', ['teach', 'train']],
      ['evolve train --gen', ['--generations']],
      ['evolve train --list o', ['original']],
      ['report pa', ['pack']],
      ['config ra', ['rank-by']],
      ['config prior f', ['frequency']],
      ['completion z', ['zsh']],
    ])('%s', (line, expected) => {
      expect((OFFERS[shell](line).match(/^[\w.-]+/gm) ?? []).sort()).toEqual(expected);
    });
  });

  test('refuses another shell', () => {
    expect(run(words('completion csh'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('bash, zsh, fish'),
    });
  });
});

describe.skipIf(!has('man'))('the man page', () => {
  function shown(name) {
    const page = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).man.find((path) =>
      path.includes(name),
    );
    const warnings = process.platform === 'linux' ? ['--warnings'] : [];
    const env = { PATH: process.env.PATH, MANWIDTH: '80', LC_ALL: 'C.UTF-8' };
    const { stdout, stderr } = spawnSync('man', [...warnings, join(root, page)], { env, encoding: 'utf8' });
    expect(stderr).toBe('');
    return stdout;
  }

  test('has every command and flag, a shared option once, and the commands at the prompt', () => {
    const page = shown('wordle-solver');
    for (const name of [...COMMANDS, 'evolve train'])
      expect(page).toMatch(new RegExp(`^ {3}wordle-solver ${name} `, 'm'));
    for (const flag of [...help.match(/--[a-z-]+/g), '--generations']) expect(page).toContain(flag);
    expect(page).toContain('eval "$(wordle-solver completion bash)"');
    expect(page.match(/--cache-dir <dir>/g)).toHaveLength(1);
    expect(page).toMatch(/INTERACTIVE MODE.* undo .* forget /s);
  });

  test('of codenames has its commands', () => {
    const page = shown('codenames');
    for (const name of ['clue', 'guess', 'check', 'bench'])
      expect(page).toMatch(new RegExp(`^ {3}codenames ${name} `, 'm'));
    expect(page.match(/--timeout <seconds>/g)).toHaveLength(1);
  });
});
