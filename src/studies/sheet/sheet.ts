import { SHEET_BUDGET } from '../../advice/budgets.js';
import { Engine } from '../../advice/engine.js';
import { playableEverydayIds, type WordId } from '../../lexicon/lexicon.js';
import { modeFields } from '../../rules/mode.js';
import { isWin, type Pattern } from '../../rules/pattern.js';
import { roundingNotes } from '../../search/costs.js';
import { type BestCost, bestCost } from '../../search/least-cost.js';
import type { Limit } from '../../search/race.js';
import { checkSearchable, totalWeight } from '../../search/searcher.js';
import { bestGuess } from '../../solver/best-words.js';
import { notesOn, oddWordNotes } from '../../solver/notes.js';
import { legalGuesses, type Position } from '../../solver/position.js';
import { InputError } from '../../support/errors.js';
import { isAskedToStop, partOf, type Report, type Run } from '../../support/run.js';
import { listed } from '../../support/text.js';
import { type OpenerPattern, outcomesWithChances } from '../openers/second-words.js';
import { Playout } from '../tree.js';
import { Chooser, type Group } from './chooser.js';

export interface SheetRule {
  pattern: Pattern;
  probability: number;
  word: string;
  /** The candidates that the pattern leaves. */
  count: number;
}

/** A few second words for an opener, and when to play which: what `sheet --json` prints. */
export interface SecondWordSheet {
  opener: string;
  /** Most played first. */
  words: string[];
  /** One for each pattern but the win, likeliest first. Its word is off `words` only where it is the only answer left, or none of them will do. */
  rules: SheetRule[];
  /** The guesses of a game with the rule's word second, and optimal play after it. */
  mean: number;
  /** The same with optimal play after the opener. */
  optimalMean: number;
  /** The same with the sheet as with optimal play. */
  winChance: number;
  /** Whether both means are exact. Otherwise they, and the chance, are those of the best play found. */
  proven: boolean;
  hard: boolean;
  ultraHard?: true;
  notes: string[];
}

export interface SheetOptions {
  /** The most words to remember. */
  size: number;
  /** Choose among all accepted words, not just the everyday ones. */
  allWords?: boolean;
}

/** With fewer, the second guess is the last, and must be a candidate. */
const FEWEST_ROWS = 3;

/** A search may take this share of what the earlier ones have left of a budget. */
const SHARE_OF_BUDGET = 1 / 2;

/** Gives limits to a series of searches. They come smallest first, so that most of the budget is left for the long ones. */
function sharedBudget(engine: Engine): () => Limit {
  const end = engine.searcher.work + SHEET_BUDGET;
  return () => engine.limit(Math.max(end - engine.searcher.work, 0) * SHARE_OF_BUDGET);
}

const sizeOf = ({ position }: OpenerPattern): number => position.candidates.length;

/** Works on each pattern, smallest first, under one bar and with one set of threads. It stops at an interruption. */
function forEach<Item extends OpenerPattern>(
  engine: Engine,
  run: Run,
  items: readonly Item[],
  work: (item: Item) => Promise<void>,
) {
  const games = items.reduce((sum, item) => sum + sizeOf(item), 0);
  let done = 0;
  async function inTurn(tick: () => void): Promise<void> {
    for (const item of items.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
      tick();
      if (await isAskedToStop(run)) return;
      await work(item);
      done += sizeOf(item);
    }
  }
  const withBar = (report: Report) => {
    const tick = () => report(done, games, 'games');
    return engine.proving(() => inTurn(tick), tick);
  };
  return run.track('Searching', withBar, { canStop: true });
}

/** The guesses to go. Without a sure win the search counts only losses, so the games are played out. */
async function guessesFrom(
  engine: Engine,
  position: Position,
  { objective, cost, proven }: BestCost,
  nextLimit: () => Limit,
  word?: string,
): Promise<{ guesses: number; proven: boolean }> {
  if (objective === 'guesses')
    return { guesses: cost / totalWeight(engine.searcher.setup, position.candidates), proven };
  const playout = new Playout(engine, position, word ? [word] : [], nextLimit);
  await playout.grow();
  return { guesses: playout.expectedGuesses, proven: proven && playout.proven };
}

/** Undefined after an interruption. */
export async function sheetFor(
  start: Position,
  opener: string,
  { size, allWords }: SheetOptions,
  run: Run,
): Promise<SecondWordSheet | undefined> {
  const { lexicon, mode, maxGuesses } = start.game;
  if (maxGuesses < FEWEST_ROWS)
    throw new InputError(
      `A sheet needs a row after its second word. Give \`maxGuesses: ${FEWEST_ROWS}\` or more.`,
    );
  const everyday = new Set(playableEverydayIds(lexicon));
  const isAllowed = (id: WordId) => allWords || everyday.has(id);
  const allowed = legalGuesses(start).filter((id) => isAllowed(id) && lexicon.words[id] !== opener);
  const outcomes = outcomesWithChances(start, opener).filter(({ pattern }) => !isWin(pattern));
  const sheet: SecondWordSheet = {
    opener,
    words: [],
    rules: [],
    mean: 1,
    optimalMean: 1,
    winChance: 1,
    proven: true,
    ...modeFields(mode),
    notes: [...notesOn([start]), ...oddWordNotes(start.game, [], opener)],
  };
  // A list of one word needs no second.
  if (outcomes.length === 0) return sheet;
  const engine = new Engine(start, partOf(run));
  const { searcher } = engine;
  checkSearchable(searcher.setup, start);

  const groups: Group[] = [];
  let nextLimit = sharedBudget(engine);
  await forEach(engine, run, outcomes, async (outcome) => {
    const least = await engine.search(bestCost(searcher, outcome.position), nextLimit());
    groups[outcomes.indexOf(outcome)] = { ...outcome, least };
  });
  if (engine.isInterrupted) return undefined;
  // A pattern that one answer fits needs no word to be remembered.
  const open = groups.filter(({ position }) => position.candidates.length > 1);
  const chooser = open.length > 0 ? new Chooser(searcher.setup, open, allowed) : undefined;
  const chosen = await run.track('Choosing', (report) => chooser?.choose(size, report) ?? []);

  const shares = new Map<string, number>();
  const rare = new Set<string>();
  const wordOf = ({ word }: BestCost, position: Position) =>
    word === undefined ? bestGuess(position) : lexicon.words[word];

  /** The word of the handful that does best, or else the best other word. */
  async function ruleFor(group: Group): Promise<BestCost> {
    const { probability, position, least } = group;
    const place = open.indexOf(group);
    if (!chooser || place < 0) return least;
    const ofSheet = await engine.search(chooser.bestFor(place, chosen), nextLimit());
    sheet.proven &&= ofSheet.proven;
    if (ofSheet.word !== undefined) {
      const word = wordOf(ofSheet, position);
      shares.set(word, (shares.get(word) ?? 0) + probability);
      return ofSheet;
    }
    if (least.word !== undefined && isAllowed(least.word)) return least;
    const other = await engine.search(chooser.bestFor(place), nextLimit());
    sheet.proven &&= other.proven;
    if (other.word !== undefined) return other;
    rare.add(wordOf(least, position));
    return least;
  }

  const plays = new Map<Group, { word: string; guesses: number; fewest: number; lost: number }>();
  nextLimit = sharedBudget(engine);
  await forEach(engine, run, groups, async (group) => {
    const { position } = group;
    const rule = await ruleFor(group);
    const word = wordOf(rule, position);
    // Where optimal play is not proven, the rule's word may turn out to beat it.
    const least = rule.cost < group.least.cost ? { ...rule, proven: false } : group.least;
    const own = await guessesFrom(engine, position, rule, nextLimit, word);
    const first = least.proven ? undefined : wordOf(least, position);
    const best = await guessesFrom(engine, position, least, nextLimit, first);
    const lost = least.objective === 'losses' ? least.cost : 0;
    plays.set(group, { word, guesses: own.guesses, fewest: best.guesses, lost });
    sheet.proven &&= own.proven && best.proven;
  });
  if (engine.isInterrupted) return undefined;

  const likeliestFirst = [...plays].sort(([a], [b]) => groups.indexOf(a) - groups.indexOf(b));
  for (const [{ pattern, probability, position }, { word, guesses, fewest, lost }] of likeliestFirst) {
    sheet.rules.push({ pattern, probability, word, count: position.candidates.length });
    sheet.mean += probability * guesses;
    sheet.optimalMean += probability * fewest;
    sheet.winChance -= (probability * lost) / totalWeight(searcher.setup, position.candidates);
  }
  sheet.words = [...shares].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  if (rare.size > 0) {
    const why = sheet.proven
      ? 'every everyday word would lose more games'
      : 'no everyday word was found to be as safe';
    sheet.notes.push(`Where ${why}, a rule has a rarer one: ${listed([...rare], 8)}.`);
  }
  const rounding = roundingNotes(start, [{ proven: false }]);
  if (rounding.length > 0) return { ...sheet, proven: false, notes: [...sheet.notes, ...rounding] };
  if (!sheet.proven)
    sheet.notes.push('The figures are those of the best play found within the budget. `exact` proves them.');
  return sheet;
}
