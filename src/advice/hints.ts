// Help that a friend would give: how many words are left, something about them, and at last a word to try.

import type { Game } from '../game/game.js';
import type { Board } from '../rules/board.js';
import { tileLetters } from '../rules/word.js';
import { isCertain, outsiderCount } from '../solver/certainty.js';
import { type Findings, requireFit } from '../solver/findings.js';
import { onBoard } from '../solver/notes.js';
import { partOf, type Run } from '../support/run.js';
import { counted, percent, withCommas } from '../support/text.js';
import { type Advice, advise, bestEverydayWord, isOver } from './advice.js';

/** The hint that names the word. */
export const LAST_HINT = 3;
const LETTERS_NAMED = 3;
/** A letter that is less likely is worth no row, unless it is the likeliest. */
const WORTH_TESTING = 0.1;

function wordsLeft({ position, solved, candidates }: Findings): string {
  if (solved) return 'solved';
  const others = outsiderCount(position);
  return `${counted(candidates.length, 'possible word')}${others > 0 ? `, and ${withCommas(others)} less likely` : ''}`;
}

/** Something that may be true of the answer. */
interface Fact {
  text: string;
  /** Among the candidates. */
  chance: number;
  isSure: boolean;
}

const holdsForAllCandidates = (chance: number): boolean => chance > 1 - 1e-9;

/** Each fact that holds for some candidate: the sure ones first, and then the likeliest. */
function factsAbout({ position, candidates }: Findings, factsOf: (letters: string[]) => string[]): Fact[] {
  const trueOf = (word: string) => factsOf(tileLetters(word, position.game.lexicon));
  const chances = new Map<string, number>();
  for (const { word, probability } of candidates)
    for (const text of new Set(trueOf(word))) chances.set(text, (chances.get(text) ?? 0) + probability);
  return Array.from(chances, ([text, chance]) => ({
    text,
    chance,
    isSure: holdsForAllCandidates(chance) && isCertain(position, (word) => trueOf(word).includes(text)),
  })).sort(
    (a, b) => Number(b.isSure) - Number(a.isSure) || b.chance - a.chance || (a.text < b.text ? -1 : 1),
  );
}

/** `The answer has a letter twice`, with as much doubt as there is. */
function statement(subject: string, { text, chance, isSure }: Fact): string {
  if (!holdsForAllCandidates(chance)) return `${subject} ${text} (${percent(chance, 0)} likely).`;
  return `${subject} ${isSure ? '' : 'probably '}${text}.`;
}

function doubledLetterFact(findings: Findings): string {
  const [fact] = factsAbout(findings, (letters) => [
    new Set(letters).size < letters.length ? 'has a letter twice' : 'has no letter twice',
  ]);
  return statement('The answer', fact);
}

/** Of the letters that every candidate has, only one is given away. */
function letterFacts(findings: Findings): string[] {
  const { board, game } = findings.position;
  const played = new Set(board.flatMap(({ guess }) => tileLetters(guess, game.lexicon)));
  const untried = factsAbout(findings, (letters) => letters.filter((letter) => !played.has(letter)));
  if (untried.length === 0) {
    const isGreen = (at: number) => board.some(({ pattern }) => pattern[at] === 'g');
    const placed = (letters: string[]) =>
      letters.flatMap((letter, at) => (isGreen(at) ? [] : `has ${letter.toUpperCase()} as letter ${at + 1}`));
    return factsAbout(findings, placed)
      .slice(0, 1)
      .map((fact) => statement('It', fact));
  }
  const shared = untried.find(({ chance }) => holdsForAllCandidates(chance));
  const worthTesting = untried
    .filter(({ chance }, at) => !holdsForAllCandidates(chance) && (at === 0 || chance >= WORTH_TESTING))
    .slice(0, LETTERS_NAMED)
    .map(({ text, chance }) => `${text.toUpperCase()} (${percent(chance, 0)})`);
  return [
    ...(shared ? [statement('It', { ...shared, text: `has the letter ${shared.text.toUpperCase()}` })] : []),
    ...(worthTesting.length > 0 ? [`Letters worth testing: ${worthTesting.join(', ')}.`] : []),
  ];
}

/** On several boards, about the one that is nearest to its answer. */
function factsHint({ boards }: Advice): string {
  const [board] = boards
    .filter(({ solved }) => !solved)
    .sort((a, b) => a.candidates.length - b.candidates.length);
  const facts = [doubledLetterFact(board), ...letterFacts(board)].join(' ');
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
