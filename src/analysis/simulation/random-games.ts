import { feedback } from '../../game/pattern.js';
import type { WordId, WordIds } from '../../lexicon/lexicon.js';
import { advance, type Position } from '../../solver/position.js';
import type { Random } from '../../support/random.js';
import { GroupTable, MAX_TABLE_WORDS } from './group-table.js';

/** Told of each guess: the word, its row from 0, and the candidates that it was drawn from. */
export type OnGuess = (guess: WordId, turn: number, candidates: number) => void;

/** Plays any word that still fits until the secret is found. Works for every secret and list. */
export function finishAtRandom(start: Position, secret: WordId, random: Random, onGuess: OnGuess): void {
  const { words } = start.rules.lexicon;
  for (let position = start; ; ) {
    const id = random.pick(position.candidates);
    onGuess(id, position.board.length, position.candidates.length);
    if (id === secret) return;
    position = advance(position, { guess: words[id], pattern: feedback(words[id], words[secret]) });
  }
}

const fitting = new Uint16Array(MAX_TABLE_WORDS);

/** The same game from the same random numbers, by table. `secret` is a place in the table. */
function finishByTable(table: GroupTable, turn: number, secret: number, random: Random, onGuess: OnGuess) {
  const { candidates } = table;
  let guess = random.below(candidates.length);
  onGuess(candidates[guess], turn, candidates.length);
  if (guess === secret) return;
  const first = table.splitBy(guess);
  let from = first.members;
  let start = first.starts[first.groupOf[secret]];
  let end = first.starts[first.groupOf[secret] + 1];
  for (let row = turn + 1; ; row++) {
    guess = from[start + random.below(end - start)];
    onGuess(candidates[guess], row, end - start);
    if (guess === secret) return;
    const { groupOf } = table.splitBy(guess);
    const wanted = groupOf[secret];
    let kept = 0;
    for (let at = start; at < end; at++) {
      // Without a branch, which the processor could not predict.
      const candidate = from[at];
      fitting[kept] = candidate;
      kept += +(groupOf[candidate] === wanted);
    }
    from = fitting;
    start = 0;
    end = kept;
  }
}

const tables = new WeakMap<WordIds, GroupTable>();

/** The fastest way to play many random games for one secret. Each call of the result plays one. */
export function randomFinisher(position: Position, secret: WordId, random: Random, onGuess: OnGuess) {
  const { candidates, board, rules } = position;
  const place = candidates.length > MAX_TABLE_WORDS ? -1 : candidates.indexOf(secret);
  if (place < 0) return () => finishAtRandom(position, secret, random, onGuess);
  const table = tables.get(candidates) ?? new GroupTable(rules.lexicon, candidates);
  tables.set(candidates, table);
  return () => finishByTable(table, board.length, place, random, onGuess);
}
