export { decodeWord, encodeWord } from './encoding.js';
export { GameOverError, InvalidWordError } from './errors.js';
export type { RewardFunction, Transition } from './rewards.js';
export type { Action, EnvOptions } from './setup.js';
export type { Observation } from './spaces.js';
export type { VectorBatch } from './vector-batch.js';
export { VectorEnv, type VectorOptions } from './vector-env.js';
export { type ResetResult, type StepResult, WordleEnv } from './wordle-env.js';
