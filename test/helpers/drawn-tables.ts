// Known games, written into tables as different people would keep them.
import fc from 'fast-check';

interface Game {
  used: number;
  won: boolean;
}

/** A header, and the cell of each game. `noise` is a drawn number for that row. */
type Column = [name: string, cell: (game: Game, at: number, games: Game[], noise: number) => string | number];

const WORDS = 'irate mound plumb vexed vixen fjord gawky nymph blitz crwth squad jumpy'.split(' ');
const pick = fc.constantFrom;
const madeUpName = fc.stringMatching(/^[bdfgkmpz][aeiou][bdfgkmpz][aeiou][lnr]{1,3}$/);
const named = (...names: string[]) => fc.oneof(pick(...names), madeUpName);
const day = (at: number) => new Date(Date.UTC(2026, 2, 13 + at)).toISOString().slice(0, 10);
const answerOf = ({ used, won }: Game, at: number) => WORDS[(at + (won ? used - 1 : 8)) % WORDS.length];
const winsUpTo = (games: Game[], at: number) => games.slice(0, at + 1).filter(({ won }) => won).length;

const days = fc.option(
  fc.tuple(
    pick('date', 'Date', 'Datum', 'played'),
    pick<Column[1][]>(
      (_, at) => day(at),
      (_, at) => day(at).split('-').reverse().join('.'),
      (_, at) => `${day(at)}T08:15:00`,
    ),
  ),
  { nil: undefined },
);

const YES_AND_NO = pick(
  ...['yes no', 'TRUE FALSE', '1 0', 'Y N', 'ja nein', '✅ ❌', ':white_check_mark: :x:', '✓ ', 'x '].map(
    (pair) => pair.split(' '),
  ),
);
const WON_AND_LOST = pick(
  ...['WIN FAIL', 'won lost', 'W L', 'gewonnen verloren', '🎉 💀', 'ok ko', '1 2'].map((pair) =>
    pair.split(' '),
  ),
);
const either =
  ([won, lost]: string[]): Column[1] =>
  (game) =>
    game.won ? won : lost;

const outcome: fc.Arbitrary<Column> = fc.oneof(
  fc.tuple(named('won', 'Solved?', 'success', 'wins', 'status', 'survived'), YES_AND_NO.map(either)),
  fc.tuple(
    named('lost', 'failed', 'busted'),
    YES_AND_NO.map((pair) => either(pair.toReversed())),
  ),
  fc.tuple(named('status', 'result', 'Ergebnis'), WON_AND_LOST.map(either)),
);

/** None of these says how a game ended, unless by chance. */
const extra: fc.Arbitrary<Column> = fc.oneof(
  pick<Column[]>(
    ['games', (_, at) => 101 + at],
    ['count', (_, at) => 1 + at],
    ['total wins', (_, at, games) => 40 + winsUpTo(games, at)],
    ['answer', answerOf],
    ['notes', (_, __, ___, noise) => ['', 'phew', 'on the train'][noise % 3]],
    ['hard', (_, __, ___, noise) => (noise % 2 === 0 ? 'yes' : 'no')],
  ),
  fc.tuple(
    named('seconds', 'device', 'weekend', 'hint'),
    pick<Column[1][]>(
      (_, __, ___, noise) => 30 + noise,
      (_, __, ___, noise) => (noise % 3 ? 'mobile' : 'laptop'),
      (_, __, ___, noise) => (noise % 3 ? 'yes' : 'no'),
      (_, __, ___, noise) => (noise % 4 ? '' : 'x'),
    ),
  ),
);

const scoreName = named('score', 'Guesses', 'tries', 'turns', 'Versuche');
const score =
  (loss: string, after: string): Column[1] =>
  (game) =>
    game.won ? game.used + after : loss;
const guesses = (name: string): Column[] =>
  [1, 2, 3, 4, 5, 6].map((turn) => [
    `${name} ${turn}`,
    ({ used }, at) => (turn <= used ? WORDS[(at + turn - 1) % WORDS.length] : ''),
  ]);

/** The columns that tell the games. */
const telling: fc.Arbitrary<Column[]> = fc.oneof(
  fc
    .tuple(scoreName, pick('X', '7', 'lost'), pick('', '/6'))
    .map(([name, loss, after]) => [[name, score(loss, after)]]),
  fc
    .tuple(scoreName, pick('6', '6', '-', ''), outcome)
    .map(([name, loss, told]) => [[name, score(loss, '')], told]),
  fc.tuple(pick('guess', 'Versuch'), outcome).map(([name, told]) => [...guesses(name), told]),
);

const LAYOUTS = [
  ...[',', ';', '\t'].map((mark) => (rows: string[][]) => rows.map((row) => row.join(mark)).join('\n')),
  ([names, ...rows]: string[][]) =>
    [names, names.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n'),
  ([names, ...rows]: string[][]) =>
    JSON.stringify(rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])))),
];

const game = pick(2, 3, 3, 4, 4, 5, 6, 6, 7, 7).map((used) => ({ used: Math.min(used, 6), won: used < 7 }));

/** `counts` are the wins in 1 to 6 guesses and then the losses. */
export const drawnTable = fc
  .record({
    games: fc.array(game, { minLength: 1, maxLength: 25 }).map((games) => [{ used: 4, won: true }, ...games]),
    noise: fc.array(fc.nat(500), { minLength: 40, maxLength: 40 }),
    columns: fc
      .tuple(days, telling, fc.array(extra, { maxLength: 3 }))
      .map(([dated, told, extras]) => [...(dated ? [dated] : []), ...told, ...extras])
      .filter((columns) => new Set(columns.map(([name]) => name.toLowerCase())).size === columns.length)
      .chain((columns) => fc.shuffledSubarray(columns, { minLength: columns.length })),
    layout: pick(...LAYOUTS),
  })
  .map(({ games, noise, columns, layout }) => ({
    counts: [1, 2, 3, 4, 5, 6, 7].map(
      (score) => games.filter(({ used, won }) => score === (won ? used : 7)).length,
    ),
    text: layout([
      columns.map(([name]) => name),
      ...games.map((game, at) =>
        columns.map(([, cell], place) => String(cell(game, at, games, noise[at + place]))),
      ),
    ]),
  }))
  // A row with nothing in it is no record of a game.
  .filter(({ text }) => !/^[-,;\t| ]*$/m.test(text.replace(/\n\| ---.*/, '')));
