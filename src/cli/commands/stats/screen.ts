import { TOP_SCORE } from '../../../advice/review-scores.js';
import { isWhole, type PlayedGame, wordsPlayed } from '../../../game/played-game.js';
import type { Habit } from '../../../studies/stats/habits.js';
import type { Stats, Summary } from '../../../studies/stats/stats.js';
import { type Column, figureColumn, fixed, table } from '../../../support/columns.js';
import { counted, percent, printable, withCommas } from '../../../support/text.js';
import { colour } from '../../output/colour.js';
import { bar, paragraph, paragraphs, prose } from '../../output/layout.js';
import type { Presentation } from '../../output/present.js';
import { textWidth, wrap } from '../../output/streams.js';
import { drawTable } from '../../output/table.js';

const COLUMNS = ['date', 'guesses', 'won', 'hard', 'skill', 'luck'] as const;
const [LONG_BAR, SHORT_BAR] = [30, 10];

function headline({ games, wins, mean, streak, longestStreak, lastDate, skill, luck }: Stats): string[] {
  const average = mean === null ? '' : `, in ${mean.toFixed(2)} guesses on average`;
  return [
    `${counted(games, 'game')}, ${withCommas(wins)} won (${percent(wins / games, 0)})${average}.`,
    ...(lastDate || longestStreak > 0
      ? [
          `Streak: ${counted(streak, 'day')}${lastDate ? ` as of ${lastDate}` : ''}; the longest is ${withCommas(longestStreak)}.`,
        ]
      : []),
    ...(luck === null
      ? []
      : [`Skill ${skill ?? '-'}, luck ${luck}, out of ${TOP_SCORE}. Average luck is 50.`]),
  ];
}

function distributionChart({ distribution, games, wins }: Stats): string[] {
  const counts = [...distribution, games - wins];
  const most = Math.max(...counts);
  const longest = Math.min(LONG_BAR, textWidth() - 20);
  const isWin = (at: number) => at < distribution.length;
  return drawTable(
    table(
      [
        { ...figureColumn('guesses'), show: (at) => (isWin(at) ? String(at + 1) : 'lost') },
        { ...figureColumn('games'), value: (at) => counts[at] },
        {
          title: '',
          show: (at) => (isWin(at) ? colour.green : colour.red)(bar((longest * counts[at]) / most)),
        },
      ],
      [...counts.keys()],
    ),
  );
}

type Period = Stats['periods'][number];

const scoreColumns = (name: 'skill' | 'luck'): Column<Period>[] => [
  figureColumn(name),
  { title: '', show: (period) => bar((SHORT_BAR * (period[name] ?? 0)) / TOP_SCORE), spare: 2 },
];

/** Fewer games are listed one by one, since periods of one or two would show only chance. */
const FEWEST_FOR_PERIODS = 16;
const LATEST_GAMES = 5;

function periodsTable({ periods, luck, results }: Stats): string[] {
  if (results.length < FEWEST_FOR_PERIODS) return [];
  const days = ({ from, to }: Period) =>
    [...new Set([from, to])].map((date) => date ?? 'undated').join(' to ');
  const scores = luck === null ? [] : [...scoreColumns('skill'), ...scoreColumns('luck')];
  const counts = [
    { ...figureColumn('games'), spare: 1 },
    { ...figureColumn('mean', fixed(2)), spare: luck === null ? 0 : 1 },
  ];
  return drawTable(table([{ title: 'days', show: days }, ...counts, ...scores], periods));
}

/** The latest games, with their words and how to reopen one. Only the journal's open by their day. */
function gamesTable({ results, luck }: Stats, games: readonly PlayedGame[], isJournal: boolean): string[] {
  const all = results.map((result, at) => ({ ...result, game: games[at] }));
  const shown = all.length < FEWEST_FOR_PERIODS ? all : all.slice(-LATEST_GAMES);
  if (shown.length === 0) return [];
  const last = shown.findLast(({ game }) => isWhole(game));
  const drawn = drawTable(
    table<(typeof all)[number]>(
      [
        shown.some(({ date }) => date) && { title: 'day', show: ({ date }) => date ?? '-' },
        { title: 'score', show: ({ won, guesses, hard }) => `${won ? guesses : 'X'}/6${hard ? '*' : ''}` },
        luck !== null && figureColumn('skill'),
        luck !== null && figureColumn('luck'),
        shown.some(({ game }) => game.rows[0]?.word) && {
          title: 'words',
          show: ({ game }) =>
            wrap(printable(wordsPlayed(game).join(' ')), Math.max(textWidth() - 34, 5)).join('\n'),
        },
      ],
      shown,
    ),
  );
  const title = shown.length < all.length ? ['The latest games:'] : [];
  const command =
    last && reviewCommand(last.game, isJournal && games.find(({ date }) => date === last.date) === last.game);
  return [
    ...title,
    ...drawn,
    ...(command ? paragraph(`To see one again: wordle-solver review ${command}`) : []),
  ];
}

function reviewCommand(game: PlayedGame, opensByDay: boolean): string {
  const { date, won, answer, mode = 'easy' } = game;
  if (date && opensByDay) return `--date ${date}`;
  const flags = [!won && `--answer ${answer}`, date && `--date ${date}`, mode !== 'easy' && `--${mode}`];
  return [...wordsPlayed(game), ...flags].filter(Boolean).join(' ');
}

const figure = (value: number): string => (value < 0.005 ? 'under 0.01' : value.toFixed(2));

function price({ times, cost, risk }: Habit): string {
  const parts = [
    cost > 0 && `${figure(cost)} guesses`,
    (cost === 0 || risk >= 0.005) && `${figure(risk)} wins`,
  ].filter(Boolean);
  return `${times === 1 ? 'once' : counted(times, 'time')}, at an expected cost of ${parts.join(' and ')}`;
}

function habitLines({ habits: [first, second], skill }: Stats): string[] {
  if (!first)
    return skill === null ? [] : ['No costly habit: after the opener, the solver found no better guess.'];
  const { date, row, guess, best } = first.worst;
  return [
    `Costliest habit: ${first.description} (${price(first)}). The worst case was ${guess} in row ${row}${date ? ` on ${date}` : ''}, where ${best} was better.`,
    ...(second ? [`Next: ${second.description} (${price(second)}).`] : []),
  ];
}

export function statsPresentation(
  { stats, games }: Summary,
  { source, isJournal, missing }: { source: string; isJournal: boolean; missing: string[] },
): Presentation {
  const isEmpty = stats.games === 0;
  const welcome = [
    `There are no games yet in ${source}.`,
    `Add one with "wordle-solver review crane moist input --save", or finish one with "wordle-solver -i".`,
  ];
  const wins = `Wins in 1 to 6 guesses: ${stats.distribution.join(', ')}.`;
  return {
    notes: stats.notes,
    json: () => stats,
    table: () =>
      table(
        COLUMNS.map((name) => ({ name })),
        stats.results,
      ),
    summary: () => (isEmpty ? welcome : [...headline(stats), wins, ...habitLines(stats), ...missing]),
    screen: () =>
      isEmpty
        ? prose(welcome)
        : paragraphs(
            prose(headline(stats)),
            distributionChart(stats),
            periodsTable(stats),
            gamesTable(stats, games, isJournal),
            prose([...habitLines(stats), ...missing]),
          ),
  };
}
