// What a spymaster is, and the offline one, which tries every clue word against every card.

import { appraiser, NEAR, type OtherRole, type Standing, type Style } from './clue-value.js';
import { english, type Lens, noteOnUnknown } from './english/model.js';
import { type Clue, type KeyView, visibleWords } from './game.js';
import { englishKinship } from './legality.js';

export interface Suggestion {
  /** Undefined when there is nothing to say. The notes tell why. */
  clue: Clue | undefined;
  alternatives: Clue[];
  source: 'vectors' | 'llm';
  notes: string[];
  /** Notes that give away a card's role, so not for a guesser's eyes. */
  secretNotes: string[];
}

export type Spymaster = (view: KeyView) => Promise<Suggestion>;

const OTHER_ROLES: OtherRole[] = ['assassin', 'opponent', 'neutral'];

interface CardCloseness {
  word: string;
  /** By clue number. */
  closeness: Float32Array;
}

interface RankedClue extends Clue {
  /** It keeps every margin. */
  isSound: boolean;
}

function closenessColumns(words: readonly string[], lens: Lens): CardCloseness[] {
  return words.flatMap((word) => {
    const closeness = english().closenessToClues(word, lens);
    return closeness ? [{ word, closeness }] : [];
  });
}

/** The clues that are at least this close to `count` of the columns. */
function cluesNear(columns: readonly CardCloseness[], least: number, count: number): number[] {
  const counts = new Uint8Array(english().clueCount);
  const near: number[] = [];
  for (const { closeness } of columns) {
    for (let clue = 0; clue < closeness.length; clue++)
      if (closeness[clue] >= least && ++counts[clue] === count) near.push(clue);
  }
  return near;
}

/** The clues that point at our words, legal or not: the sound ones by worth, then the rest. */
function* rankedClues(view: KeyView, style: Style): Generator<RankedClue> {
  const own = closenessColumns(view.own, 'topic');
  const others = OTHER_ROLES.flatMap((role) => {
    // The assassin must be far however the guesser sees it.
    const lenses: Lens[] = role === 'assassin' ? ['topic', 'detail'] : ['topic'];
    return lenses
      .flatMap((lens) => closenessColumns(view[role], lens))
      .map((column) => ({ ...column, role }));
  });
  const { margins, faintest, cardPull, appraise } = appraiser(style, own.length, view.opponent.length);
  const fewest = style.number ?? 1;
  const closenessToBeat = (clue: number): number =>
    others.reduce((bar, { role, closeness }) => Math.max(bar, closeness[clue] + margins[role]), faintest);
  const ownCloseness = (clue: number) => own.map(({ closeness }) => closeness[clue]).sort((a, b) => b - a);
  const isSound = (clue: number): boolean => {
    const bar = closenessToBeat(clue);
    return own.reduce((count, { closeness }) => count + Number(closeness[clue] >= bar), 0) >= fewest;
  };
  const standingFor = (clue: number): Standing => {
    const pulls = { assassin: 0, opponent: 0, neutral: Number.EPSILON };
    for (const { role, closeness } of others) pulls[role] += cardPull(closeness[clue]);
    return {
      own: ownCloseness(clue),
      bar: closenessToBeat(clue),
      pulls,
      quality: english().clueAt(clue).quality,
    };
  };
  const makeClue = (clue: number, number: number): Clue => {
    const nearest = own.toSorted((a, b) => b.closeness[clue] - a.closeness[clue]).slice(0, number);
    return { word: english().clueAt(clue).word, number, targets: nearest.map(({ word }) => word) };
  };

  const sound = cluesNear(own, faintest, fewest)
    .filter(isSound)
    .map((clue) => ({ clue, ...appraise(standingFor(clue)) }));
  for (const { clue, number } of sound.sort((a, b) => b.value - a.value))
    yield { ...makeClue(clue, number), isSound: true };

  const gambles = cluesNear(own, fewest > 1 ? -1 : NEAR, fewest)
    .map((clue) => ({ clue, shortfall: closenessToBeat(clue) - ownCloseness(clue)[fewest - 1] }))
    .filter(({ shortfall }) => shortfall > 0);
  for (const { clue } of gambles.sort((a, b) => a.shortfall - b.shortfall))
    yield { ...makeClue(clue, fewest), isSound: false };
}

export const CLUES_OFFERED = 5;
/** Alternatives are of most use when they aim at other words. */
const CLUES_FOR_SAME_TARGETS = 2;

function unknownWordNotes(view: KeyView): string[] {
  const note = (words: readonly string[], consequence: string) =>
    noteOnUnknown(words, (names) => `The offline spymaster does not know ${names}, ${consequence}.`);
  return [
    ...note(view.own, 'so no clue aims there'),
    ...note([...view.opponent, ...view.neutral], 'so a clue may point there by accident'),
    ...note(view.assassin, 'so check yourself that the clue is clear of the assassin'),
  ];
}

export function adviseByVectors(view: KeyView, style: Style): Suggestion {
  const { top = CLUES_OFFERED } = style;
  const visible = visibleWords(view);
  const isFresh = ({ word }: Clue) =>
    !visible.some((card) => englishKinship(word, card)) &&
    !view.earlierClues.some((earlier) => englishKinship(word, earlier) === 'form');
  const targetsKey = ({ targets }: Clue) => targets.toSorted().join();
  const notes: string[] = [];
  const clues: Clue[] = [];
  const spares: Clue[] = [];
  for (const { isSound, ...clue } of rankedClues(view, style)) {
    if (clues.length > 0 && !isSound) break;
    if (clues.filter((other) => targetsKey(other) === targetsKey(clue)).length >= CLUES_FOR_SAME_TARGETS)
      spares.push(clue);
    else if (isFresh(clue)) {
      if (!isSound)
        notes.push('No clue is both a good fit and well clear of any other cards, so this one is a gamble.');
      if (clues.push(clue) === top) break;
    }
  }
  for (const clue of spares) if (clues.length < top && isFresh(clue)) clues.push(clue);
  const [clue, ...alternatives] = clues;
  return { clue, alternatives, source: 'vectors', notes, secretNotes: unknownWordNotes(view) };
}

export const vectorSpymaster =
  (style: Style): Spymaster =>
  async (view) =>
    adviseByVectors(view, style);
