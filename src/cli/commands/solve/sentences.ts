import type { Advice } from '../../../advice/advice.js';
import type { WordKind } from '../../../lexicon/history.js';
import { hasOutsiders, otherWords } from '../../../solver/certainty.js';
import { type Candidate, correctionLines, type Findings, noFitMessage } from '../../../solver/findings.js';
import { onBoard } from '../../../solver/notes.js';
import { counted, listed, percent } from '../../../support/text.js';

// What a board's rows show, in plain text. A terminal lays it out; a pipe gets it as it is.

/** More equally likely words than this are only counted. */
const MOST_NAMED = 16;
/** Of words with different chances. */
const LIKELIEST_NAMED = 6;
const MOST_ALSO_NAMED = 4;
/** More dates than this would crowd out the words. */
const MOST_DATED = 8;

/** Names the words that fit but are not candidates, if there are any. */
export function othersSentence({ position }: Findings, limit = MOST_ALSO_NAMED): string | undefined {
  const { words, areRare, count } = otherWords(position);
  if (count === 0) return undefined;
  if (words.length === 0) return `${counted(count, 'rare word fits', 'rare words fit')} too.`;
  return `${areRare ? 'Rare words that fit too' : 'Off the answer list, also fitting'}: ${listed(words, limit, count)}.`;
}

/** Under a history: all candidates by kind, and the last day of each past answer if they are few. */
export function kindSentences(candidates: readonly Candidate[]): string[] {
  const named = (kind: WordKind, heading: string) => {
    const ofKind = candidates.filter((one) => one.kind === kind);
    const isDated = ofKind.length <= MOST_DATED;
    const words = ofKind.map(({ word, lastUsed }) => (lastUsed && isDated ? `${word} (${lastUsed})` : word));
    return words.length > 0 ? [`${heading}: ${listed(words)}.`] : [];
  };
  return [
    ...named('unused', 'Not used yet'),
    ...named('off-list', 'Off the list'),
    ...named('repeat', 'Repeats'),
  ];
}

const roughChance = (chance: number): string => percent(chance, chance < 0.01 ? 1 : 0);

/** `grill (96%), brill, krill (2% each)`. A run of equal chances is named whole or with its count. */
function likeliestWords(candidates: readonly Candidate[]): string {
  const runs: string[] = [];
  let named = 0;
  while (named < Math.min(candidates.length, LIKELIEST_NAMED)) {
    const { probability } = candidates[named];
    const words = candidates.filter((one) => one.probability === probability).map(({ word }) => word);
    runs.push(
      `${listed(words, LIKELIEST_NAMED + 1 - named)} (${roughChance(probability)}${words.length > 1 ? ' each' : ''})`,
    );
    named += words.length;
  }
  return runs.join(', ');
}

function candidateSentences(findings: Findings): string[] {
  const { position, solved, candidates } = findings;
  const [{ word, probability, lastUsed, kind }] = candidates;
  if (solved) return [`Solved in ${counted(position.board.length, 'guess', 'guesses')}: ${word}.`];
  const others = [othersSentence(findings) ?? []].flat();
  if (candidates.length === 1 && !hasOutsiders(position) && position.pool !== 'guesses')
    return [`The answer is ${word}${lastUsed ? `, last used on ${lastUsed}` : ''}.`];
  const nouns = {
    answers: candidates.length > 1 ? 'possible answer' : kind ? 'likely answer' : 'listed answer',
    common: 'everyday word',
    guesses: 'obscure word',
  };
  const count = counted(candidates.length, nouns[position.pool]);
  if (candidates.length === 1) return [`${count}: ${word}.`, ...others];
  if (candidates.at(-1)?.probability !== probability) {
    const lead = candidates.length > LIKELIEST_NAMED ? '. Likeliest' : '';
    return [
      position.board.length === 0 ? `${count}.` : `${count}${lead}: ${likeliestWords(candidates)}.`,
      ...others,
    ];
  }
  if (candidates.length > MOST_NAMED) return [`${count}, all equally likely.`, ...others];
  return [
    `${count}, ${roughChance(probability)} each: ${listed(candidates.map((one) => one.word))}.`,
    ...others,
  ];
}

/** The likely typos of boards that only obscure words fit. */
export const typoLines = ({ boards }: Advice): string[] =>
  boards.flatMap((board, at) =>
    board.noFit
      ? []
      : correctionLines(board).map((line, index) => (index > 0 ? line : onBoard(line, at, boards.length))),
  );

/** Set when no word fits: the cause, and the likely fixes. */
export function problemIn({ boards }: Advice): string | undefined {
  const problems = boards.flatMap((board, at) =>
    board.noFit ? onBoard(noFitMessage(board) ?? '', at, boards.length) : [],
  );
  return problems.join('\n') || undefined;
}

export const boardSentences = (advice: Advice): string[] => [
  ...advice.boards.flatMap((board, at, { length }) =>
    board.noFit ? [] : candidateSentences(board).map((line) => onBoard(line, at, length)),
  ),
  ...typoLines(advice),
];
