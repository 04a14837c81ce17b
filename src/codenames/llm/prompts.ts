import type { Risk } from '../clue-value.js';
import type { Question } from '../guesser.js';
import { languageName } from '../language.js';
import type { KeyView } from '../spymaster.js';
import type { Message } from './chat.js';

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

export function spymasterPrompt(view: KeyView, language: string, risk: Risk): Message[] {
  return conversation(
    [
      'You are the spymaster in the word game Codenames. Your partner sees the words but not whose they are.',
      `Give one clue in ${languageName(language)} that leads your partner to some of our words and to no other.`,
      "The assassin loses the game at once, so keep furthest from it, then from the opponent's words, then from the neutral ones.",
      'The clue is a single inoffensive word. It is not a visible word, a form of one, a compound of one or a part of one.',
      'It is not an earlier clue.',
      APPETITES[risk],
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
      `Pick the ${number === undefined ? 'words' : `${number} word(s)`} of the board that the clue points to, likeliest first.`,
      'Reply with only a JSON object: {"guesses": ["first", "second"]}',
    ],
    [listLine('The board', board), `The clue: ${clue}${number === undefined ? '' : ` - ${number}`}`],
  );
}
