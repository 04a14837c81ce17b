// Optimal play by trying every guess in every position: no bounds, no pruning, nothing from the source.
import { isLegal, plainFeedback, plainGroups } from './oracle.js';

function remembered(compute) {
  const known = new Map();
  return (first, second) => {
    const row = known.get(first) ?? known.set(first, new Map()).get(first);
    return row.get(second) ?? row.set(second, compute(first, second)).get(second);
  };
}

/** `legal` are the words that may be played. Results are kept only to avoid doing the same sum twice. */
export function bruteForce(hard, weightOf = (_word) => 1) {
  const sum = (words) => words.reduce((total, word) => total + weightOf(word), 0);
  const known = new Map();
  const patternOf = remembered(plainFeedback);
  const legalAfter = remembered((legal, row) =>
    legal.filter((word) => isLegal(hard, word, [JSON.parse(row)])),
  );

  function afterGuess(guess, secrets, legal, rows) {
    const result = { total: sum(secrets), losses: 0 };
    for (const [pattern, group] of plainGroups(guess, secrets, patternOf)) {
      if (group[0] === guess) continue;
      const next =
        hard && group.length > 1 && rows > 2 ? legalAfter(legal, JSON.stringify({ guess, pattern })) : legal;
      const { total, losses } = best(group, next, rows - 1);
      result.total += total;
      result.losses += losses;
    }
    return result;
  }

  /** The least total, infinite without a sure win, and the least weight of games lost. */
  function best(secrets, legal, rows) {
    if (rows === 0) return { total: Number.POSITIVE_INFINITY, losses: sum(secrets) };
    if (secrets.length === 1) return { total: sum(secrets), losses: 0 };
    if (rows === 1)
      return { total: Number.POSITIVE_INFINITY, losses: sum(secrets) - Math.max(...secrets.map(weightOf)) };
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

/** The least total in easy mode when the `fixed` words come first. */
export function totalAfter(
  fixed,
  secrets,
  legal,
  rows,
  weightOf = (_word) => 1,
  search = bruteForce(false, weightOf),
) {
  if (fixed.length === 0) return search.best(secrets, legal, rows).total;
  let total = secrets.reduce((sum, word) => sum + weightOf(word), 0);
  for (const group of plainGroups(fixed[0], secrets).values())
    if (group[0] !== fixed[0]) total += totalAfter(fixed.slice(1), group, legal, rows - 1, weightOf, search);
  return total;
}
