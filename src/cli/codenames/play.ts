import type { Command } from 'commander';
import { builtInDeck, type Deck } from '../../codenames/deck.js';
import { Game } from '../../codenames/game.js';
import { deckFor, type SpymasterOptions, spymasterFor } from '../../codenames/players.js';
import { InputError } from '../../support/errors.js';
import { ExitCode } from '../exit-code.js';
import { addReadOptions, type ReadFlags } from '../files.js';
import { wholeNumber } from '../flag-values.js';
import { print, printNotes } from '../output/streams.js';
import { addModelOptions, languageOption, playerOption, riskOption } from './options.js';

interface PlayFlags extends SpymasterOptions, Omit<ReadFlags, 'language'> {
  seed?: number;
  deck?: string;
  quiet?: boolean;
}

/** Few enough digits to tell a friend. */
const RANDOM_SEEDS = 1_000_000;

const MANUAL = `
Commands, each with its own --help:
  clue    suggest a clue for a board at a real table
  guess   rank the words of a board for a clue
  check   say whether a clue is legal
  bench   measure the offline spymaster

Examples:
  codenames
  codenames --seed 7 --risk high
  codenames clue --own apple,pear,moon --opponent cat,dog --assassin bomb
  codenames guess --board apple,moon,horse,pear --clue fruit --number 2
  codenames check --board row,horseshoe,break --clue sparrow

With a language model, in French:
  codenames --spymaster llm --language fr`;

async function loadDeck(flags: PlayFlags): Promise<Deck> {
  const { deck, language } = flags;
  if (deck === undefined) return builtInDeck(language);
  if (deck === '-')
    throw new InputError('Standard input is for your guesses. Give --deck the path of a file.');
  const { readWordFile } = await import('../../lexicon/files/read-word-file.js');
  return deckFor(readWordFile(deck, '--deck', flags), flags);
}

async function play(flags: PlayFlags): Promise<void> {
  const spymaster = await spymasterFor(flags);
  const deck = await loadDeck(flags);
  const seed = flags.seed ?? Math.floor(Math.random() * RANDOM_SEEDS);
  if (!flags.quiet) printNotes(deck.notes);
  const { Session } = await import('./session.js');
  // Ctrl-C must not wait for a slow model.
  process.on('SIGINT', () => process.exit(ExitCode.interrupted));
  print([`Codenames. To play this board again, add --seed ${seed}.`]);
  await new Session(new Game(deck.words, seed), spymaster, flags.quiet ?? false).play();
}

export function definePlay(command: Command): Command {
  command
    .usage('[command] [options]')
    .description('Play Codenames solo: the computer gives the clues, and you guess.')
    .option('--seed <n>', 'repeat a game', wholeNumber(0))
    .option('--deck <file>', 'your own list of at least 25 words')
    .addOption(riskOption())
    .addOption(playerOption('spymaster'))
    .addOption(languageOption())
    .option('-q, --quiet', 'leave out the notes')
    .addHelpText('after', MANUAL);
  return addModelOptions(addReadOptions(command)).action(play);
}
