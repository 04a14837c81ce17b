// A cache that has seen other games must give each game what it gets without one.
import { expect, test } from 'vitest';
import { advise } from '../../src/advice/advice.js';
import { fromBook } from '../../src/advice/book.js';
import { Engine } from '../../src/advice/engine.js';
import { fromShortlist } from '../../src/advice/shortlist.js';
import { loadLexicon } from '../../src/files/load-lexicon.js';
import { type Game, newGame } from '../../src/game/game.js';
import { builtInWords } from '../../src/lexicon/built-in.js';
import { type Lexicon, wordId } from '../../src/lexicon/lexicon.js';
import { positionAfter } from '../../src/solver/position.js';
import { provenOpeners } from '../../src/studies/openers/exact.js';
import { judgeGames } from '../../src/studies/stats/verdicts.js';
import { Cache } from '../../src/support/cache.js';
import { type Run, UNWATCHED } from '../../src/support/run.js';
import { tempDir } from '../helpers/cli.js';
import { countedWords } from '../helpers/lists.js';

const answers = 'batch catch hatch latch match patch watch càtch'.split(' ');
const guesses = [...answers, 'blimp', 'clamp', 'whelp'];
const days = (...words) => words.map((word, at) => ({ date: `2026-01-0${at + 1}`, word }));
const counted = (countOf) => ({ prior: 'frequency', answers: countedWords(answers, countOf) });

function lexiconOf({ common = [], ...options }): Lexicon {
  const lexicon = loadLexicon({ answers, guesses, ...options });
  return { ...lexicon, common: Uint32Array.from(common, (word) => wordId(lexicon, word)) };
}

/** Each differs from an earlier one in one part. */
const GAMES: Game[] = [
  {},
  { common: ['blimp'] },
  { common: ['blimp'], everyday: true },
  { common: ['whelp'], everyday: true },
  { everyday: true },
  { answersOnly: true },
  { common: ['blimp'], exclude: answers },
  { common: ['whelp', 'clamp'].sort(), exclude: answers },
  { exclude: ['batch'] },
  { answers: answers.slice(1) },
  { guesses: guesses.slice(0, -2) },
  { ignoreAccents: true },
  { prior: 'frequency' },
  counted((word) => (word === 'watch' ? 9 : 1)),
  counted((word) => (word === 'watch' ? 90_000 : 1)),
  { history: days('batch', 'match'), date: '2026-01-02' },
  { history: days('batch', 'match'), date: '2026-01-03' },
  { hard: true },
  { ultraHard: true },
  { maxGuesses: 4 },
  { maxGuesses: 1 },
].map((options) => newGame(lexiconOf(options), options));

const RESULTS = {
  'the ranking of openers': async (game: Game, run: Run) => {
    const { rows, afterwards } = await advise(game, [[]], { rankBy: 'bits', top: 20 }, run);
    afterwards?.();
    return rows;
  },
  'the shortlist': (game: Game, run: Run) =>
    game.maxGuesses > 1 && positionAfter(game, []).candidates.length > 1
      ? fromShortlist(new Engine(positionAfter(game, []), run))
      : undefined,
  'the progress of exact openers': (game: Game, run: Run) =>
    game.maxGuesses > 1 && positionAfter(game, []).pool === 'answers'
      ? provenOpeners(positionAfter(game, []), { top: 2, rankBy: 'bits' }, run)
      : undefined,
};

test.each(Object.entries(RESULTS))('%s', async (_, resultOf) => {
  const run = { ...UNWATCHED, threads: 1, memo: 1 };
  const cache = new Cache(tempDir());
  for (const game of GAMES)
    expect(await resultOf(game, { ...run, cache })).toEqual(await resultOf(game, run));
});

test('the verdicts on a game with a letter that the lists lack', async () => {
  const run = { ...UNWATCHED, threads: 1 };
  const cache = new Cache(tempDir());
  const games = [{ answer: 'match', rows: [{ word: 'pàtch' }, { word: 'match' }], won: true }];
  for (const ignoreAccents of [false, true]) {
    const words = {
      lexicon: loadLexicon({ answers: answers.slice(0, -1), ignoreAccents }),
      date: '2026-01-01',
    };
    expect(await judgeGames(games, words, { ...run, cache })).toEqual(await judgeGames(games, words, run));
  }
});

test('the built-in lists, given as files, have no everyday words for the book to use', () => {
  const asFiles = { answers: builtInWords('nyt', 'answers', 5), guesses: builtInWords('nyt', 'guesses', 5) };
  const totalOf = (options) => fromBook(positionAfter(newGame(loadLexicon(options)), []))?.optimal.total;
  const totals = [{ everyday: true }, { ...asFiles, everyday: true }, asFiles].map(totalOf);
  expect(totals).toEqual([7930, 7951, 7897]);
});
