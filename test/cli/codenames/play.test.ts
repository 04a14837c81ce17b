import { expect, test } from 'vitest';
import { builtInDeck, deckFrom } from '../../../src/codenames/deck.js';
import { Match } from '../../../src/codenames/game.js';
import { adviseByVectors } from '../../../src/codenames/spymaster.js';
import { readWordFile } from '../../../src/files/read-word-file.js';
import { run, tempFile } from '../../helpers/cli.js';
import { fails, KEY, says, standIn } from '../../helpers/stand-in-model.js';
import { openTerminal } from '../../helpers/terminal.js';

const bin = 'codenames';
const deck = builtInDeck('en', 'easy').words;
const key = new Match(deck, 3).keyView;
const play = (lines, args = []) => run(['--seed', '3', ...args], { bin, input: lines.join('\n') });

test.each([80, 60, 40])('a game is won on a terminal, within %i columns', async (columns) => {
  const terminal = openTerminal(['--seed', '3'], { bin, columns });
  for (const word of key.own) {
    await terminal.waitFor('> ');
    terminal.type(`${word.toUpperCase()}\r`);
    await terminal.waitFor(`${word.toUpperCase()} is yours.`);
  }
  expect(await terminal.exited).toBe(0);
  expect(terminal.text()).toMatch(
    /Clue: [A-Z]+ - \d.*The key:.*What the clues meant:\n[A-Z]+ - \d +for [a-z]+.*You win/s,
  );
  expect(terminal.text()).toContain(`! ${key.assassin[0].toUpperCase()}`);
  expect(terminal.raw()).toContain('\u001b[44m');
  const board = terminal.text().split('\n\n')[1].split('\n');
  const starts = board.map((row) => [...row.matchAll(/[A-Z]+/g)].map(({ index }) => index));
  expect(starts.flat()).toEqual(Array.from({ length: 25 }, (_, at) => starts[0][at % starts[0].length]));
  expect(
    terminal
      .text()
      .split('\n')
      .filter((line) => line.length > columns),
  ).toEqual([]);
});

test('Ctrl-C leaves with exit code 130', async () => {
  const terminal = openTerminal([], { bin });
  await terminal.waitFor('left> ');
  terminal.type('\u0003');
  expect(await terminal.exited).toBe(130);
});

test('slips cost nothing, and the game reads without colour', () => {
  const [own] = key.own;
  const { status, stdout } = play([
    'zzz',
    '',
    'pass',
    own.slice(0, -1),
    own,
    'clues',
    'pass',
    key.assassin[0],
  ]);
  const inOrder = [
    'No visible card starts with "zzz"',
    'at least one guess',
    `${own.toUpperCase()} is yours`,
    'already covered',
    `\\+${own}`,
    'The opponent covers',
    `\\+ ${own}`,
    '8 cards to find. The opponent has 7',
    'You lose: you met the assassin',
  ];
  expect([status, stdout]).toEqual([0, expect.stringMatching(new RegExp(inOrder.join('.*'), 's'))]);
  expect(stdout).not.toContain('\u001b');
});

test('a released seed deals the board that it always did', () => {
  expect(play(['quit']).stdout).toMatch(/POEM +CAVE +JAR +PARADE +SCIENCE/);
});

test('the opposing team plays in view, and its clues are explained at the end', () => {
  const { neutral } = new Match(builtInDeck('en', 'normal').words, 3).keyView;
  expect(play([neutral[0]], ['--difficulty', 'normal']).stdout).toMatch(
    /is neutral\.\n\nThe opponent's clue: [A-Z]+ - \d\n. [A-Z]+ is .*opponent's clues meant:\n[A-Z]+ - \d +for [a-z]+.*they guessed/s,
  );
});

test('a spymaster sees the key, has clues checked for free, and is told why', () => {
  const { word, targets } = adviseByVectors(key, { risk: 'low' }).clue;
  const lines = [
    'ocean',
    `${key.own[0]}s 1`,
    'ocean 10',
    'xqzzy 1',
    'elephnat 1',
    'hint',
    `${word.toUpperCase()} - 1`,
  ];
  const inOrder = [
    `! ${key.assassin[0].toUpperCase()}`,
    'one word and a number',
    'Not allowed: .* is a form of',
    'from 0 to 9',
    'does not know "xqzzy"',
    'Did you mean "elephant"',
    ' - \\d +for ',
    `(${targets.join('|').toUpperCase()}) is yours`,
    `Why:\\n +[A-Z]+ fits ${word.toUpperCase()} `,
    '8 cards to find. The opponent has 7',
  ];
  expect(play(lines, ['--role', 'spymaster']).stdout).toMatch(new RegExp(inOrder.join('.*'), 's'));
});

test('a clue may be unlimited', () => {
  const { word } = adviseByVectors(key, { risk: 'low' }).clue;
  expect(play([`${word} Unlimited`, 'clues'], ['--role', 'spymaster']).stdout).toContain(
    `${word.toUpperCase()} - unlimited  +`,
  );
});

test('what is typed while the opponent plays is no guess', async () => {
  const { neutral, assassin, own } = new Match(builtInDeck('en', 'normal').words, 3).keyView;
  const terminal = openTerminal(['--seed', '3', '--difficulty', 'normal'], { bin });
  await terminal.waitFor('left> ');
  terminal.type(`${neutral[0]}\r${assassin[0]}\rxyz`);
  await terminal.waitFor("The opponent's clue");
  terminal.type(`\r${assassin[0]}\rxyz`);
  await terminal.waitFor('left> ');
  terminal.type(`${own[0]}\rquit\r`);
  expect(await terminal.waitFor('You left the game')).toContain(`${own[0].toUpperCase()} is yours`);
});

test('a model guesses for a spymaster, and the offline guesser stands in for it', async () => {
  const [first, second, third] = key.own;
  const requests = await standIn(says({ guesses: [second, first, key.assassin[0]] }), says('?'));
  const terminal = openTerminal(['--seed', '3', '--guesser', 'llm'], { bin });
  await terminal.waitFor('Your clue> ');
  terminal.type('xqzzy 0\rxqzzy 2\r');
  await terminal.waitFor('from 1 to 9');
  await terminal.waitFor(
    `${second.toUpperCase()} is yours.\n+ ${first.toUpperCase()} is yours.\nThe opponent`,
  );
  expect(requests[0].messages[1].content).toMatch(new RegExp(`${third}.*The clue: xqzzy - 2`, 's'));
  await terminal.waitFor('Your clue> ');
  terminal.type('ocean 1\r');
  await terminal.waitFor('stands in');
  await terminal.waitFor('Why:');
  terminal.type('\u0004');
  await terminal.exited;
});

test('a hint that the model cannot give costs nothing', async () => {
  await standIn(fails(404));
  const terminal = openTerminal(['--seed', '3', '--role', 'spymaster', '--spymaster', 'llm'], { bin });
  await terminal.waitFor('Your clue> ');
  terminal.type('hint\r');
  await terminal.waitFor('No hint: The server refused the request');
  await terminal.waitFor('--model');
  terminal.type('quit\r');
  expect(await terminal.waitFor('You left the game')).toContain('The key');
});

test('--top is not lost on a model, which gives one clue', async () => {
  await standIn(says('FRUIT - 1'));
  const terminal = openTerminal(['clue', '--own', 'pear', '--spymaster', 'llm', '--top', '3'], { bin });
  await terminal.exited;
  expect(terminal.text()).toContain('--top has no effect');
});

test('a deck is read however it was saved, and what is left out is named', () => {
  const words = deck.slice(0, 25);
  const plain = play(['quit'], ['--deck', tempFile(words.join('\n'))]);
  const rows = [...words.toReversed(), 'xqzzy', 'incomprehensibility'].map(
    (word) => `${word.toUpperCase()};1`,
  );
  const saved = play(
    ['quit'],
    ['--deck', tempFile(Buffer.from(`\ufeffword;count\r\n${rows.join('\r\n')}`, 'utf16le'))],
  );
  expect(plain.stdout).toContain(words[24].toUpperCase());
  expect(saved.stdout).toBe(plain.stdout);
  expect(saved.stderr).toMatch(/too long.*"incomprehensibility".*does not know: "xqzzy"/s);
});

test('a card of two words stays one, unless the deck is running text', () => {
  const cardsOf = (text) => deckFrom(readWordFile(tempFile(text), '--deck'), () => true).words;
  const words = [...deck.slice(0, 25), 'ice cream'];
  expect(cardsOf(words.join('\n'))).toEqual(words);
  expect(cardsOf(deck.slice(0, 26).join(' '))).toEqual(deck.slice(0, 26));
});

test('a short deck is refused', () => {
  expect(play([], ['--deck', tempFile('cat\ndog\n')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('2 usable words'),
  });
});

test('in French, the player may ask a failing model again', async () => {
  await standIn(says('?'), says('?'), says('?'), says('ÉNIGME - 1'));
  const terminal = openTerminal(['--seed', '3', '--spymaster', 'llm', '--language', 'fr'], { bin });
  expect(await terminal.waitFor('ask again')).toContain(
    new Match(builtInDeck('fr', 'easy').words, 3).cards[0].word.toUpperCase(),
  );
  await terminal.waitFor('> ');
  terminal.type('\r');
  await terminal.waitFor('Clue: ÉNIGME - 1');
  terminal.type('quit\r');
  expect(await terminal.exited).toBe(0);
});

test('in French, a clue that the model fails on may be given again', async () => {
  const [card] = new Match(builtInDeck('fr', 'easy').words, 3).keyView.own;
  await standIn(says('?'), says('?'), says('?'), says({ guesses: [card] }));
  const models = ['--spymaster', 'llm', '--guesser', 'llm'];
  const terminal = openTerminal(['--seed', '3', ...models, '--language', 'fr'], { bin });
  for (const prompt of ['Your clue> ', 'Give the clue again']) {
    await terminal.waitFor(prompt);
    terminal.type('énigme 1\r');
  }
  await terminal.waitFor(`${card.toUpperCase()} is yours`);
  terminal.type('\u0004');
  expect(await terminal.exited).toBe(0);
});

test('the wait for a model shows, and what is typed meanwhile is no guess', async () => {
  const waiting = [];
  await standIn((response) => waiting.push(response));
  const terminal = openTerminal(['--seed', '3', '--spymaster', 'llm'], { bin });
  await expect.poll(() => waiting, { timeout: 30_000 }).toHaveLength(1);
  terminal.type(`${key.assassin[0]}\rxyz`);
  await terminal.waitFor('Waiting for the model; ');
  says('XQZZY - 1')(waiting[0]);
  await terminal.waitFor('left> ');
  terminal.type(`${key.own[0]}\rquit\r`);
  expect(await terminal.waitFor('You left the game')).toContain(`${key.own[0].toUpperCase()} is yours`);
});

test('the help gives a slash to a command that is also a card', () => {
  const file = tempFile([...new Set(['board', 'help', ...deck])].slice(0, 25).join('\n'));
  expect(play(['xqzzy'], ['--deck', file]).stdout).toMatch(
    /pass, \/board, clues, \/help, quit.*type \/help/s,
  );
});

test('Ctrl-C does not wait for a silent model', async () => {
  await standIn(() => terminal.type('\u0003'));
  const terminal = openTerminal(['--spymaster', 'llm'], { bin });
  expect(await terminal.exited).toBe(130);
});

test('a refused key gives exit code 3, and is never printed', async () => {
  await standIn(fails(401, { message: `Incorrect API key provided: ${KEY}` }));
  const terminal = openTerminal(['guess', '--board', 'cat', '--clue', 'pet', '--guesser', 'llm'], {
    bin,
    env: { OPENAI_LOG: 'debug' },
  });
  expect(await terminal.exited).toBe(3);
  expect(terminal.text()).toMatch(
    /^(Waiting.*)?Error: The server refused the key \(401\)\. Check OPENAI_API_KEY\.\n$/,
  );
});
