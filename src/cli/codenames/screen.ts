// How a game looks. Colour only repeats what the marks and the case of the letters say.
import type { Card, Role } from '../../codenames/card.js';
import { CARD_COLUMNS, columnsOf } from '../../codenames/deck.js';
import type { Clue, Game, Outcome, Turn } from '../../codenames/game.js';
import { counted } from '../../support/text.js';
import { colour } from '../output/colour.js';
import { textWidth, wrap } from '../output/streams.js';

const GRID_SIDE = 5;
const MARK_COLUMNS = 2;

const LOOKS: Record<Role, { mark: string; name: string; paint: (text: string) => string }> = {
  own: { mark: '+', name: 'yours', paint: colour.bgBlue.whiteBright },
  opponent: { mark: '-', name: "the opponent's", paint: colour.bgRed.whiteBright },
  neutral: { mark: '~', name: 'neutral', paint: colour.bgYellow.black },
  assassin: { mark: '!', name: 'the assassin', paint: colour.bgMagenta.whiteBright },
};

const padded = (text: string, columns: number): string =>
  text + ' '.repeat(Math.max(0, columns - columnsOf(text)));

const marked = ({ word, role }: Card): string => `${LOOKS[role].mark} ${word}`;

export const spoken = ({ word, number }: Clue): string => `${word.toUpperCase()} - ${number}`;

function gridLines(game: Game, showsKey: boolean): string[] {
  const widest = Math.max(...game.cards.map(({ word }) => columnsOf(word.toUpperCase())));
  const width = MARK_COLUMNS + Math.min(widest + 1, CARD_COLUMNS);
  const cells = game.cards.map((card) => {
    const word = game.isCovered(card) ? card.word : card.word.toUpperCase();
    if (showsKey || game.isCovered(card))
      return LOOKS[card.role].paint(padded(marked({ ...card, word }), width));
    return colour.bold(padded(`  ${word}`, width));
  });
  return Array.from({ length: GRID_SIDE }, (_, row) =>
    cells
      .slice(row * GRID_SIDE, (row + 1) * GRID_SIDE)
      .join(' ')
      .trimEnd(),
  );
}

const legend = (): string =>
  Object.values(LOOKS)
    .map(({ mark, name, paint }) => `${paint(mark)} ${name}`)
    .join('   ');

export const rulesLines = (): string[] => [
  'Find your 9 cards before the opponent covers their 8, one each round.',
  'A wrong card ends your turn, and the assassin ends the game.',
  'Type a word or its first letters. Also: pass, board, clues, help, quit.',
  `Covered cards: ${legend()}`,
];

export function boardLines(game: Game): string[] {
  const score = `You have ${counted(game.visible('own').length, 'card')} to find. The opponent has ${game.visible('opponent').length}.`;
  return ['', ...gridLines(game, false), '', colour.dim(score)];
}

export const clueLine = (clue: Clue): string => `Clue: ${colour.bold(spoken(clue))}`;

export const verdictLine = ({ word, role }: Card): string =>
  `${LOOKS[role].paint(LOOKS[role].mark)} ${word.toUpperCase()} is ${LOOKS[role].name}.`;

/** One line a clue, with the words that it means. */
export function clueLines(clues: readonly Clue[]): string[] {
  const width = Math.max(...clues.map((clue) => columnsOf(spoken(clue))));
  return clues.map((clue) => {
    const meant =
      clue.targets.length > 0 ? `for ${clue.targets.join(', ')}` : '(the model did not say for what)';
    return `${colour.bold(padded(spoken(clue), width))}  ${meant}`;
  });
}

const guessedIn = ({ guesses }: Turn): string =>
  guesses.map((card) => LOOKS[card.role].mark + card.word).join(' ');

/** The clues so far, without what they meant. */
export const historyLines = ({ turns }: Game): string[] =>
  turns.flatMap((turn) => wrap(`${spoken(turn.clue)}  ${guessedIn(turn)}`.trimEnd(), textWidth(), '    '));

function outcomeLine(outcome: Outcome | undefined, turns: number): string {
  if (outcome === 'won') return `You win, in ${counted(turns, 'turn')}!`;
  if (outcome === 'assassin') return 'You lose: you met the assassin.';
  return outcome === 'outrun' ? "You lose: the opponent's cards are all covered." : 'You left the game.';
}

export function endLines(game: Game): string[] {
  const meanings = clueLines(game.turns.map(({ clue }) => clue)).flatMap((line, at) => {
    const guessed = guessedIn(game.turns[at]);
    return guessed ? [line, ...wrap(`    you guessed ${guessed}`, textWidth(), '    ')] : [line];
  });
  return [
    ...['', `The key: ${legend()}`, '', ...gridLines(game, true)],
    ...(meanings.length > 0 ? ['', 'What the clues meant:', ...meanings] : []),
    ...['', colour.bold(outcomeLine(game.outcome, game.turns.length))],
  ];
}
