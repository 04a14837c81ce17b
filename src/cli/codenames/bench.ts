import { type BenchResult, gloveVector, runBench } from '../../codenames/bench.js';
import { builtInDeck, type Deck, deckFrom } from '../../codenames/deck.js';
import { isKnownWord } from '../../codenames/english/model.js';
import { ENGLISH } from '../../codenames/language.js';
import { type Column, fixed, table, textColumn } from '../../support/columns.js';
import { counted, percent } from '../../support/text.js';
import { defineCommand, flagGroup, type Given } from '../definition.js';
import { READING } from '../files.js';
import { wholeNumber } from '../flag-values.js';
import { OUTPUT, present } from '../output/present.js';
import { withProgress } from '../output/progress.js';
import { DECK, DIFFICULTY, RISK, readDeck } from './options.js';

const GROUPS = [
  flagGroup('Options:', {
    games: { takes: '<n>', help: 'games for each guesser', parse: wholeNumber(1, 100_000), default: 200 },
    seed: {
      takes: '<n>',
      help: 'of the first game; the others follow on',
      parse: wholeNumber(0),
      default: 1,
    },
    deck: DECK,
    difficulty: DIFFICULTY,
    risk: RISK,
  }),
  READING,
  OUTPUT,
] as const;

type BenchFlags = Given<typeof GROUPS>;

const COLUMNS: Column<BenchResult>[] = [
  textColumn('guesser'),
  { name: 'games' },
  { name: 'winRate', title: 'wins', figure: percent },
  { name: 'meanTurns', title: 'turns to win', figure: fixed(2), spare: 1 },
  { name: 'assassinRate', title: 'assassin hits', figure: percent },
  { name: 'rightGuessRate', title: 'right guesses', figure: percent, spare: 2 },
  { name: 'multiWordRate', title: 'clues for 2+', figure: percent, spare: 2 },
];

const EXAMPLES = [
  'codenames bench --games 20',
  'codenames bench --games 20 --difficulty normal --risk high --seed 500 --json',
];

async function loadDeck(flags: BenchFlags): Promise<Deck> {
  if (flags.deck === undefined) return builtInDeck(ENGLISH, flags.difficulty);
  const isKnown = (word: string) => isKnownWord(word) && gloveVector(word) !== undefined;
  return deckFrom(await readDeck(flags.deck, flags), isKnown, 'the spymaster or the guesser');
}

async function measure(flags: BenchFlags): Promise<void> {
  const { words, notes } = await loadDeck(flags);
  const results = await withProgress('Playing', flags, (report) => runBench(words, flags, report));
  const { games, seed, risk, difficulty } = flags;
  const summary = `${counted(games, `${difficulty} game`)} from seed ${seed}, at ${risk} risk, with a deck of ${counted(words.length, 'word')}.`;
  await present(
    {
      notes,
      json: () => ({ games, seed, risk, difficulty, deckSize: words.length, results }),
      table: () => table(COLUMNS, results),
      summary: () => [summary],
    },
    flags,
  );
}

export const command = defineCommand({
  description:
    'Play seeded games between the offline spymaster and a guesser with other word vectors, beside a random guesser.',
  examples: EXAMPLES,
  groups: GROUPS,
  run: measure,
});
