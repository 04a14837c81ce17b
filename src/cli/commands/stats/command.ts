import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { journalPath, SAMPLE_LINE } from '../../../files/journal.js';
import { chosenHistory, chosenPrior, loadLexicon } from '../../../files/load-lexicon.js';
import { readRecord } from '../../../files/personal/read-personal.js';
import { NO_GAMES } from '../../../files/personal/record.js';
import { sourceName } from '../../../files/read-text.js';
import { DEFAULT_MAX_GUESSES } from '../../../game/board.js';
import { WORDLE_LENGTH } from '../../../lexicon/built-in.js';
import { missingFigures, recordStats, type Words } from '../../../studies/stats/stats.js';
import { localDate } from '../../../support/dates.js';
import { InputError } from '../../../support/errors.js';
import { present } from '../../output/present.js';
import { addSettingsOptions, type SettingsFlags, withSettings } from '../../settings.js';
import { addWordleOptions, effortOf, type WordleFlags, wordSourcesOf } from '../../wordle-options.js';
import { statsPresentation } from './screen.js';

type StatsFlags = WordleFlags & SettingsFlags;

const MANUAL = `
A game that you finish with wordle-solver -i goes into your journal, a text
file with one game a line. You can edit it, or give another:

  ${SAMPLE_LINE}
  2026-05-02 slate match patch batch hatch watch answer=catch hard

Each game is judged as review would, by the words of its own day and in its own
mode; --hard takes every game as hard. --date leaves out the later days.
Share texts, a table of scores and the game's own statistics give the figures
that need no words.

Examples:
  $ wordle-solver stats
  $ wordle-solver stats chat.txt --player Ann
  $ wordle-solver stats --format csv > games.csv`;

async function wordsToJudgeBy(flags: StatsFlags): Promise<Words> {
  const sources = await wordSourcesOf(flags, WORDLE_LENGTH);
  const date = flags.date ?? localDate();
  if (chosenPrior(sources) !== 'history') return { lexicon: loadLexicon(sources), date };
  const lexicon = loadLexicon({ ...sources, history: undefined, prior: 'uniform' });
  return { lexicon, history: chosenHistory(sources), date };
}

async function run(file: string | undefined, flags: StatsFlags): Promise<void> {
  const { length = WORDLE_LENGTH, maxGuesses = DEFAULT_MAX_GUESSES } = flags;
  if (length !== WORDLE_LENGTH || maxGuesses !== DEFAULT_MAX_GUESSES)
    throw new InputError(
      'A journal has games of five letters and six rows. Leave out --length and --max-guesses.',
    );
  const isNew = file === undefined && !existsSync(journalPath());
  const path = file ?? journalPath();
  const record = isNew ? NO_GAMES : readRecord(path, 'stats', flags);
  // The setting `hard` is for games to come: a line says how its game was played.
  const words = () => wordsToJudgeBy(withSettings(flags));
  const stats = await recordStats(record, { date: flags.date, hard: flags.hard, words }, effortOf(flags));
  await present(statsPresentation(stats, sourceName(path), missingFigures(record)), flags);
}

export function define(command: Command): void {
  command
    .description('Sum up your games: the streak, skill and luck, and your costliest habit.')
    .argument('[file]', 'a record of games, - for standard input; default: your journal')
    .option('--player <name>', 'whose games to take from a chat or a table');
  addSettingsOptions(addWordleOptions(command)).addHelpText('after', MANUAL).action(run);
}
