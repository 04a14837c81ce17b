import { describe, expect, test } from 'vitest';
import { builtInDeck } from '../../../src/codenames/deck.js';
import { run, runJson, tempFile } from '../../helpers/cli.js';

const codenames = (line, input) => run(line.split(' '), { bin: 'codenames', input });
const json = (line) => runJson(line.split(' '), { bin: 'codenames' });
const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('clue gives a clue, its targets and alternatives', () => {
  const document = json('clue --own Violin,PIANO,tractor --opponent cheese --neutral river --assassin bomb');
  expect(document).toMatchObject({
    clue: expect.stringMatching(/^[a-z]+$/),
    number: 2,
    spymaster: 'vectors',
  });
  expect(document.targets.toSorted()).toEqual(['piano', 'violin']);
  expect(Object.keys(document.alternatives[0])).toEqual(['clue', 'number', 'targets']);
});

test('clue takes the number, and how many clues to list', () => {
  const { number, alternatives } = json('clue --own violin,piano,tractor --number 3 --top 1');
  expect([number, alternatives]).toEqual([3, []]);
  const singles = json('clue --own violin,piano --number 1 --top 8');
  expect([singles, ...singles.alternatives].map(({ targets }) => targets.length)).toEqual(Array(8).fill(1));
});

test('a clue for zero names what to avoid', () => {
  expect(json('guess --board moon,pear --clue fruit --number 0')).toMatchObject({
    picks: [],
    avoid: ['pear'],
  });
});

test.each([
  [['cat dog'], ['cat', 'dog'], 'as 2 cards'],
  [['cat dog moon'], ['cat', 'dog', 'moon'], /^$/],
  [['ice cream'], ['ice cream'], 'as one card'],
  [['cat ice cream'], ['cat', 'cream', 'ice'], 'as 3 cards'],
  [['red panda', 'cat'], ['cat', 'red panda'], 'as one card'],
  [['red panda,'], ['red panda'], /^$/],
])('the list %j, as PowerShell may pass it, is %j', (values, cards, note) => {
  const { stdout, stderr } = run(['guess', '--json', '--clue', 'pet', '--board', ...values], {
    bin: 'codenames',
  });
  const { ranking, notes } = JSON.parse(stdout);
  expect(ranking.map(({ word }) => word).sort()).toEqual(cards);
  expect(notes.join()).toMatch(note);
  expect(stderr).toMatch(note);
});

test('clue has exit code 1 when it knows none of our words', () => {
  expect(codenames('clue --own xqzzy')).toMatchObject({
    status: 1,
    stdout: 'clue\tnumber\ttargets\n',
    stderr: expect.stringContaining('"xqzzy"'),
  });
});

test('guess ranks every word, an unknown one last and by name', () => {
  const { status, stdout, stderr } = codenames('guess --board xqzzy,moon,pear --clue fruit --format csv');
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^word,score\npear,0\.\d+\nmoon,.*\nxqzzy,\n$/),
  ]);
  expect(stderr).toMatch(/"xqzzy".*\nGuess: PEAR/);
});

test('guess has exit code 1 for an unknown clue', () => {
  expect(codenames('guess --board moon --clue xqzzy')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"xqzzy"'),
  });
});

test('check answers with its exit code', () => {
  expect(json('check --board row,break --clue Sparrow').legal).toBe(true);
  const { status, stdout } = codenames('--json check --board row break --clue broken');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { legal: false, reason: expect.stringContaining('"break"') },
  ]);
});

describe('--batch', () => {
  test('answers every line, and a bad one with an error in its place', () => {
    const lines = [
      '\ufeff{"board":["moon","ice cream"],"clue":"dessert","number":1}\r',
      'not json',
      '',
      '{"board":[1],"clue":"fruit"}',
      '{"board":["moon"],"clue":"sky","number":-1}',
      '{"board":"moon,pear","clue":"fruit","numbr":2}',
    ];
    const { status, stdout } = codenames('guess --batch', lines.join('\n'));
    const error = (message) => ({ error: { code: 'bad-request', message: expect.stringMatching(message) } });
    expect(jsonLines(stdout)).toMatchObject([
      { picks: ['ice cream'] },
      error(/^Line 2.*not a JSON object/),
      error(/^Line 4.*array of strings/),
      error(/^Line 5.*0 or more/),
      { picks: ['pear'], notes: [expect.stringContaining('"numbr"')] },
    ]);
    expect(status).toBe(2);
  });

  test('takes flags as the defaults of each line', () => {
    const { status, stdout } = codenames(
      'check --batch --board horseshoe',
      '{"clue":"horse"}\n{"clue":"luck"}\n',
    );
    expect([status, jsonLines(stdout).map(({ legal }) => legal)]).toEqual([0, [false, true]]);
  });
});

test.each([
  ['clue --opponent cat', '--own'],
  ['clue --own cat --assassin CAT', 'in both --own and --assassin'],
  ['clue --own =SUM(A1)', 'is not a word'],
  ['clue --own cat --number 2', 'smaller number'],
  ['--language fr --spymaster llm --difficulty hard', 'guesser knows English only'],
  ['guess --board cat', '--clue'],
  ['--language fr', 'knows English only'],
  ['--language french', 'language code'],
  ['--deck missing.txt', 'does not exist'],
  ['clu', 'is not a command'],
  ['--sede 4', '--sede'],
])('"%s" is bad input', (line, cause) => {
  expect(codenames(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test.each(['clue', 'guess', 'check'])('the examples of %s --help run', (name) => {
  const examples = codenames(`${name} --help`).stdout.split('Examples:\n')[1].split('\n\n')[0].split('\n');
  expect(examples.length).toBeGreaterThan(1);
  for (const example of examples) {
    const [, input, line] = /^ {2}\$ (?:echo '(.*)' \| )?codenames (.*)$/.exec(example);
    const args = line.match(/"[^"]*"|\S+/g).map((arg) => arg.replaceAll('"', ''));
    expect(run(args, { bin: 'codenames', input })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/\w/),
    });
  }
});

test('bench reports both guessers, on the deck that it is given', () => {
  const deck = tempFile([...builtInDeck('en', 'easy').words.slice(0, 30), 'xqzzy'].join('\n'));
  const { stdout, stderr } = codenames(`bench --games 2 --difficulty hard --deck ${deck} --json`);
  expect(JSON.parse(stdout)).toMatchObject({
    deckSize: 30,
    difficulty: 'hard',
    results: [
      { guesser: 'glove', games: 2 },
      { guesser: 'random', games: 2 },
    ],
  });
  expect(stderr).toContain('"xqzzy"');
});
