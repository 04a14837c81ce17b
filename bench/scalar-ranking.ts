import type { Lexicon } from '../src/lexicon/lexicon.js';

const POWERS = [1, 3, 9, 27, 81];

/** 1 if two small codes are equal, else 0, with no branch to mispredict. */
const same = (a: number, b: number): number => ((a ^ b) - 1) >>> 31;

/**
 * The baseline: the bits of every word on the answers, in a five-letter scalar loop on typed arrays.
 * It has no branch and no allocation a pair, a short path for guesses without a repeated letter,
 * and takes entropy from a table.
 */
export function scalarBits({ letters, words, answers }: Lexicon): Float64Array {
  const count = answers.length;
  const secrets = Uint8Array.from(
    { length: count * 5 },
    (_, at) => letters[answers[Math.floor(at / 5)] * 5 + (at % 5)] & 31,
  );
  const copies = new Uint8Array(count * 32);
  for (let at = 0; at < secrets.length; at++) copies[Math.floor(at / 5) * 32 + secrets[at]]++;
  const terms = Float64Array.from({ length: count + 1 }, (_, size) => (size ? size * Math.log2(size) : 0));
  const sizes = new Uint32Array(243);
  return Float64Array.from(words, (word, id) => {
    const guess = Array.from(letters.subarray(id * 5, id * 5 + 5), (code) => code & 31);
    (new Set(word).size === 5 ? tallyDistinct : tallyRepeated)(guess, secrets, copies, sizes);
    let sum = 0;
    for (let code = 0; code < 243; code++) sum += terms[sizes[code]];
    sizes.fill(0);
    return (terms[count] - sum) / count;
  });
}

function tallyDistinct(
  [a, b, c, d, e]: number[],
  secrets: Uint8Array,
  copies: Uint8Array,
  sizes: Uint32Array,
): void {
  for (let at = 0, row = 0; at < secrets.length; at += 5, row += 32) {
    sizes[
      same(a, secrets[at]) +
        ((0 - copies[row + a]) >>> 31) +
        3 * (same(b, secrets[at + 1]) + ((0 - copies[row + b]) >>> 31)) +
        9 * (same(c, secrets[at + 2]) + ((0 - copies[row + c]) >>> 31)) +
        27 * (same(d, secrets[at + 3]) + ((0 - copies[row + d]) >>> 31)) +
        81 * (same(e, secrets[at + 4]) + ((0 - copies[row + e]) >>> 31))
    ]++;
  }
}

/** For each place, the places of the same letter that get its copies first: all greens, and earlier tiles. */
function tallyRepeated(guess: number[], secrets: Uint8Array, copies: Uint8Array, sizes: Uint32Array): void {
  const [a, b, c, d, e] = guess;
  const tiles = new Uint8Array(5 * 32 * 8);
  for (let entry = 0; entry < tiles.length; entry++) {
    const place = entry >> 8;
    const greens = (entry >> 3) & 31;
    const available = entry & 7;
    let claims = 0;
    for (let other = 0; other < 5; other++)
      if (guess[other] === guess[place] && (other < place || (greens >> other) & 1)) claims++;
    tiles[entry] = POWERS[place] * ((greens >> place) & 1 ? 2 : available > claims ? 1 : 0);
  }
  for (let at = 0, row = 0; at < secrets.length; at += 5, row += 32) {
    const greens =
      (same(a, secrets[at]) << 3) |
      (same(b, secrets[at + 1]) << 4) |
      (same(c, secrets[at + 2]) << 5) |
      (same(d, secrets[at + 3]) << 6) |
      (same(e, secrets[at + 4]) << 7);
    sizes[
      tiles[greens + copies[row + a]] +
        tiles[256 + greens + copies[row + b]] +
        tiles[512 + greens + copies[row + c]] +
        tiles[768 + greens + copies[row + d]] +
        tiles[1024 + greens + copies[row + e]]
    ]++;
  }
}
