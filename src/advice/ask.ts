// One question about a board, and its one reply. The command line and the library both come through here.

import type { Game } from '../game/game.js';
import { type Lexicon, parseOpener, typedWord } from '../lexicon/lexicon.js';
import type { Board } from '../rules/board.js';
import { positionAfter } from '../solver/position.js';
import type { Run } from '../support/run.js';
import { type Advice, advise, type Question } from './advice.js';
import type { WordCheck } from './check.js';
import { askHint } from './hints.js';

/** With a step of the hints or a word to check, the reply is that alone. */
export type Asked = Question & { hint?: number; check?: string };

/** The question with each word that the user typed checked, and spelled as the list has it. */
export function checkedWords(lexicon: Lexicon, asked: Asked): Asked {
  const { compare, explain, opener, check } = asked;
  return {
    ...asked,
    compare: compare?.map((word) => typedWord(lexicon, word, '`compare`')),
    explain: typeof explain === 'string' ? typedWord(lexicon, explain, '`explain`') : explain,
    opener: opener === undefined ? undefined : parseOpener(lexicon, opener, '`opener`'),
    check: check === undefined ? undefined : typedWord(lexicon, check, '`check`'),
  };
}

export type Reply = { advice: Advice } | { hint: string } | { check: WordCheck };

export async function ask(game: Game, boards: readonly Board[], asked: Asked, run: Run): Promise<Reply> {
  const { check, hint, opener } = asked;
  if (check !== undefined)
    return {
      check: await (await import('./check.js')).checkWord(positionAfter(game, boards[0]), check, run),
    };
  if (hint !== undefined) return { hint: await askHint(game, boards, hint, run, opener) };
  return { advice: await advise(game, boards, asked, run) };
}
