import { expect, test } from 'vitest';
import { loadLexicon } from '../../../src/files/load-lexicon.js';
import { readTree } from '../../../src/files/trees/read-tree.js';
import { tempFile } from '../../helpers/cli.js';

const lexicon = loadLexicon({ answers: ['batch', 'catch', 'hatch', 'nymph'], guesses: ['chomp'] });
const read = (text) => readTree(tempFile(text), lexicon, {});
const paths = ({ guess, next }) => [
  guess,
  ...[...next].flatMap(([tiles, branch]) => paths(branch).map((path) => `${guess}:${tiles} ${path}`)),
];

const PATHS = [
  'batch',
  'batch:bbbbg nymph',
  'batch:bgggg chomp',
  'batch:bgggg chomp:gybbb catch',
  'batch:bgggg chomp:yybbb hatch',
];

/** The tree, with `node` for a guess and its branches, and `key` for tiles. */
function nested(node, key = (tiles) => tiles) {
  const chomp = node('chomp', { [key('gybbb')]: node('catch', {}), [key('yybbb')]: node('hatch', {}) });
  return JSON.stringify(node('batch', { [key('bbbbg')]: node('nymph', {}), [key('bgggg')]: chomp }));
}
const spelled = (symbols) => (tiles) => [...tiles].map((tile) => [...symbols]['byg'.indexOf(tile)]).join('');
const plain = (guess, next) => ({ guess, next });
const withBareLeaves = (guess, map) => (Object.keys(map).length > 0 ? { guess, map } : guess);

test.each([
  ['other keys', nested((play, then) => ({ size: 3, depth: 2, play, left: ['catch'], then }))],
  ['TypeScript around it', `export const tree: Tree = ${nested(plain)} as const;`],
  ['words as leaves', nested(withBareLeaves)],
  ['words as keys', nested((guess, next) => ({ [guess]: next }))],
  ['pairs', nested((guess, next) => [guess, next])],
  ['branches beside the guess', nested((word, next) => ({ word, ...next }))],
  [
    'an array of branches',
    nested((word, next) => ({
      word,
      children: Object.entries(next).map(([pattern, node]) => ({ pattern, ...node })),
    })),
  ],
  ['digits', nested(plain, spelled('012'))],
  ['digits that mean other tiles', nested(plain, spelled('021'))],
  ['squares', nested(plain, spelled('⬜🟨🟩'))],
  ['letters of its own', nested(withBareLeaves, spelled('APC'))],
  ['numbers in base 3', nested(plain, (tiles) => Number.parseInt(spelled('012')(tiles), 3))],
  ['tuples', nested(plain, (tiles) => `(${[...spelled('012')(tiles)].join(', ')})`)],
  ['a wrapper', `{"made": 2026, "tree": ${nested(plain)}}`],
  ['JavaScript', `// mine\nexport const tree = ${nested(plain).replace(/"(\w+)":/g, '$1:')};\n`],
  ['Python', `tree = ${nested(plain).replaceAll('"', "'")}`],
  ['paths', PATHS.join('\n')],
  [
    'paths with squares and counts',
    PATHS.join('\n').replace(/:(\w+)/g, (_, tiles) => ` ${spelled('⬛🟨🟩')(tiles)}  12 `),
  ],
])('a tree is read with %s', (_, text) => expect(paths(read(text).root).sort()).toEqual(PATHS));

test.each([
  '{"depth": 3, "nodes": 12}',
  '[[1, 2], [3, 4]]',
  '{"a": "batch", "b": "chomp"}',
  '<tree guess="batch"/>',
  'batch ?????',
])('%j gets the forms that can be read', (text) => {
  expect(() => read(text)).toThrow(/nested JSON .* lines .* paths/);
  expect(() => read(text)).not.toThrow('`depth`');
});

test('a tree of which only the opener is found gets them too', () => {
  expect(read('{"word": "batch", "depth": 3, "kids": 4}').remedy).toMatch(
    /^Only its first guess .* nested JSON/,
  );
});

test('a tree is refused past the limit on nesting', () => {
  expect(() => read('{"a":'.repeat(100_000))).toThrow('nested over 250 levels');
});

test.each([
  '{"play":"사랑","next":{"ggggb":"사람"}}',
  '{"사랑":{"ggggb":"사람"}}',
  '사랑\n사랑,사람',
  '사랑 GGGGB 사람',
])('a Korean word has a tile for each jamo in %j', (text) => {
  const korean = loadLexicon({ answers: ['사랑', '사람'], language: 'ko' });
  expect(paths(readTree(tempFile(text), korean, {}).root)).toEqual(['사랑', '사랑:ggggb 사람']);
});

test('a tree is refused at its first bad line, before the rest is read', () => {
  expect(() => read(`batch\n*****\n${'batch,nymph\n'.repeat(2000)}${'batch '.repeat(300)}`)).toThrow(
    'line 2: "*****" is not a word',
  );
});
