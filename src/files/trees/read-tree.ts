import type { Lexicon } from '../../lexicon/lexicon.js';
import { decodeText, readBytes, sourceName, type TextOptions } from '../read-text.js';
import { parseJson, withoutCommentLines } from '../records/json.js';
import { treeInJson } from './json-tree.js';
import { treeInLines } from './line-tree.js';
import { ADD_THE_GAME, type StoredTree, TREE_FORMS } from './stored-tree.js';

/** What a program puts before an object: `export default`, `const tree =` or `tree =`. */
const ASSIGNMENT = /^\s*(?:export\s+default|[\w .:<>]{1,80}=)\s*(?=[{[])/;
const JSON_START = /^\s*[{[]/;

/** @throws {InputError} if the file is not one strategy. Whether that is legal and whole shows only in play. */
export function readTree(path: string, lexicon: Lexicon, options: TextOptions): StoredTree {
  const name = sourceName(path);
  const { text } = decodeText(readBytes(path, '`tree`'), name, options);
  const json = withoutCommentLines(text).replace(ASSIGNMENT, '');
  const tree = JSON_START.test(json)
    ? treeInJson(parseJson(json, name, TREE_FORMS), name, lexicon)
    : { root: treeInLines(text, name, lexicon), remedy: ADD_THE_GAME };
  return { kind: 'tree', source: path, ...tree };
}
