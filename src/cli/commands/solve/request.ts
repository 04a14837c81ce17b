import { type Advice, advise, ORDERS } from '../../../advice/advice.js';
import { type Asked, checkedWords } from '../../../advice/ask.js';
import { LAST_HINT } from '../../../advice/hints.js';
import type { GameShape } from '../../../game/game.js';
import { readPlayedGame, scoredRows, type WrittenGame } from '../../../game/played-game.js';
import { rowsAsListed, wordId } from '../../../lexicon/lexicon.js';
import { boardCountIn, toBoards } from '../../../notation/boards.js';
import { toBoard, type WrittenRow } from '../../../notation/parse-board.js';
import type { Board } from '../../../rules/board.js';
import { letterCount, normalizeWord, parseWord } from '../../../rules/word.js';
import { disagreementWith } from '../../../solver/position.js';
import { InputError } from '../../../support/errors.js';
import { BOARD, BOARD_COUNT, checkBoardCount } from '../../board-flags.js';
import { flagGroup, type Given } from '../../definition.js';
import { wholeNumber } from '../../flag-values.js';
import {
  COMPARE,
  type GameRequest,
  gameRequest,
  type Layers,
  MEMO,
  PLAYING_GROUPS,
  RANK_BY,
  TOP,
} from '../../game-request.js';
import { chosenFormat } from '../../output/present.js';

const PRINTABLE = ['guess', 'answer', 'optimal', 'everyday', 'count', 'candidates'] as const;
export type Printable = (typeof PRINTABLE)[number];

/** For a flag whose reply takes the place of all advice. */
const ALONE = {
  conflicts: ['print', 'interactive', 'spoilers'],
  overrules: ['top', 'rankBy', 'compare', 'candidatesOnly', 'explain'],
} as const;

const SOLVING = flagGroup('Usual options:', {
  board: BOARD,
  interactive: { short: 'i', help: 'follow a whole game, row by row' },
  hint: {
    ...ALONE,
    takes: '<n>',
    help: `give only a hint, from 1 to ${LAST_HINT}`,
    parse: wholeNumber(1),
    conflicts: [...ALONE.conflicts, 'check'],
  },
  check: {
    ...ALONE,
    takes: '<word>',
    help: 'say only whether your own word fits, and how good it is',
    oneBoard: true,
  },
  explain: { takes: '[word]', help: 'show how a word splits the possible answers', oneBoard: true },
  top: TOP,
});

const ADVICE = flagGroup('Ranking and picks:', {
  print: {
    takes: '<what>',
    help: 'print only that, one value a line; optimal is the word to play',
    choices: PRINTABLE,
    conflicts: ['json'],
    overrules: ['format', 'header', 'top', 'compare', 'candidatesOnly', 'explain'],
    oneBoard: ['optimal', 'everyday'],
  },
  rankBy: { ...RANK_BY, choices: ORDERS, oneBoard: ['guesses'] },
  candidatesOnly: { help: 'rank only the possible answers' },
  compare: COMPARE,
  opener: { takes: '<word>', help: 'your own first word, to recommend on an empty board' },
  secret: {
    takes: '<word>',
    help: 'the answer, which gives tiles to rows that are words alone',
    oneBoard: true,
  },
  boards: { ...BOARD_COUNT, help: 'boards that share each guess; default: from the rows' },
  exact: { help: 'search until the optimal word is proven', oneBoard: true },
});

const SESSION = flagGroup('Interactive mode:', {
  spoilers: { isNegated: true, help: 'interactive, but show nothing until asked' },
  journal: { isNegated: true, help: 'keep interactive games out of your journal' },
});

const SEARCH = flagGroup('Resources:', { memo: MEMO });

const SHOWING = flagGroup('Settings:', {
  spoilers: { help: 'show the advice despite the spoilers setting' },
});

export const SOLVE_GROUPS = [SOLVING, ADVICE, SESSION, ...PLAYING_GROUPS, SEARCH, SHOWING] as const;
export type SolveFlags = Given<typeof SOLVE_GROUPS>;

/** Ready to answer any rows of its shape. */
export interface SolveRequest extends GameRequest<SolveFlags> {
  question: Asked;
}

const secretIn = (flags: SolveFlags): string | undefined =>
  flags.secret === undefined ? undefined : parseWord(flags.secret, '--secret', flags.length, flags);

/** A paste, with all its tiles. Those that `--secret` gives are all that the advice knows of it. */
export function readRows(text: string, flags: SolveFlags, earlier?: readonly WrittenRow[]): WrittenGame {
  const secret = secretIn(flags);
  const played = readPlayedGame(text, { ...flags, earlier, allowsWordsAlone: secret !== undefined });
  if (secret === undefined) return played;
  checkBoardCount(flags, boardCountIn(played.rows) ?? 1);
  const rows = scoredRows(played.rows, secret, flags);
  const disagreement = disagreementWith(secret, toBoard(rows, letterCount(secret, flags)), flags);
  if (disagreement) throw new InputError(`${disagreement} Correct the row or --secret.`);
  return { ...played, rows };
}

/** The rows tell the word length and the number of boards, where the flags do not. */
export function shapeOfRows(rows: readonly WrittenRow[], flags: SolveFlags): GameShape {
  const boards = flags.boards ?? boardCountIn(rows) ?? 1;
  const secret = secretIn(flags);
  const length = toBoards(rows, boards, flags.length)[0].at(0)?.pattern.length;
  return { boards, length: length ?? (secret === undefined ? undefined : letterCount(secret, flags)) };
}

export async function solveRequest(
  flags: SolveFlags,
  shape: GameShape,
  layers: Layers,
): Promise<SolveRequest> {
  const request = await gameRequest(flags, shape, layers);
  const {
    top,
    rankBy,
    candidatesOnly,
    compare,
    explain,
    hint,
    check,
    print,
    interactive,
    quiet,
    usualOpener,
  } = request;
  const { lexicon } = request.game;
  const printsPick = print === 'optimal' || print === 'everyday';
  // The setting gives way to a list that lacks its word.
  const opener = request.opener ?? (usualOpener && lexicon.words[wordId(lexicon, usualOpener) ?? -1]);
  const question = checkedWords(lexicon, {
    ...{ top, rankBy, candidatesOnly, compare, explain, hint, check },
    opener: printsPick && !interactive ? undefined : opener,
    wantsOptimal: interactive || (print ? printsPick : !quiet || chosenFormat(request) === 'json'),
    wantsOutlooks: !print && !quiet && chosenFormat(request) === 'table',
  });
  return { ...request, question };
}

export function boardsOf({ game, secret }: SolveRequest, rows: readonly WrittenRow[]): Board[] {
  const { lexicon } = game;
  const answer = secret && normalizeWord(secret.trim(), lexicon);
  return toBoards(rows, game.boards, lexicon.length).map((board) => rowsAsListed(lexicon, board, answer));
}

export const adviceAfter = (request: SolveRequest, rows: readonly WrittenRow[]): Promise<Advice> =>
  advise(request.game, boardsOf(request, rows), request.question, request.run);
