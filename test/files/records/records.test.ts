import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../src/files/read-text.js';
import { wordsFromBytes } from '../../../src/files/read-word-file.js';
import { requireWords } from '../../../src/lexicon/word-list.js';
import { InputError } from '../../../src/support/errors.js';
import { runJson, tempFile } from '../../helpers/cli.js';

const read = (content, options?) => requireWords(wordsFromBytes(Buffer.from(content), 'list', options));
const WORDS = ['plumb', 'march', 'count'];

test.each(
  Object.entries({
    'month names': 'April 9 PLUMB\nMarch 10 MARCH\nApril 11 COUNT',
    'short month names with a dot': 'Apr. 9 PLUMB\nMar. 10 MARCH\nApr. 11 COUNT',
    'months as headings': 'March 2025\nplumb\nmarch\nApril 2025\ncount',
    'a comment with quotes': 'plumb # or "lead" # heavy\nmarch\ncount',
    'dates with commas': 'April 9, 2025 - plumb\nMarch 10, 2025 - march\nApril 11, 2025 - count',
    'puzzle numbers': '#401 PLUMB 2025-07-01\n#402 MARCH 2025-07-02\n#403 COUNT 2025-07-03',
    'puzzle numbers alone': '# past answers\n#401 plumb\n#402 march\n#403 count',
    'a comment that starts with a number': 'plumb\n#1 above all\nmarch\ncount',
    weekdays: 'Day,Date,Wordle\nTue,2025-07-01,plumb\nWed,2025-07-02,march\nThu,2025-07-03,count',
    'weekdays after spaced commas':
      'Day, Date, Word, Editor\nTue, 2025-07-01, plumb, Alice\nWed, 2025-07-02, march, Bruno\nThu, 2025-07-03, count, Carla',
    'a label on each line': 'Wordle 401: plumb\nWordle 402: march\nWordle 403: count',
    'a header with a number sign': 'Puzzle #,Word\n401,plumb\n402,march\n403,count',
    'parts of speech': 'plumb,verb,9\nmarch,noun,12\ncount,verb,3',
    'a month with a count': 'plumb 9\nmarch 12\ncount 3',
    'a first word without its count': 'plumb,\nmarch,12\ncount,3',
    'an underlined title': 'My best openers\n=======\nplumb\nmarch\ncount',
    'a label above a header': 'words:\nTag,Wort\n2025-07-01,plumb\n2025-07-02,march\n2025-07-03,count',
    'a title above a header of words': 'Wordle\nword,note\nplumb,heavy\nmarch,month\ncount,noble',
    'a header that is like the words': 'token,total\nplumb,9\nmarch,12\ncount,3',
    'a comma between quotes': 'plumb, "lead, on a line", 9\nmarch, "walk", 12\ncount, "noble", 3',
    'the end mark of DOS': 'plumb\r\nmarch\r\ncount\r\n\x1a',
    'a Markdown table': '| Note | Word |\n|---|---|\n| solid | plumb |\n| tried | march |\n| great | count |',
    JavaScript: 'const words = [\n  "plumb", // first\n  "march",\n  "count",\n];\nexport default words;',
    TypeScript: `import { other } from 'other';\nexport const WORDS: string[] = ['plumb', 'march', 'count'];`,
    CommonJS: `'use strict';\nconst fs = require("fs");\nmodule.exports = ["plumb","march","count"]`,
    Python: `# words\nwords = (\n    'plumb',\n    'march',\n    'count'\n)\nprint(words)`,
    Java: 'class Words {\n  static String[] words = {"plumb", "march", "count"};\n}',
    Go: 'var words = []string{"plumb", "march", "count"}',
    'objects in code': `const days = [{ id: 1, word: 'plumb' }, { id: 2, word: 'march' }, { id: 3, word: 'count' }];`,
    'JSON Lines': '{"word":"plumb"}\n{"word":"march","seen":true}\n\n{"word":"count"}\n',
    'fenced JSON with a comment': '```json\n// mine\n["plumb","march","count"]\n```\n',
    'JSON in two wrappers': '{"version":2,"data":{"list":["plumb","march","count"]}}',
    'dates to words': '{"2025-07-01":"plumb","2025-07-02":"march","2025-07-03":"count"}',
    'words to objects': '{"plumb":{"kind":"heavy"},"march":{"kind":"month"},"count":{"kind":"noble"}}',
    'a spelling dictionary': '3\nplumb/DGS\nmarch\ncount/12,7\tpo:noun\n',
  }),
)('%s', (_, content) => expect(read(content).words).toEqual(WORDS));

test('"count" is a word on the first line too', () => expect(read('count\nplumb').words).toHaveLength(2));

test('a number in JSON has a decimal point', () => {
  expect([...read('{"plumb":1.234,"march":2.345,"count":3}').counts().values()]).toEqual([1.234, 2.345, 3]);
});

describe('where two fields could be it', () => {
  const played = 'date,guess,answer\n2025-07-01,irate,plumb\n2025-07-02,soare,march\n2025-07-03,irate,count';

  test.each([
    [played, /"guess" \(such as "irate"\) or in "answer" \(such as "plumb"\)/, ['Answer', 3, '3']],
    [played.replace(/.*\n/, ''), /column 2 \(such as "irate"\) or in column 3/, [3]],
    ['{"rare":["xylyl"],"answers":["plumb","march","count"]}', /"rare" or in "answers"/, ['answers', 2]],
    [`rare = ['xylyl', 'qajaq']\nusual = ['plumb', 'march', 'count']`, /"rare" or in "usual"/, ['usual']],
  ])('%j names both and --column', (content, both, columns) => {
    expect(() => read(content)).toThrow(new RegExp(`${both.source}.* \`column\``));
    for (const column of columns) expect(read(content, { column: [String(column)] }).words).toEqual(WORDS);
  });

  test('--column finds a header in any language, and names the choices', () => {
    expect(read('Art;Wort\nVerb;plumb\nNomen;march\nVerb;count', { column: ['wort'] }).words).toEqual(WORDS);
    expect(() => read(played, { column: ['mot'] })).toThrow(
      /no column "mot".* "date" or "guess" or "answer"/,
    );
  });

  test('ranks are not taken for counts', () => {
    const ranked = '31 plumb 800\n64 march 500\n190 count 20';
    expect(read(ranked).words).toEqual(WORDS);
    expect(read(ranked).counts).toThrow(/column 1 \(such as "31"\) or in column 3 .* `countColumn`/);
    expect([
      ...read(ranked, { countColumn: ['3'] })
        .counts()
        .values(),
    ]).toEqual([800, 500, 20]);
  });
});

describe('encodings', () => {
  test.each([
    ['windows-1251', 'время\nместо\nгород\nземля\nголос'],
    ['koi8-r', 'время\nместо\nгород\nземля\nголос'],
    ['windows-1252', 'señor\ncrane\nárbol'],
    ['windows-1254', 'ışıma\nşeker\ndoğru\nçocuk'],
  ])('%s is detected, with a note', (encoding, text) => {
    expect(read(iconv.encode(text, encoding))).toMatchObject({
      words: text.split('\n'),
      notes: [expect.stringMatching(new RegExp(`read as ${encoding}.*\`encoding\``, 'i'))],
    });
  });

  const FOREIGN = `señor órgão größe cœurs żółty příliš kőműves țuică kırık þórður việt слово їжак κήπος
    שלום كتاب گربه किताब ภาษา ბავშვი բառ さくら 一心一意 사과나무`.split(/\s+/);

  test.each(FOREIGN)('a UTF-8 list as short as %s is read as it is', (word) => {
    for (const text of [word, `${word}\n`, `plumb\r\n${word}`, `\ufeff${word}`])
      expect(decodeText(Buffer.from(text), 'list')).toEqual({
        text: text.replace(/[\r\ufeff]/g, ''),
        notes: [],
      });
  });

  test('so is any UTF-8', () => {
    const texts = fc.string({ unit: fc.oneof(fc.constantFrom(...'ab\n,'), fc.string({ unit: 'grapheme' })) });
    fc.assert(fc.property(texts, (text) => decodeText(Buffer.from(text), 'list').text === text));
  });

  test.each(['MZEES', 'OTTOS'])('a list may start with %s, as some binary files do', (word) => {
    expect(read(`${word}\nPLUMB`).words).toEqual([word.toLowerCase(), 'plumb']);
  });

  test('a terminal colour code does not make a file binary', () => {
    const text = '\x1b[32mplumb\x1b[0m\n';
    expect(decodeText(Buffer.from(text), 'list')).toEqual({ text, notes: [] });
  });

  test('an East Asian code page has its table', () => {
    const text = '사과나무\n대한민국\n안녕하세요';
    expect(decodeText(iconv.encode(text, 'cp949'), 'list').text).toBe(text);
  });

  test('an accent far down a long list', () => {
    const bytes = Buffer.from(`${'plumb\n'.repeat(50_000)}cafés`, 'latin1');
    expect(read(bytes).words).toEqual(['plumb', 'cafés']);
  });

  test('a given encoding is used, if it exists', () => {
    const bytes = Buffer.from([0x63, 0x61, 0x66, 0x8e, 0x73]);
    expect(read(bytes, { encoding: 'macroman' })).toMatchObject({ words: ['cafés'], notes: [] });
    expect(() => read(bytes, { encoding: 'runes' })).toThrow('no encoding "runes"');
  });
});

test('a final sigma is kept for printing', () => {
  expect(read('ήλιος\nΔΗΜΟΣ').words).toEqual(['ήλιος', 'δημος']);
});

describe('digits', () => {
  test.each([
    '20011\n20021\n20023',
    'prime\n20011\n20021\n20023',
    '20011, 20021, 20023',
    '[20011,20021,20023]',
  ])('are the symbols of %j', (content) => expect(read(content).words).toEqual(['20011', '20021', '20023']));

  test('are no words among letters', () => {
    expect(read('word,count\n12345,4\nplumb,3\nmarch,2\ncount,1').words).toEqual(WORDS);
    expect(read('plumb\n12345\nmarch\ncount').words).toEqual(WORDS);
  });

  test('are no words under the header of counts', () => {
    expect(() => read('word,count\n,12000\n,34000')).toThrow('has no words');
  });

  test('can be played', () => {
    const { candidates } = runJson(['--answers', tempFile('20011\n20021\n20023'), '20011:gggbg']);
    expect(candidates).toEqual([{ word: '20021', probability: 1 }]);
  });
});

describe('properties', () => {
  const word = fc.oneof(fc.stringMatching(/^[b-dk-mñж][aeiou][p-t]{3}$/), fc.constantFrom(...WORDS));
  const entries = fc.uniqueArray(fc.tuple(word, fc.integer({ min: 1, max: 99_999 })), {
    minLength: 3,
    maxLength: 70,
    selector: ([word]) => word,
  });
  const table = (delimiter, quote) => (rows) =>
    [['count', 'word'], ...rows.map(([word, count]) => [count, word])]
      .map((row) => row.map((field) => `${quote}${field}${quote}`).join(delimiter))
      .join('\n');
  const formats = [
    ...[',', ';', '\t', ' '].flatMap((delimiter) => [table(delimiter, ''), table(delimiter, '"')]),
    (rows) => `My list, 2025\n\n${table(';', '')(rows)}\n;\n`,
    (rows) => rows.map((row) => row.join(' ')).join('\n\n'),
    (rows) => JSON.stringify(rows),
    (rows) => JSON.stringify(Object.fromEntries(rows), null, 2),
    (rows) => JSON.stringify(Object.fromEntries(rows.map(([word, count]) => [word, { count }]))),
    (rows) => JSON.stringify({ words: rows.map(([word]) => word), counts: rows.map(([, count]) => count) }),
    (rows) => rows.map(([word, count]) => JSON.stringify({ count, word })).join('\n'),
  ];

  test('every format gives the same words and counts, in any case and with any line ends', () => {
    const ends = fc.constantFrom('\n', '\r\n', '\r');
    fc.assert(
      fc.property(entries, fc.constantFrom(...formats), ends, fc.boolean(), (rows, format, end, isUpper) => {
        const text = format(rows).replaceAll('\n', end);
        expect([...read(isUpper ? text.toUpperCase() : text).counts()]).toEqual(rows);
      }),
      { numRuns: 400 },
    );
  });

  test('any text is either a list or an input error', () => {
    const unit = fc.constantFrom(
      ...'"[]{}:,;\t\n\n #/=1',
      'plumb',
      'word',
      '2025-07-01',
      '12',
      'null',
      'a = [',
    );
    fc.assert(
      fc.property(fc.string({ unit, size: 'medium' }), (text) => {
        try {
          read(text).counts();
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { numRuns: 1000 },
    );
  });
});

test('a plain list gives the words that it gives in capitals', () => {
  const word = fc.constantFrom('words', 'guess', 'march', 'total', 'crane', 'plumb', 'answer', 'cat', '');
  fc.assert(
    fc.property(fc.array(word, { maxLength: 6 }), (words) => {
      const text = [...words, 'count', ''].join('\n');
      expect(read(text).words).toEqual(read(text.toUpperCase()).words);
    }),
    { seed: 1, numRuns: 200 },
  );
});
