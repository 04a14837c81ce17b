import { Option } from 'commander';
import { wholeNumber } from './flag-values.js';

export interface SearchFlags {
  exact?: boolean;
  memo?: number;
}

export const memoOption = (): Option =>
  new Option('--memo <mb>', "cap on the search's memo; default 128").argParser(wholeNumber(1, 1024));

export const UNIFORM_NOTE =
  'The exact search takes every answer as equally likely, so --prior frequency is not used.';
