// The picks by one set of measures, so that a screen can put them side by side.
import { readFileSync } from 'node:fs';
import { fingerprint } from '../lexicon/fingerprint.js';
import { costOfPlaying, isBetter, type WordCost } from '../search/costs.js';
import { checksum, type Shelf } from '../support/cache.js';
import { wasmPath } from '../support/paths.js';
import { SIDE_BUDGET } from './budgets.js';
import { Engine, limitAt } from './engine.js';
import type { WordPick } from './pick.js';
import { type Gamble, playedOn } from './risk.js';
import { isPlainWord } from './ties.js';

const OPENERS: Shelf = { name: 'opener_outlook-v2', ending: 'json', kept: 24 };

interface Outlook {
  cost: WordCost;
  gamble: Gamble;
}

/** `known` is the word's cost, if the pick found it. */
interface Asked {
  word: string;
  expectsSureWin: boolean;
  known?: WordCost;
}

async function searchOutlook(engine: Engine, { word, expectsSureWin, known }: Asked): Promise<Outlook> {
  const { position } = engine;
  const limit = limitAt(engine, SIDE_BUDGET);
  const cost =
    known ?? (await engine.search(costOfPlaying(engine.searcher, position, word, expectsSureWin), limit));
  const { expectedGuesses, winChance, proven } = cost;
  const gamble =
    expectedGuesses === null
      ? await engine.search(playedOn(engine.searcher, position, cost), limit)
      : { word, expectedGuesses, winChance, proven };
  return { cost, gamble };
}

/** An opener's figures take a noticeable time, so they are cached. A fresh memo keeps them the same either way. */
async function openerOutlook({ position, run }: Engine, asked: Asked): Promise<Outlook> {
  const { lexicon, mode, maxGuesses } = position.game;
  const key =
    fingerprint(lexicon) +
    checksum(JSON.stringify([mode, maxGuesses, run.memo, asked]), readFileSync(wasmPath('search8')));
  const stored = run.cache?.read(OPENERS, key);
  if (stored) return JSON.parse(stored.toString());
  const outlook = await searchOutlook(new Engine(position, run), asked);
  run.cache?.writeIfAble(OPENERS, key, JSON.stringify(outlook));
  return outlook;
}

/**
 * How the pick's words and some others fare. One of those may turn out to beat a pick that is not proven,
 * and then takes its place.
 */
export async function compareWithPick(
  engine: Engine,
  given: WordPick,
  others: readonly string[],
): Promise<{ pick: WordPick; outlooks: Gamble[] }> {
  const { optimal, everyday, fastest } = given;
  if (!optimal) return { pick: given, outlooks: [] };
  const outlooks = fastest ? [fastest] : [];
  let best = optimal;
  for (const word of new Set([optimal.word, everyday?.word ?? optimal.word, ...others])) {
    if (word === fastest?.word) continue;
    const known = [optimal, everyday].find((cost) => cost?.word === word);
    const isLong = engine.position.board.length === 0 && known?.winChance !== 1;
    const asked = { word, known, expectsSureWin: optimal.winChance === 1 };
    const { cost, gamble } = await (isLong ? openerOutlook : searchOutlook)(engine, asked);
    outlooks.push(gamble);
    if (!optimal.proven && isBetter(cost, best)) best = { ...cost, proven: false };
  }
  if (best === optimal) return { pick: given, outlooks };
  const plain = isPlainWord(engine.position, best.word) ? best : everyday;
  return { pick: { ...given, word: best.word, optimal: best, everyday: plain }, outlooks };
}
