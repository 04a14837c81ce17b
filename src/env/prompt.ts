import type { Row } from '../game/board.js';
import { splitLetters } from '../game/word.js';
import { counted } from '../support/text.js';
import type { Batch } from './batch.js';
import type { Setup } from './setup.js';

const COLOURS: Record<string, string> = { b: 'grey', y: 'yellow', g: 'green' };

const rulesOf = ({ length, maxGuesses, hard }: Setup): string[] => [
  `You are playing Wordle. Find the secret word of ${length} letters in at most ${counted(maxGuesses, 'guess', 'guesses')}.`,
  'Each letter of a guess gets a colour: green if it is in the right place, yellow if the secret has it in another place, and grey if the secret has no further copy of it.',
  ...(hard ? ['Hard mode: each guess must keep the green letters in place and use the yellow ones.'] : []),
];

/** Letter by letter, since a model does not see the letters inside a word. */
const rowLine = ({ guess, pattern }: Row, turn: number): string =>
  `Guess ${turn + 1}: ${guess}: ${splitLetters(guess)
    .map((letter, at) => `${letter} ${COLOURS[pattern[at]]}`)
    .join(', ')}`;

/** All that a language model needs for its next move, so that it needs no earlier prompt. */
export function promptOf(batch: Batch, game: number): string {
  const board = batch.boardIn(game);
  const refusal = batch.refusalOf(game);
  const left = counted(batch.setup.maxGuesses - board.length, 'guess', 'guesses');
  const paragraphs = [
    rulesOf(batch.setup),
    board.map(rowLine),
    refusal ? [`Your last reply used no guess. ${batch.errorOf(game, refusal).message}`] : [],
    [
      batch.isOver(game)
        ? `You ${batch.hasWon(game) ? 'won' : 'lost'}. The secret was ${batch.secretOf(game)}.`
        : `You have ${left} left. End your reply with your guess, alone on the last line.`,
    ],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
