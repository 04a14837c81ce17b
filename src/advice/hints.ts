// Help that a friend would give: how many words are left, something about them, and at last a word to try.
import type { Board } from '../game/board.js';
import { tileLetters } from '../game/word.js';
import { type Candidate, type Findings, otherWords, requireFit } from '../solver/findings.js';
import type { Game } from '../solver/game.js';
import { onBoard } from '../solver/notes.js';
import { partOf, type Run } from '../support/run.js';
import { counted, percent } from '../support/text.js';
import { type Advice, advise, bestEverydayWord, isOver } from './advice.js';

/** The hint that names the word. */
export const LAST_HINT = 3;
const LETTERS_NAMED = 3;
/** A letter that is less likely is worth no row, unless it is the likeliest. */
const WORTH_TESTING = 0.1;

function wordsLeft({ position, solved, candidates }: Findings): string {
  if (solved) return 'solved';
  const others = otherWords(position).words.length;
  return `${counted(candidates.length, 'possible word')}${others > 0 ? `, and ${others} less likely` : ''}`;
}

/** A candidate as the tiles see it. */
interface Spelling {
  letters: string[];
  probability: number;
}

const isCertain = (chance: number): boolean => chance > 1 - 1e-9;
const withChance = (fact: string, chance: number): string =>
  isCertain(chance) ? fact : `${fact} (${percent(chance, 0)} likely)`;

/** The chance of each fact that holds for some candidate, likeliest first. */
function chancesOfFacts(
  spellings: readonly Spelling[],
  facts: (letters: string[]) => string[],
): [string, number][] {
  const chances = new Map<string, number>();
  for (const { letters, probability } of spellings)
    for (const fact of new Set(facts(letters))) chances.set(fact, (chances.get(fact) ?? 0) + probability);
  return [...chances].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
}

function doubledLetterFact(spellings: readonly Spelling[]): string {
  const [[fact, chance]] = chancesOfFacts(spellings, (letters) => [
    new Set(letters).size < letters.length ? 'has a letter twice' : 'has no letter twice',
  ]);
  return `The answer ${withChance(fact, chance)}.`;
}

/** Of the letters that the answer is sure to have, only one is given away. */
function letterFacts({ position: { board, game } }: Findings, spellings: readonly Spelling[]): string[] {
  const played = new Set(board.flatMap(({ guess }) => tileLetters(guess, game.lexicon)));
  const untried = chancesOfFacts(spellings, (letters) => letters.filter((letter) => !played.has(letter)));
  const sure = untried.find(([, chance]) => isCertain(chance));
  const open = untried
    .filter(([, chance], at) => !isCertain(chance) && (at === 0 || chance >= WORTH_TESTING))
    .slice(0, LETTERS_NAMED);
  const worthTesting = open
    .map(([letter, chance]) => `${letter.toUpperCase()} (${percent(chance, 0)})`)
    .join(', ');
  if (untried.length > 0)
    return [
      ...(sure ? [`It has the letter ${sure[0].toUpperCase()}.`] : []),
      ...(open.length > 0 ? [`Letters worth testing: ${worthTesting}.`] : []),
    ];
  const isGreen = (at: number) => board.some(({ pattern }) => pattern[at] === 'g');
  const placed = (letters: string[]) =>
    letters.flatMap((letter, at) => (isGreen(at) ? [] : `Letter ${at + 1} is ${letter.toUpperCase()}`));
  return chancesOfFacts(spellings, placed)
    .slice(0, 1)
    .map(([fact, chance]) => `${withChance(fact, chance)}.`);
}

/** On several boards, about the one that is nearest to its answer. */
function factsHint({ boards, game }: Advice): string {
  const [board] = boards
    .filter(({ solved }) => !solved)
    .sort((a, b) => a.candidates.length - b.candidates.length);
  const spell = ({ word, probability }: Candidate) => ({
    letters: tileLetters(word, game.lexicon),
    probability,
  });
  const spellings = board.candidates.map(spell);
  const facts = [doubledLetterFact(spellings), ...letterFacts(board, spellings)].join(' ');
  return onBoard(facts, boards.indexOf(board), boards.length);
}

/** The word of the last hint: the player's own opener, or else the best that a player would know. */
export function hintedWord(advice: Advice): string | undefined {
  const { recommended, pick, bestGuess } = advice;
  return recommended?.word === (pick ?? bestGuess)?.word ? bestEverydayWord(advice) : recommended?.word;
}

/** Step `step` of the hints, from 1. Only the last needs advice with a pick, and later steps repeat it. */
export function hintOn(advice: Advice, step: number): string {
  const { boards, open } = advice;
  if (open.length === 0 || isOver(advice)) return 'There is nothing left to hint at.';
  const counts = () =>
    boards.map((board, at) => onBoard(`${wordsLeft(board)}.`, at, boards.length)).join(' ');
  const hint = step === 1 ? counts() : step < LAST_HINT ? factsHint(advice) : `Try ${hintedWord(advice)}.`;
  return `Hint ${Math.min(step, LAST_HINT)} of ${LAST_HINT}: ${hint}`;
}

/**
 * One step of the hints, with no more work than it needs.
 * @throws {NoFitError} if no word fits a board.
 */
export async function askHint(
  game: Game,
  boards: readonly Board[],
  step: number,
  run: Run,
  opener?: string,
): Promise<string> {
  const question = { rankBy: 'bits', top: 1, wantsOptimal: step >= LAST_HINT, opener } as const;
  // Progress would name the best word so far.
  const advice = await advise(game, boards, question, partOf(run));
  for (const { position } of advice.boards) requireFit(position);
  return hintOn(advice, step);
}
