// No flag is dropped in silence. These get notes and not errors, since scripts pass one set of flags to many commands.
import type { Command, OptionValues } from 'commander';
import { chosenPrior } from '../files/load-lexicon.js';
import { type NamedFile, optionsOf } from './files.js';

/** Flags, whether this call leaves them idle, and why. The first rule to name a flag speaks for it. */
type Rule = [flags: string, isIdle: unknown, reason: string];
type Rules = (flags: OptionValues) => Rule[];

const READING = '--column --count-column --encoding';
const ANSWERS = '--list --answers --exclude --history --date';
const WORDS = `${ANSWERS} --guesses --answers-only --prior --ignore-accents`;

const networkRules = (flags: OptionValues): Rule[] => [
  ['--guesses --answers-only', true, 'a network guesses only its own words'],
  ['--prior', flags.prior !== 'history', 'a network meets each secret equally often'],
  ['--ignore-accents', true, 'a network knows only the letters a to z'],
];

const BY_COMMAND: Record<string, Rules> = {
  'wordle-solver': ({ print, rankBy, board, interactive, spoilers }) => [
    ['--format --no-header --top --compare --candidates-only --explain', print, '--print holds'],
    ['--no-journal', !interactive && spoilers, 'only --interactive saves a game'],
    ['--rank-by', print === 'count' || print === 'candidates', `--print ${print} ranks nothing`],
    ['--exact --memo', /^(?:count|candidates)$/.test(print), `--print ${print} needs no search`],
    [
      '--exact --memo',
      /^(?:guess|answer)$/.test(print) && rankBy !== 'guesses',
      `--print ${print} needs no search`,
    ],
    [
      '--opener',
      (print || board) && !interactive && spoilers,
      print ? '--print holds' : 'it is for an empty board',
    ],
  ],
  review: ({ share }) => [['--format --no-header', share, '--share holds']],
  find: () => [
    ['--hard --max-guesses --answers-only', true, 'the rules of play change nothing about what fits'],
  ],
  sheet: ({ answersOnly }) => [['--all-words', answersOnly, '--answers-only holds']],
  simulate: ({ save, strategy, bot, boards = 1 }) => [
    ['--bot-timeout', !bot, 'it goes with --bot'],
    ['--out', !save, '--no-save holds'],
    [
      '--seed',
      boards === 1 && !/random/i.test(strategy ?? 'random'),
      bot ? 'a bot seeds its own chance' : 'no strategy here has chance in it',
    ],
  ],
  openers: ({ exact, compare, pairs, second, secondBy, json, format }) => [
    ['--rank-by', exact && !second, '--exact ranks by optimal play'],
    ['--rank-by', pairs, 'pairs are ranked by bits'],
    ['--rank-by', secondBy && !json && format !== 'json', '--second-by holds'],
    ['--no-repeats', exact && compare, '--compare holds'],
    ['--memo', !exact, 'only --exact searches'],
    ['--hard', !exact && !second && !pairs, 'hard mode allows any first word'],
    [
      '--max-guesses',
      !exact && !second,
      pairs ? 'only --exact looks past the pair' : 'only --exact and --second look past the first row',
    ],
  ],
  stats: ({ answers, guesses, exclude, history }) => [
    ['--column', !(answers || guesses || exclude || history), 'a journal has no column of words'],
  ],
  traps: () => [['--hard', true, 'the chances are those of hard mode anyway']],
  report: () => [
    [
      `${WORDS} ${READING} --length --language --hard --max-guesses`,
      true,
      'a report has the rules that simulate was given',
    ],
  ],
  env: ({ exportWords, format }) => [
    [
      '--games --reward --hard --max-guesses --exclude --prior --json --format --no-header',
      exportWords,
      '--export-words writes only the guess list',
    ],
    ['--format --no-header', format !== 'json', 'the replies are JSON Lines'],
  ],
  train: (flags) => [
    ...networkRules(flags),
    ['--steps', !flags.imitation && !flags.reinforcement, 'there is no gradient to follow'],
  ],
  eval: (flags) => [[`${ANSWERS} --prior`, flags.secrets, '--secrets holds'], ...networkRules(flags)],
  teach: ({ init }) => [
    [`${WORDS} --length`, true, 'the words are those of the model and of --words'],
    ['--seed', init !== 'random', 'only --init random has chance in it'],
    ['--show-boards', init !== 'mind-reading', 'only mind-reading imagines a board'],
  ],
  update: ({ historyFrom = '://', guessesFrom = '://' }) => [
    ['--timeout', !`${historyFrom} ${guessesFrom}`.includes('://'), 'nothing is downloaded'],
  ],
};

function sharedRules(name: string, flags: OptionValues, inputs: readonly NamedFile[]): Rule[] {
  const { json, format, batch, spymaster, guesser } = flags;
  const prior = chosenPrior({ ...flags.settings, ...flags });
  const hasDay =
    prior === 'history' || flags.from || flags.share || flags.interactive || flags.spoilers === false;
  const tables = inputs.filter(({ flag }) => flag !== '--board' && flag !== '--tree');
  return [
    ['--format', json && format !== 'json', '--json holds'],
    ['--format --no-header', batch && format !== 'json', '--batch writes JSON Lines'],
    ['--no-header', json || format === 'json' || format === 'table', 'only TSV and CSV lose their header'],
    ['--top', flags.compare, '--compare holds'],
    ['--cache-dir', flags.cache === false, '--no-cache holds'],
    ['--list', flags.answers && flags.guesses && flags.list !== 'today', '--answers and --guesses hold'],
    ['--date', !hasDay && name !== 'play' && name !== 'stats', 'it goes with --history or --list today'],
    [READING, inputs.length === 0, 'no file of yours is read'],
    ['--column', tables.length === 0, `a ${flags.tree ? 'tree' : 'board'} has no columns`],
    [
      '--count-column',
      !flags.personal && !(flags.answers && prior === 'frequency'),
      'counts are for --answers with --prior frequency',
    ],
    [
      '--model --timeout',
      (spymaster ?? guesser) === 'vectors' && !batch,
      `it goes with --${spymaster ? 'spymaster' : 'guesser'} llm`,
    ],
  ];
}

export function idleFlagNotes(command: Command, inputs: readonly NamedFile[]): string[] {
  const flags = command.optsWithGlobals();
  const name = command.name().replace(/.* /, '');
  const rules = [...(BY_COMMAND[name]?.(flags) ?? []), ...sharedRules(name, flags, inputs)];
  return optionsOf(command)
    .filter((option) => command.getOptionValueSourceWithGlobals(option.attributeName()) === 'cli')
    .flatMap(({ long = '' }) => {
      const rule = rules.find(([names, isIdle]) => isIdle && names.split(' ').includes(long));
      return rule ? `${long} has no effect: ${rule[2]}.` : [];
    });
}
