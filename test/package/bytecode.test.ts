import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanEnv, root, tempDir, tempFile } from '../helpers/cli.js';

/** Reports on standard error what became of the main chunk's bytecode. */
const SPY = `
  const vm = require('node:vm');
  vm.Script = class extends vm.Script {
    constructor(code, options) {
      super(code, options);
      if (options.filename.endsWith('wordle-solver.cjs'))
        console.error(!options.cachedData ? 'withheld' : this.cachedDataRejected ? 'rejected' : 'used');
    }
  };`;

function copyOfPackage() {
  const folder = tempDir();
  for (const part of ['package.json', 'bin', 'dist/cli', 'dist/vendor', 'dist/wasm'])
    cpSync(join(root, part), join(folder, part), { recursive: true });
  symlinkSync(join(root, 'data'), join(folder, 'data'));
  const chunk = join(folder, 'dist/cli/wordle-solver.cjs');
  const run = (args = ['raise:bygbb', '--print', 'guess'], preload = '') => {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['--require', tempFile(SPY + preload, 'spy.cjs'), join(folder, 'bin/wordle-solver.cjs'), ...args],
      { env: cleanEnv(), encoding: 'utf8' },
    );
    return { status, stdout, bytecode: stderr.split('\n')[0] };
  };
  return { chunk, saved: `${chunk}.bytecode`, run };
}

const solved = (bytecode) => ({ status: 0, stdout: 'agony\n', bytecode });

test('sound bytecode is used', () => expect(copyOfPackage().run()).toEqual(solved('used')));

// Each name keeps its length, or the shifted rest of the file would give it away.
test.each([
  [
    'release of Node',
    `Object.defineProperty(process.versions, 'node', { value: '0'.repeat(process.versions.node.length) });`,
  ],
  ['architecture', `Object.defineProperty(process, 'arch', { value: process.arch.toUpperCase() });`],
  ['system', `Object.defineProperty(process, 'platform', { value: process.platform.toUpperCase() });`],
])('bytecode from another %s never reaches V8', (_, preload) =>
  expect(copyOfPackage().run(undefined, preload)).toEqual(solved('withheld')),
);

const flipped = (share) => (bytes) => {
  bytes[Math.floor((bytes.length - 1) * share)] ^= 1;
  return bytes;
};

test.each([
  ...[0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => [`a bit flipped at ${share} of its length`, flipped(share)]),
  ['its last byte cut', (bytes) => bytes.subarray(0, -1)],
  ['its second half cut', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['nothing in it', () => ''],
  ['more at its end', (bytes) => Buffer.concat([bytes, Buffer.alloc(2)])],
])('a saved file with %s never reaches V8', (_, damage) => {
  const { saved, run } = copyOfPackage();
  writeFileSync(saved, damage(readFileSync(saved)));
  expect(run()).toEqual(solved('withheld'));
});

test('a missing or unreadable file costs only time', () => {
  const { saved, run } = copyOfPackage();
  rmSync(saved);
  expect(run()).toEqual(solved('withheld'));
  mkdirSync(saved);
  expect(run()).toEqual(solved('withheld'));
});

test('an edit of the same length takes effect', () => {
  const { chunk, run } = copyOfPackage();
  writeFileSync(chunk, readFileSync(chunk, 'utf8').replace('print the version', 'PRINT THE VERSION'));
  expect(run(['--help']).stdout).toContain('PRINT THE VERSION');
});
