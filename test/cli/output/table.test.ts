import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { drawTable } from '../../../src/cli/output/table.js';
import { figureColumn, table, textColumn } from '../../../src/support/columns.js';
import { run, tempDir, tempFile } from '../../helpers/cli.js';

test('columns line up by what a terminal shows: wide letters count twice, and marks and colours not at all', () => {
  const lines = drawTable(
    table(
      [textColumn('word'), figureColumn('n', (n) => `\u001b[1m${n}\u001b[22m`), textColumn('note')],
      [
        { word: '日本語', n: 1 },
        { word: 'cafe\u0301', n: 22, note: 'x' },
      ],
    ),
  );
  expect(lines.map(stripVTControlCharacters)).toEqual([
    ' word     n  note',
    ' 日本語   1',
    ' cafe\u0301    22  x',
  ]);
});

test('a long table has one heading, and the same columns on every page', () => {
  const rows = Array.from({ length: 500 }, (_, at) => ({ n: at * at, word: 'crane' }));
  const lines = drawTable(table([figureColumn('n', String), textColumn('word')], rows)).map(
    stripVTControlCharacters,
  );
  expect(lines).toEqual(['      n  word', ...rows.map(({ n }) => ` ${String(n).padStart(6)}  crane`)]);
});

test('Chinese boards stand side by side in straight columns', () => {
  const answers = tempFile('一心一意 三心二意 全心全意 真心实意 心口如一 一五一十 五心六意 七心八意');
  const { stdout } = run(['--answers', answers, '一五一十:bbbb/bbbb', '--format', 'table', '--no-cache']);
  const [heading, tiles] = stdout.split('\n');
  // A tile takes four columns here, and the gap between boards three.
  expect(heading).toBe(`${'Board 1'.padEnd(4 * 4 + 3)}Board 2`);
  expect(tiles).toBe(' 一  五  一  十     一  五  一  十');
});

test.each([
  ['table', true],
  ['tsv', false],
])('a call with --format %s runs cli-table3: %s', (format, isLoaded) => {
  const folder = tempDir();
  run(['raise:bygbb', '--format', format], { env: { NODE_V8_COVERAGE: folder } });
  // The library alone has a method of this name, which V8 lists once its class is defined.
  expect(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8').includes('"mergeTableOptions"')).toBe(
    isLoaded,
  );
});
