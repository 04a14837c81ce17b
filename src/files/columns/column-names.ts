// The headers that say what a column holds.

/**
 * To know another header, add it to its line. Case, punctuation and the gaps between words do not count, so
 * `Guess_2` and `guess2` are both `guess N`. `N` stands for a number and `*` for anything.
 * A name may be on several lines: the cells below it then decide.
 */
const COLUMN_NAMES = {
  word: ['word', 'words', 'wordlist', 'word list'],
  answer: ['answer', 'answers', 'solution', 'solutions', 'secret', 'secrets'],
  guess: ['guess', 'guesses'],
  /** One of a game's guesses. */
  turn: ['guess N', 'N guess', 'word N', 'N word', 'try N', 'attempt N', 'row N', 'turn N', 'g N', 'opener'],
  /** All of a game's guesses. */
  game: ['game', 'words', 'rows', 'tries', 'attempts', 'moves', 'path'],
  tiles: ['tile*', 'pattern*', 'feedback*', 'colour*', 'color*', 'result N', 'clue*', 'grid', 'squares'],
  date: ['date'],
  day: ['*date*', '*day*'],
  puzzle: ['puzzle', 'puzzle no', 'puzzle num*', 'wordle', 'wordle no', 'wordle num*', 'days since launch'],
  /** Perhaps a puzzle's number, and perhaps only a row's. */
  number: ['#', 'no', 'nr', 'num', 'number', 'game', 'game no', 'game num*', 'day', 'puzzle id', 'wordle id'],
  count: ['*count', '*counts', 'count *', '*freq*', '*weight*', '*occurr*', '*prob*', 'n', 'total', 'uses'],
  /** Numbers beside a word that are not its count. */
  notCount: [
    '*rank*',
    '*index*',
    '*number*',
    '*length*',
    '*letters*',
    '*year*',
    '*puzzle*',
    '*game*',
    'id',
    'key',
    'no',
    '#',
  ],
  score: ['score', 'scores', 'my score', 'wordle score'],
  /** A score, where there is no column of that name. */
  tries: [
    'guess',
    '*guesses',
    'guess* count',
    'tries',
    '* tries',
    '*attempt',
    '*attempts',
    '*rows',
    '*turns',
    '* used',
    '* taken',
  ],
  result: ['result', 'results'],
  /** A yes is a win. */
  won: ['won', 'win', 'wins', 'solved', 'success*', 'is won', 'is win', 'is solved'],
  /** A yes is a loss. */
  lost: ['lost', 'loss', 'losses', 'fail*'],
  outcome: ['result', 'results', 'outcome', 'status'],
  /** How many games had a score. */
  games: ['count', 'games', 'wins', 'times', 'frequency'],
  hard: ['hard', '*hard mode', 'hardmode', 'is hard', 'mode'],
  player: ['player*', 'name', 'user', 'username', 'user name', 'who', 'author', 'from', 'sender'],
  note: ['note*', 'remark*', 'comment*', 'definition', 'meaning', 'editor'],
};

export type Role = keyof typeof COLUMN_NAMES;

export const ROLES = Object.keys(COLUMN_NAMES) as Role[];
/** The roles of a list's words and a history's. */
export const WORD_ROLES: Role[] = ['word', 'answer', 'guess'];
export const GAME_ROLES: Role[] = [...WORD_ROLES, 'turn'];

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const LONGEST_NAME = 60;
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})/gu;
const NUMBER_OR_WORD = /\d+(?:st|nd|rd|th)?|\p{L}+/gu;

/** `secondGuess` is `[2, 'guess']`. */
function nameParts(name: string): (string | number)[] {
  const parts =
    name.slice(0, LONGEST_NAME).replace(CAMEL_HUMP, ' ').toLowerCase().match(NUMBER_OR_WORD) ?? [];
  return parts.map((part) => Number.parseInt(part, 10) || ORDINALS.indexOf(part) + 1 || part);
}

/** The name as `COLUMN_NAMES` would have it. */
function plainName(name: string): string {
  const parts = nameParts(name).map((part) => (typeof part === 'number' ? 'N' : part));
  return parts.join(' ') || name;
}

const PATTERNS = new Map(
  ROLES.map((role) => [role, new RegExp(`^(?:${COLUMN_NAMES[role].join('|').replaceAll('*', '.*')})$`)]),
);

export function isNameFor(roles: readonly Role[], name: string): boolean {
  const plain = plainName(name);
  return roles.some((role) => PATTERNS.get(role)?.test(plain));
}

/** The 2 of `guess 2` and of `second word`. */
export const numberInName = (name: string): number | undefined =>
  nameParts(name).find((part) => typeof part === 'number');
