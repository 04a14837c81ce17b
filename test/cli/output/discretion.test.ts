import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, tempDir, tempFile } from '../../helpers/cli.js';

// Of the guesses, only the slur tells the family apart.
const [SLUR, MASKED] = ['spics', 's****'];
const answers = ['sate', 'pate', 'cate', 'iate', 'date'].map((word) => `${word}r`);
const LISTS = ['--answers', tempFile(answers.join('\n')), '--guesses', tempFile(`${SLUR}\nzzzzz`)];
const output = (args, options?) => {
  const { stdout, stderr } = run([...args, '--threads', '1'], options);
  return stdout + stderr;
};

test.each([
  ['solve', []],
  ['openers', ['openers']],
  ['second words', ['openers', '--second', 'zzzzz']],
  ['traps', ['traps', '--min-size', '4']],
  ['tree', ['tree']],
  ['sheet', ['sheet', 'zzzzz', '--all-words']],
])('the screen of %s masks a slur, and its data keeps it', (_, args) => {
  const screen = output([...args, ...LISTS, '--format', 'table'], { env: { FORCE_COLOR: '1' } });
  expect(screen).toContain(MASKED);
  expect(screen).not.toContain(SLUR);
  expect(run([...args, ...LISTS, '--format', 'csv']).stdout).toContain(SLUR);
});

test('find leaves a slur out of the other words, and says so', () => {
  const screen = output(['find', 'spic_', '--list', 'original', '--format', 'table']);
  expect(screen).toContain('spica');
  expect(screen).toContain('not shown');
  expect(screen).not.toMatch(/spics|\*/);
  expect(run(['find', 'spic_', '--list', 'original']).stdout).toContain(SLUR);
});

test('the pages mask it', () => {
  const cwd = tempDir();
  run(['sheet', 'zzzzz', '--all-words', ...LISTS, '--out', 'sheet.html'], { cwd });
  const family = ['--answers', tempFile([...answers, 'bater'].join('\n')), ...LISTS.slice(2)];
  expect(
    output(['simulate', ...family, '--strategy', 'best-guess', '--format', 'table'], { cwd }),
  ).not.toContain(SLUR);
  run(['report'], { cwd });
  for (const name of ['sheet.html', 'report.html']) {
    const page = readFileSync(join(cwd, name), 'utf8');
    expect(page).toContain(MASKED);
    expect(page).not.toContain(SLUR);
  }
});

test.each([
  ['a listed answer', ['--answers', tempFile(`${SLUR}\ncrane`)], ''],
  ['a word on the command line', [...LISTS, '--compare', SLUR.toUpperCase()], ''],
  ['a word typed at the prompt', [...LISTS, '-i'], `explain ${SLUR}\n`],
])('%s is left as it is', (_, args, input) => {
  expect(output([...args, '--format', 'table'], { input })).toContain(SLUR);
});
