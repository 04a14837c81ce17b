// Checks on what a program passes to the library, where the compiler may not have looked.
import * as v from 'valibot';
import { InputError } from './errors.js';
import { quoted } from './text.js';

// Each schema's message says what is wanted, to follow "Give".
export const TEXT = v.string('text');
export const BOOLEAN = v.boolean('true or false');
export const WORDS = v.message(v.array(v.string()), 'an array of words');

export const oneOf = (names: readonly string[]) => v.picklist(names, `one of ${names.join(', ')}`);

export const wholeFrom = (min: number, max: number) =>
  v.message(
    v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
    `a whole number from ${min} to ${max}`,
  );

export const SEED = wholeFrom(0, Number.MAX_SAFE_INTEGER);

/** A schema for each option. */
export type OptionSchemas<Options> = Record<keyof Options, v.GenericSchema>;

type ObjectSchema<Options> = v.GenericSchema & { entries: OptionSchemas<Options> };

/** Any of these options, and no other. */
export const onlyOptions = <Options>(schemas: OptionSchemas<Options>): ObjectSchema<Options> =>
  v.partial(v.strictObject(schemas));

/** Any of these options, beside others that are checked elsewhere. */
export const someOptions = <Options>(schemas: OptionSchemas<Options>): ObjectSchema<Options> =>
  v.partial(v.object(schemas));

function described(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return 'an array of other things';
  return Object(value) === value ? `of type ${typeof value}` : String(value);
}

const refusal = (name: string, value: unknown, wanted: string) =>
  new InputError(`${name} is ${described(value)}. Give ${wanted}.`);

const firstIssue = (schema: v.GenericSchema, value: unknown) =>
  v.safeParse(schema, value, { abortEarly: true }).issues?.[0];

export function checkValue<Value>(name: string, value: Value, schema: v.GenericSchema): Value {
  const issue = firstIssue(schema, value);
  if (issue) throw refusal(name, value, issue.message);
  return value;
}

export function checkOptions<Options>(options: Options, schema: ObjectSchema<unknown>): Options {
  // valibot takes an array for an object.
  if (Array.isArray(options)) throw refusal('options', options, 'an object');
  // An option that is undefined counts as left out, whatever its name.
  const given =
    Object(options) === options
      ? Object.fromEntries(Object.entries(options as object).filter(([, value]) => value !== undefined))
      : options;
  const issue = firstIssue(schema, given);
  if (!issue) return options;
  if (!issue.path) throw refusal('options', options, 'an object');
  const [{ key, value }] = issue.path;
  const [name, names] = [String(key), Object.keys(schema.entries)];
  if (names.includes(name)) throw refusal(name, value, issue.message);
  throw new InputError(`There is no option ${quoted(name)} for this call. Use ${names.join(', ')}.`);
}
