import { chosenMode } from '../rules/mode.js';
import type { SecondWordSheet, SheetRule } from '../studies/sheet/sheet.js';
import { counted, percent } from '../support/text.js';

// What a sheet says, in the terminal and on its page.

export const shareOfGames = (rules: readonly SheetRule[]): number =>
  rules.reduce((sum, { probability }) => sum + probability, 0);

/** Only one answer fits the pattern, so that is the word to play. */
export const isAnswerRule = ({ count }: SheetRule): boolean => count === 1;

export const rulesFor = ({ rules }: SecondWordSheet, word: string): SheetRule[] =>
  rules.filter((rule) => rule.word === word && !isAnswerRule(rule));

export const exceptionRules = ({ rules, words }: SecondWordSheet): SheetRule[] =>
  rules.filter((rule) => !words.includes(rule.word) && !isAnswerRule(rule));

/** Grey, yellow, green. */
const tileOrder = ({ pattern }: SheetRule): string => pattern.replaceAll('g', 'z');

/** In the order in which a player looks a row up. */
export const rulesByTiles = ({ rules }: SecondWordSheet): SheetRule[] =>
  rules.toSorted((a, b) => (tileOrder(a) < tileOrder(b) ? -1 : 1));

export const HOW_TO_READ =
  'Find your first row, and play the word beside it. Rows are sorted tile by tile: grey, yellow, green.';

export const sheetTitle = ({ opener, words, hard, ultraHard }: SecondWordSheet): string =>
  `${counted(words.length, 'second word')} after ${opener}${hard ? `, in ${chosenMode({ hard, ultraHard })} mode` : ''}`;

export function sheetSentences(sheet: SecondWordSheet): string[] {
  const { opener, mean, optimalMean, winChance, proven, hard } = sheet;
  const exceptions = exceptionRules(sheet);
  const answers = sheet.rules.filter(isAnswerRule);
  const cost = mean - optimalMean;
  const why = hard ? 'is not allowed or may lose' : 'may lose';
  const play = proven ? 'optimal play' : 'the best play found';
  return [
    `With these rules, and ${play} from the third row on, a game takes ${mean.toFixed(4)} guesses. That is ${Math.abs(cost).toFixed(4)} ${cost < -1e-9 ? 'fewer' : 'more'} than the ${optimalMean.toFixed(4)} of ${play} after ${opener}.`,
    exceptions.length > 0 &&
      `Another word is given for ${counted(exceptions.length, 'pattern')}, ${percent(shareOfGames(exceptions))} of games, where each of the sheet's words ${why}.`,
    answers.length > 0 &&
      `Only one answer fits ${counted(answers.length, 'pattern')}, ${percent(shareOfGames(answers))} of games. There is no word to remember for those: play that answer.`,
    winChance < 1 &&
      `No strategy ${proven ? '' : 'was found that '}wins every game after ${opener}. Both win ${percent(winChance)}, and lost games count in full.`,
  ].filter((sentence) => sentence !== false);
}
