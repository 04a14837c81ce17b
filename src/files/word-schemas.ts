// Apart from load-lexicon.ts, so that the command line, which has read its flags already, never loads valibot for them.

import * as v from 'valibot';
import { LISTS, PRIORS } from '../lexicon/lexicon.js';
import { MAX_LENGTH, MIN_LENGTH } from '../rules/word.js';
import { BOOLEAN, type OptionSchemas, oneOf, WORDS, wholeFrom } from '../support/checks.js';
import { DAY_FORMS, isDate, namedDay } from '../support/dates.js';
import { languageName } from '../support/text.js';
import type { WordOptions } from './load-lexicon.js';

const isLanguage = (code: string) => languageName(code) !== undefined;

export const WORD_SCHEMAS: OptionSchemas<WordOptions> = {
  list: oneOf(LISTS),
  answers: WORDS,
  guesses: WORDS,
  exclude: WORDS,
  answersOnly: BOOLEAN,
  everyday: BOOLEAN,
  language: v.message(v.pipe(v.string(), v.check(isLanguage)), 'a language code, such as tr or pt'),
  ignoreAccents: BOOLEAN,
  length: wholeFrom(MIN_LENGTH, MAX_LENGTH),
  prior: oneOf(PRIORS),
  history: v.message(
    v.array(v.object({ date: v.custom(isDate), word: v.string() })),
    'an array of { date, word }, with dates as YYYY-MM-DD',
  ),
  date: v.custom((day) => namedDay(String(day)) !== undefined, DAY_FORMS),
};
