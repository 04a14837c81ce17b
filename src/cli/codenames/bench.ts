import type { Command } from 'commander';
import { type BenchOptions, type BenchResult, gloveOf, runBench } from '../../codenames/bench.js';
import { builtInDeck, type Deck, deckFrom } from '../../codenames/deck.js';
import { isKnownWord } from '../../codenames/english/model.js';
import { ENGLISH } from '../../codenames/language.js';
import { counted, percent } from '../../support/text.js';
import { addReadOptions, type ReadFlags } from '../files.js';
import { wholeNumber } from '../flag-values.js';
import { addOutputOptions, type OutputFlags, present } from '../output/present.js';
import { withProgress } from '../output/progress.js';
import { rounded } from '../output/sheet.js';
import { renderTable } from '../output/table.js';
import { difficultyOption, readDeck, riskOption } from './options.js';

type BenchFlags = BenchOptions & OutputFlags & ReadFlags & { deck?: string };

const COLUMNS = [
  'guesser',
  'games',
  'winRate',
  'meanTurns',
  'assassinRate',
  'rightGuessRate',
  'multiWordRate',
] as const;
const TITLES = ['wins', 'turns to win', 'assassin hits', 'right guesses', 'clues for 2+'];

const EXAMPLES = `
Examples:
  codenames bench --games 20
  codenames bench --games 20 --difficulty normal --risk high --seed 500 --json`;

function tableOf(results: BenchResult[]): string[] {
  return renderTable(
    [{ title: 'guesser' }, ...TITLES.map((title) => ({ title, align: 'right' as const }))],
    results.map(({ guesser, winRate, meanTurns, assassinRate, rightGuessRate, multiWordRate }) => [
      guesser,
      percent(winRate),
      meanTurns?.toFixed(2) ?? '-',
      percent(assassinRate),
      percent(rightGuessRate),
      percent(multiWordRate),
    ]),
  );
}

async function loadDeck(flags: BenchFlags): Promise<Deck> {
  if (flags.deck === undefined) return builtInDeck(ENGLISH, flags.difficulty);
  const isKnown = (word: string) => isKnownWord(word) && gloveOf(word) !== undefined;
  return deckFrom(await readDeck(flags.deck, flags), isKnown, 'the spymaster or the guesser');
}

async function run(flags: BenchFlags): Promise<void> {
  const { words, notes } = await loadDeck(flags);
  const results = await withProgress('Playing', flags, (report) => runBench(words, flags, report));
  const { games, seed, risk, difficulty } = flags;
  const summary = `${counted(games, `${difficulty} game`)} from seed ${seed}, at ${risk} risk, with a deck of ${counted(words.length, 'word')}.`;
  const rowOf = (result: BenchResult) =>
    COLUMNS.map((column) => result[column]).map((cell) => (typeof cell === 'number' ? rounded(cell) : cell));
  await present(
    {
      notes,
      json: () => ({ games, seed, risk, difficulty, deckSize: words.length, results }),
      sheet: () => ({ columns: COLUMNS, rows: results.map(rowOf) }),
      summary: () => [summary],
      screen: () => [summary, '', ...tableOf(results)],
    },
    flags,
  );
}

export function define(command: Command): void {
  command
    .description(
      'Play seeded games between the offline spymaster and a guesser with other word vectors, beside a random guesser.',
    )
    .option('--games <n>', 'games for each guesser', wholeNumber(1, 100_000), 200)
    .option('--seed <n>', 'of the first game; the others follow on', wholeNumber(0), 1)
    .option('--deck <file>', 'your own list of at least 25 words')
    .addOption(difficultyOption())
    .addOption(riskOption())
    .addHelpText('after', EXAMPLES);
  addOutputOptions(addReadOptions(command)).action(run);
}
