import type { Lexicon } from '../src/lexicon/lexicon.js';

/**
 * The baseline: the bits of every word on the answers, in a five-letter scalar loop on typed arrays.
 * It allocates nothing a pair, keeps letters in registers, and takes entropy from a table.
 */
export function scalarBits({ letters, words, answers }: Lexicon): Float64Array {
  const count = answers.length;
  const secrets = Uint8Array.from(
    { length: count * 5 },
    (_, at) => letters[answers[Math.floor(at / 5)] * 5 + (at % 5)],
  );
  const terms = Float64Array.from({ length: count + 1 }, (_, size) => (size ? size * Math.log2(size) : 0));
  const sizes = new Uint32Array(243);
  const spare = new Uint8Array(128);
  const bits = new Float64Array(words.length);
  for (let guess = 0; guess < words.length; guess++) {
    const [g0, g1, g2, g3, g4] = letters.subarray(guess * 5, guess * 5 + 5);
    for (let at = 0; at < secrets.length; at += 5) {
      const s0 = secrets[at];
      const s1 = secrets[at + 1];
      const s2 = secrets[at + 2];
      const s3 = secrets[at + 3];
      const s4 = secrets[at + 4];
      let code = 0;
      if (g0 === s0) code += 2;
      else spare[s0]++;
      if (g1 === s1) code += 6;
      else spare[s1]++;
      if (g2 === s2) code += 18;
      else spare[s2]++;
      if (g3 === s3) code += 54;
      else spare[s3]++;
      if (g4 === s4) code += 162;
      else spare[s4]++;
      if (g0 !== s0 && spare[g0] > 0 && spare[g0]--) code += 1;
      if (g1 !== s1 && spare[g1] > 0 && spare[g1]--) code += 3;
      if (g2 !== s2 && spare[g2] > 0 && spare[g2]--) code += 9;
      if (g3 !== s3 && spare[g3] > 0 && spare[g3]--) code += 27;
      if (g4 !== s4 && spare[g4] > 0) code += 81;
      spare[s0] = spare[s1] = spare[s2] = spare[s3] = spare[s4] = 0;
      sizes[code]++;
    }
    let sum = 0;
    for (let code = 0; code < 243; code++) sum += terms[sizes[code]];
    sizes.fill(0);
    bits[guess] = (terms[count] - sum) / count;
  }
  return bits;
}
