export type { Action } from './coded-game.js';
export { decodeWord, encodeWord } from './encoding.js';
export { GameOverError, InvalidWordError } from './errors.js';
export type { Observation } from './observation.js';
export type { EnvOptions } from './options.js';
export type { RewardFunction, Transition } from './rewards.js';
export { type VectorBatch, VectorEnv, type VectorOptions } from './vector-env.js';
export { type ResetResult, type StepResult, WordleEnv } from './wordle-env.js';
