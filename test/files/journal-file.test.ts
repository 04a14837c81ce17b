import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { VectorEnv } from '../../src/env/index.js';
import { addToJournal } from '../../src/files/journal-file.js';
import { gamesIn } from '../../src/files/personal/read-personal.js';
import { solve } from '../../src/index.js';
import { cleanEnv, launcher, root, run, runJson, tempDir, tempFile } from '../helpers/cli.js';
import { openTerminal } from '../helpers/terminal.js';

const SESSION = ['-i', '--date', '2026-05-01', '--opener', 'crane'];
const WON = 'crane bbbyb\ninput ggggg\n';
const LINE = '2026-05-01 crane input\n';
const LOST = ['match', 'patch', 'batch', 'hatch', 'watch', 'latch'].map((word) => `${word} bgggg\n`).join('');

function home(journal?: string | Buffer) {
  const folder = tempDir();
  const path = join(folder, 'journal.txt');
  if (journal !== undefined) writeFileSync(path, journal);
  copyFileSync(join(root, 'test/fixtures/today-v1.json'), join(folder, 'today.json'));
  vi.stubEnv('WORDLE_SOLVER_HOME', folder);
  const text = () => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
  return { path, text, env: { WORDLE_SOLVER_HOME: folder } };
}

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['a won game', [], WON, LINE],
  ['hard mode', ['--hard'], `${WON}quit\n`, '2026-05-01 crane input hard\n'],
  ['ultra-hard mode', ['--ultra-hard'], `${WON}quit\n`, '2026-05-01 crane input ultra-hard\n'],
  ['hard ultra at the prompt', [], `hard ultra\n${WON}quit\n`, '2026-05-01 crane input ultra-hard\n'],
  ['each game, but none twice', [], `${WON}new\n${WON}new\nslate ggggg\n`, `${LINE}2026-05-01 slate\n`],
  ['the game as corrected', [], `${WON}undo\nunfit ggggg\nfix 1 crank\n`, '2026-05-01 crank unfit\n'],
  ['the game after a forgotten one', [], `slate ggggg\nforget\nnew\n${WON}`, LINE],
  [
    'a lost game with its answer',
    [],
    `${LOST}review catch\nreview input\n`,
    '2026-05-01 match patch batch hatch watch latch answer=catch\n',
  ],
  [
    'a lost game whose answer is not known',
    [],
    `${LOST}share input\n`,
    `2026-05-01 ${LOST.replaceAll(' ', ':').replaceAll('\n', ' ')}lost\n`,
  ],
  ['no unfinished game', [], `${WON}undo\n`, undefined],
  ['nothing under --no-journal', ['--no-journal'], WON, undefined],
  ['no game of more rows', ['--max-guesses', '7'], WON, undefined],
  ['no game of four letters', ['--length', '4', '--opener', 'tale'], 'tale gggg\n', undefined],
  ['no game of two boards', ['--max-guesses', '6'], 'crane ggggg/bbbyb\ninput /ggggg\n', undefined],
  ['no game of own answers', ['--answers', tempFile('crane\ninput\nslate\n')], WON, undefined],
])('the journal gets %s', (_, flags, input, expected) => {
  const { env, text } = home();
  const { status, stdout } = run([...SESSION, ...flags], { env, input });
  expect([status, stdout !== '', text()]).toEqual([0, true, expected]);
});

function heldGame(env, game = WON) {
  const child = spawn(process.execPath, [launcher(), ...SESSION], { env: cleanEnv(env) });
  child.stdin.write(game);
  child.stdout.resume();
  return new Promise<typeof child>((resolve) =>
    child.stderr.on('data', (text) => String(text).includes('Type forget') && resolve(child)),
  );
}

test.each([
  ['SIGHUP', [null, 'SIGHUP']],
  ['SIGINT', [130, null]],
  ['SIGTERM', [143, null]],
] as const)('%s saves a finished game', async (signal, ending) => {
  const { env, text } = home();
  const child = await heldGame(env);
  expect(text()).toBeUndefined();
  child.kill(signal);
  expect([await once(child, 'close'), text()]).toEqual([ending, LINE]);
});

test('Ctrl-C on a terminal saves a finished game', async () => {
  const { env, text } = home();
  const terminal = openTerminal([...SESSION, 'crane:bbbyb', 'input:ggggg'], { env });
  await terminal.waitFor('quit> ');
  terminal.type('\x03');
  expect([await terminal.exited, text()]).toEqual([130, LINE]);
});

test('sessions that end together lose no line', async () => {
  const { env, text } = home();
  const words = ['crane', 'input', 'slate'];
  const children = await Promise.all(words.map((word) => heldGame(env, `${word} ggggg\n`)));
  await Promise.all(children.map((child) => child.stdin.end() && once(child, 'close')));
  expect(text()?.trim().split('\n').sort()).toEqual(words.map((word) => `2026-05-01 ${word}`));
});

test('a journal that cannot be written costs a note with the line', () => {
  const { env, path } = home();
  mkdirSync(path);
  const { status, stderr } = run([...SESSION, '--quiet'], { env, input: WON });
  expect(status).toBe(0);
  expect(stderr).toContain(`it is a folder. Its line is:\n${LINE}`);
});

const GAME = {
  date: '2026-05-01',
  rows: [{ word: 'crane' }, { word: 'input' }],
  answer: 'input',
  won: true,
  mode: 'easy',
};
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
const plain = (text: string) => Buffer.from(text);

test.each([
  ['2026-04-30 raise align', '\n2026-05-01 crane input\n', plain],
  ['Date;Game;\r\n30.04.2026;RAISE;ALIGN\r\n', '2026-05-01 crane input\r\n', plain],
  ['4/30/2026,raise,align,,', '\n2026-05-01 crane input\n', plain],
  ['2026-04-30\traise\talign\r\n', '2026-05-01 crane input\r\n', utf16],
  ['2026-04-30 raise align', '\n2026-05-01 crane input\n', (text) => utf16(text).swap16()],
])('a game is added to %j, and both are read', (old, added, encode) => {
  const { path } = home(encode(old));
  const earlier = {
    date: '2026-04-30',
    rows: [{ word: 'raise' }, { word: 'align' }],
    answer: 'align',
    won: true,
    mode: 'easy',
  };
  expect([addToJournal(earlier), addToJournal(GAME), addToJournal(GAME)]).toEqual([false, true, false]);
  expect(readFileSync(path)).toEqual(encode(old + added));
  expect(gamesIn((old + added).replaceAll('\r', ''), 'journal')).toMatchObject({
    games: [earlier, GAME],
    flaws: [],
  });
});

test.each(['PK\x03\x04\0\0\0\x01', '[{ "date": "2026-04-30", "game": "raise" }]'])(
  '%j is left as it is',
  (old) => {
    const { text } = home(old);
    expect(() => addToJournal(GAME)).toThrow('Save it as plain text');
    expect(text()).toBe(old);
  },
);

test.each([
  ['2026-05-02 crane mois', 'line 2: guess 2 is not a word'],
  ['crane mois', 'line 2: guess 2 is not a word'],
  ['2026-05-02 crane answer=', 'line 2: the answer is not a word'],
  ['2026-05-02 hard', 'line 2: it has no guesses'],
  ['2026-05-02 crane input crane', 'line 2: its guesses go on after the answer'],
  [`2026-05-02${' crane'.repeat(6)} input`, 'line 2: it has 7 guesses'],
  ['2026-02-30 crane', 'line 2: "2026-02-30" is not a day'],
  ['02/05/2026 crane', 'line 2: "02/05/2026" may be 2026-05-02 or 2026-02-05'],
])('%j is named as a bad line', (line, flaw) => {
  const { games, flaws } = gamesIn(`${LINE}${line}\n`, 'journal');
  expect([games, flaws]).toEqual([[GAME], [expect.stringContaining(flaw)]]);
});

test('full-width letters are read as plain ones', () => {
  expect(gamesIn('2026-05-01 ｃｒａｎｅ input', 'journal').games).toEqual([GAME]);
});

test('a title of five-letter words is no game', () => {
  expect(gamesIn(`Daily Games\n\n${LINE}`, 'journal')).toMatchObject({ games: [GAME], flaws: [] });
});

// The stored history has 1, 2 and 4 January.
const GAPS = '2024-01-02 raise\n2024-01-03 crane answer=input\n2024-01-03 slate\n2024-01-05 plumb\n';
const HISTORY = ['--prior', 'history', '--date', '2024-01-05', '--print', 'count'];
const STORED = ['align 2024-01-01', 'moist 2024-01-02', 'zesty 2024-01-04'];
const FILLED = STORED.toSpliced(1, 0, 'input 2024-01-03');
const usedIn = ({ candidates }) =>
  candidates.flatMap(({ word, lastUsed }) => (lastUsed ? `${word} ${lastUsed}` : [])).sort();
const solved = (env, ...flags) => runJson([...HISTORY.slice(0, 4), '--opener', 'crane', ...flags], { env });

test.each([
  ['as written', GAPS],
  ['with other separators', GAPS.toUpperCase().replaceAll(' ', ';')],
  ['with other dates', GAPS.replace(/2024-01-(..)/g, '$1.01.2024')],
])("a journal %s fills only the gaps before the puzzle's day, each with its first game", (_, journal) => {
  expect(usedIn(solved(home(journal).env))).toEqual(FILLED);
  expect(usedIn(solve([], { prior: 'history', date: '2024-01-05' }))).toEqual(FILLED);
});

test("the library's environment draws its secrets under the journal's days too", () => {
  home(GAPS);
  const drawn = (options) => {
    const env = new VectorEnv({ count: 200, maxGuesses: 1, date: '2024-01-05', ...options });
    env.reset({ seed: 1 });
    return env.step(new Int32Array(env.count)).info.secrets;
  };
  const history = (days) => days.map((day) => day.split(' ')).map(([word, date]) => ({ word, date }));
  expect(drawn({ prior: 'history' })).toEqual(drawn({ history: history(FILLED) }));
  expect(drawn({ prior: 'history' })).not.toEqual(drawn({ history: history(STORED) }));
});

test('a damaged journal costs a note, and only with the stored history', () => {
  const { env, path } = home(`${GAPS}2024-01-04 cra\n2024-01-06 cra\n`);
  const advice = solved(env);
  expect([usedIn(advice), advice.notes.join()]).toEqual([FILLED, expect.stringContaining('line 6')]);
  const own = solved(env, '--history', tempFile('2024-01-01 align\n'));
  expect([usedIn(own), own.notes.join()]).toEqual([
    STORED.slice(0, 1),
    expect.not.stringContaining('journal'),
  ]);
  writeFileSync(path, Buffer.from([0, 1, 2, 255, 0, 0, 7]));
  expect(run(HISTORY, { env })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('journal is left out'),
  });
});
