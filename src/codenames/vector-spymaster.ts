// The offline spymaster.
import { type Risk, TEMPERAMENTS } from './clue-value.js';
import { englishKinship } from './english/kinship.js';
import { noteOnUnknown } from './english/model.js';
import { rankedClues } from './ranked-clues.js';
import { type Advice, type Clue, type KeyView, type Spymaster, visibleWords } from './spymaster.js';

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

export function adviseByVectors(view: KeyView, risk: Risk): Advice {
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
