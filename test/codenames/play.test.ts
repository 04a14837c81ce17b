import { expect, test } from 'vitest';
import { builtInDeck, deckFrom } from '../../src/codenames/deck.js';
import { Match } from '../../src/codenames/game.js';
import { adviseByVectors } from '../../src/codenames/spymaster.js';
import { readWordFile } from '../../src/files/read-word-file.js';
import { run, tempFile } from '../support/cli.js';
import { openTerminal } from '../support/terminal.js';
import { fails, KEY, says, standIn } from './stand-in.js';

const bin = 'codenames';
const deck = builtInDeck('en', 'easy').words;
const key = new Match(deck, 3).keyView;
const play = (lines, args = []) => run(['--seed', '3', ...args], { bin, input: lines.join('\n') });

test('a game is won on a terminal, within 80 columns', async () => {
  const terminal = openTerminal(['--seed', '3'], { bin });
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
  expect(
    terminal
      .text()
      .split('\n')
      .filter((line) => line.length > 80),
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

test('a hint that the model cannot give costs nothing', async () => {
  await standIn(fails(402));
  const terminal = openTerminal(['--seed', '3', '--role', 'spymaster', '--spymaster', 'llm'], { bin });
  await terminal.waitFor('Your clue> ');
  terminal.type('hint\r');
  await terminal.waitFor('No hint: The account is out of quota');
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
  expect(terminal.text()).toBe('Error: The server refused the key (401). Check OPENAI_API_KEY.\n');
});
