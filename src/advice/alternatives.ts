// The best few words of a position, for a review that explains.
import { playableIds } from '../lexicon/lexicon.js';
import { costOfPlaying, isBetter, type WordCost } from '../search/costs.js';
import { newRace, raceLeader, type Search } from '../search/race.js';
import { NO_WIN, type Searcher } from '../search/searcher.js';
import { byLikelihood, type Position, rowsLeft } from '../solver/position.js';
import { mustGuessCandidate } from '../solver/ranking.js';
import { wordBudget } from './budgets.js';
import { rowsByGuesses } from './by-guesses.js';
import { type Engine, limitAt } from './engine.js';
import type { Alternative } from './review-scores.js';
import { type Gamble, playedOn } from './risk.js';

const ALTERNATIVES = 3;

/** Words that are sure to win come first, by their guesses, and then the others by their chance. */
function* bestWords(
  searcher: Searcher,
  position: Position,
  pick: WordCost,
): Search<{ words: string[]; proven: boolean }> {
  const { lexicon } = position.game;
  const words = [pick.word];
  if (mustGuessCandidate([position])) {
    const likeliest = Array.from(byLikelihood(position), (id) => lexicon.words[id]);
    return { words: [...new Set([...words, ...likeliest])].slice(0, ALTERNATIVES), proven: true };
  }
  let { proven } = pick;
  if (pick.winChance === 1) {
    const { rows, best } = yield* rowsByGuesses(
      searcher,
      position,
      { top: ALTERNATIVES, rankBy: 'bits' },
      pick.word,
    );
    words.push(...rows.flatMap(({ word, guesses }) => (guesses === null || word === pick.word ? [] : word)));
    proven = Boolean(best?.proven);
  }
  while (words.length < ALTERNATIVES) {
    const all = searcher.contenders(position, 'losses', NO_WIN, playableIds(lexicon));
    const isNew = (_: number, at: number) => !words.includes(lexicon.words[all.words[at]]);
    const race = newRace(
      position,
      'losses',
      { words: all.words.filter(isNew), bounds: all.bounds.filter(isNew) },
      NO_WIN,
    );
    proven = (yield race) && proven;
    const leader = raceLeader(race);
    if (!leader) break;
    words.push(lexicon.words[leader.word]);
  }
  return { words: words.slice(0, ALTERNATIVES), proven };
}

/** The best first. `pick` is the solver's word in the engine's position. A short search may miss the word played, so that competes too. */
export async function bestFew(engine: Engine, pick: WordCost, played: string): Promise<Alternative[]> {
  const { position, searcher } = engine;
  const search = <Result>(work: Search<Result>) => engine.search(work, limitAt(engine, wordBudget(position)));
  const { words, proven } = await search(bestWords(searcher, position, pick));
  const costs = [pick];
  for (const word of new Set([...words, ...(proven ? [] : [played])]))
    if (word !== pick.word) costs.push(await search(costOfPlaying(searcher, position, word)));
  costs.sort((a, b) => Number(isBetter(b, a)) - Number(isBetter(a, b)));
  const gambles: Gamble[] = [];
  // After the last row no guess is left to lose.
  for (const cost of costs.slice(0, ALTERNATIVES))
    gambles.push(
      rowsLeft(position) > 1
        ? await search(playedOn(searcher, position, cost))
        : { ...cost, expectedGuesses: 1 },
    );
  return gambles.map(({ word, expectedGuesses, winChance, ...gamble }) => ({
    word,
    guessesLost: Math.max(expectedGuesses - gambles[0].expectedGuesses, 0),
    winChance,
    proven: proven && gamble.proven,
  }));
}
