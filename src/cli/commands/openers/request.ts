import { InvalidArgumentError } from 'commander';
import { type Lexicon, parseOpener } from '../../../lexicon/lexicon.js';
import type { WordCost } from '../../../search/costs.js';
import { MEASURES } from '../../../solver/ranking.js';
import type { Shard } from '../../../studies/openers/exact.js';
import { SECOND_WORD_ORDERS } from '../../../studies/openers/second-words.js';
import { type Column, figureColumn, fixed } from '../../../support/columns.js';
import { listed } from '../../../support/text.js';
import { flagGroup, type Given } from '../../definition.js';
import { commaList, wholeNumber } from '../../flag-values.js';
import { COMPARE, GAME_GROUPS, type GameRequest, MEMO, RANK_BY, TOP } from '../../game-request.js';

function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give a part and the number of parts, counting from 1, as in 2/8.');
}

const RANKING = flagGroup('Ranking:', {
  rankBy: { ...RANK_BY, choices: MEASURES },
  top: TOP,
  repeats: { isNegated: true, help: 'only words whose letters all differ' },
  compare: { ...COMPARE, help: 'print only these words' },
  second: {
    takes: '<openers>',
    help: 'what to play after these openers, pattern by pattern and in general',
    parse: commaList,
  },
  secondBy: {
    takes: '<measure>',
    help: 'print only the general second words, ranked by this',
    choices: SECOND_WORD_ORDERS,
    needs: 'second',
    conflicts: ['exact'],
  },
  pairs: {
    help: 'rank pairs of first words, played whatever the tiles',
    conflicts: ['second', 'compare', 'shard'],
  },
});

const PART_OF_PROOF = { needs: 'exact', conflicts: ['compare', 'second'] } as const;

const PROOF = flagGroup('Proof:', {
  exact: { help: 'rank by the guesses that optimal play takes' },
  shortlist: {
    ...PART_OF_PROOF,
    takes: '<n>',
    help: 'try only the n most promising openers or pairs',
    parse: wholeNumber(1),
  },
  shard: { ...PART_OF_PROOF, takes: '<i/n>', help: 'try only part i of n, from 1', parse: parseShard },
  memo: MEMO,
});

export const OPENERS_GROUPS = [RANKING, PROOF, ...GAME_GROUPS] as const;
export type OpenersRequest = GameRequest<Given<typeof OPENERS_GROUPS>>;

/** The columns of a proven cost. Without a sure win there is no mean. */
export const COST_COLUMNS: Column<Partial<WordCost>>[] = [
  figureColumn('total'),
  { name: 'proven' },
  { name: 'expectedGuesses', title: 'mean', digits: 6, figure: fixed(4) },
  {
    title: '',
    show: ({ proven, expectedGuesses }) =>
      proven ? (expectedGuesses === null ? 'may lose' : 'proven') : 'not proven',
    spare: 1,
  },
];

/** The accepted words that a flag names, each once. */
export const wordsNamed = (lexicon: Lexicon, texts: readonly string[], flag: string): string[] => [
  ...new Set(texts.map((text) => parseOpener(lexicon, text, flag))),
];

/** The rows that `--compare` or else `--top` asks for, and the notes to go with them. */
export function chooseRows<Row extends { word: string }>(
  lexicon: Lexicon,
  rows: readonly Row[],
  request: OpenersRequest,
) {
  if (!request.compare) return { rows: rows.slice(0, request.top), notes: lexicon.notes };
  const wanted = wordsNamed(lexicon, request.compare, '--compare');
  const found = rows.filter(({ word }) => wanted.includes(word));
  const missing = wanted.filter((word) => !found.some((row) => row.word === word));
  const limits = [
    lexicon.suggests !== 'all' && (lexicon.suggests === 'answers' ? '--answers-only' : '--everyday'),
    !request.repeats && '--no-repeats',
  ];
  const note = `Not ranked, because of ${limits.filter(Boolean).join(' or ')}: ${listed(missing)}.`;
  return { rows: found, notes: missing.length > 0 ? [...lexicon.notes, note] : lexicon.notes };
}
