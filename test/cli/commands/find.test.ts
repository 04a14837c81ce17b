import { expect, test } from 'vitest';
import { findWords } from '../../../src/advice/find.js';
import { loadLexicon } from '../../../src/files/load-lexicon.js';
import { parseClues, parseShape } from '../../../src/notation/clues.js';
import { run, runJson, tempDir, tempFile } from '../../helpers/cli.js';
import { countedWords } from '../../helpers/lists.js';
import { listFile } from '../../helpers/small-lists.js';

const answers = ['couch', 'error', 'porch', 'pooch', 'roach', 'torch'];
const guesses = ['hooch', 'mouch', 'rotor'];

function find(shape, texts = {}, options = {}) {
  const lexicon = loadLexicon({ answers, guesses, ...options });
  return findWords(lexicon, parseClues(parseShape(shape, lexicon), texts, lexicon));
}

test.each([
  ['_o_ch', {}, 'couch pooch porch roach torch hooch mouch'],
  ['?O*C.', { has: ['R'] }, 'porch roach torch'],
  ['_o_ch', { not: ['sa', 'l,et'], has: ['r', 'r'] }, 'porch'],
  ['_____', { has: ['rr'] }, 'error rotor'],
  ['_o_ch', { has: ['oo'] }, 'pooch hooch'],
  ['_o_ch', { has: ['o'], not: ['oc'] }, 'porch roach torch mouch'],
  ['_o_ch', { notAt: ['1:pc,3:a', '1:h'] }, 'torch mouch'],
])('%s with %o fits %s', (shape, texts, expected) => {
  expect(
    find(shape, texts)
      .words.map(({ word }) => word)
      .join(' '),
  ).toBe(expected);
});

test('chances follow the prior, and other words get 0', () => {
  const counted = countedWords(answers, (word) => (word === 'torch' ? 6 : 2));
  expect(
    find('_o___', { has: ['r'] }, { answers: counted, prior: 'frequency', exclude: ['roach'] }).words,
  ).toEqual([
    { word: 'torch', probability: 0.75 },
    { word: 'porch', probability: 0.25 },
    { word: 'roach', probability: 0 },
    { word: 'rotor', probability: 0 },
  ]);
});

test('the pool widens when no listed answer fits', () => {
  expect(find('m____')).toMatchObject({ pool: 'guesses', words: [{ word: 'mouch', probability: 1 }] });
});

test('letters are compared as the tiles see them', () => {
  const options = { answers: ['ação', 'alto'], guesses: undefined, ignoreAccents: true };
  expect(find('Á___', { has: ['c'] }, options).words).toEqual([{ word: 'ação', probability: 1 }]);
});

test.each([
  ['_o_ch', { notAt: ['2:o'] }, 'The shape has "o" as letter 2'],
  ['_o_ch', { has: ['oo'], not: ['o'] }, '`has` asks for "oo", and `not`'],
  ['_o_ch', { has: ['r'], notAt: ['1:r', '3:r'] }, '`notAt` leaves no room'],
  ['_o_ch', { has: ['abr'] }, '3 letters beyond those of the shape, which has 2 blanks'],
  ['zz___', {}, 'No accepted word fits'],
])('%s with %o is explained', (shape, texts, message) => {
  expect(find(shape, texts).noFit).toContain(message);
});

test("a history gives each word's kind and last use, but nothing from the puzzle's day on", () => {
  const history = tempFile('2020-03-01,porch\n2020-03-02,torch\n', 'past.csv');
  const args = [
    'find',
    '_orch',
    '--answers',
    listFile(answers),
    '--history',
    history,
    '--date',
    '2020-03-02',
  ];
  expect(runJson(args).words).toMatchObject([
    { word: 'torch', kind: 'unused', lastUsed: null },
    { word: 'porch', kind: 'repeat', lastUsed: '2020-03-01' },
  ]);
  expect(run([...args, '--format', 'table']).stdout).toMatch(/porch .*% +repeat +2020-03-01/);
  expect(run([...args, '--format', 'csv']).stdout).toMatch(/^word,probability,kind,lastUsed\ntorch,/);
});

test('the list setting applies, but gives way to a shape of another length', () => {
  const env = { WORDLE_SOLVER_HOME: tempDir() };
  run(['config', 'list', 'original'], { env });
  expect(runJson(['find', 'slave'], { env }).words).toEqual([{ word: 'slave', probability: 1 }]);
  expect(run(['find', 'slave', '--no-config'], { env }).status).toBe(1);
  expect(runJson(['find', 'plane_'], { env }).words[0].word).toBe('planet');
});

test('when nothing fits, the exit code is 1 and JSON has no words', () => {
  const { status, stdout } = run(['find', '--has', 'r', '--not', 'r', '--json']);
  expect([status, JSON.parse(stdout).words]).toEqual([1, []]);
});

test.each([
  [[], 'Say what is known'],
  [['_o', '_ch'], 'find takes one shape'],
  [['_o#ch'], 'has "#". Use letters'],
  [['_o_ch', '--length', '6'], 'has 5 places. Give it 6'],
  [['_o_ch', '--has', 'r!'], '--has: "r!" is not just letters'],
  [['_o_ch', '--not-at', 'o'], 'Write it as 1:o'],
  [['_o_ch', '--not-at', '6:o'], 'Count from 1 to 5'],
])('bad input is refused: %#', (args, message) => {
  expect(run(['find', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
