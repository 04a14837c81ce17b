// What a model is asked, and how its replies are read: tolerantly, since asking again costs time and money.

import { languageName, quoted } from '../../support/text.js';
import { folded, tidied } from '../card.js';
import type { Risk, Style } from '../clue-value.js';
import type { Clue, KeyView } from '../game.js';
import type { Question } from '../guesser.js';
import { BadReply, type Message } from './chat.js';

const APPETITES: Record<Risk, string> = {
  low: 'Be cautious: give only links that nobody could miss.',
  medium: 'A sound clue for two words beats a stretch for three.',
  high: 'Be bold: aim for three words or more where you can.',
};

const conversation = (rules: string[], facts: string[]): Message[] => [
  { role: 'system', content: rules.join('\n') },
  { role: 'user', content: facts.join('\n') },
];

const listLine = (title: string, items: readonly string[]): string =>
  `${title}: ${items.join(', ') || '(none)'}`;

export function spymasterPrompt(view: KeyView, language: string, { risk, number }: Style): Message[] {
  return conversation(
    [
      'You are the spymaster in the word game Codenames. Your partner sees the words but not whose they are.',
      `Give one clue in ${languageName(language)} that leads your partner to some of our words and to no other.`,
      "The assassin loses the game at once, so keep furthest from it, then from the opponent's words, then from the neutral ones.",
      'The clue is a single inoffensive word. It is not a visible word, a form of one, or a word that shares a part with one.',
      'It is not an earlier clue.',
      number ? `The clue must be for exactly ${number} of our words.` : APPETITES[risk],
      'Reply with only a JSON object: {"clue": "word", "number": 2, "targets": ["first", "second"]}',
      `The targets are the words of ours that you mean, and the number is how many they are, from 1 to ${view.own.length}.`,
    ],
    [
      listLine('Our words', view.own),
      listLine("The opponent's words", view.opponent),
      listLine('Neutral words', view.neutral),
      listLine('The assassin', view.assassin),
      listLine(
        'Already revealed, and out of play',
        view.covered.map(({ word, role }) => `${word} (${role})`),
      ),
      listLine('Earlier clues', view.earlierClues),
    ],
  );
}

export function guesserPrompt({ board, clue, number }: Question, language: string): Message[] {
  return conversation(
    [
      `You are the guesser in the word game Codenames, played in ${languageName(language)}.`,
      `Pick the ${number ? `${number} word(s)` : 'words'} of the board that the clue points to, likeliest first.`,
      'Reply with only a JSON object: {"guesses": ["first", "second"]}',
    ],
    [listLine('The board', board), `The clue: ${clue}${number ? ` - ${number}` : ''}`],
  );
}

/** `OCEAN - 2`, as a person would say it, perhaps after "Clue:". */
const SPOKEN_CLUE = /^(?:clue: ?)?(\p{L}[\p{L}\p{M} '-]*?)(?: ?[-–—:,] | ?[–—:,(] ?|-| )(-?\d+)\)?\.?$/iu;
const LONGEST_SPOKEN_CLUE = 100;

/** Reasoning models served locally put their thoughts before the answer. */
const afterThoughts = (text: string): string => (text.split('</think>').at(-1) ?? '').trim();

/** Some models give `{"word": "apple", "why": …}` where a word was asked for. */
const bareWord = (value: unknown): unknown => Object(value).word ?? Object(value).clue ?? value;

/** The last JSON object with this key, whatever prose, code fence or other object surrounds it. */
function objectIn(text: string, key: string): Record<string, unknown> | undefined {
  const opened: number[] = [];
  let found: Record<string, unknown> | undefined;
  // Strings are matched too, so that a brace inside one is passed over.
  for (const { 0: token, index } of text.matchAll(/[{}]|"(?<=[{[:,]\s*")(?:[^"\\\n]|\\.)*"/g)) {
    if (token === '{') opened.push(index);
    if (token !== '}') continue;
    try {
      const fields = JSON.parse(text.slice(opened.pop() ?? index, index + 1));
      if (key in fields) found = { ...fields[key], ...fields, [key]: bareWord(fields[key]) };
    } catch {}
  }
  return found;
}

function spokenClueIn(text: string): Record<string, unknown> | undefined {
  const match = text.length > LONGEST_SPOKEN_CLUE ? null : SPOKEN_CLUE.exec(text.replace(/[*"`]/g, ''));
  return match ? { clue: match[1], number: match[2] } : undefined;
}

/** A list of words as `allowed` spells them. `kind` says what they all have to be. */
function wordsIn(items: unknown, allowed: readonly string[], kind: string): string[] {
  const list = Array.isArray(items) ? items.map(bareWord) : undefined;
  if (!list?.every((item) => typeof item === 'string')) {
    throw new BadReply('The words were not given as a list of strings.');
  }
  return list.map((text, at) => {
    const word =
      allowed.find((own) => own === tidied(text)) ?? allowed.find((own) => folded(own) === folded(text));
    if (!word) throw new BadReply(`${quoted(text)} is not ${kind}.`);
    if (list.slice(0, at).map(folded).includes(folded(text)))
      throw new BadReply(`${quoted(text)} was named twice.`);
    return word;
  });
}

export function readClue(reply: string, own: readonly string[]): Clue {
  const text = afterThoughts(reply);
  const fields = objectIn(text, 'clue') ?? spokenClueIn(text);
  if (typeof fields?.clue !== 'string') throw new BadReply('The reply was not a JSON object with a "clue".');
  const number = typeof fields.number === 'string' ? Number(fields.number) : fields.number;
  if (typeof number !== 'number' || !Number.isInteger(number) || number < 1 || number > own.length) {
    throw new BadReply(`The number must be a whole number from 1 to ${own.length}.`);
  }
  const targets = wordsIn(fields.targets ?? [], own, 'one of our visible words');
  if (targets.length > 0 && targets.length !== number) {
    throw new BadReply(`The number was ${number}, but the targets were ${targets.length}.`);
  }
  return { word: tidied(fields.clue), number, targets };
}

export function readGuesses(reply: string, board: readonly string[], most: number): string[] {
  const fields = objectIn(afterThoughts(reply), 'guesses');
  if (!fields?.guesses) throw new BadReply('The reply was not a JSON object with "guesses".');
  const guesses = wordsIn(fields.guesses, board, 'on the board');
  if (guesses.length < 1 || guesses.length > most)
    throw new BadReply(`There must be from 1 to ${most} guesses.`);
  return guesses;
}
