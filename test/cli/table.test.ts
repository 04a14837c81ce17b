import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { renderTable } from '../../src/cli/output/table.js';

test('columns line up by what a terminal shows: wide letters count twice, and marks and colours not at all', () => {
  const lines = renderTable(
    [{ title: 'word' }, { title: 'n', align: 'right' }, { title: 'note' }],
    [
      ['日本語', '1', ''],
      ['cafe\u0301', '\u001b[1m22\u001b[22m', 'x'],
    ],
  );
  expect(lines.map(stripVTControlCharacters)).toEqual([
    ' word     n  note',
    ' 日本語   1',
    ' cafe\u0301    22  x',
  ]);
});
