import { existsSync } from 'node:fs';
import { InputError } from '../../support/errors.js';
import { counted, quoted } from '../../support/text.js';
import { readBytes, sourceName, textOf } from '../read-text.js';
import type { ReadOptions } from '../table.js';
import { LOST, type PersonalRecord, recordOf } from './record.js';
import { readScoreTable } from './score-table.js';
import { readShareTexts } from './share-texts.js';

const SEPARATORS = /[ \t]*[,; \t][ \t]*/;

/** Numbers on one line, right or wrong: no file is named like that. */
const looksLikeCounts = (text: string): boolean =>
  /^(?=.*\d)[-+\d.,; \t]+$|^\d+(?:[,;][^,;/.\n]*){3,}$/.test(text);

function readCounts(text: string, where: string): PersonalRecord {
  const items = text.replace(/[,;]$/, '').split(SEPARATORS);
  const wrong = items.find((item) => !/^\d{1,9}$/.test(item));
  if (wrong === undefined && items.length === LOST) return { counts: items.map(Number), notes: [] };
  const cause =
    wrong === undefined
      ? `has ${counted(items.length, 'count')}`
      : `has ${quoted(wrong)}, which is not a count`;
  throw new InputError(
    `${where} ${cause}. Give seven: your wins in 1 to 6 guesses and then your lost games, as in 1,5,30,40,15,4,1.`,
  );
}

function readRecordFile(path: string, flag: string, options: ReadOptions): PersonalRecord {
  const name = sourceName(path);
  const { text, notes } = textOf(readBytes(path, flag), name, options);
  if (looksLikeCounts(text.trim()) && SEPARATORS.test(text.trim())) return readCounts(text.trim(), name);
  const record = readShareTexts(text, name) ?? recordOf(readScoreTable(text, name, notes, options), name);
  return { ...record, notes: [...notes, ...record.notes] };
}

/** Reads a person's record from seven counts, or from the path of share texts or of a table of scores. */
export function readPersonal(value: string, flag: string, options: ReadOptions = {}): PersonalRecord {
  const isCounts = looksLikeCounts(value.trim()) && !existsSync(value);
  const name = isCounts ? flag : sourceName(value);
  const record = isCounts ? readCounts(value.trim(), flag) : readRecordFile(value, flag, options);
  if (record.counts.some((count) => count > 0)) return record;
  const fix = isCounts
    ? `Give at least one, or leave out ${flag}`
    : 'Give share texts such as "Wordle 1,692 4/6", or a CSV with a column "score" or one that `column` names';
  throw new InputError(`${name} has no games. ${fix}.`);
}
