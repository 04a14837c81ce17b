// The arrays in a program, in any language that writes them as `words = ["crane", "slate"]`.
import { preferring } from '../../support/lists.js';

const OPENING_SIZE = 5000;

/** A line up to the place where a value is given. */
const ASSIGNMENT = /^[^#\n]{0,200}(?:=|\bdefault\b|\breturn\b)/;
/** Such as Go's `[]string`, or Java's `List.of`. */
const TYPE = /[\w\s.<>&!*[\]]{0,40}/;
/** A bracket, and then a string, a comment, a key or a long number. */
const ARRAY_START = /[[({][\s[({]*(?:["'`#/]|\w+:|\d{3,},)/;
const PROGRAM = new RegExp(ASSIGNMENT.source + TYPE.source + ARRAY_START.source, 'm');
const PYTHON_DICTIONARY = /^\{\s*'/m;

const COMMENT = /(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)/;
/** `words =`, `words: string[] =`, `words[] =` or a key. */
const NAME = /\b(?<name>\w{1,80})(?:(?:\s*:[^=\n"'{]{1,80}|\[\w*\])?\s*=|["']?:)/;
/** A string or a number that a comma, a bracket or a comment follows. */
const ITEM = /(?:["'`](?<text>[^"'`\n]*)["'`]|\b(?<digits>\d+))(?=\s*[,\])}#/])/;
const TOKEN = new RegExp([COMMENT, NAME, ITEM].map(({ source }) => source).join('|'), 'g');

export function isSourceCode(text: string): boolean {
  const opening = text.slice(0, OPENING_SIZE);
  return PROGRAM.test(opening) || PYTHON_DICTIONARY.test(opening);
}

/** The items, under the name that comes last before them. A lone item is taken for no array. */
export function arraysInCode(code: string): Record<string, string[]> {
  const arrays = new Map<string, string[]>();
  let name = '';
  for (const { groups = {} } of code.matchAll(TOKEN)) {
    name = groups.name ?? name;
    const item = groups.text ?? groups.digits;
    if (!arrays.has(name)) arrays.set(name, []);
    if (item) arrays.get(name)?.push(item);
  }
  return Object.fromEntries(preferring([...arrays], ([, items]) => items.length > 1));
}
