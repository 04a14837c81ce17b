import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { journalPath } from '../../../files/journal.js';
import { journalIn, SAMPLE_LINE } from '../../../files/journal-file.js';
import { chosenHistory, chosenPrior, loadLexicon } from '../../../files/load-lexicon.js';
import { LOST, ROWS } from '../../../files/personal/record.js';
import { readShareTexts } from '../../../files/personal/share-texts.js';
import { readBytes, sourceName, textOf } from '../../../files/read-text.js';
import { DEFAULT_MAX_GUESSES } from '../../../game/board.js';
import { WORDLE_LENGTH } from '../../../lexicon/built-in.js';
import {
  journalStats,
  type Result,
  type Stats,
  summarizeResults,
  type Words,
} from '../../../studies/stats/stats.js';
import { dateOfDay, dayNumber, localDate } from '../../../support/dates.js';
import { InputError } from '../../../support/errors.js';
import { counted } from '../../../support/text.js';
import { present } from '../../output/present.js';
import { FIRST_PUZZLE } from '../../output/review.js';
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
Pasted share texts give the figures that need no words.

Examples:
  $ wordle-solver stats
  $ wordle-solver stats chat.txt
  $ wordle-solver stats --format csv > games.csv`;

async function wordsToJudgeBy(flags: StatsFlags): Promise<Words> {
  const sources = await wordSourcesOf(flags, WORDLE_LENGTH);
  const date = flags.date ?? localDate();
  if (chosenPrior(sources) !== 'history') return { lexicon: loadLexicon(sources), date };
  const lexicon = loadLexicon({ ...sources, history: undefined, prior: 'uniform' });
  return { lexicon, history: chosenHistory(sources), date };
}

/** A puzzle counts once, with its first score. */
function sharedResults(scores: readonly { puzzle: number; score: number }[]): Result[] {
  const firstScores = new Map(scores.toReversed().map(({ puzzle, score }) => [puzzle, score]));
  return Array.from(firstScores, ([puzzle, score]) => ({
    date: dateOfDay(dayNumber(FIRST_PUZZLE) + puzzle),
    guesses: Math.min(score, ROWS),
    won: score !== LOST,
    hard: null,
    skill: null,
    luck: null,
  }));
}

async function statsIn(path: string, flags: StatsFlags): Promise<Stats> {
  const name = sourceName(path);
  const { text, notes } = textOf(readBytes(path, 'stats'), name, flags);
  const upToDate = <Game extends { date?: string | null }>(games: Game[]) => {
    const kept = games.filter(({ date }) => !date || !flags.date || date <= flags.date);
    if (kept.length < games.length)
      notes.push(`Left out ${counted(games.length - kept.length, 'game')} after ${flags.date}.`);
    return kept;
  };
  const { games, flaws, notes: skipped } = journalIn(text, name, flags);
  // In a chat, a name beside a date may pass for a game, but most lines do not.
  const shared = games.length > flaws.length ? undefined : readShareTexts(text, name);
  if (shared) return summarizeResults(upToDate(sharedResults(shared.scores)), [...notes, ...shared.notes]);
  if (flaws.length > 0) {
    const more = flaws.length > 1 ? [`That is the first of ${counted(flaws.length, 'bad line')}.`] : [];
    const other =
      games.length === 0 ? ['Share texts work too, with their first line: "Wordle 1,692 4/6".'] : [];
    throw new InputError([flaws[0], ...more, ...other].join('\n'));
  }
  const kept = upToDate(games).map((game) => ({ ...game, hard: game.hard || Boolean(flags.hard) }));
  // The setting is for games to come: a line says how its game was played.
  const words = await wordsToJudgeBy(withSettings(flags));
  notes.push(...skipped, ...words.lexicon.notes, ...(words.history?.notes ?? []));
  return journalStats(kept, words, notes, effortOf(flags));
}

async function run(file: string | undefined, flags: StatsFlags): Promise<void> {
  const { length = WORDLE_LENGTH, maxGuesses = DEFAULT_MAX_GUESSES } = flags;
  if (length !== WORDLE_LENGTH || maxGuesses !== DEFAULT_MAX_GUESSES)
    throw new InputError(
      'A journal has games of five letters and six rows. Leave out --length and --max-guesses.',
    );
  const isNew = file === undefined && !existsSync(journalPath());
  const stats = isNew ? summarizeResults([], []) : await statsIn(file ?? journalPath(), flags);
  await present(statsPresentation(stats, sourceName(file ?? journalPath())), flags);
}

export function define(command: Command): void {
  command
    .description('Sum up your games: the streak, skill and luck, and your costliest habit.')
    .argument('[file]', 'a journal or share texts, - for standard input; default: your journal');
  addSettingsOptions(addWordleOptions(command)).addHelpText('after', MANUAL).action(run);
}
