import { Engine } from '../../advice/engine.js';
import { modeFields } from '../../game/mode.js';
import { isWin, type Pattern } from '../../game/pattern.js';
import { playableEverydayIds, type WordId } from '../../lexicon/lexicon.js';
import { bestCost } from '../../search/costs.js';
import type { Search } from '../../search/race.js';
import { checkSearchable, totalWeight } from '../../search/searcher.js';
import { bestGuess } from '../../solver/best-words.js';
import { notesOn, oddWordNotes } from '../../solver/notes.js';
import { legalGuesses, type Position } from '../../solver/position.js';
import { InputError } from '../../support/errors.js';
import type { Report, Run } from '../../support/run.js';
import { listed } from '../../support/text.js';
import { outcomesWithChances } from '../openers/second-words.js';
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

/** The guesses to go. Without a sure win the search counts only losses, so the games are played out. */
async function guessesFrom(
  engine: Engine,
  { position, least }: Group,
  cost: number,
  word?: string,
): Promise<number> {
  if (least.objective === 'guesses') return cost / totalWeight(engine.searcher.setup, position.candidates);
  const playout = new Playout(engine, position, word ? [word] : []);
  await playout.grow();
  return playout.expectedGuesses;
}

/** Undefined after an interruption, since only a finished search gives exact figures. */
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
    ...modeFields(mode),
    notes: [...notesOn([start]), ...oddWordNotes(start.game, [], opener)],
  };
  // A list of one word needs no second.
  if (outcomes.length === 0) return sheet;
  const engine = new Engine(start, { ...run, exact: true });
  const { searcher } = engine;
  checkSearchable(searcher.setup, start);
  let done = 0;
  const onTick = (report: Report) => report(done, outcomes.length, 'patterns');

  function* optimalPlay(): Search<Group[]> {
    const groups: Group[] = [];
    for (const outcome of outcomes)
      done = groups.push({ ...outcome, least: yield* bestCost(searcher, outcome.position) });
    return groups;
  }

  const groups = await engine.prove(optimalPlay(), onTick);
  if (engine.isInterrupted) return undefined;
  // A pattern that one answer fits needs no word to be remembered.
  const open = groups.filter(({ position }) => position.candidates.length > 1);
  const chooser = open.length > 0 ? new Chooser(searcher.setup, open, allowed) : undefined;
  const chosen = await run.track('Choosing', (report) => chooser?.choose(size, report) ?? []);

  async function fillIn(): Promise<void> {
    const shares = new Map<string, number>();
    const rare = new Set<string>();
    for (const [at, group] of groups.entries()) {
      const { pattern, probability, position, least } = group;
      const place = open.indexOf(group);
      const bestAmong = (places?: number[]) =>
        chooser && place >= 0 ? engine.prove(chooser.bestFor(place, places)) : undefined;
      const ofSheet = await bestAmong(chosen);
      const isGoodEnough = place < 0 || (least.word !== undefined && isAllowed(least.word));
      const found = ofSheet ?? (isGoodEnough ? least : await bestAmong());
      const id = found?.word ?? least.word;
      const word = id === undefined ? bestGuess(position) : lexicon.words[id];
      if (ofSheet) shares.set(word, (shares.get(word) ?? 0) + probability);
      if (!found) rare.add(word);
      sheet.rules.push({ pattern, probability, word, count: position.candidates.length });
      sheet.mean += probability * (await guessesFrom(engine, group, (found ?? least).cost, word));
      sheet.optimalMean += probability * (await guessesFrom(engine, group, least.cost));
      if (least.objective === 'losses')
        sheet.winChance -= (probability * least.cost) / totalWeight(searcher.setup, position.candidates);
      done = at + 1;
    }
    sheet.words = [...shares].sort((a, b) => b[1] - a[1]).map(([word]) => word);
    if (rare.size > 0)
      sheet.notes.push(
        `Where every everyday word would lose more games, a rule has a rarer one: ${listed([...rare], 8)}.`,
      );
  }

  await engine.proving(fillIn, onTick);
  return engine.isInterrupted ? undefined : sheet;
}
