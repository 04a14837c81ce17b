import { builtInDeck, type Deck } from '../../codenames/deck.js';
import { Match } from '../../codenames/game.js';
import { ENGLISH } from '../../codenames/language.js';
import { deckFor, guesserFor, spymasterFor } from '../../codenames/players.js';
import { InputError } from '../../support/errors.js';
import { defineCommand, flagGroup, type Given } from '../definition.js';
import { READING } from '../files.js';
import { wholeNumber } from '../flag-values.js';
import { printNotes } from '../output/streams.js';
import { DECK, DIFFICULTY, LANGUAGE, LANGUAGE_MODEL, modelRun, PLAYER, RISK, readDeck } from './options.js';
import { show } from './screen.js';

const GROUPS = [
  flagGroup(
    'Options:',
    {
      difficulty: DIFFICULTY,
      role: {
        takes: '<role>',
        help: 'your part in the team; default guesser, or spymaster with --guesser llm',
        choices: ['guesser', 'spymaster'],
      },
      seed: { takes: '<n>', help: 'repeat a game', parse: wholeNumber(0) },
      deck: DECK,
      risk: RISK,
      spymaster: PLAYER,
      guesser: PLAYER,
      language: LANGUAGE,
      quiet: { short: 'q', help: 'leave out the notes' },
    },
    ({ role, guesser }) => [
      { flags: ['guesser'], when: role === 'guesser' && guesser === 'llm', because: 'you are the guesser' },
    ],
  ),
  READING,
  LANGUAGE_MODEL,
] as const;

type PlayFlags = Given<typeof GROUPS>;

/** Few enough digits to tell a friend. */
const RANDOM_SEEDS = 1_000_000;

const EXAMPLES = [
  'codenames',
  'codenames --difficulty normal --seed 7 --risk high',
  'codenames --difficulty hard --role spymaster',
  'codenames clue --own apple,pear,moon --opponent cat,dog --assassin bomb',
  'codenames guess --board apple,moon,horse,pear --clue fruit --number 2',
  'codenames check --board row,horseshoe,break --clue sparrow',
  'codenames --spymaster llm --language fr',
  'codenames --guesser llm',
];

const COMMANDS = `Commands, each with its own --help:
  clue    suggest a clue for a board at a real table
  guess   rank the words of a board for a clue
  check   say whether a clue is legal
  bench   measure the offline spymaster`;

const playersRole = ({ role, guesser }: PlayFlags) => role ?? (guesser === 'llm' ? 'spymaster' : 'guesser');

/** The flag that brings the offline guesser to the table, if any does. */
function flagForGuesser({ difficulty, role, guesser }: PlayFlags): string | undefined {
  if (role === 'spymaster' && guesser !== 'llm') return '--role spymaster';
  return difficulty === 'easy' ? undefined : `--difficulty ${difficulty}`;
}

async function loadDeck(flags: PlayFlags): Promise<Deck> {
  const { deck, language } = flags;
  if (deck === undefined) return builtInDeck(language, flags.difficulty);
  if (deck === '-') throw new InputError('Standard input is for your moves. Give --deck the path of a file.');
  const needsVectors = flags.spymaster === 'vectors' || flagForGuesser(flags) !== undefined;
  return deckFor(await readDeck(deck, flags), language, needsVectors);
}

async function play(flags: PlayFlags): Promise<void> {
  if (flags.language !== ENGLISH && flagForGuesser(flags))
    throw new InputError(
      `The offline guesser knows English only. Leave out either --language or ${flagForGuesser(flags)}.`,
    );
  const spymaster = await spymasterFor(flags, modelRun(flags));
  const role = playersRole(flags);
  const guesser =
    role === 'spymaster' && flags.guesser === 'llm' ? await guesserFor(flags, modelRun(flags)) : undefined;
  const deck = await loadDeck(flags);
  const seed = flags.seed ?? Math.floor(Math.random() * RANDOM_SEEDS);
  if (!flags.quiet) printNotes(deck.notes);
  const { SESSIONS } = await import('./roles.js');
  show([`Codenames. To play this board again, add --seed ${seed}.`]);
  const game = new Match(deck.words, seed, flags.difficulty);
  await new SESSIONS[role](
    game,
    { spymaster, guesser, language: flags.language },
    flags.quiet ?? false,
  ).play();
}

export const playCommand = defineCommand({
  description: 'Play Codenames solo: the computer gives the clues and you guess, or the other way round.',
  usage: '[command] [options]',
  examples: EXAMPLES,
  overview: { brief: COMMANDS, whole: COMMANDS },
  groups: GROUPS,
  run: play,
});
