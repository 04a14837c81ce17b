import { existsSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { readBytes, sourceName } from '../../files/read-text.js';
import { DamagedStoreError, storedToday, storeToday, type Today, todayPath } from '../../files/today.js';
import { checkedGuesses, checkedHistory } from '../../files/update.js';
import { builtInWords, WORDLE_LENGTH } from '../../lexicon/built-in.js';
import { fieldsTable } from '../../support/columns.js';
import { InputError, plainCause } from '../../support/errors.js';
import { counted } from '../../support/text.js';
import { prepareOutputFile } from '../../support/write-file.js';
import { defineCommand, flagGroup, type Given } from '../definition.js';
import { READING } from '../files.js';
import { wholeNumber } from '../flag-values.js';
import { paragraph } from '../output/layout.js';
import { OUTPUT, present } from '../output/present.js';
import { changeSetting } from '../settings-edit.js';
import { readSettings } from '../settings-read.js';

const HISTORY_URL =
  'https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json';
const GUESSES_URL = 'https://raw.githubusercontent.com/tabatkins/wordle-list/main/words';
const MAX_MEGABYTES = 10;

const MANUAL = `
This is the only Wordle command that uses the network, and it shows no answer.
Both lists are checked first, and if anything fails the stored ones stay.
The first update also sets the list setting to today, unless you have set one.

Default sources, on GitHub:
  past answers   willray73-sys/wordle-words, public/used_dated.json
  guesses        tabatkins/wordle-list, words

A list may have ${MAX_MEGABYTES} MB. http_proxy, https_proxy and no_proxy are honoured.
Exit code 2 means a bad file or flag, and 3 a download that failed or was bad.

Without the network:
  wordle-solver update --history-from past.csv --guesses-from words.txt`;

const isUrl = (source: string): boolean => /^[a-z][\w+]+:\/\//i.test(source);

function fileOrUrl(text: string): string {
  const url = URL.parse(text);
  const isGood = isUrl(text) ? url && /^https?:$/.test(url.protocol) && !url.username : text !== '';
  if (isGood) return text;
  throw new InvalidArgumentError('Give a file, or an http or https address without a user name.');
}

const SOURCE = { takes: '<file|url>', parse: fileOrUrl, path: 'table' } as const;

const GROUPS = [
  flagGroup('Sources:', {
    historyFrom: { ...SOURCE, help: 'past answers with their dates' },
    guessesFrom: { ...SOURCE, help: 'the accepted guesses' },
    timeout: {
      takes: '<seconds>',
      help: 'limit on each whole download',
      parse: wholeNumber(1, 3600),
      default: 30,
    },
    force: { help: 'take lists that are shorter than the old ones' },
  }),
  READING,
  OUTPUT,
] as const;

async function sourceBytes(source: string, flag: string, seconds: number): Promise<Buffer> {
  if (!isUrl(source)) {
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
  source: string,
  flag: string,
  seconds: number,
  check: (bytes: Buffer, name: string) => List,
) {
  const bytes = await sourceBytes(source, flag, seconds);
  try {
    return check(bytes, sourceName(source));
  } catch (error) {
    const opening = `${plainCause(error)}\nNothing was changed.`;
    throw isUrl(source)
      ? new Error(`${opening} Try again later, or give ${flag} another address or a file.`)
      : new InputError(`${opening} Check the file given to ${flag}.`);
  }
}

function storedIfSound(): Today | undefined {
  try {
    return storedToday();
  } catch (error) {
    if (!(error instanceof DamagedStoreError)) throw error;
  }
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

async function update(flags: Given<typeof GROUPS>): Promise<void> {
  const { historyFrom = HISTORY_URL, guessesFrom = GUESSES_URL, timeout, force } = flags;
  if (historyFrom === '-' && guessesFrom === '-')
    throw new InputError('Standard input can be read only once. Give one of the lists as a file.');
  prepareOutputFile(todayPath(), 'WORDLE_SOLVER_HOME');
  const isFirst = !existsSync(todayPath());
  const old = storedIfSound();
  const known = force
    ? undefined
    : (old ?? { days: [], guesses: builtInWords('nyt', 'guesses', WORDLE_LENGTH) });
  // Even when one of the two is a default source.
  const options = { ...flags, isShared: true };
  const history = await take(historyFrom, '--history-from', timeout, (bytes, name) =>
    checkedHistory(bytes, name, known?.days, options),
  );
  const words = await take(guessesFrom, '--guesses-from', timeout, (bytes, name) =>
    checkedGuesses(bytes, name, known?.guesses, options),
  );
  const { guesses, days } = storeToday({ guesses: words.guesses, days: history.days });

  const result = { guesses: guesses.length, answers: days.length, lastDate: history.lastDate };
  const sentence = `Stored ${counted(result.guesses, 'accepted guess', 'accepted guesses')} and ${counted(result.answers, 'past answer')}, up to ${result.lastDate}.`;
  const notes = [...history.notes, ...words.notes];
  if (isFirst) notes.push(playToday());
  else if (!old) notes.push('The stored lists were damaged, and have been replaced.');
  await present(
    {
      notes,
      json: () => result,
      table: () => fieldsTable(result),
      screen: () => paragraph(sentence),
    },
    flags,
  );
}

export const command = defineCommand({
  description: "Fetch today's accepted guesses and the past answers, for --list today.",
  manual: MANUAL,
  groups: GROUPS,
  idle: ({ historyFrom = HISTORY_URL, guessesFrom = GUESSES_URL }) => [
    { flags: ['timeout'], when: ![historyFrom, guessesFrom].some(isUrl), because: 'nothing is downloaded' },
  ],
  run: update,
});
