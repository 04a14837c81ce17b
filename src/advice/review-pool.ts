import type { Board } from '../game/board.js';
import { allIds, idOf, type Lexicon, type WordIds, wordsOf } from '../lexicon/lexicon.js';
import { loadLexicon } from '../lexicon/load.js';
import { notExcluded, type Pool, type Position, positionOf, type Rules } from '../solver/position.js';

/** The same lists, with one more word accepted. */
function accepting(lexicon: Lexicon, word: string): Lexicon {
  const answers = wordsOf(lexicon, lexicon.answers);
  return loadLexicon({ answers, guesses: [...lexicon.words, word], answersOnly: lexicon.answersOnly });
}

function poolWith({ isAnswer, common }: Lexicon, secret: number): Pool {
  return isAnswer[secret] ? 'answers' : common.includes(secret) ? 'common' : 'guesses';
}

/**
 * The empty board that a game is judged from. Its candidates are the narrowest pool that holds the answer,
 * with all narrower ones: a player cannot know that the answer is off the list.
 */
export function judgedStart(given: Rules, board: Board, answer: string | undefined): Position {
  const isUnknown = answer !== undefined && idOf(given.lexicon, answer) === undefined;
  const rules = isUnknown ? { ...given, lexicon: accepting(given.lexicon, answer) } : given;
  const { lexicon } = rules;
  const secrets: WordIds =
    answer === undefined ? positionOf(rules, board).candidates : Uint32Array.of(idOf(lexicon, answer) ?? 0);
  const pool = poolWith(lexicon, secrets[0]);
  const ids =
    pool === 'guesses'
      ? allIds(lexicon)
      : pool === 'common'
        ? Uint32Array.from([...lexicon.answers, ...lexicon.common])
        : lexicon.answers;
  // An excluded word that turned out to be the answer must be among the candidates.
  const candidates = Uint32Array.from(new Set([...notExcluded(lexicon, ids), ...secrets])).sort();
  return { rules, board: [], pool, candidates };
}
