import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFileAtomic } from '../src/support/write-file.js';
import { endedProcess, tempDir } from './support/cli.js';

test("a write clears the file's abandoned drafts, and nothing else", () => {
  const folder = tempDir();
  const ended = endedProcess();
  const live = `tree.json.${process.pid}-abc123.tmp`;
  const others = [`notes.txt.${ended}-abc123.tmp`, 'tree.json.tmp'];
  const ancient = `tree.json.${process.pid}-old123.tmp`;
  for (const name of [live, ...others, ancient, `tree.json.${ended}-abc123.tmp`])
    writeFileSync(join(folder, name), 'half');
  utimesSync(join(folder, ancient), 0, 0);
  writeFileAtomic(join(folder, 'tree.json'), '{}');
  expect(readdirSync(folder).sort()).toEqual([live, ...others, 'tree.json'].sort());
});
