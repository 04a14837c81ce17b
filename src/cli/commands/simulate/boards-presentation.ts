import type { Rules } from '../../../solver/position.js';
import type { BoardsGame } from '../../../strategies/boards/games.js';
import type { BoardsSummary } from '../../../strategies/boards/simulate.js';
import { percent } from '../../../support/text.js';
import { paragraph, paragraphs } from '../../output/layout.js';
import { type Presentation, rounded, type Sheet } from '../../output/present.js';

export function gamesSheet(names: readonly string[], played: readonly BoardsGame[][]): Sheet {
  return {
    columns: ['strategy', 'game', 'secrets', 'count', 'guesses'],
    rows: played.flatMap((games, at) =>
      games.map(({ secrets, guesses }, game) => [
        names[at],
        game + 1,
        secrets.join(' '),
        guesses.length,
        guesses.join(' '),
      ]),
    ),
  };
}

export function boardsPresentation(
  strategies: readonly BoardsSummary[],
  { maxGuesses }: Rules,
  sentences: string[],
): Omit<Presentation, 'json'> {
  return {
    sheet: () => ({
      columns: ['strategy', 'opener', 'games', 'total', 'mean', 'low', 'high', 'failures'],
      rows: strategies.map(({ name, opener, games, total, mean, interval, failures }) => [
        ...[name, opener, games, total, rounded(mean)],
        ...(interval?.map((end) => rounded(end)) ?? [null, null]),
        failures,
      ]),
    }),
    summary: () => sentences,
    async screen() {
      const [{ renderTable }, { histograms }] = await Promise.all([
        import('../../output/table.js'),
        import('./screen.js'),
      ]);
      const table = renderTable(
        ['strategy', 'opener', 'mean', 'lost', 'won'].map((title, at) => ({
          title,
          align: at < 2 ? 'left' : 'right',
        })),
        strategies.map(({ name, opener, games, mean, interval, failures }) => [
          name,
          opener,
          `${mean.toFixed(3)}${interval ? ` ± ${(interval[1] - mean).toFixed(3)}` : ''}`,
          String(failures),
          percent(1 - failures / games),
        ]),
      );
      return paragraphs(
        sentences.flatMap((line) => paragraph(line)),
        [...table, ...histograms(strategies, () => maxGuesses)],
      );
    },
  };
}
