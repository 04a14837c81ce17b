// What a spymaster is, and the offline one, which tries every clue word against every card.

import {
  appraiser,
  type OtherRole,
  pullOf,
  type Risk,
  type Standing,
  TEMPERAMENTS,
  type Temperament,
} from './clue-value.js';
import { english, noteOnUnknown } from './english/model.js';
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
/** A clue further than this from all our words is not worth a look. */
const NEAR = 0.2;
/** A dictionary link may be to a sense that few would think of. It is little to rely on, but reason to keep away. */
const OWN_LINK_WEIGHT = 0.08;
const OTHER_LINK_WEIGHT = 0.12;
/** A faint link is only worth it when behind. Level, a target must be this much closer; ahead, twice that. */
const CLARITY_IN_COMFORT = 0.04;

interface Column {
  word: string;
  /** By clue number. */
  closeness: Float32Array;
}

interface RankedClue extends Clue {
  /** It keeps every margin. */
  isSound: boolean;
}

function columnsOf(words: readonly string[], linkWeight: number): Column[] {
  return words.flatMap((word) => {
    const meaning = english().meaningOf(word);
    return meaning ? [{ word, closeness: english().closenessToClues(meaning, linkWeight) }] : [];
  });
}

function cluesNear(columns: readonly Column[], least: number): Set<number> {
  const near = new Set<number>();
  for (const { closeness } of columns) {
    for (let clue = 0; clue < closeness.length; clue++) if (closeness[clue] >= least) near.add(clue);
  }
  return near;
}

/** The clues that point at any of our words, legal or not: the sound ones by worth, then the rest. */
function* rankedClues(view: KeyView, temperament: Temperament): Generator<RankedClue> {
  const own = columnsOf(view.own, OWN_LINK_WEIGHT);
  const others = OTHER_ROLES.flatMap((role) =>
    columnsOf(view[role], OTHER_LINK_WEIGHT).map((column) => ({ ...column, role })),
  );
  // With no opponent listed, play a close race. So too when far behind, where every clue would be worth nothing.
  const opponents = Math.max(view.opponent.length || own.length, Math.ceil(own.length / 2));
  const comfort = Math.min(2, Math.max(0, opponents - own.length + 1));
  const faintest = temperament.faintest + CLARITY_IN_COMFORT * comfort;
  const standingOf = (clue: number): Standing => {
    // Even on an empty board, a faint link may be missed.
    const pulls = { assassin: 0, opponent: 0, neutral: pullOf(NEAR) };
    let bar = faintest;
    for (const { role, closeness } of others) {
      pulls[role] += pullOf(closeness[clue]);
      bar = Math.max(bar, closeness[clue] + temperament.margins[role]);
    }
    const ofOwn = own.map(({ closeness }) => closeness[clue]).sort((a, b) => b - a);
    return { own: ofOwn, bar, pulls, quality: english().clueAt(clue).quality };
  };
  const clueOf = (clue: number, number: number): Clue => {
    const nearest = own.toSorted((a, b) => b.closeness[clue] - a.closeness[clue]).slice(0, number);
    return { word: english().clueAt(clue).word, number, targets: nearest.map(({ word }) => word) };
  };
  const standingsFrom = (least: number) =>
    Array.from(cluesNear(own, least), (clue) => ({ clue, standing: standingOf(clue) }));
  const shortfall = ({ standing }: { standing: Standing }) => standing.bar - standing.own[0];

  const appraise = appraiser(temperament, opponents);
  const sound = standingsFrom(faintest)
    .filter((entry) => shortfall(entry) <= 0)
    .map(({ clue, standing }) => ({ clue, ...appraise(standing) }));
  for (const { clue, number } of sound.sort((a, b) => b.value - a.value))
    yield { ...clueOf(clue, number), isSound: true };

  const gambles = standingsFrom(NEAR).filter((entry) => shortfall(entry) > 0);
  for (const { clue } of gambles.sort((a, b) => shortfall(a) - shortfall(b)))
    yield { ...clueOf(clue, 1), isSound: false };
}

const ALTERNATIVES = 4;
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

export function adviseByVectors(view: KeyView, risk: Risk): Suggestion {
  const visible = visibleWords(view);
  // Stricter than the rules: "snowball" for SNOWMAN is legal, but feels like cheating.
  const isFresh = (word: string) =>
    !visible.some((card) => englishKinship(word, card)) &&
    !view.earlierClues.some((earlier) => englishKinship(word, earlier) === 'form');
  const notes: string[] = [];
  const clues: Clue[] = [];
  const aimOf = ({ targets }: Clue) => targets.toSorted().join();
  for (const { isSound, ...clue } of rankedClues(view, TEMPERAMENTS[risk])) {
    if (clues.length > ALTERNATIVES || (clues.length > 0 && !isSound)) break;
    if (clues.filter((other) => aimOf(other) === aimOf(clue)).length >= CLUES_FOR_SAME_TARGETS) continue;
    if (!isFresh(clue.word)) continue;
    if (!isSound) notes.push('No clue is well clear of the other cards, so this one is a gamble.');
    clues.push(clue);
  }
  return {
    clue: clues[0],
    alternatives: clues.slice(1),
    source: 'vectors',
    notes,
    secretNotes: unknownWordNotes(view),
  };
}

export const vectorSpymaster =
  (risk: Risk): Spymaster =>
  async (view) =>
    adviseByVectors(view, risk);
