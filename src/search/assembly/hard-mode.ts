// Every candidate meets hard mode's requirements, so any one of them can spell them out: a mask of its
// positions that must stay, and a mask of its letters that must appear (the first copies of each).
// A node's first candidate is that witness, which makes the pair of masks an exact part of the memo's key.
//
// Ultra-hard mode also bans letters that no candidate has, which no such mask can hold. There a group gets
// its frame of legal words before the memo is asked, and those words are part of the key.

import { Frame, placesOf } from './frame';
import { equal, greater, laneMask, splat, subtract } from './lanes';
import { narrowed, selectAll } from './narrow';
import { Node } from './node';
import { everywhere, game, HARD, intAt, letterAt, lettersOf, setInt, spend, ULTRA_HARD } from './state';

const MASK_BITS = 12;

function requirementsFrom(guess: usize, witness: usize): i32 {
  let greens = 0;
  let needed = 0;
  for (let position = 0; position < game.wordLength; position++) {
    const letter = letterAt(guess, position);
    const places = inline.always(placesOf(witness, letter));
    greens |= places & (1 << position);
    const unclaimed = places & ~needed;
    needed |= unclaimed & -unclaimed;
  }
  return (needed << MASK_BITS) | greens;
}

function requirementsAt(node: Node, witness: usize): i32 {
  let requirements = 0;
  for (let step = node; step.guess; step = step.parent) {
    requirements |= requirementsFrom(step.guess, witness);
    spend(game.wordLength * 25);
  }
  return requirements;
}

export function setRequirements(node: Node): void {
  node.requirements = game.mode === HARD ? requirementsAt(node, lettersOf(node.wordAt(0))) : 0;
}

/** Keeps the columns of the selection's blocks with `fewest` to `most` copies of the letter among the positions of the mask. */
function requireLetter(
  frame: Frame,
  selection: usize,
  from: i32,
  to: i32,
  letter: i32,
  positions: i32,
  fewest: i32,
  most: i32 = game.wordLength,
): void {
  const wanted = splat(letter);
  const tooFew = splat(fewest - 1);
  const enough = splat(most);
  const stride = frame.stride;
  const planes = frame.planes;
  for (let block = from; block < to; block++) {
    const lanes = intAt(selection, block);
    if (lanes === 0) continue;
    let found = splat(0);
    for (let rest = positions; rest; rest &= rest - 1) {
      found = subtract(found, equal(v128.load(planes + ctz(rest) * stride + block * 16), wanted));
    }
    setInt(selection, block, lanes & laneMask(v128.andnot(greater(found, tooFew), greater(found, enough))));
  }
  spend(<i64>(to - from) * (12 + popcnt(positions) * 7));
}

/** Keeps the columns of some blocks that meet these of the node's requirements. */
export function keepLegal(node: Node, unmet: i32, selection: usize, from: i32, to: i32): void {
  const witness = lettersOf(node.wordAt(0));
  for (let position = 0; position < game.wordLength; position++) {
    if ((unmet >> position) & 1)
      requireLetter(node.frame, selection, from, to, letterAt(witness, position), 1 << position, 1);
  }
  for (let position = 0; position < game.wordLength; position++) {
    if (!((unmet >> (MASK_BITS + position)) & 1)) continue;
    const letter = letterAt(witness, position);
    const places = placesOf(witness, letter);
    const copies = popcnt(places & ((2 << position) - 1));
    if (copies > popcnt(places & node.requirements))
      requireLetter(node.frame, selection, from, to, letter, everywhere(), copies);
  }
}

function selectLegal(node: Node, unmet: i32): usize {
  const selection = selectAll(node.frame);
  keepLegal(node, unmet, selection, 0, node.frame.blocks);
  return selection;
}

/** Keeps the columns on which the guess gets the same tiles as on the node's candidates. */
function requireSameTiles(node: Node, selection: usize, guess: usize): void {
  const frame = node.frame;
  const witness = lettersOf(node.wordAt(0));
  for (let position = 0; position < game.wordLength; position++) {
    const letter = letterAt(guess, position);
    const green = <i32>(letter === letterAt(witness, position));
    requireLetter(frame, selection, 0, frame.blocks, letter, 1 << position, green, green);
    const played = popcnt(placesOf(guess, letter));
    const coloured = min(played, popcnt(placesOf(witness, letter)));
    const most = coloured < played ? coloured : game.wordLength;
    requireLetter(frame, selection, 0, frame.blocks, letter, everywhere(), coloured, most);
  }
}

/** The columns that the root may play, in a frame of all words. */
export function selectLegalAtRoot(root: Node): usize {
  const selection = selectLegal(root, root.requirements);
  for (let step = root; game.mode === ULTRA_HARD && step.guess; step = step.parent)
    requireSameTiles(root, selection, step.guess);
  return selection;
}

/** Gives a group what the memo must know of its legal guesses. */
export function applyMode(node: Node): void {
  setRequirements(node);
  if (game.mode !== ULTRA_HARD) return;
  const selection = selectAll(node.frame);
  requireSameTiles(node, selection, node.guess);
  const legal = narrowed(node, selection);
  node.frame = legal.frame;
  node.members = legal.members;
}

/** A group starts out in its parent's frame, which meets all its requirements but these. */
export function unmetBy(node: Node): i32 {
  return game.mode === HARD ? node.requirements & ~requirementsAt(node.parent, lettersOf(node.wordAt(0))) : 0;
}

/** The same group in a frame of legal guesses. */
export function restricted(node: Node): Node {
  const unmet = unmetBy(node);
  return unmet ? narrowed(node, selectLegal(node, unmet)) : node;
}
