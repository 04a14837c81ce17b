// Remakes data/opening-book.json by proving the best opener, and the best everyday one, of each built-in Wordle list.
// npm run book -- [shortlist] tries only so many openers, and keeps any entry that covered more.
// Stopping loses nothing: each run resumes from the cache folder.

import { readFileSync, writeFileSync } from 'node:fs';
import { BOOK_FILE, type Book, type BookWord } from '../src/advice/book.js';
import { isPlainWord } from '../src/advice/ties.js';
import { loadLexicon } from '../src/files/load-lexicon.js';
import { newGame } from '../src/game/game.js';
import { fingerprint } from '../src/lexicon/fingerprint.js';
import { DEFAULT_MAX_GUESSES } from '../src/rules/board.js';
import { MODES } from '../src/rules/mode.js';
import { legalGuesses, type Position, positionAfter } from '../src/solver/position.js';
import { provenOpeners } from '../src/studies/openers/exact.js';
import { filterWords } from '../src/studies/openers/first-words.js';
import { Cache } from '../src/support/cache.js';
import { dataPath, packagePath } from '../src/support/paths.js';
import { UNWATCHED } from '../src/support/run.js';

const shortlist = Number(process.argv[2] ?? Number.POSITIVE_INFINITY);
const old: Book = JSON.parse(readFileSync(dataPath(BOOK_FILE), 'utf8'));

async function bestWord(start: Position, everydayOnly: boolean, known?: BookWord): Promise<BookWord> {
  const openers = filterWords(start.game.lexicon, legalGuesses(start), { everydayOnly }).length;
  if (known && Number.isFinite(shortlist) && known.covered >= Math.min(shortlist, openers))
    return { word: known.word, total: known.total, covered: known.covered, openers };
  const run = { ...UNWATCHED, cache: new Cache(packagePath('cache')) };
  const {
    rows: [{ word, total }],
    covered,
  } = await provenOpeners(start, { top: 1, rankBy: 'bits', shortlist, everydayOnly }, run);
  if (total === null) throw new Error('No opener tried wins every game. Give a longer shortlist.');
  console.log(`${word} ${total}, from ${covered} of ${openers} openers`);
  return { word, total, covered, openers };
}

const SUGGESTED_WORDS = {
  '': {},
  ' --answers-only': { answersOnly: true },
  ' --everyday': { everyday: true },
};

const book: Book = { version: 1, entries: [] };
for (const list of ['nyt', 'original'] as const) {
  for (const [flag, words] of Object.entries(SUGGESTED_WORDS)) {
    for (const mode of MODES) {
      const start = positionAfter(
        {
          ...newGame(loadLexicon({ list, ...words })),
          mode,
        },
        [],
      );
      const key = { fingerprint: fingerprint(start.game.lexicon), mode, maxGuesses: DEFAULT_MAX_GUESSES };
      const known = old.entries.find((entry) => entry.fingerprint === key.fingerprint && entry.mode === mode);
      const best = await bestWord(start, false, known);
      book.entries.push({
        flags: `--list ${list}${flag}${mode === 'easy' ? '' : ` --${mode}`}`,
        ...key,
        ...best,
        everyday: isPlainWord(start, best.word) ? undefined : await bestWord(start, true, known?.everyday),
      });
    }
  }
}
writeFileSync(dataPath(BOOK_FILE), `${JSON.stringify(book, null, 2)}\n`);
