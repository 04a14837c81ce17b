import { counted, quoted } from '../../support/text.js';
import { LOST, type PersonalRecord, recordOf, type Score } from './record.js';

// The puzzle's number has its thousands marked as the player's country does. Some days add an emoji.
const SHARE_HEADER =
  /(?<![a-z])wordle[\s*_]{0,9}#?(\d{1,2}[,.'’\s]\d{3}|\d{1,5})[^\p{L}\d/]{1,12}([1-6x]) ?\/ ?6(?!\d)/giu;

const looksLikeHeader = (line: string): boolean => /wordle.{0,20}\d.{0,20}\/\d/i.test(line);

/** Finds the games in pasted share texts, among any other text. Undefined if there are none. */
export function readShareTexts(
  text: string,
  name: string,
): (PersonalRecord & { scores: Required<Omit<Score, 'games'>>[] }) | undefined {
  const plain = text.normalize('NFKC').replace(/[\u200b-\u200f\u2060]/g, '');
  const scores = Array.from(plain.matchAll(SHARE_HEADER), ([, puzzle, score]) => ({
    puzzle: Number(puzzle.replace(/\D/g, '')),
    score: Number(score) || LOST,
  }));
  if (scores.length === 0) return undefined;
  const record = recordOf(scores, name);
  const unread = plain.replace(SHARE_HEADER, '').split('\n').filter(looksLikeHeader);
  if (unread.length > 0) {
    record.notes.push(
      `${name}: skipped ${counted(unread.length, 'line')} with no Wordle score from 1/6 to X/6, such as ${quoted(unread[0].trim())}.`,
    );
  }
  return { ...record, scores };
}
