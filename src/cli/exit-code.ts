export const ExitCode = {
  done: 0,
  /** The input is well formed, but no word fits it. */
  noFit: 1,
  badInput: 2,
  failed: 3,
  interrupted: 130,
  terminated: 143,
} as const;
