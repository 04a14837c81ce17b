// Optimal play by trying every guess in every position: no bounds, no pruning, nothing from the source.
import { isHardModeLegal, plainFeedback, plainGroups } from './oracle.js';

/** `legal` are the words that may be played. Results are kept only to avoid doing the same sum twice. */
export function bruteForce(hard) {
  const known = new Map();

  function afterGuess(guess, secrets, legal, rows) {
    const result = { total: secrets.length, losses: 0 };
    for (const [pattern, group] of plainGroups(guess, secrets)) {
      if (group[0] === guess) continue;
      const next = hard ? legal.filter((word) => isHardModeLegal(word, [{ guess, pattern }])) : legal;
      const { total, losses } = best(group, next, rows - 1);
      result.total += total;
      result.losses += losses;
    }
    return result;
  }

  /** The least total, infinite without a sure win, and the fewest games lost. */
  function best(secrets, legal, rows) {
    if (rows === 0) return { total: Number.POSITIVE_INFINITY, losses: secrets.length };
    if (secrets.length === 1) return { total: 1, losses: 0 };
    if (rows === 1) return { total: Number.POSITIVE_INFINITY, losses: secrets.length - 1 };
    const key = `${rows} ${secrets} ${hard && legal}`;
    if (!known.has(key)) {
      const results = legal.map((guess) => afterGuess(guess, secrets, legal, rows));
      known.set(key, {
        total: Math.min(...results.map(({ total }) => total)),
        losses: Math.min(...results.map(({ losses }) => losses)),
      });
    }
    return known.get(key);
  }

  return { best, afterGuess };
}

/** Plays a tree against one secret, and returns the rows. */
export function replay(root, secret) {
  const rows = [];
  for (let node = root; rows.at(-1)?.guess !== secret; node = node.next[rows.at(-1).pattern]) {
    rows.push({ guess: node.guess, pattern: plainFeedback(node.guess, secret) });
  }
  return rows;
}
