import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readWordFile } from '../../src/files/read-word-file.js';
import { requireWords } from '../../src/lexicon/word-list.js';
import { root, tempDir, tempFile } from '../helpers/cli.js';

const read = (content, length?) => requireWords(readWordFile(tempFile(content), '--answers'), length);
const CLEAN = 'crane\nslate\nwords\n';
const WORDS = ['crane', 'slate', 'words'];

test.each(
  Object.entries({
    clean: CLEAN,
    'CRLF, a byte-order mark and capitals': '\ufeffCRANE\r\nSlate\r\nwords',
    'old Mac line ends': 'crane\rslate\rwords\r',
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'UTF-16, big end first': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
    'UTF-16 without a mark': Buffer.from(CLEAN, 'utf16le'),
    'blank lines, comments and duplicates': '# first three\n\ncrane # great\n  slate\t\nCRANE\n\nwords\n',
    commas: 'crane, slate,words',
    'spaces and lines': 'crane slate\nwords',
    quotes: '"crane"\n"slate"\n\'words\'',
    'a numbered list': '1. crane\n2. slate\n3. words',
    bullets: '- crane\n- slate\n- words',
    'a JSON array': '[\n "crane", "slate",\n "Words"]',
    'JSON objects': '{"list":[{"word":"crane"},{"word":"slate"},{"word":"words"}]}',
    "a program's array": "['crane', 'slate', 'words']",
    'a title': 'Great first guess ideas\n\ncrane\nslate\nwords',
    'a title over a header': 'March list 2026\nguess\ncrane\nslate\nwords',
    'a table with other text': 'notes,word\n"great, maybe",crane\nsolid,slate\n"three\nlines\nabout",words',
    'a table with dates': '2026-01-01,crane\n2026-01-02,slate\n2026-01-03,words',
    "a spreadsheet's empty cells": 'sep=;\n;;\nword;;\ncrane;;\nslate;;\nwords;;\n;;',
  }),
)('%s', (_, content) => expect(read(content).words).toEqual(WORDS));

test.each(['word', 'Words', 'answer', 'GUESS'])('the header %s is dropped with a note', (header) => {
  const list = read(`${header}\n${CLEAN}`);
  expect(list.words).toEqual(WORDS);
  expect(list.notes).toEqual([expect.stringContaining(`skipped line 1, "${header}"`)]);
});

test('every line of a long file keeps its number, whatever its line ends', () => {
  const text = `${'crane\r\n'.repeat(40_000)}${'slate\r\r\n'.repeat(40_000)}it's`;
  expect(read(text).notes).toEqual([expect.stringContaining('on line 80001')]);
});

test('a header word stays when it is one of several on its line', () => {
  expect(read('guess, crane\nslate, words').words).toEqual(['guess', ...WORDS]);
});

describe('other alphabets', () => {
  test('niños is one five-letter word, composed or not', () => {
    expect(read('niños\nnin\u0303os\nNIÑOS')).toMatchObject({ words: ['niños'], length: 5 });
  });

  test('Windows-1252', () =>
    expect(read(Buffer.from([0x6e, 0x9c, 0x75, 0x64, 0xe4])).words).toEqual(['nœudä']));

  test('Cyrillic, Greek, and accents with no composed form', () => {
    expect(read('СЛОВО\nΛΟΓΟΣ\nλογος\nẹ́kọ́ab').words).toEqual(['слово', 'λογος', 'ẹ́kọ́ab'.normalize()]);
  });
});

describe('lengths', () => {
  const dictionary = "a\ncat\ncrane\nit's\nplanet\nslate\nstream\n";

  test('a dictionary is filtered, with notes', () => {
    expect(read(dictionary)).toMatchObject({
      words: ['crane', 'slate'],
      notes: [
        expect.stringContaining('skipped 4 words not of 5 letters'),
        expect.stringContaining(`such as "it's" on line 4`),
      ],
    });
    expect(read(dictionary, 6).words).toEqual(['planet', 'stream']);
  });

  test("a file's only length is the default", () => expect(read('word\nplanet\nstream').length).toBe(6));
});

describe('counts', () => {
  test.each([
    'word,count\ncrane,1200\nslate,30\nwords,5',
    'words;Frequency\ncrane;1.200,0\nslate;30\nwords;5',
    'crane\t1 200\nslate\t30\nwords\t5',
    'crane 1200\nslate 30\nwords 5',
    'word,count\ncrane,1200\nslate,30\nwords,5\nTotal,1235\n',
    '   1200 crane\n     30 slate\n      5 words',
    'rank,count,word\n1,"1,200",crane\n2,30,slate\n3,5,words',
    'Word counts, March\n\nWort,Anzahl\ncrane,1.2e3\nslate,30.0\nwords,5',
    '{"crane": 1200, "slate": 30, "words": 5}',
  ])('%j', (content) => {
    expect(Object.fromEntries(read(content).counts())).toEqual({ crane: 1200, slate: 30, words: 5 });
  });

  test('"total" with a count of its own, and a word with none, are words', () => {
    expect(read('crane,NaN\nslate,30\nwords,5\ntotal,7').words).toEqual([...WORDS, 'total']);
  });

  test('row numbers are not counts', () =>
    expect(read('1,crane\n2,slate\n3,words').counts()).toBeUndefined());

  test.each([
    ['word,count\ncrane,12\nslate,many\nwords,5', /line 3: the count "many" is not a number/],
    ['word,count\ncrane,-12\nslate,1', /line 2: the count "-12"/],
    ['word;count\ncrane;1.200\nslate;30', /line 2: the count "1.200" may be thousands or a decimal/],
  ])('%j fails only when the counts are needed', (content, message) => {
    expect(read(content).counts).toThrow(message);
  });
});

describe('refusals', () => {
  test.each([
    ['', /has no words. Put one word/],
    ['word,count\n', /has no words/],
    ['word,count\n,12\n,5', /has no words/],
    ['# nothing\n\n', /has no words/],
    ['cat\nplanet', /has no words of 5 letters/],
    ['["crane", "sla', /starts as JSON but is broken/],
    ['["crane", 5]', /item 2 is not a word/],
    [Buffer.from([0x50, 0x4b, 3, 4, 20, 0, 0, 0, 8, 0, 200, 201, 99, 77]), /is a binary file/],
  ])('%j', (content, message) => expect(() => read(content)).toThrow(message));

  test('a missing file, a folder and a huge file', () => {
    expect(() => readWordFile(join(tempDir(), 'none'), '--answers')).toThrow(
      /does not exist. Check the path given to --answers/,
    );
    expect(() => readWordFile(tempDir(), '--answers')).toThrow(/it is a folder/);
    const huge = tempFile('');
    truncateSync(huge, 51 * 1024 * 1024);
    expect(() => readWordFile(huge, '--answers')).toThrow(/over 50 MB/);
  });

  test('too many words', () => {
    const word = (index) =>
      [...index.toString(26).padStart(5, '0')]
        .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
        .join('');
    expect(() => read(Array.from({ length: 200_001 }, (_, index) => word(index)).join('\n'))).toThrow(
      /more than 200,000 words/,
    );
  });
});

test.each([
  ['nyt', 2309, 12947],
  ['original', 2315, 12972],
])('the %s files are sorted and nested', (list, answerCount, guessCount) => {
  const [answers, guesses, common] = ['answers', 'guesses', 'common'].map((part) =>
    readFileSync(join(root, 'data', list, `${part}.txt`), 'utf8')
      .trim()
      .split('\n'),
  );
  expect([answers.length, guesses.length]).toEqual([answerCount, guessCount]);
  for (const words of [answers, guesses, common]) expect(words).toEqual([...new Set(words)].sort());
  expect(new Set([...guesses, ...answers, ...common]).size).toBe(guessCount);
  expect(new Set([...answers, ...common]).size).toBe(answerCount + common.length);
  expect(common).not.toContain('squaw');
});
