import type { Evaluation } from '../../../evolve/model/games.js';
import { wordsWithIds } from '../../../lexicon/lexicon.js';
import { selectWords, type WordList } from '../../../lexicon/word-list.js';
import { notExcluded } from '../../../solver/position.js';
import { InputError } from '../../../support/errors.js';
import type { Idle } from '../../definition.js';
import { type GameFlags, gameRequest } from '../../game-request.js';

type WordsRead = Pick<WordList, 'words' | 'notes'>;

export const namesAnswers = ({ list, answers, exclude, history, prior }: GameFlags): boolean =>
  prior === 'history' || [list, answers, exclude, history].some((flag) => flag !== undefined);

/** The flags that choose the answer list. */
export const ANSWER_FLAGS = ['list', 'answers', 'exclude', 'history', 'date', 'prior'] as const;

export const idleForNetworks = ({ prior }: GameFlags): Idle<keyof GameFlags>[] => [
  {
    flags: ['guesses', 'answersOnly', 'everyday'],
    when: true,
    because: 'a network guesses only its own words',
  },
  { flags: ['prior'], when: prior !== 'history', because: 'a network meets each secret equally often' },
  { flags: ['ignoreAccents'], when: true, because: 'a network knows only the letters a to z' },
];

export const MODEL = { takes: '<file>', help: 'default: the model that ships', path: 'binary' } as const;

/** The answer list that the flags name, less its exclusions. */
export async function loadAnswers(flags: GameFlags, length?: number): Promise<WordsRead> {
  const { lexicon } = (await gameRequest(flags, { length })).game;
  return { words: wordsWithIds(lexicon, notExcluded(lexicon, lexicon.answers)), notes: [...lexicon.notes] };
}

export async function loadWordFile(
  path: string,
  flag: string,
  length: number,
  flags: GameFlags,
): Promise<WordsRead> {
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
