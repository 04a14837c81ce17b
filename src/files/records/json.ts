// JSON as people have it: strict, a value a line, or as a program writes an object.
import { InputError } from '../../support/errors.js';
import { withCommas } from '../../support/text.js';

/** A tree takes two levels for each of its 100 rows. */
const MAX_NESTING = 250;
/** Each takes far more memory than its two brackets do. */
const MAX_BRACKETS = 1_000_000;
const MAX_VALUES = 5_000_000;

/** Also the fences of Markdown. */
const COMMENT_LINE = /^[ \t]*(?:\/\/|#|```).*/gm;
const FIRST_OF_JSON_LINES = /^\s*[[{].*[\]}]\s*\n\s*[[{]/;
const END_OF_A_VALUE_LINE = /(?<=[\]}])(?=[ \t]*\n)/g;
const LOOSE_TOKEN = new RegExp(
  [
    /"(?:[^"\\\n]|\\.){0,5000}"/, // A string, which stays as it is.
    /'([^'"\n]{0,5000})'/, // A string in single quotes.
    /\b(\w{1,40})(?=\s*:)/, // A key without quotes.
    /\b(NaN|None|Infinity)\b/, // Python's words for no value.
    /(\/\/.*|,(?=\s*[\]}])|;\s*$|\bas const\b)/, // A comment, a comma too many, or the end of a statement.
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export const isObject = (value: unknown): value is Record<string, unknown> => value instanceof Object;

export const withoutCommentLines = (text: string): string => text.replace(COMMENT_LINE, '');

/** Before `JSON.parse`, which would take gigabytes for a file of brackets. */
function checkSize(json: string, name: string): void {
  const refusal = (excess: string) => new InputError(`${name} ${excess}. Give a smaller or flatter file.`);
  let [depth, brackets, commas, isInString] = [0, 0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') [depth, brackets] = [depth + 1, brackets + 1];
    else if (character === ',') commas++;
    if (depth > MAX_NESTING) throw refusal(`is nested over ${MAX_NESTING} levels deep`);
    if (brackets > MAX_BRACKETS) throw refusal(`has over ${withCommas(MAX_BRACKETS)} arrays and objects`);
    if (commas > MAX_VALUES) throw refusal(`has over ${withCommas(MAX_VALUES)} values`);
  }
}

/** What JavaScript and Python allow and JSON does not, rewritten. Every line keeps its number. */
function strictJson(text: string): string {
  const json = FIRST_OF_JSON_LINES.test(text) ? `[${text.replace(END_OF_A_VALUE_LINE, ',')}]` : text;
  return json.replace(
    LOOSE_TOKEN,
    (token, singleQuoted?: string, key?: string, none?: string, surplus?: string) => {
      const unquoted = singleQuoted ?? key;
      if (unquoted !== undefined) return `"${unquoted}"`;
      if (none) return 'null';
      return surplus === undefined ? token : '';
    },
  );
}

function parseLoosely(text: string, name: string, fix: string): unknown {
  const json = strictJson(text);
  try {
    return JSON.parse(json);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position ? ` at line ${json.slice(0, Number(position)).split('\n').length}` : '';
    throw new InputError(`${name} starts as JSON but is broken or cut short${line}. ${fix}`);
  }
}

/** `fix` closes the message about a broken file. */
export function parseJson(text: string, name: string, fix: string): unknown {
  checkSize(text, name);
  try {
    return JSON.parse(text);
  } catch {
    return parseLoosely(text, name, fix);
  }
}
