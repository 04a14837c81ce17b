// The computer at the table: as your guesser, and as the opposing team.
import { Random } from '../support/random.js';
import { LEVELS } from './difficulty.js';
import { english } from './english/model.js';
import { type Clue, type Guess, type Match, type Turn, UNLIMITED } from './game.js';
import { readingOf } from './guesser.js';
import { adviseByVectors } from './spymaster.js';

/** Below this fit, a further guess is not worth its risk. */
export const FAINT = 0.2;
/** From this fit, a card is worth the extra guess for an earlier clue. */
export const CLEAR = 0.35;
/** The opposing guesser is tempted only by a card that fits this well, so that its errors make some sense. */
const TEMPTING = 0.1;

/** What a further guess for the clue needs. With no number to say how many cards are meant, only clear ones will do. */
export const leastFit = ({ number }: Clue): number => (number === UNLIMITED ? CLEAR : FAINT);

/** The clues of the side in play that still have words to find. */
function openClues({ turns, side }: Match): string[] {
  const ours = turns.filter((turn) => turn.side === side);
  const found = ours.flatMap(({ guesses }) => guesses).filter(({ role }) => role === side);
  return ours
    .filter(({ clue }) => found.filter(({ reason }) => reason?.clue === clue.word).length < clue.number)
    .map(({ clue }) => clue.word);
}

/** The visible cards, the likeliest for the clue first. */
function rankCards(game: Match, clue: string) {
  const reading = readingOf(clue);
  return game
    .visible()
    .map(({ word }) => {
      const { fit = 0, through } = english().judgeFit(reading, word) ?? {};
      return { word, reason: { clue, fit, through } };
    })
    .sort((a, b) => b.reason.fit - a.reason.fit);
}

/** Guesses to the end of the open turn: up to its number while the cards fit, and then for unfinished clues. */
export function guessFor(game: Match, turn: Turn, ranking = rankCards(game, turn.clue.word)): void {
  const { clue, guesses } = turn;
  const take = ({ word, reason }: Omit<Guess, 'role'>) => game.guessesLeft > 0 && game.guess(word, reason);

  for (const pick of ranking.slice(0, clue.number))
    if (guesses.length === 0 || pick.reason.fit >= leastFit(clue)) take(pick);

  // A clue for zero names what to keep away from.
  const shunned = ranking
    .filter(({ reason }) => clue.number === 0 && reason.fit >= FAINT)
    .map(({ word }) => word);
  while (game.guessesLeft > 0) {
    const [best] = openClues(game)
      .filter((word) => word !== clue.word)
      .flatMap((word) => rankCards(game, word))
      .filter(({ word, reason }) => reason.fit >= CLEAR && !shunned.includes(word))
      .sort((a, b) => b.reason.fit - a.reason.fit);
    if (best) take(best);
    else if (game.mayPass) game.pass();
    else take(ranking[ranking.length - 1]);
  }
  turn.runnerUp = ranking.find(({ word }) => !guesses.some((guess) => guess.word === word));
}

/** Takes the words in turn, until one ends the open turn, and then passes. */
export function guessInOrder(game: Match, words: readonly string[]): void {
  for (const word of words) if (game.guessesLeft > 0) game.guess(word);
  if (game.mayPass) game.pass();
}

/** Plays the opposing team's turn, if it is theirs. The same seed and position give the same turn. */
export function playRivals(game: Match): Turn | undefined {
  const { rivals } = LEVELS[game.difficulty];
  if (!rivals || game.side !== 'opponent' || game.outcome) return undefined;
  const { clue } = adviseByVectors(game.keyView, {
    risk: 'medium',
    difficulty: game.difficulty,
    most: rivals.most,
    top: 1,
  });
  if (!clue) throw new Error('The opposing spymaster has no clue for these words.');
  const turn = game.giveClue(clue);
  const ranking = rankCards(game, clue.word);
  // People err toward the next likeliest card, and the more often, the nearer it is to the last one meant.
  const [weakest, next] = ranking.slice(clue.number - 1).map(({ reason }) => reason.fit);
  const error = -rivals.blur * Math.log(Random.forStream(game.seed, 2, game.turns.length).fraction());
  const errs = next >= TEMPTING && weakest - error < next;
  guessFor(game, turn, errs ? ranking.toSpliced(clue.number - 1, 1) : ranking);
  return turn;
}
