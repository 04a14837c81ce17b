import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/files/load-lexicon.js';
import { readTree } from '../../../src/files/trees/read-tree.js';
import { newGame } from '../../../src/game/game.js';
import { wordsWithIds } from '../../../src/lexicon/lexicon.js';
import { planSimulation } from '../../../src/simulate/plan.js';
import { simulate } from '../../../src/simulate/simulate.js';
import { UNWATCHED } from '../../../src/support/run.js';
import { root, run, runJson, tempDir, tempFile } from '../../helpers/cli.js';
import { listFile, SAMPLE } from '../../helpers/small-lists.js';

const ANSWERS = ['batch', 'catch', 'hatch', 'match', 'nymph'];
const GAMES = ['batch', 'batch,chomp,catch', 'batch,chomp,hatch', 'batch,chomp,match', 'batch,nymph'];
const LINES = `${GAMES.join('\n')}\n`;
const SELBY = `batch BBBBG1 nymph GGGGG2
      BGGGG1 chomp GYBBB2 catch GGGGG3
                   YYBBB2 hatch GGGGG3
                   YYBYB2 match GGGGG3
      GGGGG1
`;
const leaf = (guess) => ({ guess, next: {} });
const NODE = {
  guess: 'batch',
  next: {
    bbbbg: leaf('nymph'),
    bgggg: { guess: 'chomp', next: { gybbb: leaf('catch'), yybbb: leaf('hatch'), yybyb: leaf('match') } },
  },
};
const WITH_ANSWERS = GAMES.map((game, at) => `${ANSWERS[at]},${game}\n`).join('');

async function play(content, options = {}) {
  const game = newGame(loadLexicon({ answers: ANSWERS, guesses: ['chomp'] }), options);
  const ownPlayers = [readTree(tempFile(content), game.lexicon, {})];
  const plan = await planSimulation(game, { ownPlayers, strategies: [], repeat: 1, seed: 1 });
  const [{ played }] = await simulate(plan, UNWATCHED);
  return played.map(({ guesses }) => wordsWithIds(game.lexicon, guesses).join());
}

test.each([
  ['lines', LINES],
  [
    'lines from a spreadsheet',
    `\ufeffMy best strategy\r\n\r\n${LINES.toUpperCase().replaceAll(',', ';').replaceAll('\n', ';;\r\n')}`,
  ],
  ['lines in UTF-16', Buffer.from(`\ufeff# batch first\n${LINES.replaceAll(',', ' ')}`, 'utf16le')],
  ['our CSV', `answer,guess1,guess2,guess3\n${WITH_ANSWERS}`],
  [
    'a CSV with other columns',
    `note,Guess 2,Guess 1,Guess 3,Answer\n${GAMES.map((game, at) => {
      const [one, two, three] = game.split(',');
      return ['so easy', two, one, three, ANSWERS[at]];
    }).join('\n')}`,
  ],
  ['our CSV without its header', WITH_ANSWERS],
  ["Selby's", SELBY],
  ["Selby's without its blanks", SELBY.replace(/^ +/gm, '')],
  ["Selby's without its numbers", SELBY.replace(/\d/g, ' ')],
  ["Selby's in full", SELBY.replace(/^ {19}/gm, 'batch BGGGG1 chomp ').replace(/^ {6}/gm, 'batch ')],
  ['our JSON', JSON.stringify({ version: 1, root: NODE })],
  ['a bare node, pasted from a chat', `\`\`\`json\n${JSON.stringify(NODE)}\n\`\`\`\n`],
])('%s plays the games', async (_, content) => {
  expect(await play(content)).toEqual(GAMES);
});

test.each([
  [
    LINES.replace(/.*hatch\n.*match\n/, ''),
    /answer "hatch", after batch:bgggg chomp:yybbb: it has no branch/,
  ],
  [JSON.stringify({ depth: 1, root: leaf('batch') }), /answer "catch".*without `depth`/],
  [
    'batch\nbatch,chumz,catch\n',
    /answer "catch", after batch:bgggg: it plays "chumz", which is not an accepted.*\n.*line 2/,
  ],
  [
    LINES.replace('chomp,match', 'match'),
    /line 4: the game of "match" plays "match" after batch:bgggg, where line 2 plays "chomp"/,
  ],
  [LINES.replace('batch,nymph', 'nymph'), /line 5: .* plays "nymph" first, where line 1 plays "batch"/],
  [`${LINES}batch,nymph,nymph`, /line 6: the game goes on after its answer/],
  [LINES.replace('hatch', 'hat'), /line 3: "hat" has 3 letters/],
  [SELBY.replace('YYBYB', 'YYBBY'), /line 4: on the answer "match", "chomp" gets YYBYB, not YYBBY/],
  [SELBY.replace('hatch GGGGG3', 'hatch'), /line 3: the game does not end in a win/],
  [JSON.stringify(NODE).slice(0, -1), /broken or cut short/],
  [JSON.stringify({ version: 2, root: NODE }), /format version 2/],
  [JSON.stringify({ guess: 'batch', next: { bbbbg: 7 } }), /after batch:bbbbg: there is no guess/],
  ['', /has no game/],
])('a fault is named: %#', async (content, message) => {
  await expect(play(content)).rejects.toThrow(message);
});

test('a breach of hard mode is named', async () => {
  await expect(play(LINES, { hard: true })).rejects.toThrow(
    /answer "catch".*"chomp", which is not legal in hard mode.*"a" as letter 2/,
  );
});

test('a tree may stop at the last row, or play on past it', async () => {
  expect(await play(LINES, { maxGuesses: 2 })).toEqual(GAMES);
  expect((await play(LINES.replace(/.*hatch\n/, ''), { maxGuesses: 2 }))[2]).toBe('batch,chomp');
});

test('our own trees play as optimal does, in the table, the results and the report', () => {
  const cwd = tempDir();
  const list = ['--answers', listFile(SAMPLE), '--hard'];
  for (const name of ['<b>.json', 'tree.tsv']) run(['tree', SAMPLE[5], '--out', name, ...list], { cwd });
  const flags = ['--tree', '<b>.json', '--tree', 'tree.tsv', '--strategy', 'optimal', '--opener', SAMPLE[5]];
  const [first, second, optimal] = runJson(['simulate', ...flags, ...list], { cwd }).strategies;
  expect(first).toEqual({ ...optimal, name: 'tree1', source: '<b>.json' });
  expect(second).toEqual({ ...optimal, name: 'tree2', source: 'tree.tsv' });
  run(['report', '--out', 'report.html'], { cwd });
  expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toContain('tree1 is &#34;&#60;b&#62;.json&#34;');
});

test('a version 1 tree plays from its board, and --secret shows the game', () => {
  const flags = ['--tree', join(root, 'test/fixtures/tree-v1.json'), '--strategy', 'tree', '--no-save'];
  const { stdout } = run(['simulate', ...flags, '--secret', 'AMITY', '--format', 'table']);
  expect(stdout).toMatch(
    /\n +r \(A\)\[I\] s {2}e +of 2,309 candidates\n.*of 12 candidates\n +\[A\]\[M\]\[I\]\[T\]\[Y\]/,
  );
  expect(run(['simulate', ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('with --secrets'),
  });
});
