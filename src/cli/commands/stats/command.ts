import { existsSync } from 'node:fs';
import { journalPath, SAMPLE_LINE } from '../../../files/journal.js';
import { chosenHistory, chosenPrior, loadLexicon } from '../../../files/load-lexicon.js';
import { readRecord } from '../../../files/personal/read-personal.js';
import { NO_GAMES } from '../../../files/personal/record.js';
import { sourceName } from '../../../files/read-text.js';
import { wordsPlayed } from '../../../game/played-game.js';
import { WORDLE_LENGTH } from '../../../lexicon/built-in.js';
import { DEFAULT_MAX_GUESSES } from '../../../rules/board.js';
import { chosenMode } from '../../../rules/mode.js';
import { missingFigures, recordStats } from '../../../studies/stats/stats.js';
import type { Words } from '../../../studies/stats/verdicts.js';
import { localDate } from '../../../support/dates.js';
import { InputError } from '../../../support/errors.js';
import { defineCommand, flagGroup, type Given } from '../../definition.js';
import { OUTCOME_COLUMN } from '../../files.js';
import { PLAYING_GROUPS, readWordSources, resolveChoices, runFor } from '../../game-request.js';
import { maskSlursOf, spare } from '../../output/discretion.js';
import { present } from '../../output/present.js';
import { statsPresentation } from './screen.js';

const GROUPS = [
  flagGroup('Options:', {
    file: {
      isArgument: true,
      takes: '[file]',
      help: 'a record of games, - for standard input; default: your journal',
      path: 'table',
    },
    player: { takes: '<name>', help: 'whose games to take from a chat or a table' },
    outcomeColumn: OUTCOME_COLUMN,
  }),
  ...PLAYING_GROUPS,
] as const;

type StatsFlags = Given<typeof GROUPS>;

const EXAMPLES = [
  'wordle-solver stats',
  'wordle-solver stats chat.txt --player Ann',
  'wordle-solver stats --format csv > games.csv',
];

const MANUAL = `
A game goes into your journal when you finish it in wordle-solver -i, or give it
to review --save. The journal is a text file with one game a line. You can edit
it, or give another:

  ${SAMPLE_LINE}
  2026-05-02 slate match patch batch hatch watch answer=catch hard

Each game is judged as review would, by the words of its own day and in its own
mode, marked hard or ultra-hard; those flags take every game as such.
--date leaves out the later days.
Share texts, a table of scores and the game's own statistics give the figures
that need no words.`;

async function wordsToJudgeBy(flags: StatsFlags): Promise<Words> {
  const sources = await readWordSources({ ...flags, ...resolveChoices(flags) }, WORDLE_LENGTH);
  const date = flags.date ?? localDate();
  const hasHistory = chosenPrior(sources) === 'history';
  const lexicon = loadLexicon(hasHistory ? { ...sources, history: undefined, prior: 'uniform' } : sources);
  maskSlursOf(lexicon);
  return { lexicon, history: hasHistory ? chosenHistory(sources) : undefined, date };
}

export const command = defineCommand({
  description: 'Sum up your games: the streak, skill and luck, and your costliest habit.',
  examples: EXAMPLES,
  usual: ['date', 'json'],
  manual: MANUAL,
  groups: GROUPS,

  async request(flags) {
    const { length = WORDLE_LENGTH, maxGuesses = DEFAULT_MAX_GUESSES, file = journalPath() } = flags;
    if (length !== WORDLE_LENGTH || maxGuesses !== DEFAULT_MAX_GUESSES)
      throw new InputError(
        'A journal has games of five letters and six rows. Leave out --length and --max-guesses.',
      );
    const record =
      flags.file === undefined && !existsSync(file) ? NO_GAMES : readRecord(file, 'stats', flags);
    // The setting for the mode is for games to come: a line says how its game was played.
    const options = { date: flags.date, mode: chosenMode(flags), words: () => wordsToJudgeBy(flags) };
    const { format, json, header, quiet } = flags;
    return { format, json, header, quiet, file, record, options, run: runFor(flags), usesDate: true };
  },

  async run({ file, record, options, run, ...flags }) {
    spare((record.games ?? []).flatMap(wordsPlayed).join(' '));
    const about = {
      source: sourceName(file),
      isJournal: file === journalPath(),
      missing: missingFigures(record),
    };
    await present(statsPresentation(await recordStats(record, options, run), about), flags);
  },
});
