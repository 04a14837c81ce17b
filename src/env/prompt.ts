import type { Game } from '../game/game.js';
import type { Row } from '../rules/board.js';
import { MODE_RULES, modeName } from '../rules/mode.js';
import { tileNumbers } from '../rules/pattern.js';
import { isSymbols, splitLetters } from '../rules/word.js';
import { counted } from '../support/text.js';
import type { Batch } from './batch.js';

const COLOURS = ['grey', 'yellow', 'green'];

const rules = ({ lexicon: { length, words }, maxGuesses, mode }: Game): string[] => [
  `You are playing Wordle. Find the secret word of ${length} letters in at most ${counted(maxGuesses, 'guess', 'guesses')}.`,
  ...(isSymbols(words[words.length - 1])
    ? ['In this game a word is a number or an equation, and its letters are digits or signs.']
    : []),
  'Each letter of a guess gets a colour: green if it is in the right place, yellow if the secret has it in another place, and grey if the secret has no further copy of it.',
  ...(MODE_RULES[mode] ? [`${modeName(mode)}: ${MODE_RULES[mode]}.`] : []),
];

/** Letter by letter, since a model does not see the letters inside a word. */
const rowLine = ({ guess, pattern }: Row, turn: number, { lexicon }: Game): string =>
  `Guess ${turn + 1}: ${guess}: ${splitLetters(guess, lexicon)
    .map((letter, at) => `${letter} ${COLOURS[tileNumbers(pattern)[at]]}`)
    .join(', ')}`;

/** All that a language model needs for its next move, so that it needs no earlier prompt. */
export function prompt(batch: Batch, game: number): string {
  const { games } = batch;
  const board = games.board(game);
  const refusal = batch.refusal(game);
  const left = counted(games.coded.maxGuesses - board.length, 'guess', 'guesses');
  const loss = batch.truncated[game] ? 'lost, because too many replies were refused' : 'lost';
  const paragraphs = [
    rules(games.coded.game),
    board.map((row, turn) => rowLine(row, turn, games.coded.game)),
    refusal ? [`Your last reply used no guess. ${batch.explain(game, refusal)}`] : [],
    [
      batch.isOver(game)
        ? `You ${games.hasWon(game) ? 'won' : loss}. The secret was ${games.secret(game)}.`
        : `You have ${left} left. End your reply with your guess, alone on the last line.`,
    ],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
