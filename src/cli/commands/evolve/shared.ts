import type { Evaluation } from '../../../evolve/model/games.js';
import { wordsWithIds } from '../../../lexicon/lexicon.js';
import { selectWords, type WordList } from '../../../lexicon/word-list.js';
import { notExcluded } from '../../../solver/position.js';
import { InputError } from '../../../support/errors.js';
import { loadRules, type WordleFlags } from '../../wordle-options.js';

type Words = Pick<WordList, 'words' | 'notes'>;

export const namesAnswers = ({ list, answers, exclude, history, prior }: WordleFlags): boolean =>
  prior === 'history' || [list, answers, exclude, history].some((flag) => flag !== undefined);

/** The answer list that the flags name, less its exclusions. */
export async function loadAnswers(flags: WordleFlags, length?: number): Promise<Words> {
  const { lexicon } = await loadRules(flags, length);
  return { words: wordsWithIds(lexicon, notExcluded(lexicon, lexicon.answers)), notes: [...lexicon.notes] };
}

export async function loadWordFile(
  path: string,
  flag: string,
  length: number,
  flags: WordleFlags,
): Promise<Words> {
  const { readWordFile } = await import('../../../files/read-word-file.js');
  const source = readWordFile(path, flag, flags);
  const list = selectWords(source, length, flags);
  if (list.words.length > 0) return list;
  throw new InputError(
    `${source.name} has no words of ${length} letters, as the model's are. Give ${flag} such words.`,
  );
}

/** Rounded down, so that 100% means every game. */
export const winsText = (winRate: number): string =>
  `${(Math.floor(winRate * 1000 + 1e-9) / 10).toFixed(1)}% wins`;

export function scoreText({ winRate, meanGuesses }: Omit<Evaluation, 'games'>): string {
  return meanGuesses === null
    ? winsText(winRate)
    : `${winsText(winRate)} in ${meanGuesses.toFixed(3)} guesses`;
}
