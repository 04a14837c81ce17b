export const RESULTS_FORMAT = 'wordle-solver-results';
export const BOARDS_FORMAT = 'wordle-solver-boards';

/** Goes up only when a field changes its meaning. New fields keep it. */
export const RESULTS_VERSION = 1;
export const BOARDS_VERSION = 1;

export const DEFAULT_RESULTS_FOLDER = 'results';

export const SUMMARY_JSON = 'summary.json';
export const SUMMARY_CSV = 'summary.csv';
export const GAMES_JSON = 'games.json';
export const GAMES_CSV = 'games.csv';
export const BOARDS_SUMMARY_JSON = 'boards-summary.json';
export const BOARDS_GAMES_CSV = 'boards-games.csv';
