export const RESULTS_FORMAT = 'wordle-solver-results';

/** Goes up only when a field changes its meaning. New fields keep it. */
export const RESULTS_VERSION = 1;

export const DEFAULT_RESULTS_FOLDER = 'results';

export const SUMMARY_JSON = 'summary.json';
export const SUMMARY_CSV = 'summary.csv';
export const GAMES_JSON = 'games.json';
export const GAMES_CSV = 'games.csv';
