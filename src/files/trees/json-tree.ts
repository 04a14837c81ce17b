// A strategy as nested JSON: ours, or another program's, whatever its keys are called.
import * as v from 'valibot';
import { type Lexicon, typedWord } from '../../lexicon/lexicon.js';
import { parsePattern, plainTiles } from '../../notation/tile-symbols.js';
import { type Board, formatBoard, MAX_ROWS } from '../../rules/board.js';
import { feedback, isWin, type Pattern } from '../../rules/pattern.js';
import { InputError } from '../../support/errors.js';
import { most } from '../../support/lists.js';
import { printable } from '../../support/text.js';
import { isTiles, nodeParts, tilesInKey } from './json-node.js';
import { ADD_THE_GAME, type Branch, type StoredTree, TREE_FORMS, TREE_VERSION } from './stored-tree.js';

const OUR_DOCUMENT = v.object({
  version: v.optional(v.number(), TREE_VERSION),
  board: v.optional(v.array(v.object({ guess: v.string(), pattern: v.string() })), []),
  depth: v.optional(v.number()),
  root: v.looseObject({ guess: v.string() }),
});
const VERSIONED = v.object({ version: v.number(), root: v.unknown() });

/** A guess and what follows it, with the tiles still as the file has them. */
interface Node {
  guess: string;
  children: { key: string; node: Node }[];
}

const isWinningKey = (key: string, length: number): boolean =>
  isTiles(key, length) && isWin(plainTiles(tilesInKey(key)));

/** `path` has the guesses and the keys that lead to the value. */
function readNode(value: unknown, path: string[], name: string, lexicon: Lexicon): Node {
  if (path.length >= MAX_ROWS)
    throw new InputError(`${name} has a game of over ${MAX_ROWS} guesses. Shorten it.`);
  const where = path.length > 0 ? `${name}, after ${path.join(' ')}` : name;
  const parts = nodeParts(value, lexicon);
  if (!parts) throw new InputError(`${where}: there is no guess here. ${TREE_FORMS}`);
  const guess = typedWord(lexicon, parts.guess, where);
  const children = parts.branches
    .filter(([key]) => !isWinningKey(key, lexicon.length))
    .map(([key, child]) => {
      const row = `${guess}:${printable(key.slice(0, 40))}`;
      return { key, node: readNode(child, [...path, row], name, lexicon) };
    });
  return { guess, children };
}

/** A branch ends in an answer, and that answer shows which tiles lead into the branch. */
const answerBelow = (node: Node): string =>
  node.children.length > 0 ? answerBelow(node.children[0].node) : node.guess;

function* everyChild(parent: Node): Generator<{ parent: Node; key: string; node: Node }> {
  for (const child of parent.children) {
    yield { parent, ...child };
    yield* everyChild(child.node);
  }
}

/** Keys in a notation of ours are taken at their word. Programs differ on what a digit means, so those must also fit. */
function toBranches(root: Node, name: string, lexicon: Lexicon): Branch {
  const byKey = (key: string): Pattern => parsePattern(tilesInKey(key), name, lexicon.length);
  const byAnswer = (parent: Node, node: Node): Pattern => feedback(parent.guess, answerBelow(node), lexicon);
  const all = [...everyChild(root)];
  const areKeysKnown =
    all.every(({ key }) => isTiles(key, lexicon.length)) &&
    (!all.some(({ key }) => /\d/.test(key)) ||
      most(all, ({ parent, key, node }) => byKey(key) === byAnswer(parent, node)));

  function branchAt(parent: Node, board: Board): Branch {
    const next = new Map<Pattern, Branch>();
    for (const { key, node } of parent.children) {
      const row = { guess: parent.guess, pattern: areKeysKnown ? byKey(key) : byAnswer(parent, node) };
      if (next.has(row.pattern))
        throw new InputError(`${name} has two branches for ${formatBoard([...board, row])}. Remove one.`);
      if (!isWin(row.pattern)) next.set(row.pattern, branchAt(node, [...board, row]));
    }
    return { guess: parent.guess, next };
  }
  return branchAt(root, []);
}

/** Ours may start from a board, or stop at a depth. */
function unwrapOurs(json: unknown, name: string): { whole: unknown; remedy: string } {
  if (v.is(VERSIONED, json) && json.version > TREE_VERSION) {
    throw new InputError(
      `${name} has format version ${json.version}, and this program reads version ${TREE_VERSION}. Upgrade it.`,
    );
  }
  const { success, output } = v.safeParse(OUR_DOCUMENT, json);
  if (!success) return { whole: json, remedy: ADD_THE_GAME };
  const { board, depth, root } = output;
  const whole = board.reduceRight<unknown>(
    (node, { guess, pattern }) => ({ guess, next: { [pattern]: node } }),
    root,
  );
  if (depth)
    return { whole, remedy: `It holds only ${depth} guesses of each game: export it without \`depth\`.` };
  if (board.length === 0) return { whole, remedy: ADD_THE_GAME };
  return {
    whole,
    remedy: `It holds only the games from ${formatBoard(board)}: name their answers with \`secrets\`.`,
  };
}

export function treeInJson(
  json: unknown,
  name: string,
  lexicon: Lexicon,
): Pick<StoredTree, 'root' | 'remedy'> {
  const { whole, remedy } = unwrapOurs(json, name);
  const root = toBranches(readNode(whole, [], name, lexicon), name, lexicon);
  const isBare = root.next.size === 0 && remedy === ADD_THE_GAME;
  return { root, remedy: isBare ? `Only its first guess could be read. ${TREE_FORMS}` : remedy };
}
