import { InputError } from './errors.js';
import { quoted } from './text.js';

// Checks on what a program passes to the library, where the compiler may not have looked.

/** What is wanted, in words, and the test for it. */
export type Kind = [wanted: string, test: (value: unknown) => boolean];

export const isText = (value: unknown): value is string => typeof value === 'string';

export const isArrayOf = (value: unknown, test: (item?: Record<string, unknown>) => boolean): boolean =>
  Array.isArray(value) && Array.from(value).every(test);

export const TEXT: Kind = ['text', isText];
export const BOOLEAN: Kind = ['true or false', (value) => typeof value === 'boolean'];
export const WORDS: Kind = ['an array of words', (value) => isArrayOf(value, isText)];

export const oneOf = (names: readonly unknown[]): Kind => [
  `one of ${names.join(', ')}`,
  (value) => names.includes(value),
];

export const wholeFrom = (min: number, max: number): Kind => [
  `a whole number from ${min} to ${max}`,
  (value) => typeof value === 'number' && Math.floor(value) === value && value >= min && value <= max,
];

function described(value: unknown): string {
  if (isText(value)) return quoted(value);
  if (Array.isArray(value)) return 'an array of other things';
  return Object(value) === value ? `of type ${typeof value}` : String(value);
}

export function checkValue(name: string, value: unknown, [wanted, test]: Kind): void {
  if (!test(value)) throw new InputError(`${name} is ${described(value)}. Give ${wanted}.`);
}

export function checkOptions<Options extends object>(options: Options, kinds: Record<string, Kind>): Options {
  checkValue('options', options, [
    'an object',
    (value) => typeof value === 'object' && !!value && !Array.isArray(value),
  ]);
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(kinds, name));
  if (unknown === undefined) return checkKnownOptions(options, kinds);
  throw new InputError(`There is no option ${quoted(unknown)}. Use ${Object.keys(kinds).join(', ')}.`);
}

/** An option that is undefined counts as left out. */
export function checkKnownOptions<Options extends object>(
  options: Options,
  kinds: Record<string, Kind>,
): Options {
  for (const [name, value] of Object.entries(options))
    if (value !== undefined && Object.hasOwn(kinds, name)) checkValue(name, value, kinds[name]);
  return options;
}
