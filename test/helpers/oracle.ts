// The rules written as plainly as possible, sharing nothing with the source. Tests hold the product against them.
import fc from 'fast-check';

export function plainFeedback(guess, secret) {
  const [played, hidden] = [[...guess], [...secret]];
  const tiles = played.map((letter, at) => (letter === hidden[at] ? 'g' : 'b'));
  const spare = {};
  for (const [at, letter] of hidden.entries())
    if (tiles[at] !== 'g') spare[letter] = (spare[letter] ?? 0) + 1;
  for (const [at, letter] of played.entries()) if (tiles[at] !== 'g' && spare[letter]-- > 0) tiles[at] = 'y';
  return tiles.join('');
}

export function plainGroups(guess, secrets, patternOf = plainFeedback) {
  const groups = new Map();
  for (const secret of secrets) {
    const pattern = patternOf(guess, secret);
    if (groups.has(pattern)) groups.get(pattern).push(secret);
    else groups.set(pattern, [secret]);
  }
  return groups;
}

export function plainMeasures(guess, secrets, weightOf = (_word) => 1) {
  const sum = (words) => words.reduce((total, word) => total + weightOf(word), 0);
  const groups = [...plainGroups(guess, secrets).values()].map((words) => ({
    size: words.length,
    chance: sum(words) / sum(secrets),
  }));
  return {
    bits: groups.reduce((total, { chance }) => total - chance * Math.log2(chance), 0),
    remaining: groups.reduce((total, { size, chance }) => total + size * chance, 0),
    worst: Math.max(...groups.map(({ size }) => size)),
  };
}

export function isHardModeLegal(word, board) {
  const letters = [...word];
  return board.every(({ guess, pattern }) => {
    const played = [...guess];
    const coloured = played.filter((_, at) => pattern[at] !== 'b');
    const copies = (list, letter) => list.filter((other) => other === letter).length;
    return (
      played.every((letter, at) => pattern[at] !== 'g' || letters[at] === letter) &&
      coloured.every((letter) => copies(letters, letter) >= copies(coloured, letter))
    );
  });
}

/** `hard` is as the setting: false, true or 'ultra'. */
export function isLegal(hard, word, board) {
  if (hard === 'ultra') return board.every(({ guess, pattern }) => plainFeedback(guess, word) === pattern);
  return !hard || isHardModeLegal(word, board);
}

export const modeOptions = (hard) => (hard === 'ultra' ? { ultraHard: true } : { hard });

export const anyMode = fc.constantFrom(false, true, 'ultra');

/** Distinct words over a small alphabet, so that repeated letters are the rule. */
export function wordLists(alphabet, length, minLength, maxLength) {
  const word = fc
    .array(fc.constantFrom(...alphabet), { minLength: length, maxLength: length })
    .map((letters) => letters.join(''));
  return fc.uniqueArray(word, { minLength, maxLength, size: 'max' });
}
