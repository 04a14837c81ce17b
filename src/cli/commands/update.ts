import { existsSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { readBytes, sourceName } from '../../files/read-text.js';
import { GAME_ADDRESS, storedHistory, storedToday, type Today, todayPath } from '../../files/today.js';
import { changeToday, emptyStore, storedIfSound } from '../../files/today-write.js';
import {
  checkedDays,
  checkedGuesses,
  checkedHistory,
  hasDateSlot,
  missingDates,
} from '../../files/update.js';
import { type Day, staleness } from '../../lexicon/history.js';
import { fieldsTable } from '../../support/columns.js';
import { localDate } from '../../support/dates.js';
import { InputError, plainCause } from '../../support/errors.js';
import { counted } from '../../support/text.js';
import { prepareOutputFile } from '../../support/write-file.js';
import { defineCommand, flagGroup, type Given } from '../definition.js';
import { READING } from '../files.js';
import { isAddress, isSource, SOURCE_RULE, wholeNumber } from '../flag-values.js';
import { runFor } from '../game-request.js';
import { saveOnExit } from '../interrupt.js';
import { paragraph } from '../output/layout.js';
import { OUTPUT, present } from '../output/present.js';
import { printNotes } from '../output/streams.js';
import { changeSetting, isLineOf } from '../settings-edit.js';
import {
  damagedSettings,
  parseSettings,
  readSettings,
  type Settings,
  settingsLines,
} from '../settings-file.js';

const HISTORY_URL =
  'https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json';
const GUESSES_URL = 'https://raw.githubusercontent.com/tabatkins/wordle-list/main/words';
const MAX_MEGABYTES = 10;

const EXAMPLES = [
  'wordle-solver update',
  'wordle-solver update --history-from past.csv --guesses-from words.txt',
  'wordle-solver update --add missing-days.csv',
  `wordle-solver update --add '${GAME_ADDRESS}'`,
];

const MANUAL = `
This is the only Wordle command that uses the network, and it shows no answer.
All lists are checked before any is stored. Stored days that the source lacks
are kept. A few corrected days are taken and listed, but many need --force.
The first update also sets the list setting to today, unless you have set one.

--add merges days into the stored ones, and later updates keep them. An address
with {date} is asked for each missing day up to yesterday, one at a time.
The settings history-from, guesses-from and add are defaults for these flags.

Default sources, on GitHub:
  past answers   willray73-sys/wordle-words, public/used_dated.json
  guesses        tabatkins/wordle-list, words

A list may have ${MAX_MEGABYTES} MB. http_proxy, https_proxy and no_proxy are honoured.
Exit code 2 means a bad file, flag or proxy. Code 3 means that a download
failed or brought a bad list, or that writing broke off.`;

function fileOrUrl(text: string): string {
  if (isSource(text)) return text;
  throw new InvalidArgumentError(SOURCE_RULE);
}

const SOURCE = { takes: '<file|url>', parse: fileOrUrl, path: 'table' } as const;

const GROUPS = [
  flagGroup('Sources:', {
    historyFrom: { ...SOURCE, help: 'past answers with their dates' },
    guessesFrom: { ...SOURCE, help: 'the accepted guesses' },
    add: { ...SOURCE, help: 'merge these days in, and fetch nothing else' },
    timeout: {
      takes: '<seconds>',
      help: 'limit on each whole download',
      parse: wholeNumber(1, 3600),
      default: 30,
    },
    force: { help: 'take fewer guesses, and any new words for stored days' },
    config: { isNegated: true, help: 'ignore the sources that config stored' },
  }),
  READING,
  OUTPUT,
] as const;

type UpdateFlags = Given<typeof GROUPS>;
type SourceKey = 'history-from' | 'guesses-from' | 'add';
type UpdateRequest = UpdateFlags & { old?: Today; settings?: Settings };

/** How a message names the place where the user gave a source, or can give one. */
const givenIn = (key: SourceKey, source: string, { settings }: UpdateRequest): string =>
  settings?.[key] === source ? `the setting ${key}` : `--${key}`;

/** Damage to another setting does not stop an update. */
function sourceSettings(): Settings {
  const isWanted = (line: string) =>
    ['history-from', 'guesses-from', 'add'].some((key) => isLineOf(key, line));
  const { settings, faults } = parseSettings(settingsLines().map((line) => (isWanted(line) ? line : '')));
  if (faults.length > 0) throw damagedSettings(faults[0]);
  return settings;
}

/** Beside days to add, a default source is used only if the `add` setting has no store to build on. */
function updateRequest(flags: UpdateFlags): UpdateRequest {
  prepareOutputFile(todayPath(), 'WORDLE_SOLVER_HOME');
  const old = flags.add ? storedToday() : storedIfSound();
  if (flags.add) return { ...flags, old };
  const settings = flags.config ? sourceSettings() : {};
  const { add } = settings;
  const [history, guesses] = add && old ? [] : [HISTORY_URL, GUESSES_URL];
  const {
    historyFrom = settings['history-from'] ?? history,
    guessesFrom = settings['guesses-from'] ?? guesses,
  } = flags;
  return { ...flags, historyFrom, guessesFrom, add, old, settings };
}

async function sourceBytes(source: string, flag: string, seconds: number): Promise<Buffer> {
  if (!isAddress(source)) {
    const bytes = readBytes(source, flag);
    if (bytes.length <= MAX_MEGABYTES * 2 ** 20) return bytes;
    throw new InputError(`${sourceName(source)} is over ${MAX_MEGABYTES} MB. Give ${flag} a smaller file.`);
  }
  const { download } = await import('../../files/download.js');
  return download(source, { seconds, megabytes: MAX_MEGABYTES }).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new Error(
      `Cannot download ${sourceName(source)}: ${plainCause(error)}.\nNothing was changed. Try again later, or give ${flag} another address or a file.`,
    );
  });
}

/** A bad file is the user's input, but a bad download is the network's failure. */
async function take<List>(
  source: string | undefined,
  key: SourceKey,
  request: UpdateRequest,
  check: (bytes: Buffer, name: string) => List,
) {
  if (source === undefined) return undefined;
  const flag = givenIn(key, source, request);
  const bytes = await sourceBytes(source, flag, request.timeout);
  try {
    return check(bytes, sourceName(source));
  } catch (error) {
    const opening = `${plainCause(error)}\nNothing was changed.`;
    throw isAddress(source)
      ? new Error(`${opening} Try again later, or give ${flag} another address or a file.`)
      : new InputError(`${opening} Check the file given to ${flag}.`);
  }
}

/** Checks all the lists, and then stores them together. */
async function storeLists(request: UpdateRequest) {
  const { historyFrom, guessesFrom, add, force, old } = request;
  if ([historyFrom, guessesFrom, add].filter((source) => source === '-').length > 1)
    throw new InputError('Standard input can be read only once. Give one of the lists as a file.');
  const known = force ? undefined : (old ?? emptyStore());
  // Even when the other is a default source.
  const options = { ...request, isShared: Boolean(historyFrom || guessesFrom) };
  const history = await take(historyFrom, 'history-from', request, (bytes, name) =>
    checkedHistory(bytes, name, known?.days, options),
  );
  const words = await take(guessesFrom, 'guesses-from', request, (bytes, name) =>
    checkedGuesses(bytes, name, known?.guesses, options),
  );
  const more = await take(add, 'add', request, (bytes, name) => checkedDays(bytes, name, options));
  if (!history && !words && !more) {
    if (old) return { today: old, added: 0, notes: [] };
    throw new InputError(
      'No day is stored yet, so none is missing. Run "wordle-solver update" first, or add a file.',
    );
  }
  const stored = changeToday({
    guesses: words?.guesses,
    sourceDays: history?.days,
    addedDays: more?.days,
    force,
  });
  return { ...stored, notes: [history, words, more, stored].flatMap((part) => part?.notes ?? []) };
}

/** The days that came are stored however it ends. */
async function storeMissingDays(address: string, today: Today, request: UpdateRequest) {
  const { downloadDays } = await import('../../files/download.js');
  const addedDays: Day[] = [];
  let stored = { today, added: 0 };
  const store = () => {
    if (addedDays.length > 0) stored = changeToday({ addedDays: addedDays.splice(0) });
  };
  saveOnExit(store, true);
  const failure = await downloadDays(address, missingDates(today.days), {
    limits: { seconds: request.timeout, megabytes: MAX_MEGABYTES },
    run: runFor({ quiet: request.quiet, cache: true }),
    keep: (day) => addedDays.push(day),
  }).finally(store);
  saveOnExit(store, false);
  if (!failure) return stored;
  const left = counted(missingDates(stored.today.days).length, 'day is', 'days are');
  throw new Error(
    `Cannot download ${failure.date} from ${sourceName(address)}: ${failure.cause}.\nAdded ${counted(stored.added, 'day')}, and ${left} still missing. Try again later, or give ${givenIn('add', address, request)} another address or a file.`,
  );
}

/** Says what became of the setting. By now the lists are stored, so trouble here fails nothing. */
function playToday(): string {
  const byHand = 'To play with the new lists, run "wordle-solver config list today".';
  try {
    const { list } = readSettings();
    if (list === 'today') return 'The list setting is today already.';
    if (list) return `The list setting stays ${list}. ${byHand}`;
    changeSetting('list', 'today');
    return 'The list setting is now today, so solving uses these lists. To undo that, run "wordle-solver config --unset list".';
  } catch (error) {
    return `The list setting was not changed. ${plainCause(error).split('\n')[0]} ${byHand}`;
  }
}

async function update(request: UpdateRequest): Promise<void> {
  const { add } = request;
  const isFirst = !existsSync(todayPath());
  const byDay = add && isAddress(add) && hasDateSlot(add) ? add : undefined;
  const lists = await storeLists({ ...request, add: byDay ? undefined : add });
  const { notes } = lists;
  if (isFirst) notes.push(playToday());
  // The lists are stored by now, so the notes on them must not be lost if a day then fails.
  if (byDay && !request.quiet) printNotes(notes.splice(0));
  const { today, added } = byDay ? await storeMissingDays(byDay, lists.today, request) : lists;
  const stale = staleness(storedHistory(today), today.days, localDate());
  if (stale) notes.push(`${stale.gap} ${stale.remedy}`);

  const { guesses, days } = today;
  const result = {
    guesses: guesses.length,
    answers: days.length,
    lastDate: days.at(-1)?.date ?? null,
    ...(add && { added }),
  };
  const kind = days.every(({ date }) => date < localDate()) ? 'past answer' : 'daily answer';
  const sentence = `${add ? `Added ${counted(added, 'day')}. There are` : 'Stored'} ${counted(result.guesses, 'accepted guess', 'accepted guesses')} and ${counted(result.answers, kind)}, up to ${result.lastDate}.`;
  await present(
    {
      notes,
      json: () => result,
      table: () => fieldsTable(result),
      screen: () => paragraph(sentence),
    },
    request,
  );
}

export const command = defineCommand({
  description: "Fetch today's accepted guesses and the past answers, for --list today.",
  examples: EXAMPLES,
  manual: MANUAL,
  groups: GROUPS,
  request: updateRequest,
  idle: ({ historyFrom, guessesFrom, add }) => [
    {
      flags: ['timeout'],
      when: ![historyFrom, guessesFrom, add].some((source) => isAddress(source ?? '')),
      because: 'nothing is downloaded',
    },
  ],
  run: update,
});
