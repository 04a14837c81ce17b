import { loadLexicon } from '../src/files/load-lexicon.js';
import { kernelFor } from '../src/kernel/ranking-kernel.js';
import { ENGLISH_LENGTHS } from '../src/lexicon/built-in.js';
import { allIds, type Lexicon } from '../src/lexicon/lexicon.js';
import { againstStartUp, commandLine, type Result, runProcess, type Section, timeRatio } from './measure.js';

const REVIEWS = [
  'crane moist input',
  'raise agony align',
  'fuzzy qajaq xylyl crest',
  'qajaq fuzzy hatch watch --hard',
  'fuzzy qajaq ragas',
];

const measuring = (lexicon: Lexicon) => () => kernelFor(lexicon).measure(allIds(lexicon), lexicon.answers);

const pairsOf = ({ words, answers }: Lexicon): number => words.length * answers.length;

function otherLengths(): Result[] {
  const five = loadLexicon();
  const lengths = Array.from(
    { length: ENGLISH_LENGTHS.max - ENGLISH_LENGTHS.min + 1 },
    (_, at) => ENGLISH_LENGTHS.min + at,
  );
  return lengths.map((length) => {
    const other = loadLexicon({ list: 'english', length });
    const ratio = (timeRatio(measuring(other), measuring(five)) * pairsOf(five)) / pairsOf(other);
    return {
      work: `a pair of ${length} letters`,
      measured: `${ratio.toFixed(2)} x five letters`,
      target: 'at most 3 x',
      met: ratio <= 3,
    };
  });
}

function quordleWins(): Result {
  const { stdout } = runProcess(
    commandLine(['simulate', '--boards', '4', '--games', '2000', '--seed', '1', '--no-save', '--json']),
  );
  const [{ games, failures, mean }] = JSON.parse(stdout).strategies;
  const share = 1 - failures / games;
  return {
    work: 'Quordle won in nine rows',
    measured: `${(share * 100).toFixed(2)}% (${mean.toFixed(3)} guesses)`,
    target: 'at least 99%',
    met: share >= 0.99,
  };
}

export const bench: Section = () => [
  ...REVIEWS.map((game) =>
    againstStartUp(`review ${game}`, () => commandLine(['review', ...game.split(' ')]), 53, 3),
  ),
  againstStartUp('four boards', () => commandLine(['raise:bygbb/bbbbb/gbbyb/bbbby']), 3),
  againstStartUp(
    'four boards, as a table',
    () => commandLine(['raise:bygbb/bbbbb/gbbyb/bbbby', '--format', 'table']),
    3,
  ),
  quordleWins(),
  ...otherLengths(),
];
