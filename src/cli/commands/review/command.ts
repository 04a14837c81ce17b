import { reviewGame } from '../../../advice/review.js';
import { playedGame } from '../../../game/played-game.js';
import { BOARD, boardText } from '../../board-flags.js';
import { defineCommand, flagGroup } from '../../definition.js';
import { gameRequest, MEMO, PLAYING_GROUPS } from '../../game-request.js';
import { present } from '../../output/present.js';
import { print, printNotes } from '../../output/streams.js';
import { reviewPresentation, shareGrid } from './screen.js';

const MANUAL = `
Give the words that you played; the last is the answer, unless --answer names
it. Rows with their tiles work too, as they do for solving.

Columns:
  before, after   the words that could be the answer
  expected        the words that the guess leaves on average
  best            what the solver would have said; your word, if it was as good
  cost            expected guesses lost against it; ~ marks a figure not proven
  risk            the chance of winning that the word gave up
  skill           99 at no cost, and half as much for each half a guess lost;
                  a lost game counts as ten guesses
  luck            the percentile of the outcome, 0 to 99

Examples:
  $ wordle-solver review crane moist input
  $ wordle-solver review crane moist --answer input
  $ wordle-solver review --board "raise:bygbb agony:gybyb align:ggggg"
  $ wordle-solver review crane moist input --share`;

const REVIEW = flagGroup('Review:', {
  words: { isArgument: true, takes: '[words...]', help: '' },
  board: BOARD,
  answer: { takes: '<word>', help: 'the answer, if it is not the last word' },
  share: {
    help: 'print a grid to paste into a chat, with no letters',
    conflicts: ['json'],
    overrules: ['format', 'header'],
  },
  exact: { help: 'search until every cost is proven' },
  memo: MEMO,
});

export const command = defineCommand({
  description: 'Judge a finished game against optimal play, for skill and for luck.',
  manual: MANUAL,
  groups: [REVIEW, ...PLAYING_GROUPS],

  async request(flags) {
    const played = playedGame([await boardText(flags), ...flags.words].join('\n'), flags.answer, flags);
    return {
      ...(await gameRequest(flags, { length: played.board[0].pattern.length })),
      played,
      usesDate: flags.share,
    };
  },

  async run({ game, played, run, ...flags }) {
    const review = await reviewGame(game, played.board, played.answer, run);
    if (!flags.share) return present(reviewPresentation(review, flags.quiet), flags);
    if (!flags.quiet) printNotes(review.notes);
    print(shareGrid(review, game));
  },
});
