// Every candidate meets hard mode's requirements, so any one of them can spell them out: a mask of its
// positions that must stay, and a mask of its letters that must appear (the first copies of each).
// A node's first candidate is that witness, which makes the pair of masks an exact part of the memo's key.

import { placesOf } from './frame';
import { equal, greater, laneMask, splat, subtract } from './lanes';
import { narrowed, selectAll } from './narrow';
import { Node } from './node';
import { game, intAt, letterAt, lettersOf, setInt, spend } from './state';

const MASK_BITS = 12;

function requirementsFrom(guess: usize, witness: usize): i32 {
  let greens = 0;
  let needed = 0;
  for (let position = 0; position < game.wordLength; position++) {
    const letter = letterAt(guess, position);
    if (letter === letterAt(witness, position)) greens |= 1 << position;
    const unclaimed = placesOf(witness, letter) & ~needed;
    needed |= unclaimed & -unclaimed;
  }
  return (needed << MASK_BITS) | greens;
}

function requirementsAt(node: Node, witness: usize): i32 {
  let requirements = 0;
  for (let step = node; step.guess; step = step.parent) {
    requirements |= requirementsFrom(step.guess, witness);
    spend(game.wordLength * game.wordLength * 10);
  }
  return requirements;
}

export function setRequirements(node: Node): void {
  node.requirements = game.isHard ? requirementsAt(node, lettersOf(node.wordAt(0))) : 0;
}

/** Keeps the columns with at least `copies` of the letter among the positions of the mask. */
function requireLetter(node: Node, selection: usize, letter: i32, positions: i32, copies: i32): void {
  const frame = node.frame;
  const wanted = splat(letter);
  const tooFew = splat(copies - 1);
  for (let block = 0, blocks = frame.blocks; block < blocks; block++) {
    const lanes = intAt(selection, block);
    if (lanes === 0) continue;
    let found = splat(0);
    for (let rest = positions; rest; rest &= rest - 1) {
      found = subtract(found, equal(v128.load(frame.planes + ctz(rest) * frame.stride + block * 16), wanted));
    }
    setInt(selection, block, lanes & laneMask(greater(found, tooFew)));
  }
  spend(<i64>frame.blocks * (12 + popcnt(positions) * 10));
}

/** The columns that the node may play, given that its frame already meets the requirements `met`. */
export function selectLegal(node: Node, met: i32): usize {
  const selection = selectAll(node.frame);
  const witness = lettersOf(node.wordAt(0));
  const unmet = node.requirements & ~met;
  for (let position = 0; position < game.wordLength; position++) {
    if ((unmet >> position) & 1)
      requireLetter(node, selection, letterAt(witness, position), 1 << position, 1);
  }
  for (let position = 0; position < game.wordLength; position++) {
    if (!((unmet >> (MASK_BITS + position)) & 1)) continue;
    const letter = letterAt(witness, position);
    const places = placesOf(witness, letter);
    const copies = popcnt(places & ((2 << position) - 1));
    if (copies > popcnt(places & node.requirements))
      requireLetter(node, selection, letter, (1 << game.wordLength) - 1, copies);
  }
  return selection;
}

/** A group starts out in its parent's frame. This is the same group in a frame of legal guesses. */
export function restricted(node: Node): Node {
  if (!game.isHard) return node;
  const met = requirementsAt(node.parent, lettersOf(node.wordAt(0)));
  return met === node.requirements ? node : narrowed(node, selectLegal(node, met));
}
