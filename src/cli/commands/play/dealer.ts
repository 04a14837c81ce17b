// Where a practice game's word comes from: the prior, the player, or a real day of the past.

import { InvalidArgumentError } from 'commander';
import { CodedGame } from '../../../env/coded-game.js';
import { chosenHistory, loadLexicon, type WordSources } from '../../../files/load-lexicon.js';
import { type Game, gameShape, isDaily } from '../../../game/game.js';
import { type Day, sortedDays } from '../../../lexicon/history.js';
import { alphabetical, asListed, typedWord, withWordList, wordId } from '../../../lexicon/lexicon.js';
import { wordMeant } from '../../../solver/corrections.js';
import {
  DAY_FORMS,
  dateOfDay,
  dayNumber,
  localDate,
  namedDay,
  puzzleOnDate,
} from '../../../support/dates.js';
import { InputError } from '../../../support/errors.js';
import { Dice, Random } from '../../../support/random.js';
import { quoted, withCommas } from '../../../support/text.js';
import type { GameRequest } from '../../game-request.js';

export interface Deal {
  game: Game;
  secret: string;
  /** What to tell the player about it, without giving it away. */
  remark?: string;
}

/** Deals game number `round`, from 0. */
export type Dealer = (round: number) => Deal;

export type PlayRequest = GameRequest & { seed?: number; secret?: string; archive?: string };

const RANDOM_SEEDS = 1_000_000;

export function archiveDay(text: string): string {
  const day = text.toLowerCase() === 'random' ? 'random' : namedDay(text);
  if (day) return day;
  throw new InvalidArgumentError(`Give random, or ${DAY_FORMS}.`);
}

export function acceptedWord({ lexicon }: Game, text: string, where: string): string {
  const word = typedWord(lexicon, text, where);
  if (wordId(lexicon, word) !== undefined) return word;
  const meant = wordMeant(lexicon, word);
  throw new InputError(
    `${where}: ${quoted(word)} is no accepted word${meant ? `: did you mean ${meant}?` : '. Try another.'}`,
  );
}

function drawing({ game, secret }: PlayRequest, seedFor: (round: number) => number): Dealer {
  const coded = new CodedGame(game);
  const day = game.lexicon.past ? ` --date ${game.date}` : '';
  return (round) => {
    if (round === 0 && secret !== undefined) return { game, secret: acceptedWord(game, secret, '--secret') };
    const seed = seedFor(round);
    const drawn = coded.words[coded.drawSecret(new Dice(1, seed, 0), 0)];
    return { game, secret: drawn, remark: `To play this one again, add --seed ${seed}${day}.` };
  };
}

/** Each next game is the next day's, or another at random. */
function fromArchive(
  request: PlayRequest,
  sources: WordSources,
  first: string,
  seedFor: (round: number) => number,
): Dealer {
  const history = chosenHistory(sources);
  const today = localDate();
  const days = sortedDays(history, request.game.lexicon.length).filter(({ date }) => date < today);
  const known =
    days.length > 0 ? `Its days go from ${days[0].date} to ${days.at(-1)?.date}.` : 'It has no past day.';

  function dayOfRound(round: number): Day {
    const date = first === 'random' ? undefined : dateOfDay(dayNumber(first) + round);
    if (date && date >= today)
      throw new InputError(
        `${date} is not a past day. Give --archive ${dateOfDay(dayNumber(today) - 1)} or earlier.`,
      );
    const day = date ? days.find((one) => one.date === date) : Random.forStream(seedFor(round)).pick(days);
    if (day) return day;
    throw new InputError(
      `${history.name} has no answer ${date ? `for ${date}` : 'to play'}. ${known} Give --archive another day, or update it.`,
    );
  }

  return (round) => {
    const { date, word } = dayOfRound(round);
    const before = loadLexicon({ ...sources, date });
    // The game took its own answer, even if our lists lack it.
    const lexicon =
      wordId(before, word) === undefined
        ? withWordList(before, alphabetical([...before.words, word]))
        : before;
    const game = { ...request.game, lexicon, date };
    const number =
      isDaily(gameShape(game)) && puzzleOnDate(date) >= 0 ? `, number ${withCommas(puzzleOnDate(date))}` : '';
    return { game, secret: asListed(lexicon, word), remark: `This is the puzzle of ${date}${number}.` };
  };
}

/** `sources` are what each day of the archive makes its words from. */
export function dealerFor(request: PlayRequest, sources: WordSources): Dealer {
  const { seed = Math.floor(Math.random() * RANDOM_SEEDS), archive } = request;
  const seedFor = (round: number) => (seed + round) >>> 0;
  return archive === undefined ? drawing(request, seedFor) : fromArchive(request, sources, archive, seedFor);
}
