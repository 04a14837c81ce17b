// How a game looks. Colour only repeats what the marks and the case of the letters say.
import type { Card, Role } from '../../codenames/card.js';
import { DIFFICULTIES } from '../../codenames/difficulty.js';
import {
  type Clue,
  type Ending,
  type Guess,
  type Match,
  type Turn,
  UNLIMITED,
} from '../../codenames/game.js';
import { ENGLISH } from '../../codenames/language.js';
import { CLEAR, FAINT, leastFit } from '../../codenames/team.js';
import { counted, listed, quoted } from '../../support/text.js';
import { colour } from '../output/colour.js';
import { print, textWidth, wrap } from '../output/streams.js';
import { displayWidth, drawGrid } from '../output/table.js';

const GRID_SIDE = 5;
const WIDE_GAP = 3;

/** Prints lines, and breaks the long ones between words. */
export function show(lines: readonly string[]): void {
  const fits = (line: string) => displayWidth(line) <= textWidth();
  print(
    lines.flatMap((line) =>
      fits(line) ? line : wrap(line, textWidth(), line.startsWith(' ') ? '    ' : ''),
    ),
  );
}

const LOOKS: Record<Role, { mark: string; name: string; paint: (text: string) => string }> = {
  own: { mark: '+', name: 'yours', paint: colour.bgBlue.whiteBright },
  opponent: { mark: '-', name: "the opponent's", paint: colour.bgRed.whiteBright },
  neutral: { mark: '~', name: 'neutral', paint: colour.bgYellow.black },
  assassin: { mark: '!', name: 'the assassin', paint: colour.bgMagenta.whiteBright },
};

const padded = (text: string, columns: number): string =>
  text + ' '.repeat(Math.max(0, columns - displayWidth(text)));

const marked = ({ word, role }: Card): string => `${LOOKS[role].mark} ${word}`;

export const spoken = ({ word, number }: Clue): string =>
  `${word.toUpperCase()} - ${number === UNLIMITED ? 'unlimited' : number}`;

interface Cell {
  text: string;
  columns: number;
  paint(text: string): string;
}

/** Cells in rows of `most`. On a narrow screen they move closer, and then a row has fewer, so that none is split. */
function grid(cells: readonly Cell[], most: number, gap = WIDE_GAP): string[] {
  const widths = Array.from({ length: most }, (_, column) =>
    Math.max(...cells.filter((_, at) => at % most === column).map(({ columns }) => columns)),
  );
  const total = widths.reduce((sum, width) => sum + gap + width);
  if (most > 1 && total > textWidth()) return gap > 1 ? grid(cells, most, gap - 1) : grid(cells, most - 1);
  const painted = cells.map(({ text, paint }, at) => paint(padded(text, widths[at % most])));
  const rows = Array.from({ length: Math.ceil(cells.length / most) }, (_, row) =>
    widths.map((_, column) => painted[row * most + column] ?? ''),
  );
  return drawGrid(rows, [], gap, widths);
}

function gridLines(game: Match, showsKey: boolean): string[] {
  const cells = game.cards.map((card): Cell => {
    const isCovered = game.isCovered(card);
    const word = isCovered ? card.word : card.word.toUpperCase();
    const columns = displayWidth(`  ${card.word.toUpperCase()}`);
    if (!showsKey && !isCovered) return { text: `  ${word}`, columns, paint: colour.bold };
    // On the key, the cards still in play are the ones to stand out.
    const paint = showsKey && isCovered ? colour.dim : LOOKS[card.role].paint;
    return { text: marked({ ...card, word }), columns, paint };
  });
  return grid(cells, GRID_SIDE);
}

function legendLines(): string[] {
  const cells = Object.values(LOOKS).map(({ mark, name, paint }) => ({
    text: `${mark} ${name}`,
    columns: displayWidth(`${mark} ${name}`),
    paint: (text: string) => text.replace(mark, paint(mark)),
  }));
  return grid(cells, cells.length);
}

export const rulesLines = ({ difficulty }: Match, howToPlay: string[]): string[] => [
  difficulty === 'easy'
    ? 'Find your 9 cards before the opponent covers their 8, one each round.'
    : 'Find your 9 cards before the opposing team finds their 8.',
  'A wrong card ends your turn, and the assassin ends the game.',
  ...howToPlay,
  ...legendLines(),
];

export function boardLines(game: Match, showsKey: boolean): string[] {
  const score = `You have ${counted(game.visible('own').length, 'card')} to find. The opponent has ${game.visible('opponent').length}.`;
  const names = (role: Role) => listed(game.visible(role).map(({ word }) => word));
  const aims = showsKey ? [`Yours: ${names('own')}.`, `The assassin: ${names('assassin')}.`] : [];
  return ['', ...gridLines(game, showsKey), '', colour.dim(score), ...aims];
}

export const clueLine = ({ side, clue }: Turn): string =>
  `${side === 'own' ? 'Clue' : "The opponent's clue"}: ${colour.bold(spoken(clue))}`;

export const verdictLine = ({ word, role }: Card): string =>
  `${LOOKS[role].paint(LOOKS[role].mark)} ${word.toUpperCase()} is ${LOOKS[role].name}.`;

function explainGuess({ word, reason }: Guess, { word: clue, number }: Clue): string[] {
  if (!reason) return [];
  const { fit, through } = reason;
  const name = word.toUpperCase();
  if (reason.clue === clue && number === 0) return [`${name} is the furthest from ${clue.toUpperCase()}.`];
  const how = fit >= CLEAR ? 'fits' : fit >= FAINT ? 'may fit' : 'is a shot in the dark for';
  const target = `${reason.clue === clue ? '' : 'your earlier clue '}${reason.clue.toUpperCase()}`;
  return [`${name} ${how} ${target} (${fit.toFixed(2)})${through ? `, by way of ${quoted(through)}` : ''}.`];
}

/** What the computer saw in each card that it took, and in the one that came next. */
export function reasonLines({ clue, guesses, runnerUp }: Turn): string[] {
  const reasons = guesses.flatMap((guess) => explainGuess(guess, clue));
  if (runnerUp?.reason) {
    const { fit } = runnerUp.reason;
    const hasStopped =
      fit < leastFit(clue) && guesses.length < clue.number && guesses.every(({ role }) => role === 'own');
    // After a clue for zero, the likeliest card is the last that it would take.
    const opening = `${clue.number === 0 ? 'Nearest to' : 'Next for'} ${clue.word.toUpperCase()}`;
    reasons.push(
      `${opening} was ${runnerUp.word.toUpperCase()} (${fit.toFixed(2)})${hasStopped ? ', too faint to risk' : ''}.`,
    );
  }
  return [colour.dim('Why:'), ...reasons.map((reason) => `  ${colour.dim(reason)}`)];
}

/** One line a clue, with the words that it means. */
export function clueLines(clues: readonly Clue[]): string[] {
  const width = Math.max(...clues.map((clue) => displayWidth(spoken(clue))));
  return clues.map((clue) => {
    const meant =
      clue.targets.length > 0 ? `for ${clue.targets.join(', ')}` : '(the model did not say for what)';
    return `${colour.bold(padded(spoken(clue), width))}  ${meant}`;
  });
}

const guessedIn = ({ guesses }: Turn): string =>
  guesses.map((card) => LOOKS[card.role].mark + card.word).join(' ');

/** The clues so far, without what they meant. */
export const historyLines = ({ turns }: Match): string[] =>
  turns.map((turn) => {
    const whose = turn.side === 'own' ? '' : "  (the opponent's)";
    return `${spoken(turn.clue)}${whose}  ${guessedIn(turn)}`.trimEnd();
  });

function meaningLines(title: string, who: string, turns: Turn[]): string[] {
  const meanings = clueLines(turns.map(({ clue }) => clue)).flatMap((line, at) => {
    const guessed = guessedIn(turns[at]);
    return guessed ? [line, `    ${who} guessed ${guessed}`] : [line];
  });
  return meanings.length > 0 ? ['', title, ...meanings] : [];
}

/** `explainsOurs`: our clues were the computer's, so what they meant is news. */
export function endLines(game: Match, explainsOurs: boolean, language: string): string[] {
  const [ours, theirs] = ['own', 'opponent'].map((side) => game.turns.filter((turn) => turn.side === side));
  const endings: Record<Ending, string> = {
    won: `You win, in ${counted(ours.length, 'turn')}!`,
    gifted: 'You win: the opponent met the assassin!',
    assassin: `You lose: ${explainsOurs ? 'you' : 'your guesser'} met the assassin.`,
    outrun: "You lose: the opponent's cards are all covered.",
  };
  // The opposing team knows English only.
  const harder = language === ENGLISH && DIFFICULTIES[DIFFICULTIES.indexOf(game.difficulty) + 1];
  return [
    ...['', 'The key:', ...legendLines(), '', ...gridLines(game, true)],
    ...meaningLines("What the opponent's clues meant:", 'they', theirs),
    ...meaningLines('What the clues meant:', 'you', explainsOurs ? ours : []),
    ...['', colour.bold(game.outcome ? endings[game.outcome] : 'You left the game.')],
    ...(game.outcome === 'won' && harder ? [`For a tougher game, try --difficulty ${harder}.`] : []),
  ];
}
