import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadLexicon } from '../src/files/load-lexicon.js';
import { newGame } from '../src/game/game.js';
import { kernelFor } from '../src/kernel/ranking-kernel.js';
import { allIds, type Lexicon } from '../src/lexicon/lexicon.js';
import { positionAfter } from '../src/solver/position.js';
import { rankGuesses } from '../src/solver/ranking.js';
import { Random } from '../src/support/random.js';
import {
  commandLine,
  type Result,
  runMeasured,
  type Section,
  scratchFolder,
  timeOf,
  timeRatio,
} from './measure.js';
import { scalarBits } from './scalar-ranking.js';

const ranking = (lexicon: Lexicon) => () => rankGuesses([positionAfter(newGame(lexicon), [])]);

const nanosecondsAPair = (milliseconds: number, { words, answers }: Lexicon): number =>
  (milliseconds * 1e6) / (words.length * answers.length);

function againstScalar(nyt: Lexicon): Result {
  const { bits } = kernelFor(nyt).measure(allIds(nyt), nyt.answers);
  if (scalarBits(nyt).some((value, at) => Math.abs(value - bits[at]) > 1e-9))
    throw new Error('The kernel and the scalar loop disagree.');
  const ratio = timeRatio(() => scalarBits(nyt), ranking(nyt));
  const measured = `${ratio.toFixed(1)} x scalar (${nanosecondsAPair(timeOf(ranking(nyt)), nyt).toFixed(2)} ns a pair)`;
  return { work: 'ranking 12,947 by 2,309', measured, target: 'at least 8 x', met: ratio >= 8 };
}

/** Made-up words with the letters of real ones, position by position. */
function madeUpWords({ words }: Lexicon, count: number): string[] {
  const random = new Random(1);
  const made = new Set<string>();
  while (made.size < count) made.add([0, 1, 2, 3, 4].map((at) => random.pick(words)[at]).join(''));
  return [...made];
}

function listFile(words: readonly string[]): string {
  const path = join(scratchFolder(), 'words.txt');
  writeFileSync(path, words.join('\n'));
  return path;
}

function scaling(nyt: Lexicon): Result[] {
  const words = madeUpWords(nyt, 150_000);
  const cost = (guesses: number, answers: number) => {
    const lists = { guesses: words.slice(0, guesses), answers: words.slice(0, answers) };
    const args = [
      '--guesses',
      listFile(lists.guesses),
      '--answers',
      listFile(lists.answers),
      '--no-cache',
      '--print',
      'guess',
    ];
    return { rank: ranking(loadLexicon(lists)), memory: runMeasured(commandLine(args)).megabytes };
  };
  const idle = runMeasured(commandLine(['--version'])).megabytes;
  const base = cost(15_000, 1500);
  return Object.entries({ guesses: cost(150_000, 1500), answers: cost(15_000, 15_000) }).flatMap(
    ([side, larger]) => {
      const [time, memory] = [
        timeRatio(larger.rank, base.rank, 5),
        (larger.memory - idle) / (base.memory - idle),
      ];
      return [
        {
          work: `ten times the ${side}, time`,
          measured: `${time.toFixed(1)} x`,
          target: 'about 10 x',
          met: time <= 13,
        },
        {
          work: `ten times the ${side}, added memory`,
          measured: `${memory.toFixed(1)} x`,
          target: 'at most 10 x',
          met: memory <= 10,
        },
      ];
    },
  );
}

export const bench: Section = () => {
  const nyt = loadLexicon();
  return [againstScalar(nyt), ...scaling(nyt)];
};
