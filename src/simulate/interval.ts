export type Interval = [low: number, high: number];

// Student's t at 97.5%: exact for the first two degrees of freedom, then its series in 1/df (within 0.2%).
const FIRST_QUANTILES = [12.7062, 4.3027];
const SERIES = [1.959964, 2.372271, 2.822499, 2.555849, 1.589534];

const tQuantile = (degrees: number): number =>
  FIRST_QUANTILES[degrees - 1] ?? SERIES.reduce((sum, term, power) => sum + term / degrees ** power, 0);

/** Half the width of the 95% confidence interval on an estimate with this variance. */
export const marginOfError = (variance: number, degrees: number): number =>
  tQuantile(degrees) * Math.sqrt(variance);

/**
 * The 95% confidence interval on a mean of `count` scores, whose squared deviations
 * sum to `squares` with `degrees` degrees of freedom. Null when there are too few to tell.
 */
export function confidenceInterval(
  mean: number,
  count: number,
  squares: number,
  degrees: number,
): Interval | null {
  if (degrees < 1) return null;
  const margin = marginOfError(Math.max(squares, 0) / degrees / count, degrees);
  // No game takes less than one guess.
  return [Math.max(mean - margin, 1), mean + margin];
}
