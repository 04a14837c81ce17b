// A family is the candidates that agree in all places but one, as _ower, or all but two, as _o_er.
// Families are where games are lost. They are told apart by a hash, since any part of a node gives a true bound.

import { boundBySize, LOSSES } from './cost';
import { copyOf, Node } from './node';
import {
  game,
  intAt,
  letterAt,
  lettersOf,
  release,
  reserve,
  reserveZeroed,
  setInt,
  spend,
  stackTop,
} from './state';

const MOST_FAMILIES = 16;

@unmanaged
class Family {
  size: i32 = 0;
  key: i32 = 0;
  /** A bit for each place in which its words may differ. */
  places: i32 = 0;
}
const FAMILY_BYTES = 16;

/** The largest families of a node, largest first. */
@unmanaged
export class Families {
  node!: Node;
  count: i32 = 0;
  list: usize = 0;
  /** For each place, an i32 for each candidate: what its letter there adds to its hash. Then the hashes. */
  terms: usize = 0;

  at(index: i32): Family {
    return changetype<Family>(this.list + index * FAMILY_BYTES);
  }

  /** The hash of a candidate without its letters in these places. */
  keyOf(member: i32, places: i32): i32 {
    const size = this.node.size;
    let key = intAt(this.terms, game.wordLength * size + member);
    for (let rest = places; rest; rest &= rest - 1) key -= intAt(this.terms, ctz(rest) * size + member);
    return key;
  }
}

function hashWords(node: Node): usize {
  const size = node.size;
  const terms = reserve((game.wordLength + 1) * size * 4);
  for (let member = 0; member < size; member++) {
    const word = lettersOf(node.wordAt(member));
    let hash = 0;
    for (let place = 0; place < game.wordLength; place++) {
      const tile = (letterAt(word, place) * 16 + place) * 0x9e3779b1;
      const term = (tile ^ (tile >>> 15)) * 0x85ebca6b;
      setInt(terms, place * size + member, term);
      hash += term;
    }
    setInt(terms, game.wordLength * size + member, hash);
  }
  spend(size * game.wordLength * 14);
  return terms;
}

function add(families: Families, size: i32, key: i32, places: i32): void {
  let at = families.count;
  for (; at > 0 && families.at(at - 1).size < size; at--)
    v128.store(families.list + at * FAMILY_BYTES, v128.load(families.list + (at - 1) * FAMILY_BYTES));
  const family = families.at(at);
  family.size = size;
  family.key = key;
  family.places = places;
  families.count = min(families.count + 1, MOST_FAMILIES);
}

/** Adds the families that differ in these places, and have more words than the node has rows. */
function addAll(families: Families, places: i32): void {
  const node = families.node;
  const mark = stackTop;
  const bits = 34 - clz(node.size);
  // A key and its count.
  const slots = reserveZeroed(8 << bits);
  const crowded = reserve(node.size * 4);
  let crowdedCount = 0;
  for (let member = 0; member < node.size; member++) {
    const key = families.keyOf(member, places);
    let slot = key >>> (32 - bits);
    while (intAt(slots, slot * 2 + 1) > 0 && intAt(slots, slot * 2) !== key)
      slot = (slot + 1) & ((1 << bits) - 1);
    const earlier = intAt(slots, slot * 2 + 1);
    setInt(slots, slot * 2, key);
    setInt(slots, slot * 2 + 1, earlier + 1);
    if (earlier === node.rows) setInt(crowded, crowdedCount++, slot);
  }
  for (let at = 0; at < crowdedCount; at++) {
    const slot = intAt(crowded, at);
    add(families, intAt(slots, slot * 2 + 1), intAt(slots, slot * 2), places);
  }
  spend(node.size * 30 + 60);
  release(mark);
}

/** The families whose words differ in one place, or in two. */
export function familiesOf(node: Node, differences: i32): Families {
  const families = changetype<Families>(reserve(offsetof<Families>()));
  families.node = node;
  families.count = 0;
  families.list = reserve((MOST_FAMILIES + 1) * FAMILY_BYTES);
  families.terms = hashWords(node);
  for (let first = 0; first < game.wordLength; first++) {
    if (differences === 1) addAll(families, 1 << first);
    else
      for (let second = first + 1; second < game.wordLength; second++)
        addAll(families, (1 << first) | (1 << second));
  }
  return families;
}

/** A family as a node that counts losses, without the candidates that have a true byte in `taken`. */
export function partOf(families: Families, index: i32, taken: usize): Node {
  const node = families.node;
  const family = families.at(index);
  const part = copyOf(node);
  part.members = reserve(family.size * 4);
  part.size = 0;
  part.weight = 0;
  for (let member = 0; member < node.size; member++) {
    if (load<bool>(taken + member) || families.keyOf(member, family.places) !== family.key) continue;
    setInt(part.members, part.size++, intAt(node.members, member));
    part.weight += node.weightAt(member);
  }
  spend(node.size * 15 + 100);
  part.objective = LOSSES;
  boundBySize(part, part.size > 0 ? part.weightAt(0) : 0);
  return part;
}

/** Marks the part's candidates in `taken`. */
export function take(node: Node, part: Node, taken: usize): void {
  for (let member = 0, at = 0; at < part.size; member++) {
    if (node.wordAt(member) !== part.wordAt(at)) continue;
    store<bool>(taken + member, true);
    at++;
  }
}
