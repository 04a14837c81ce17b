import { quotedPath } from '../../support/text.js';
import { writeFileAtomic } from '../../support/write-file.js';
import { chosenFormat, type Format, type OutputFlags, type Presentation, render } from './present.js';
import { printAside, printNotes } from './streams.js';

function fileFormat(path: string, flags: OutputFlags): Format {
  if (flags.json || flags.format) return chosenFormat(flags);
  const ending = path.toLowerCase().split('.').at(-1);
  return ending === 'json' || ending === 'csv' || ending === 'tsv' ? ending : 'table';
}

/** Writes a result in the format that the flags name, or else the file's ending. */
export async function save(path: string, result: Presentation, flags: OutputFlags): Promise<void> {
  writeFileAtomic(path, await render(result, fileFormat(path, flags), flags));
  if (flags.quiet) return;
  printNotes(result.notes ?? []);
  printAside([...(result.summary?.() ?? []), `Wrote ${quotedPath(path)}.`]);
}
