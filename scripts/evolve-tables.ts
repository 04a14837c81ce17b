// Measures the tables of docs/evolve.md: npx tsx scripts/evolve-tables.ts [openers] [starts] [methods]

import { evaluate } from '../src/evolve/model/games.js';
import { WORD_STARTS, withWords } from '../src/evolve/model/mind-reading.js';
import { readModel } from '../src/evolve/model/model-file.js';
import { madeUpOpeners } from '../src/evolve/training/dealer.js';
import { taskRunner } from '../src/evolve/training/nursery.js';
import { Evolution } from '../src/evolve/training/run.js';
import { type Choices, trainingSettings, vocabularySizes } from '../src/evolve/training/settings.js';
import { builtInWords } from '../src/lexicon/built-in.js';
import { Random } from '../src/support/random.js';
import { percent } from '../src/support/text.js';

const SEEDS = [1, 2, 3];
const NEW_WORDS = 300;
const CPU_SECONDS = 30;

const OPENERS = `slate crane trace crate stare least arise irate later train heart canoe house about audio
  salet soare roate tares tears reast lares aisle adieu ouija aurei fuzzy`.split(/\s+/);

const METHODS: Record<string, Partial<Choices>> = {
  'evolution alone': { imitation: false, reinforcement: false },
  'fine-tuning alone': { evolution: false },
  both: {},
};

const printRow = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);

function openers(): void {
  const model = readModel();
  // Each phase of the curriculum makes up its own openers.
  const phases = vocabularySizes(trainingSettings({}, model.words)).map((size) => model.words.slice(0, size));
  const dealt = new Set([
    ...model.words,
    ...phases.flatMap((words) => Object.values(madeUpOpeners(words)).flat()),
  ]);
  for (const opener of OPENERS) {
    const { games, winRate, meanGuesses } = evaluate(model, model.words, 6, opener);
    printRow(
      opener,
      dealt.has(opener) ? 'yes' : 'no',
      Math.round(games * (1 - winRate)),
      meanGuesses?.toFixed(3) ?? '',
    );
  }
}

function starts(): void {
  const model = readModel();
  const known = new Set(model.words);
  for (const part of ['common', 'guesses'] as const) {
    const unseen = builtInWords('nyt', part, 5).filter((word) => !known.has(word));
    for (const start of WORD_STARTS) {
      const winRates = SEEDS.map((seed) => {
        const random = Random.forStream(seed);
        const words = random.shuffled(unseen).slice(0, NEW_WORDS);
        const taught = withWords(model, words, start, random);
        return [words, model.words].map((secrets) => percent(evaluate(taught, secrets, 6).winRate));
      });
      printRow(part, start, ...[0, 1].map((column) => winRates.map((rates) => rates[column]).join(', ')));
    }
  }
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function methods(): Promise<void> {
  for (const [method, choices] of Object.entries(METHODS)) {
    const run = new Evolution(trainingSettings(choices, builtInWords('nyt', 'answers', 5)));
    const raise = taskRunner(run.settings, run.population.memory);
    for (const end = cpuSeconds() + CPU_SECONDS; cpuSeconds() < end; ) await run.advance(raise);
    // The last generation ended over the budget.
    const { generation, vocabulary, winRate, meanGuesses } = run.history[run.history.length - 2];
    const first = percent(run.history[0].winRate);
    printRow(method, generation, vocabulary, first, percent(winRate), meanGuesses?.toFixed(2) ?? '');
  }
}

const wanted = process.argv.slice(2);
for (const table of [openers, starts, methods])
  if (wanted.length === 0 || wanted.includes(table.name)) await table();
