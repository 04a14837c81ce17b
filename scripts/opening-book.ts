// Remakes data/opening-book.json by running `openers --exact` on each built-in Wordle list.
// Arguments, such as --shortlist 500, go to that command. Stopping loses nothing: each run resumes.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { BOOK_FILE, type Book, type BookEntry } from '../src/advice/book.js';
import { DEFAULT_MAX_GUESSES } from '../src/game/board.js';
import { fingerprint } from '../src/lexicon/fingerprint.js';
import { loadLexicon } from '../src/lexicon/load.js';
import { dataPath, packagePath } from '../src/support/paths.js';

interface Run {
  ranking: { word: string; total: number }[];
  covered: number;
  openers: number;
}

function entryFor(list: 'nyt' | 'original', answersOnly: boolean, hard: boolean): BookEntry {
  const flags = ['--list', list, ...(answersOnly ? ['--answers-only'] : []), ...(hard ? ['--hard'] : [])];
  const command = [packagePath('bin', 'wordle-solver.cjs'), 'openers', '--exact', '--top', '1', '--json'];
  const output = execFileSync(process.execPath, [...command, ...flags, ...process.argv.slice(2)], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const { ranking, covered, openers }: Run = JSON.parse(output);
  const [{ word, total }] = ranking;
  console.log(`${flags.join(' ')}: ${word} ${total}, from ${covered} of ${openers} openers`);
  return {
    flags: flags.join(' '),
    fingerprint: fingerprint(loadLexicon({ list, answersOnly })),
    hard,
    maxGuesses: DEFAULT_MAX_GUESSES,
    word,
    total,
    covered,
    openers,
  };
}

const entries = (['nyt', 'original'] as const).flatMap((list) =>
  [false, true].flatMap((answersOnly) => [false, true].map((hard) => entryFor(list, answersOnly, hard))),
);
const book: Book = { version: 1, entries };
writeFileSync(dataPath(BOOK_FILE), `${JSON.stringify(book, null, 2)}\n`);
