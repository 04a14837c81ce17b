// A strategy as nested JSON: ours, or another program's, whatever its keys are called.
import * as v from 'valibot';
import { type Board, formatBoard, MAX_ROWS } from '../../game/board.js';
import { feedback, isWin, type Pattern } from '../../game/pattern.js';
import { parsePattern, tidySquares } from '../../game/tile-symbols.js';
import { isDigits, letterCount } from '../../game/word.js';
import { type Lexicon, typedWord } from '../../lexicon/lexicon.js';
import { InputError } from '../../support/errors.js';
import { most, preferring } from '../../support/lists.js';
import { quoted } from '../../support/text.js';
import { isNameFor } from '../columns/column-names.js';
import { holdsTiles, holdsWord } from '../records/cells.js';
import { isObject } from '../records/json.js';
import { ADD_THE_GAME, type Branch, type StoredTree, TREE_FORMS, TREE_VERSION } from './stored-tree.js';

const OUR_DOCUMENT = v.object({
  version: v.optional(v.number(), TREE_VERSION),
  board: v.optional(v.array(v.object({ guess: v.string(), pattern: v.string() })), []),
  depth: v.optional(v.number()),
  root: v.looseObject({ guess: v.string() }),
});
const VERSIONED = v.object({ version: v.number(), root: v.unknown() });

type Entry = [key: string, value: unknown];

/** A guess and what follows it, with the tiles still as the file has them. */
interface Node {
  guess: string;
  children: { key: string; node: Node }[];
}

/** Tiles may be written as a list: `(0, 1, 2, 0, 0)`. */
const tilesInKey = (key: string): string => tidySquares(key).replace(/[\s,()[\]]/g, '');

class NodeReader {
  constructor(
    private readonly name: string,
    private readonly lexicon: Lexicon,
  ) {}

  readonly isTiles = (key: string): boolean =>
    holdsTiles(tilesInKey(key)) && [...tilesInKey(key)].length === this.lexicon.length;

  private readonly isWord = (value: unknown): value is string =>
    typeof value === 'string' && (isDigits(value) || (holdsWord(value) && !holdsTiles(value)));

  /** `path` is the words and keys that lead to the value. */
  read(value: unknown, path: string[] = []): Node {
    if (path.length >= MAX_ROWS)
      throw new InputError(`${this.name} has a game of over ${MAX_ROWS} guesses. Shorten it.`);
    const where = path.length > 0 ? `${this.name}, after ${path.join(' ')}` : this.name;
    const found = this.guessAndChildren(value);
    if (!found) throw new InputError(`${where}: there is no guess here. ${TREE_FORMS}`);
    const guess = typedWord(this.lexicon, found.guess, where);
    const children = found.children
      .filter(([key]) => !(this.isTiles(key) && /^[g2🟩]+$/iu.test(tilesInKey(key))))
      .map(([key, child]) => ({
        key,
        node: this.read(child, [...path, `${guess}:${quoted(key).slice(1, -1)}`]),
      }));
    return { guess, children };
  }

  private guessAndChildren(value: unknown): { guess: string; children: Entry[] } | undefined {
    if (this.isWord(value)) return { guess: value, children: [] };
    if (!isObject(value)) return undefined;
    const entries = Object.entries(value);
    const guesses = this.guessEntries(entries);
    if (guesses.length === 1) return { guess: String(guesses[0][1]), children: this.childEntries(entries) };
    // { "salet": { "bbbbb": ... } }
    const [[key, inner] = ['']] = entries;
    const isUnderWord = entries.length === 1 && this.isWord(key) && letterCount(key) === this.lexicon.length;
    if (isUnderWord && (!isObject(inner) || Object.keys(inner).every((tiles) => this.isTiles(tiles))))
      return { guess: key, children: isObject(inner) ? Object.entries(inner) : [] };
    // { "tree": { ... } }
    const wrapped = entries.map(([, item]) => item).filter(isObject);
    return guesses.length === 0 && wrapped.length === 1 ? this.guessAndChildren(wrapped[0]) : undefined;
  }

  /** Those with a name for a guess, or else those with a word of the game's length. */
  private guessEntries(entries: Entry[]): Entry[] {
    const words = entries.filter(
      ([key, item]) => this.isWord(item) && !this.isTiles(key) && !isNameFor(['tiles'], key),
    );
    const named = words.filter(([key]) => isNameFor(['guess', 'word'], key));
    return named.length > 0
      ? named
      : words.filter(([, item]) => letterCount(String(item)) === this.lexicon.length);
  }

  /** They are under keys of tiles, beside the guess or in one value of their own. A list of words is no branches. */
  private childEntries(entries: Entry[]): Entry[] {
    const hasTiles = (some: Entry[]) => some.some(([key]) => this.isTiles(key));
    if (hasTiles(entries)) return entries.filter(([key]) => this.isTiles(key));
    const holders = entries
      .map(([, item]) => item)
      .filter(isObject)
      .filter((item) => !Array.isArray(item) || item.some(isObject))
      .map((item): Entry[] => Object.entries(item));
    const ofBranches = holders.filter((inner) =>
      inner.some(([, item]) => isObject(item) || this.isWord(item)),
    );
    return (
      [...holders.filter(hasTiles), ...preferring(ofBranches, hasTiles)][0]?.filter(
        ([, item]) => item !== null,
      ) ?? []
    );
  }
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
function toBranches(root: Node, reader: NodeReader, name: string, lexicon: Lexicon): Branch {
  const byKey = (key: string): Pattern => parsePattern(tilesInKey(key), name, lexicon.length);
  const byAnswer = (parent: Node, node: Node): Pattern => feedback(parent.guess, answerBelow(node), lexicon);
  const all = [...everyChild(root)];
  const areKeysKnown =
    all.every(({ key }) => reader.isTiles(key)) &&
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
  const reader = new NodeReader(name, lexicon);
  const root = toBranches(reader.read(whole), reader, name, lexicon);
  const isBare = root.next.size === 0 && remedy === ADD_THE_GAME;
  return { root, remedy: isBare ? `Only its first guess could be read. ${TREE_FORMS}` : remedy };
}
