import { reviewGame } from '../../../advice/review.js';
import { gameToReview, type PlayedGame, readPlayedGame } from '../../../game/played-game.js';
import type { Board } from '../../../rules/board.js';
import { localDate, namedDay } from '../../../support/dates.js';
import { InputError } from '../../../support/errors.js';
import { BOARD, boardText } from '../../board-flags.js';
import { defineCommand, flagGroup, type Given } from '../../definition.js';
import { type GameRequest, gameRequest, type Layers, MEMO, PLAYING_GROUPS } from '../../game-request.js';
import { spare } from '../../output/discretion.js';
import { present } from '../../output/present.js';
import { print, printNotes } from '../../output/streams.js';
import { reviewPresentation, shareGrid } from './screen.js';

const EXAMPLES = [
  'wordle-solver review crane moist input',
  'wordle-solver review crane moist --answer input',
  'wordle-solver review --board "raise:bygbb agony:gybyb align:ggggg"',
  'wordle-solver review crane moist input --explain',
  'wordle-solver review crane moist input --save',
  'wordle-solver review crane moist input --share',
];

const MANUAL = `
Give the words that you played; the last is the answer, unless --answer names
it. Rows with their tiles work too, and so does a shared grid with its words.
Its header gives the day and hard mode. With no game, it reviews the last one
in your journal, or that of --date.

Columns:
  before, after   the words that could be the answer
  expected        the words that the guess leaves on average
  best            what the solver would have said; your word, if it was as good
  cost            expected guesses lost against it; ~ marks a figure not proven
  risk            the chance of winning that the word gave up
  skill           99 at no cost, and half as much for each half a guess lost;
                  a lost game counts as ten guesses
  luck            the percentile of the outcome, 0 to 99`;

const REVIEW = flagGroup('Review:', {
  words: { isArgument: true, takes: '[words...]', help: '' },
  board: BOARD,
  answer: { takes: '<word>', help: 'the answer, if it is not the last word' },
  explain: { help: 'add the three best words of each row, and the words that it left' },
  save: { help: 'also add the game to your journal' },
  share: {
    help: 'print a grid to paste into a chat, with no letters',
    conflicts: ['json'],
    overrules: ['format', 'header', 'explain'],
  },
  exact: { help: 'search until every cost is proven' },
  memo: MEMO,
});

const GROUPS = [REVIEW, ...PLAYING_GROUPS] as const;
type ReviewFlags = Given<typeof GROUPS>;

/** In `review yesterday` the word is a day, and no game of one row. A number may be a word of other lists. */
function dayAsWord({ words, board, answer, answers, length, date }: ReviewFlags): string | undefined {
  return words.length > 1 || board || answer || answers || length || date
    ? undefined
    : namedDay(words[0] ?? '');
}

/** The game that was given, or else one from the journal, and what it chooses. */
async function chosenGame(
  flags: ReviewFlags,
): Promise<{ played: PlayedGame; layers: Layers; source: string[] }> {
  const day = dayAsWord(flags);
  const board = [...(flags.board ?? []), ...flags.words];
  if (day === undefined && board.length > 0) {
    const text = await boardText({ ...flags, board });
    const played = readPlayedGame(text, { ...flags, allowsWordsAlone: true });
    return { played, layers: { header: played }, source: [] };
  }
  const played = (await import('../../../files/journal-file.js')).savedGame(day ?? flags.date);
  const { date, mode } = played;
  const source = `This is ${date ? `the game of ${date}` : 'the last game'} from your journal.`;
  return { played, layers: { implied: { date, mode } }, source: [source] };
}

/** Loaded only for `--save`. It refuses at once what the journal cannot take, and returns the save itself. */
async function saver({ game, isDayNamed, quiet }: GameRequest, board: Board, answer?: string) {
  const { DAILY_QUESTION, isDailyPuzzle, journalEntry, saveGame, whyNotKept, yesOrNo } = await import(
    '../../journal-entry.js'
  );
  const reason = whyNotKept(game, board);
  if (reason) throw new InputError(`${reason} Leave out --save.`);
  return async () => {
    const day = game.date ?? localDate();
    const entry = journalEntry(game, board, answer, day);
    let isDaily = isDailyPuzzle(entry, day, isDayNamed);
    if (isDaily === undefined) {
      const prompt = (await import('../../prompt.js')).openPrompt();
      while (isDaily === undefined) isDaily = yesOrNo((await prompt.ask(DAILY_QUESTION)) ?? 'no');
      prompt.close();
    }
    process.exitCode = saveGame(isDaily ? entry : { ...entry, date: undefined }, quiet) || process.exitCode;
  };
}

export const command = defineCommand({
  description: 'Judge a finished game against optimal play, for skill and for luck.',
  examples: EXAMPLES,
  usual: ['hard', 'date', 'json'],
  manual: MANUAL,
  groups: GROUPS,

  async request(flags) {
    const { played, layers, source } = await chosenGame(flags);
    const { board, answer } = gameToReview(played, flags.answer, flags);
    spare(board.map(({ guess }) => guess).join(' '));
    const request = await gameRequest(flags, { length: board[0].pattern.length }, layers);
    const save = flags.save ? await saver(request, board, answer) : undefined;
    return {
      ...request,
      board,
      answer,
      source,
      save,
      usesDate: flags.share || flags.save || source.length > 0,
    };
  },

  async run({ game, board, answer, source, save, run, ...flags }) {
    const judged = await reviewGame(game, board, { answer, explain: flags.explain && !flags.share }, run);
    const review = { ...judged, notes: [...source, ...judged.notes] };
    if (flags.share) {
      if (!flags.quiet) printNotes(review.notes);
      print(shareGrid(review, game));
    } else await present(reviewPresentation(review, flags.quiet), flags);
    await save?.();
  },
});
