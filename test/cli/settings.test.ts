import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { resolveChoices } from '../../src/cli/game-request.js';
import { root, run, runJson, tempDir, tempFile } from '../helpers/cli.js';

const FIXTURE = readFileSync(join(root, 'test/fixtures/settings-v1.conf'), 'utf8');

/** Options for `run`, with a home that holds these settings. */
function home(text) {
  const folder = text === undefined ? join(tempDir(), 'new') : dirname(tempFile(text, 'settings.conf'));
  return { env: { WORDLE_SOLVER_HOME: folder }, file: join(folder, 'settings.conf') };
}

const words = (text) => text.split(' ');

describe('the file', () => {
  test.each([
    ['as released', FIXTURE],
    ['as Notepad saves it', `\ufeff${FIXTURE.replaceAll('\n', '\r\n')}`],
  ])('version 1 opens %s', (_, text) => {
    expect(runJson(['config'], home(text))).toEqual({
      list: 'original',
      hard: true,
      opener: 'crane',
      prior: 'frequency',
      top: 3,
      'rank-by': 'worst',
    });
  });

  test.each([
    ['top = many', 'top cannot be "many"'],
    ['colour = red', 'no setting "colour"'],
    ['hard true', 'is not "key = value"'],
    ['list = nyt', 'list is set twice'],
    ['version = 2', 'Upgrade this program'],
    ['\u001b[2J', '\\u001b[2J'],
  ])('%j is named with its line', (line, message) => {
    const at = home(`# mine\nlist = original\n${line}\n`);
    for (const args of [['raise:bygbb'], ['config']]) {
      const { status, stdout, stderr } = run(args, at);
      expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
      expect(stderr).toContain(`${at.file}", line 3: `);
      expect(stderr).toContain(message);
    }
  });

  test.each(['raise:bygbb --no-config', '--help', 'openers --top 1', 'config --path'])(
    'damage does not stop %s',
    (args) => expect(run(words(args), home('?')).status).toBe(0),
  );
});

describe('config', () => {
  test('sets, prints and unsets', () => {
    const at = home();
    expect(runJson(['config'], at)).toEqual({});
    expect(run(words('config --unset top'), at).status).toBe(0);
    expect(existsSync(dirname(at.file))).toBe(false);
    for (const args of ['hard on', 'top 4', 'opener CRANE', 'top all']) run(words(`config ${args}`), at);
    expect(run(words('config opener'), at).stdout).toBe('crane\n');
    expect(runJson(words('config --unset opener'), at)).toEqual({ hard: true, top: 'all' });
    expect(runJson(words('config opener'), at)).toEqual({ opener: null });
    expect(readFileSync(at.file, 'utf8')).toMatch(/^#.*\nversion = 1\nhard = true\ntop = all\n$/);
    expect(readdirSync(dirname(at.file))).toEqual(['settings.conf']);
  });

  test('keeps comments, order and a link', () => {
    const real = tempFile(FIXTURE);
    const folder = tempDir();
    symlinkSync(real, join(folder, 'settings.conf'));
    run(words('config hard false'), { env: { WORDLE_SOLVER_HOME: folder } });
    expect(readFileSync(real, 'utf8')).toBe(FIXTURE.replace('true', 'false'));
    expect(lstatSync(join(folder, 'settings.conf')).isSymbolicLink()).toBe(true);
  });

  test.each([
    ['list times', 'nyt, original, english, today'],
    ['hard maybe', 'true, false'],
    ['top 0', '1 or more'],
    ['opener cr4ne', 'not a word'],
    ['rank-by luck', 'bits, remaining, worst, guesses'],
    ['constructor x', 'no setting'],
    ['--unset colour', 'no setting'],
    ['top 3 --unset hard', 'stands alone'],
  ])('refuses %s', (args, message) => {
    const at = home(FIXTURE);
    expect(run(words(`config ${args}`), at)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readFileSync(at.file, 'utf8')).toBe(FIXTURE);
  });

  test('warns of a value that will not work yet', () => {
    expect(run(words('config list today'), home()).stderr).toContain('wordle-solver update');
    expect(run(words('config opener cuord'), home()).stderr).toContain('Check its spelling');
    expect(run(words('config opener cranes'), home()).stderr).toContain('has 6 letters');
    expect(run(words('config opener courd'), home()).stderr).toBe('');
  });

  test('mends a damaged file a line at a time, and changes nothing else in it', () => {
    const at = home('top = many\ncolour = red\nhard yes\n');
    expect(run(words('config list nyt'), at).status).toBe(2);
    expect(run(words('config top 2'), at).stderr).toContain('line 2');
    run(words('config --unset colour'), at);
    expect(runJson(words('config hard true'), at)).toEqual({ top: 2, hard: true });
  });
});

describe('playing', () => {
  const SETTINGS = 'list = original\nhard = true\nprior = frequency\ntop = 3\nrank-by = worst\n';
  const answers = tempFile('crane\ncrate\ntrace\nslate\nmoist\n');
  const history = tempFile('2024-01-01 align\n');

  // Each call under the settings, and the flags that say the same without them.
  test.each([
    ['raise:bygbb', '--list original --hard --prior frequency --top 3 --rank-by worst'],
    ['raise:bygbb --top 10 --rank-by bits --no-hard --list nyt --prior uniform', ''],
    ['raise:bygbb --no-config', ''],
    ['-i raise:bygbb', '--list original --hard --prior frequency --top 3 --rank-by worst'],
    ['planet:bybbyg', '--hard --prior frequency --top 3 --rank-by worst'],
    ['raise:bygbb/bbbbb', '--prior frequency --top 3 --rank-by worst'],
    [`--answers ${answers}`, '--hard --prior frequency --top 3 --rank-by worst'],
    [`raise:bygbb --history ${history}`, '--list original --hard --top 3 --rank-by worst'],
    ['review salet courd nymph', '--list original --hard --prior frequency'],
  ])('%s', (args, flags) => {
    const expected = run(words(`${args} ${flags}`.trim()));
    expect(expected.status).toBe(0);
    expect(run(words(args), home(SETTINGS))).toEqual(expected);
  });

  test.each([
    ['opener = courd', '--top 1', '--opener courd'],
    ['opener = courd', '--list english --top 1', ''],
    ['opener = cuord', 'raise:bygbb', ''],
    ['opener = planet', '--top 1', ''],
    ['opener = crane', '--length 6 --top 1', ''],
    ['opener = crane', '--boards 2 --top 1', '--opener crane'],
    ['opener = moist', `sheet --answers ${answers}`, 'moist'],
    ['opener = moist', `--answers ${answers}`, '--opener moist'],
    ['rank-by = guesses', 'raise:bygbb', '--rank-by guesses'],
  ])('"%s" in call %#', (setting, args, flags) => {
    const expected = run(words(`${args} ${flags}`.trim()));
    expect(expected.status).toBe(0);
    expect(run(words(args), home(setting))).toEqual(expected);
  });

  // Every word may be played in easy mode, and fewer in each of the others.
  test.each([
    ['hard = ultra', '', '--ultra-hard'],
    ['hard = ultra', '--hard', '--hard'],
    ['hard = ultra', '--no-hard', ''],
    ['hard = true', '--ultra-hard', '--ultra-hard'],
    ['', '--ultra-hard --no-hard', ''],
    ['', '--no-hard --ultra-hard', '--ultra-hard'],
  ])('"%s" with "%s" is "%s"', (setting, typed, flags) => {
    const call = (more) => words(`raise:bygbb --top 200 --format tsv ${more}`.trim());
    expect(run(call(typed), home(setting))).toEqual(run(call(flags)));
  });

  test('a first row of another shape makes the settings give way in interactive mode', () => {
    const { stdout, stderr } = run(words('-i --json'), {
      ...home('list = original\nhard = true\n'),
      input: 'raise bygbb/bbbbb\n',
    });
    expect(stderr).not.toContain('Error');
    expect(JSON.parse(stdout.trim().split('\n')[1]).boards).toHaveLength(2);
  });

  test('a study reads none, and says which it passed over', () => {
    const { stdout, stderr } = run(words('openers --top 2 --prior uniform'), home(SETTINGS));
    expect(stdout).toBe(run(words('openers --top 2')).stdout);
    expect(stderr).toContain('reads no settings. To use yours, add --list original --hard.');
    expect(run(words('openers --top 2'), home('top = 3\nnonsense')).stderr).not.toContain('settings');
  });

  const header = { date: '2025-04-29', mode: 'easy' };

  test.each([
    ['prior = history', {}, {}, {}, { prior: 'history' }],
    ['prior = history', {}, { length: 6 }, {}, {}],
    ['prior = history', {}, { boards: 2 }, {}, {}],
    ['prior = history', { answers: 'a' }, {}, {}, {}],
    ['list = today', { length: 6 }, {}, {}, {}],
    ['hard = true', { hard: false }, {}, {}, { mode: 'easy' }],
    ['rank-by = guesses', { rankBy: 'bits' }, {}, {}, { rankBy: 'guesses' }],
    ['rank-by = guesses', {}, { boards: 2 }, {}, {}],
    ['top = all', {}, {}, {}, { top: Number.POSITIVE_INFINITY }],
    ['hard = true', {}, {}, { header }, header],
    ['', { hard: true, date: '2026-01-01' }, {}, { header }, { mode: 'hard', date: '2026-01-01' }],
    ['', {}, { length: 6 }, { header }, { mode: 'easy' }],
    ['', {}, { boards: 2 }, { header }, {}],
    ['', { hard: true }, {}, { session: { mode: 'easy' } }, { mode: 'easy' }],
  ])('"%s" with flags %j, shape %j and layers %j chooses %j', (setting, flags, shape, layers, chosen) => {
    vi.stubEnv('WORDLE_SOLVER_HOME', home(setting).env.WORDLE_SOLVER_HOME);
    expect(resolveChoices({ typed: new Set(), config: true, ...flags }, shape, layers)).toEqual(chosen);
  });
});
