// The README and the guide are run as a reader would run them: on a terminal, one page's section after another.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { cleanEnv, launcher, root, tempDir } from '../helpers/cli.js';

const read = (page) => readFileSync(join(root, page), 'utf8');
const blocksIn = (text, kinds) => [...text.matchAll(new RegExp(`^\`\`\`(${kinds})\\n(.*?)^\`\`\``, 'gms'))];
const squeezed = (line) => line.replace(/\s+/g, ' ').trim();
/** What the reader types after a prompt. */
const TYPED = /(?:[\w\]]> |\(y\/n\) )(.+)$/;

/** A new user's folder and home. Its settings send `update` to files, and never to the network. */
function newUser() {
  const folder = tempDir();
  writeFileSync(
    join(folder, 'wordle-solver'),
    `#!/bin/sh\nexec "${process.execPath}" "${launcher()}" "$@"\n`,
    { mode: 0o755 },
  );
  writeFileSync(join(folder, 'past.csv'), '2026-04-29,rural\n2026-04-30,crock\n');
  const sources = `history-from = ${join(folder, 'past.csv')}\nguesses-from = ${join(root, 'data/nyt/guesses.txt')}\n`;
  writeFileSync(join(folder, 'settings.conf'), sources);
  const env = cleanEnv({
    PATH: `${folder}:${process.env.PATH}`,
    WORDLE_SOLVER_HOME: folder,
    NO_COLOR: '1',
    SHELL: '/bin/sh',
    https_proxy: 'http://127.0.0.1:9',
  });
  return (command, typed) => {
    const line = `stty cols 80 rows 24; ${command}`;
    const args =
      process.platform === 'linux' ? ['-qefc', line, '/dev/null'] : ['-q', '/dev/null', 'sh', '-c', line];
    const { status, stdout } = spawnSync('script', args, {
      cwd: folder,
      env,
      input: typed,
      encoding: 'utf8',
    });
    expect(status, `${command}\n${stdout}`).toBe(0);
    return stripVTControlCharacters(stdout).split('\n').map(squeezed);
  };
}

/** Each line of the page must be on the screen, in the same order. A progress bar or a prompt may stand before it. */
function expectScreen(shown, lines) {
  let from = 0;
  for (const line of lines.map(squeezed).filter((one) => one !== '' && one !== '...')) {
    from = shown.findIndex((other, at) => at >= from && other.endsWith(line)) + 1;
    expect(from, `"${line}" in:\n${shown.join('\n')}`).toBeGreaterThan(0);
  }
}

describe.each(['README.md', 'docs/guide.md'])('%s', (page) => {
  const sections = read(page)
    .split(/^(?=## )/m)
    .filter((section) => /^(?:\$ )?wordle-solver/m.test(section));

  test.each(sections.map((section) => [section.split('\n')[0], section]))(
    '%s runs as it is shown',
    (_, section) => {
      const type = newUser();
      for (const [, kind, block] of blocksIn(section, 'sh|console')) {
        // The commands that install are run by scripts/check-install.sh.
        if (block.startsWith('npm ')) continue;
        if (kind === 'sh')
          for (const command of block.split(/^(?=wordle-solver)/m))
            type(command, command.includes('--interactive') ? 'quit\n' : '');
        else
          for (const entry of block.split(/^\$ /m).slice(1)) {
            const [command, ...lines] = entry.split('\n');
            const typed = lines.flatMap((line) => TYPED.exec(line)?.[1] ?? []);
            expectScreen(type(command, typed.map((line) => `${line}\n`).join('')), lines);
          }
      }
    },
  );
});

test.each(blocksIn(read('docs/library.md'), 'js').map(([, , code]) => code))(
  "the library's example %# prints what it says",
  (code) => {
    const cwd = tempDir();
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(root, join(cwd, 'node_modules/wordle-solver'));
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
      cwd,
      env: cleanEnv(),
      encoding: 'utf8',
    });
    expect(stdout.trim().split('\n')).toEqual(code.match(/(?<=; \/\/ ).*/g));
  },
);

test('every link between the pages leads to a file and a heading', () => {
  const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const anchorsIn = (page) =>
    (read(page).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [
    'README.md',
    'CHANGELOG.md',
    'data/README.md',
    ...docs.map((name) => `docs/${name}`),
  ].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      const isSound = existsSync(join(root, target)) && (!anchor || anchorsIn(target).includes(anchor));
      return isSound ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
